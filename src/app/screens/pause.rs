//! The menu over the board.

use bevy::prelude::*;

use super::settings::SETTINGS_PAGE;
use super::statistics::STATISTICS;
use crate::app::art::Icon;
use crate::app::base::{Navigate, Page, Settings};
use crate::app::board::TileView;
use crate::app::game::ToTitle;
use crate::app::hud::{Bars, Tool, hides_clock};
use crate::app::ui::{AddPage, GAP, Sheet, Tone, Type, Ui, column, grid, row};
use crate::messages::{Phrase, clock, describe, percent, say};
use crate::rules::Tiles;
use crate::session::Role;

pub fn plugin(app: &mut App) {
    app.add_page(Page::PAUSE, build).rebuild_pages_on::<Bars>();
}

fn build(mut sheet: Sheet, tiles: TileView, settings: Res<Settings>, bars: Res<Bars>) {
    let (mut page, screen) = sheet.open_within(780.0);
    let (name, back) = match tiles.board.ending() {
        Some(_) => (say!("menu"), say!("back-to-board")),
        None => (say!("paused"), say!("resume")),
    };
    let mut entries = |list: &mut Ui| {
        list.button(back.clone(), Navigate::Back, Tone::Primary);
        let mut others = list.add(grid(if screen.is_squat() { 2 } else { 1 }));
        let title = Tool::new(Icon::Menu, say!("title-screen"), ToTitle);
        for entry in bars.menu.iter().cloned().chain([title]) {
            match screen.is_squat() {
                true => others.small_button(entry.label, entry.action, Tone::Normal),
                false => others.button(entry.label, entry.action, Tone::Normal),
            };
        }
        let mut links = list.add(Node {
            justify_content: JustifyContent::SpaceEvenly,
            flex_wrap: FlexWrap::Wrap,
            ..row(0.0)
        });
        for (icon, label, to) in [
            (Icon::Chart, say!("statistics"), STATISTICS),
            (Icon::Sliders, say!("settings"), SETTINGS_PAGE),
            (Icon::Help, say!("controls"), Page::HELP),
        ] {
            links.icon_tile(icon, label.clone(), &label, Navigate::To(to), Tone::Quiet);
        }
    };
    page.columns(
        screen.is_wide() || screen.is_squat(),
        [&mut |side| trace(side, name.clone(), &tiles, &settings), &mut entries],
    );
}

/// How the game stands, without a cell of it.
fn trace(side: &mut Ui, name: Phrase, tiles: &TileView, settings: &Settings) {
    let (session, ink) = (&tiles.session, side.skin.theme.text);
    let (spec, mut panel) = (session.spec(), side.panel(column(GAP)));
    if session.role() == Role::Drawn {
        panel.text(say!("analyse"), Type::Heading, ink);
        panel.note(say!("analyse-keys"));
        return;
    }
    let level =
        if session.origin().day().is_some() { say!("daily") } else { settings.level_title(spec) };
    let mut top = panel.add(Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(0),
        ..row(GAP)
    });
    top.text(name, Type::Heading, ink);
    if !hides_clock(settings, session, &tiles.board) {
        top.text(
            clock(session.clock.time().as_millis() as u32),
            Type::Heading,
            top.skin.theme.accent,
        );
    }
    panel.note(Phrase::join(" · ", [level, describe(spec)]));
    let cleared = tiles.cleared(spec.mines());
    panel.progress_bar(cleared as f32);
    let mines = say!("hud-mines-left", count = tiles.board.mines_left());
    panel.text(
        Phrase::join(" · ", [say!("share-done", share = percent(cleared)), mines]),
        Type::Small,
        ink,
    );
}
