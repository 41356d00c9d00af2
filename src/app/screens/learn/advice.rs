//! What to work on: why games were lost, and the chapters that would help, and costly habits.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::game::OpenChapter;
use crate::app::services::Screen;
use crate::app::ui::{GAP, Tone, Type, Ui, column, row, spoken_value};
use crate::messages::say;
use crate::training::Weaknesses;

pub fn add_advice(page: &mut Ui, weaknesses: &Weaknesses, screen: Screen) {
    page.subheading(say!("work-on"));
    page.note(weaknesses.summary());
    page.columns(
        screen.is_wide(),
        [&mut |list| add_patterns(list, weaknesses), &mut |list| add_losses(list, weaknesses)],
    );
}

fn add_patterns(list: &mut Ui, weaknesses: &Weaknesses) {
    for weakness in &weaknesses.patterns {
        let pattern = weakness.pattern;
        let label = spoken_value(&pattern.title(), weakness.detail());
        let mut card =
            list.card(&label, OpenChapter(pattern.chapter()), Tone::Normal, row(1.5 * GAP));
        card.card_words(pattern.title(), weakness.detail(), Tone::Normal);
        card.icon(Icon::Book, card.skin.theme.accent);
    }
    for habit in &weaknesses.habits {
        let mut panel = list.panel(column(0.0));
        panel.text(habit.words(), Type::Body, panel.skin.theme.text);
    }
}

fn add_losses(list: &mut Ui, weaknesses: &Weaknesses) {
    let lost: usize = weaknesses.losses.iter().map(|&(_, count)| count).sum();
    if lost == 0 {
        return;
    }
    let mut panel = list.panel(column(GAP / 2.0));
    for &(cause, count) in &weaknesses.losses {
        let ink = panel.skin.theme.text;
        let mut line =
            panel.add(Node { justify_content: JustifyContent::SpaceBetween, ..row(GAP) });
        line.text(cause.title(), Type::Body, ink);
        line.text(count, Type::Strong, ink);
        panel.progress_bar(count as f32 / lost as f32);
    }
}
