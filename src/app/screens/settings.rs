//! The settings pages, listed from the table of settings.

use std::time::Duration;

use bevy::prelude::*;

use super::sample::sample_board;
use crate::app::art::Icon;
use crate::app::services::{
    Adjust, Alarm, AskedScale, Frame, Navigate, Now, Page, Pages, Screen, Settings, is_loaded,
};
use crate::app::ui::{
    AddPage, Adjustable, AutoFocus, Controls, Focus, GAP, Hover, Sheet, TOUCH_TARGET, Tone, Type,
    Ui, centred, column, rest, row, spoken_value,
};
use crate::config::{SETTINGS, Setting, SettingGroup};
use crate::messages::say;
use crate::rules::Spec;

/// It is the same at every cell size, so that the rows under it stay where they are.
const PREVIEW_HEIGHT: f32 = 112.0;
/// A finger may come back for another step within this time.
const NEXT_TAP: Duration = Duration::from_millis(1200);

pub fn plugin(app: &mut App) {
    app.add_page(Page::Settings, build)
        .add_page(Page::GameSettings, build_game)
        .add_page(Page::HouseRules, build_house_rules)
        .add_systems(
            Update,
            hold_interface_size.run_if(is_loaded).after(Frame::Input).before(Frame::Digest),
        );
}

fn build(mut sheet: Sheet, settings: Res<Settings>, ui_scale: Res<UiScale>) {
    let (mut page, screen) = sheet.open(say!("settings"));
    let mut first = |list: &mut Ui| {
        preview(list, settings.cell_size as f32 / ui_scale.0, list.room);
        add_group(list, &settings, SettingGroup::Look);
    };
    let mut second = |list: &mut Ui| {
        add_group(list, &settings, SettingGroup::Sound);
        add_group(list, &settings, SettingGroup::Accessibility);
        let (game, house) = (Navigate::To(Page::GameSettings), Navigate::To(Page::HouseRules));
        list.link_card(Icon::Pointer, say!("settings-game"), say!("settings-game-detail"), game);
        list.link_card(Icon::Sliders, say!("house-rules"), say!("house-rules-detail"), house);
    };
    page.columns(screen.is_wide(), [&mut first, &mut second]);
}

fn build_game(mut sheet: Sheet, settings: Res<Settings>) {
    let (mut page, screen) = sheet.open(say!("settings-game"));
    let mut routine = |list: &mut Ui| add_group(list, &settings, SettingGroup::Routine);
    page.columns(
        screen.is_wide(),
        [&mut |list| add_group(list, &settings, SettingGroup::Game), &mut routine],
    );
}

fn build_house_rules(mut sheet: Sheet, settings: Res<Settings>) {
    add_group(&mut sheet.open_narrow(say!("house-rules")).0, &settings, SettingGroup::HouseRules);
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

fn add_group(list: &mut Ui, settings: &Settings, group: SettingGroup) {
    for setting in SETTINGS.iter().filter(|setting| setting.group == group) {
        add_row(list, settings, setting);
    }
}

fn add_row(list: &mut Ui, settings: &Settings, setting: &'static Setting) {
    let (label, value, skin) = (say!(setting.label), settings.describe(setting), list.skin);
    let (steps, switch) = (Adjustable::new(|by| Adjust(setting, by)), settings.is_on(setting));
    let room = list.room - 2.0 * GAP - 2.0 * TOUCH_TARGET;
    let width = switch.map_or_else(
        || {
            let values = settings.all_values(setting).into_iter();
            values.map(|it| skin.width(&it, Type::Body)).fold(64.0, f32::max).min(room)
        },
        |_| 0.0,
    );
    let padding = UiRect { left: px(1.5 * GAP), bottom: px(GAP), ..default() };
    let spoken = spoken_value(&label, value.clone());
    let mut entry =
        list.entry(&spoken, steps.step(1), Tone::Normal, Node { padding, ..column(0.0) });
    // A stepper goes under a name that leaves it no room.
    let is_one_line =
        switch.is_some() || skin.widest_word(&label, Type::Strong) + width + GAP <= room;
    let node =
        if is_one_line { row(GAP) } else { Node { padding: UiRect::top(px(GAP)), ..column(0.0) } };
    let mut line = entry.add(Node { min_height: px(TOUCH_TARGET), ..node });
    line.add(if is_one_line { rest(0.0) } else { column(0.0) }).text(
        label,
        Type::Strong,
        skin.theme.text,
    );
    match switch {
        Some(on) => line.switch(on),
        None => line.stepper([Icon::Left, Icon::Right], &steps, width, |middle| {
            middle.text(value, Type::Body, skin.theme.text).centre_text();
        }),
    }
    entry
        .note(say!(format!("{}-note", setting.label)))
        .with(Node { margin: UiRect::right(px(GAP)), ..default() });
    entry.with(steps).with_if(*setting == SETTINGS[0], AutoFocus);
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
    asked.held = pages.top() == Some(Page::Settings)
        && !focus.visible
        && (awaits_finger || hover.mouse.is_some_and(is_on_it));
}
