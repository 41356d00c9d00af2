//! The menu pages. Each is a function that fills a column; a page is rebuilt when what it shows changes.

mod custom;
mod help;
mod pause;
mod settings;
mod title;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::action::Action;
use super::art::Icon;
use super::board::{Board, GameClock};
use super::layout::TouchScreen;
use super::pacing::Now;
use super::settings::Settings;
use super::state::{AppState, Frame, Page, Pages, Phase, Step};
use super::ui::{Focus, Focusable, GAP, MenuRoot, Skin, Tone, Type, column, row};
use crate::messages::say;

pub fn plugin(app: &mut App) {
    app.add_plugins((custom::plugin, settings::plugin, title::plugin))
        .add_systems(
            OnEnter(AppState::Menu),
            |mut pages: ResMut<Pages>, mut focus: ResMut<Focus>| {
                (pages.0, focus.by_page) = (vec![Page::Title], Vec::new());
            },
        )
        .add_systems(OnEnter(AppState::Playing), |mut pages: ResMut<Pages>| pages.0.clear())
        .add_systems(Step, turn_pages.in_set(Phase::Act))
        // At once, so that the next key in this frame finds the new page's controls.
        .add_systems(Step, open_page.run_if(resource_changed::<Pages>).in_set(Phase::Settle))
        // Once a frame, so that the next click in this frame finds the controls where they were.
        .add_systems(Update, refresh_page.in_set(Frame::Draw));
}

/// What pages are built from.
#[derive(SystemParam)]
struct Context<'w, 's> {
    skin: Res<'w, Skin>,
    settings: Res<'w, Settings>,
    form: Res<'w, custom::Form>,
    last_played: Res<'w, title::LastPlayed>,
    board: Option<Res<'w, Board>>,
    clock: Res<'w, GameClock>,
    now: Res<'w, Now>,
    touch_screen: Res<'w, TouchScreen>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Context<'_, '_> {
    /// A phone on its side, or a window like one.
    fn is_squat(&self) -> bool {
        self.window.height() < 460.0 && self.window.width() >= 560.0
    }
}

fn turn_pages(
    mut actions: MessageReader<Action>,
    mut pages: ResMut<Pages>,
    mut next: ResMut<NextState<AppState>>,
) {
    for action in actions.read() {
        match *action {
            Action::Open(page) => pages.0.push(page),
            Action::Back if pages.top() != Some(Page::Title) => _ = pages.0.pop(),
            Action::Autoplay => pages.0.clear(),
            Action::ToTitle => next.set(AppState::Menu),
            _ => {}
        }
    }
}

fn open_page(
    mut commands: Commands,
    pages: Res<Pages>,
    context: Context,
    old: Query<Entity, With<MenuRoot>>,
    mut focus: ResMut<Focus>,
) {
    old.iter().for_each(|root| commands.entity(root).despawn());
    focus.by_page.resize(pages.0.len(), None);
    let Some(page) = pages.top() else { return };
    let node = Node {
        width: percent(100),
        height: percent(100),
        overflow: Overflow::scroll_y(),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    fill(
        commands.spawn((Name::new(format!("{page:?}")), MenuRoot, node, GlobalZIndex(1))),
        page,
        &context,
    );
}

fn refresh_page(
    mut commands: Commands,
    pages: Res<Pages>,
    context: Context,
    root: Query<Entity, With<MenuRoot>>,
    mut was_squat: Local<bool>,
) {
    let reshaped = std::mem::replace(&mut *was_squat, context.is_squat()) != context.is_squat();
    let changed = context.skin.is_changed()
        || context.settings.is_changed()
        || context.form.is_changed()
        || context.touch_screen.is_changed();
    if let (true, Some(page), Ok(root)) = (reshaped || changed, pages.top(), root.single()) {
        fill(commands.entity(root), page, &context);
    }
}

fn fill(mut root: EntityCommands, page: Page, context: &Context) {
    let sheet = Node {
        width: percent(100),
        max_width: px(if context.is_squat() { 640 } else { 420 }),
        // Centres a short page, and lets a long one start at the top.
        margin: UiRect::vertical(Val::Auto),
        padding: UiRect::all(px(2.0 * GAP)),
        flex_shrink: 0.0,
        ..column(GAP)
    };
    root.despawn_children()
        .insert(BackgroundColor(context.skin.theme.background.into()))
        .with_children(|root| {
            root.spawn(sheet).with_children(|sheet| match page {
                Page::Title => title::build(sheet, context),
                Page::Custom => custom::build(sheet, context),
                Page::Pause => pause::build(sheet, context),
                Page::Settings => settings::build(sheet, context),
                Page::Help => help::build(sheet, context),
            });
        });
}

/// A page's name, after the way back.
fn heading(skin: &Skin, name: String) -> impl Bundle + use<> {
    (
        row(GAP),
        children![
            (skin.icon_button(Icon::Left, say!("back"), Action::Back, Tone::Quiet), Focusable),
            skin.text(name, Type::Heading, skin.theme.text),
        ],
    )
}

/// Equal columns.
fn grid(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        align_items: AlignItems::Stretch,
        ..row(GAP)
    }
}

/// A row of a form: words on the left and a value on the right.
fn form_row() -> Node {
    Node {
        padding: UiRect::left(px(2.0 * GAP)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(GAP)
    }
}

fn switch(skin: &Skin, on: bool) -> impl Bundle + use<> {
    let theme = &skin.theme;
    let (track, knob, side) = if on {
        (theme.accent, theme.on_accent, JustifyContent::End)
    } else {
        (theme.background, theme.text_dim, JustifyContent::Start)
    };
    let shape = |width, height: f32| Node {
        width: px(width),
        height: px(height),
        border_radius: skin.corners(height),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    (
        Node {
            padding: UiRect::all(px(4)),
            margin: UiRect::right(px(1.5 * GAP)),
            justify_content: side,
            ..shape(46.0, 26.0)
        },
        BackgroundColor(track.into()),
        AccessibleLabel(if on { say!("on") } else { say!("off") }),
        children![(shape(18.0, 18.0), BackgroundColor(knob.into()))],
    )
}

/// A value between the two buttons that step it.
fn stepper(
    skin: &Skin,
    icons: [Icon; 2],
    step: impl Fn(i32) -> Action,
    value: impl Bundle,
    width: f32,
) -> impl Bundle {
    (
        Node { flex_shrink: 0.0, ..row(0.0) },
        children![
            skin.icon_button(icons[0], say!("step-down"), step(-1), Tone::Quiet),
            (
                Node { min_width: px(width), justify_content: JustifyContent::Center, ..row(0.0) },
                children![value]
            ),
            skin.icon_button(icons[1], say!("step-up"), step(1), Tone::Quiet),
        ],
    )
}
