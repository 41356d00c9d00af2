//! What the title screen keeps one step away: other levels, a custom board, codes and files.

use bevy::prelude::*;

use super::title::{BestTimes, MAIN_LEVELS, level_card};
use crate::app::art::Icon;
use crate::app::game::Import;
use crate::app::platform;
use crate::app::services::{Navigate, Page, Settings};
use crate::app::ui::{AddPage, Sheet, Tone, Ui};
use crate::messages::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_page(Page::More, build);
}

fn build(mut sheet: Sheet, settings: Res<Settings>, best: Res<BestTimes>) {
    let (mut page, screen) = sheet.open(say!("more"));
    let mut boards = |list: &mut Ui| {
        for level in settings.config.levels.iter().skip(MAIN_LEVELS) {
            level_card(list, level, best.of(level.spec, settings.rules()), Tone::Normal, None);
        }
        list.link_card(
            Icon::Hash,
            say!("custom"),
            say!("custom-detail"),
            Navigate::To(Page::Custom),
        );
    };
    let mut others = |list: &mut Ui| {
        list.link_card(Icon::Copy, say!("paste-code"), say!("paste-code-note"), Import::Clipboard);
        let drop = platform::takes_drops().then(|| say!("open-file-drop"));
        let kinds = Phrase::join(" ", [say!("open-file-note")].into_iter().chain(drop));
        list.link_card(Icon::Book, say!("open-file"), kinds, Import::File);
        list.link_card(
            Icon::Help,
            say!("controls"),
            say!("controls-detail"),
            Navigate::To(Page::Help),
        );
    };
    page.columns(screen.is_wide(), [&mut boards, &mut others]);
}
