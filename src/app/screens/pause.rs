//! The menu over the board, and the page of tools for which the board's row has no room.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::board::TileView;
use crate::app::game::{EndVisit, ToTitle};
use crate::app::hud::{Bars, Spilled, hides_clock};
use crate::app::services::{Action, Actions, IntoAction, Mode, Navigate, Page, Pages, Settings};
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, column, grid, row};
use crate::messages::{Phrase, clock, percent, say};
use crate::rules::Tiles;

pub fn plugin(app: &mut App) {
    app.add_page(Page::Pause, build_menu)
        .add_page(Page::Tools, build_tools)
        .rebuild_pages_on::<Bars>()
        .rebuild_pages_on::<Spilled>()
        .add_observer(
            |tool: On<UseTool>, mut pages: ResMut<Pages>, mut actions: ResMut<Actions>| {
                pages.0.clear();
                actions.push(tool.0.clone());
            },
        );
}

/// Goes back to the board, and does there what its button would.
#[derive(Event, Clone, PartialEq)]
struct UseTool(Action);

fn build_tools(mut sheet: Sheet, spilled: Res<Spilled>) {
    let (mut page, _) = sheet.open_narrow(say!("more-tools"));
    for (place, tool) in spilled.0.iter().enumerate() {
        let tone = if tool.tone == Tone::Primary { Tone::Primary } else { Tone::Normal };
        let node = Node { padding: UiRect::horizontal(px(1.5 * GAP)), ..row(1.5 * GAP) };
        let mut entry = page
            .entry(&tool.label, UseTool(tool.action.clone()), tone, node)
            .with_if(place == 0, AutoFocus);
        tool.icon.into_iter().for_each(|icon| _ = entry.icon(icon, entry.skin.ink(tone)));
        entry.text(tool.label.clone(), Type::Strong, entry.skin.ink(tone));
    }
}

fn build_menu(
    mut sheet: Sheet,
    tiles: TileView,
    mode: Res<Mode>,
    settings: Res<Settings>,
    bars: Res<Bars>,
    spilled: Res<Spilled>,
) {
    let (name, back) = match tiles.board.ending() {
        None if mode.is_scored => (say!("paused"), say!("resume")),
        _ => (say!("menu"), say!("back-to-board")),
    };
    let (mut page, screen) = sheet.open(name);
    let mut entries = |list: &mut Ui| {
        list.button(back.clone(), Navigate::Back, Tone::Primary).with(AutoFocus);
        let own = bars.menu.iter().map(|tool| (tool.label.clone(), tool.action.clone()));
        // The keyboard has no other way to these.
        let more = (!spilled.0.is_empty())
            .then(|| (say!("more"), Navigate::To(Page::Tools).into_action()));
        let leave = mode.leave.map(|label| (say!(label), EndVisit.into_action()));
        let title = (say!("title-screen"), ToTitle.into_action());
        let mut others = list.add(grid(if screen.is_squat() { 2 } else { 1 }));
        for (label, action) in own.chain(more).chain(leave).chain([title]) {
            others.small_button(label, action, Tone::Normal);
        }
        list.links(vec![
            (Icon::Chart, say!("statistics"), Navigate::To(Page::Statistics).into_action()),
            (Icon::Sliders, say!("settings"), Navigate::To(Page::Settings).into_action()),
            (Icon::Help, say!("controls"), Navigate::To(Page::Help).into_action()),
        ]);
    };
    let mut about = |side: &mut Ui| {
        let mut panel = side.panel(column(GAP));
        bars.caption
            .iter()
            .for_each(|it| _ = panel.text(it.clone(), Type::Strong, panel.skin.theme.text));
        if mode.is_scored {
            add_progress(&mut panel, &tiles, !hides_clock(&settings, &mode, &tiles.board));
        }
    };
    page.columns(screen.is_wide() && !screen.is_squat(), [&mut entries, &mut about]);
}

/// How the game stands, without a cell of it.
fn add_progress(panel: &mut Ui, tiles: &TileView, with_clock: bool) {
    let cleared = tiles.cleared(tiles.session.spec().mines());
    let time = with_clock.then(|| clock(tiles.session.clock.time().as_millis() as u32));
    let figures = [
        say!("share-done", share = percent(cleared)),
        say!("hud-mines-left", count = tiles.board.mines_left()),
    ];
    panel.progress_bar(cleared as f32);
    panel.note(Phrase::join(" · ", time.into_iter().chain(figures)));
}
