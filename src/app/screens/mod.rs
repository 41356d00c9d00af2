//! The menu pages. Each is a function that fills a column; a page is rebuilt when what it shows changes.

mod custom;
mod help;
mod learn;
mod open;
mod parts;
mod pause;
mod result;
mod settings;
mod statistics;
mod title;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::action::Action;
use super::board::{Board, BoardDealt, GameClock};
use super::keeping::{Resumable, Summary};
use super::layout::{SQUAT, TouchScreen};
use super::learning::Progress;
use super::pacing::Now;
use super::settings::Settings;
use super::state::{AppState, Frame, Page, Pages, Phase, Step};
use super::ui::{Focus, GAP, MenuRoot, Skin, column};
use super::viewer::Viewer;
use parts::{form_row, grid, heading, stepper, subheading, switch, switch_label, table};

pub fn plugin(app: &mut App) {
    app.add_plugins((custom::plugin, statistics::plugin, title::plugin))
        .add_systems(
            OnEnter(AppState::Menu),
            |mut pages: ResMut<Pages>, mut focus: ResMut<Focus>| {
                (pages.0, focus.by_page) = (vec![Page::Title], Vec::new());
            },
        )
        .add_systems(
            Step,
            (|mut pages: ResMut<Pages>| pages.0.clear())
                .run_if(on_message::<BoardDealt>)
                .in_set(Phase::Transition),
        )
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
    progress: Res<'w, Progress>,
    ui_scale: Res<'w, UiScale>,
    resumable: Res<'w, Resumable>,
    summary: Option<Res<'w, Summary>>,
    viewer: Option<Res<'w, Viewer>>,
    ledger: Res<'w, statistics::Ledger>,
    touch_screen: Res<'w, TouchScreen>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Context<'_, '_> {
    /// A phone on its side, or a window like one.
    fn is_squat(&self) -> bool {
        self.size().y < SQUAT.y && self.size().x >= SQUAT.x
    }

    /// The window, in the units that pages are measured in.
    fn size(&self) -> Vec2 {
        self.window.size() / self.ui_scale.0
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
    mut built_for: Local<Vec2>,
) {
    let reshaped = std::mem::replace(&mut *built_for, context.size()) != context.size();
    let changed = context.skin.is_changed()
        || context.settings.is_changed()
        || context.form.is_changed()
        || context.ledger.is_changed()
        || context.summary.as_ref().is_some_and(|summary| summary.is_changed())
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
                Page::Learn => learn::build(sheet, context),
                Page::Open => open::build(sheet, context),
                Page::Result => result::build(sheet, context),
                Page::Statistics => statistics::build(sheet, context),
                Page::Help => help::build(sheet, context),
            });
        });
}
