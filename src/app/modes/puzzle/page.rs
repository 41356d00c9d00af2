//! The page of puzzles: the player's own, the drills, and what to work on.

use bevy::prelude::*;

use super::Pose;
use crate::app::art::Icon;
use crate::app::base::{Frame, IntoAction, Navigate, Page, Storage, Thinking};
use crate::app::modes::lesson::StartLesson;
use crate::app::ui::{
    AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, column, grid, row, spoken_value,
};
use crate::calendar::today;
use crate::messages::say;
use crate::solver::Job;
use crate::storage::GameNotes;
use crate::training::{self, Missed, Pattern, Weaknesses};

pub const PUZZLES: Page = Page("Puzzles");

pub fn plugin(app: &mut App) {
    app.init_resource::<CatchingUp>()
        .add_page(PUZZLES, build)
        .rebuild_pages_on::<CatchingUp>()
        .add_observer(begin_catching_up)
        .add_systems(Update, catch_up.in_set(Frame::Digest));
}

/// The review of recent games, which costs nothing to a player who never opens this page.
#[derive(Resource, Default)]
struct CatchingUp(Option<Job<Vec<GameNotes>>>);

fn begin_catching_up(to: On<Navigate>, mut storage: ResMut<Storage>, mut work: ResMut<CatchingUp>) {
    if *to == Navigate::To(PUZZLES) {
        work.0 = Some(Job::new(training::catch_up(&mut storage)));
    }
}

fn catch_up(
    mut work: ResMut<CatchingUp>,
    mut thinking: ResMut<Thinking>,
    mut storage: ResMut<Storage>,
) {
    if let Some(notes) = thinking.advance(&mut work.bypass_change_detection().0) {
        training::store_notes(&mut storage, &notes);
        work.set_changed();
    }
}

fn build(mut sheet: Sheet, work: Res<CatchingUp>, mut storage: ResMut<Storage>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("puzzles"));
    // Nothing is offered that the new reviews would move from under the pointer.
    if work.0.is_some() {
        page.note(say!("puzzles-reviewing"));
        return;
    }
    let (missed, weaknesses) = (Missed::of(&mut storage, today()), Weaknesses::of(&mut storage));
    let mut puzzles = |list: &mut Ui| {
        add_missed(list, &missed);
        list.subheading(say!("puzzles-drills"));
        let mut drills = list.add(grid(2));
        for pattern in Pattern::DRILLED {
            drills.small_button(pattern.title(), Pose::Drill(pattern), Tone::Normal);
        }
    };
    page.columns(screen.is_wide(), [&mut puzzles, &mut |list| add_advice(list, &weaknesses)]);
}

fn add_missed(list: &mut Ui, missed: &Missed) {
    let (name, theme) = (say!("puzzles-missed"), &list.skin.theme);
    let (mut card, tone, ink) = match missed.due() {
        0 => (list.panel(row(1.5 * GAP)), Tone::Normal, theme.accent),
        _ => {
            let card = list.card(&name, Pose::Missed, Tone::Primary, row(1.5 * GAP));
            (card.with(AutoFocus), Tone::Primary, theme.on_accent)
        }
    };
    card.icon(Icon::Again, ink);
    card.card_words(name, missed.summary(), tone);
}

fn add_advice(list: &mut Ui, weaknesses: &Weaknesses) {
    list.subheading(say!("work-on"));
    list.note(weaknesses.summary());
    let lost: usize = weaknesses.losses.iter().map(|&(_, count)| count).sum();
    if lost > 0 {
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
    for weakness in &weaknesses.patterns {
        let pattern = weakness.pattern;
        let (action, icon) = match pattern.lesson().filter(|_| !pattern.has_drill()) {
            Some(lesson) => (StartLesson(lesson).into_action(), Icon::Book),
            None => (Pose::Drill(pattern).into_action(), Icon::Right),
        };
        let label = spoken_value(&pattern.title(), weakness.detail());
        let mut card = list.card(&label, action, Tone::Normal, row(1.5 * GAP));
        card.card_words(pattern.title(), weakness.detail(), Tone::Normal);
        card.icon(icon, card.skin.theme.accent);
    }
}
