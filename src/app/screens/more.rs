//! What the title screen keeps one step away: other levels, a custom board, codes and files.

use bevy::prelude::*;

use super::custom::CUSTOM;
use super::title::{BestTimes, MAIN_LEVELS, level_card};
use crate::app::art::Icon;
use crate::app::base::IntoAction;
use crate::app::base::{Navigate, Page, Settings};
use crate::app::game::Import;
use crate::app::platform;
use crate::app::ui::{AddPage, GAP, Sheet, Tone, Ui, row};
use crate::messages::{Phrase, say};

pub const MORE: Page = Page("More");

pub fn plugin(app: &mut App) {
    app.add_page(MORE, build);
}

fn build(mut sheet: Sheet, settings: Res<Settings>, best: Res<BestTimes>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("more"));
    let mut boards = |list: &mut Ui| {
        for level in settings.config.levels.iter().skip(MAIN_LEVELS) {
            level_card(list, level, best.of(level.spec, settings.rules()), Tone::Normal, None);
        }
        entry(list, Icon::Hash, say!("custom"), say!("custom-detail"), Navigate::To(CUSTOM));
    };
    let mut others = |list: &mut Ui| {
        entry(list, Icon::Copy, say!("paste-code"), say!("paste-code-note"), Import::Clipboard);
        let drop = platform::takes_drops().then(|| say!("open-file-drop"));
        let kinds = Phrase::join(" ", [say!("open-file-note")].into_iter().chain(drop));
        entry(list, Icon::Book, say!("open-file"), kinds, Import::File);
        entry(
            list,
            Icon::Help,
            say!("controls"),
            say!("controls-detail"),
            Navigate::To(Page::HELP),
        );
    };
    page.columns(screen.is_wide(), [&mut boards, &mut others]);
}

fn entry(list: &mut Ui, icon: Icon, name: Phrase, detail: Phrase, action: impl IntoAction) {
    let mut card = list.card(&name, action, Tone::Normal, row(1.5 * GAP));
    card.icon(icon, card.skin.theme.accent);
    card.card_words(name, detail, Tone::Normal);
}
