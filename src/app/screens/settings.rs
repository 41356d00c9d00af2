//! The settings page, listed from the table of settings.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::art::{Icon, Sketch};
use crate::app::base::{
    Adjust, Alarm, AskedScale, Frame, Now, Page, Pages, Screen, Settings, is_loaded,
};
use crate::app::platform::speaker;
use crate::app::ui::{
    AddPage, Adjustable, AutoFocus, Controls, Focus, Focusable, GAP, Hover, Sheet, Tone, Type, Ui,
    centred, column, row, spoken_value,
};
use crate::config::{Group, SETTINGS, Setting};
use crate::messages::say;
use crate::rules::{Cell, Deal, Game, Move, Rules, Spec, Tiles};

pub const SETTINGS_PAGE: Page = Page("Settings");

/// It is the same at every cell size, so that the rows under it stay where they are.
const PREVIEW_HEIGHT: f32 = 112.0;
/// A finger may come back for another step within this time.
const NEXT_TAP: Duration = Duration::from_millis(1200);

pub fn plugin(app: &mut App) {
    app.add_page(SETTINGS_PAGE, build).add_systems(
        Update,
        hold_interface_size.run_if(is_loaded).after(Frame::Input).before(Frame::Digest),
    );
}

fn build(mut sheet: Sheet, settings: Res<Settings>, ui_scale: Res<UiScale>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("settings"));
    let width =
        if screen.is_wide() { screen.size.x.min(960.0) / 2.0 } else { screen.size.x.min(560.0) }
            - 6.0 * GAP;
    let mut first = |list: &mut Ui| {
        preview(list, settings.cell_size as f32 / ui_scale.0, width);
        [Group::Look, Group::Game].into_iter().for_each(|group| add_group(list, &settings, group));
    };
    let mut second = |list: &mut Ui| {
        [Group::Routine, Group::Sound, Group::Accessibility, Group::HouseRules]
            .into_iter()
            .for_each(|group| add_group(list, &settings, group));
        list.note(say!("house-rules-note"));
    };
    page.columns(screen.is_wide(), [&mut first, &mut second]);
}

/// A board of this size in mid-game, the same each time.
pub fn sample_board(spec: Spec) -> Sketch {
    let (mut game, size) =
        (Game::new(Deal::Random { spec, seed: 4 }, Rules::default()), spec.size());
    let middle = Cell::new(size.height / 2, size.width / 2);
    game.play(Move::Open(middle));
    let reach = f32::from(size.width.max(size.height)) / 4.0;
    for cell in size.cells().filter(|cell| cell.distance(middle) <= reach) {
        game.play(if game.tile(cell).mine { Move::Mark(cell) } else { Move::Open(cell) });
    }
    Sketch::of(&game)
}

/// As many cells as fit, at their real size.
fn preview(list: &mut Ui, cell: f32, width: f32) {
    let cell = cell.min(PREVIEW_HEIGHT);
    let count = (Vec2::new(width, PREVIEW_HEIGHT) / cell).as_uvec2().max(UVec2::new(2, 1));
    let Ok(spec) = Spec::new(count.x, count.y, (count.x * count.y).div_ceil(5)) else { return };
    let mut slot =
        list.add((Name::new("Preview"), Node { height: px(PREVIEW_HEIGHT), ..centred() }));
    slot.board_picture(sample_board(spec), count.as_vec2() * (cell + 0.01));
}

fn add_group(list: &mut Ui, settings: &Settings, group: Group) {
    match group {
        Group::Look => {}
        Group::Game => list.subheading(say!("settings-game")),
        Group::Routine => list.subheading(say!("settings-routine")),
        Group::Sound if !speaker::IS_AVAILABLE => return,
        Group::Sound => list.subheading(say!("settings-sound")),
        Group::Accessibility => list.subheading(say!("settings-accessibility")),
        Group::HouseRules => list.subheading(say!("house-rules")),
    }
    SETTINGS
        .iter()
        .filter(|setting| setting.group == group)
        .for_each(|setting| add_row(list, settings, setting));
}

fn add_row(list: &mut Ui, settings: &Settings, setting: &'static Setting) {
    let (label, value, ink) =
        (say!(setting.label), settings.describe(setting), list.skin.theme.text);
    let steps = Adjustable::new(|by| Adjust(setting, by));
    let node = Node {
        padding: UiRect { left: px(1.5 * GAP), bottom: px(GAP), ..default() },
        ..column(0.0)
    };
    let mut entry =
        list.control(&spoken_value(&label, value.clone()), steps.step(1), Tone::Normal, node);
    let switch = settings.is_on(setting);
    // A stepper goes under a name that leaves it no room.
    let flex_wrap = if switch.is_some() { FlexWrap::NoWrap } else { FlexWrap::Wrap };
    let mut line = entry.add(Node {
        min_height: px(44),
        justify_content: JustifyContent::End,
        flex_wrap,
        row_gap: px(0),
        ..row(GAP)
    });
    line.text(label, Type::Strong, ink).with(Node { flex_grow: 1.0, ..default() });
    match switch {
        Some(on) => line.switch(on),
        None => line.stepper([Icon::Left, Icon::Right], &steps, (value, Type::Body, ink), 96.0),
    }
    entry
        .note(say!(format!("{}-note", setting.label)))
        .with(Node { margin: UiRect::right(px(GAP)), ..default() });
    entry.with((steps, Focusable)).with_if(*setting == SETTINGS[0], AutoFocus);
}

/// A new interface size would move its own control, so it waits until the pointer has left that.
fn hold_interface_size(
    hover: Res<Hover>,
    focus: Res<Focus>,
    pages: Res<Pages>,
    controls: Controls,
    now: Res<Now>,
    mut asked: ResMut<AskedScale>,
    mut alarm: ResMut<Alarm>,
    settings: Res<Settings>,
    screen: Res<Screen>,
    mut finger_gone_at: Local<Duration>,
) {
    let is_on_it = |point: Vec2| {
        let action = controls.action_at(point);
        action
            .as_ref()
            .and_then(|action| action.as_event())
            .is_some_and(|Adjust(setting, _)| setting.name == "ui_scale")
    };
    if screen.is_touched && (hover.finger.is_some() || settings.is_changed()) {
        *finger_gone_at = **now + NEXT_TAP;
    }
    let awaits_finger = **now < *finger_gone_at && asked.percent != settings.ui_scale;
    if awaits_finger {
        alarm.wake_at(*finger_gone_at);
    }
    asked.held = pages.top() == Some(SETTINGS_PAGE)
        && !focus.visible
        && (awaits_finger || hover.mouse.is_some_and(is_on_it));
}
