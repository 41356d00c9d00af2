//! One game in a list: its result and figures, which open its review.

use bevy::prelude::*;

use crate::app::game::OpenReview;
use crate::app::ui::{Focusable, GAP, Tone, Type, Ui, column};
use crate::messages::{Phrase, say, seconds};
use crate::rules::Origin;
use crate::storage::Entry;
use crate::{calendar, statistics};

pub fn result(entry: &Entry) -> Phrase {
    let time = seconds(entry.metrics.time_ms);
    match entry.won() {
        true => say!("history-won", time = time),
        false if entry.is_abandoned() => say!("history-abandoned", time = time),
        false => say!("history-lost", time = time),
    }
}

/// What kind of game it was, unless an ordinary one.
pub fn notes(entry: &Entry) -> impl Iterator<Item = Phrase> {
    let origin = match entry.origin {
        Origin::Practice => Some(say!("origin-practice")),
        _ if entry.aided => Some(say!("origin-aided")),
        Origin::Daily(_) => Some(say!("daily")),
        Origin::DailyAgain(_) => Some(say!("origin-daily-again")),
        Origin::Fresh | Origin::Imported | Origin::ImportedUnknown => None,
        _ => Some(say!("origin-known")),
    };
    origin.into_iter().chain(statistics::marks(entry))
}

pub fn add_game(list: &mut Ui, entry: &Entry) {
    let (theme, result) = (&list.skin.theme, result(entry));
    let date = [calendar::date(entry.day()).to_string().into()];
    let notes = Phrase::join(" · ", date.into_iter().chain(notes(entry)));
    let padding = UiRect::axes(px(1.5 * GAP), px(GAP / 2.0));
    let mut words = list
        .control(
            &result,
            OpenReview::Stored(entry.id),
            Tone::Normal,
            Node { padding, ..column(0.0) },
        )
        .with(Focusable);
    words.text(result, if entry.won() { Type::Strong } else { Type::Body }, theme.text);
    words.text(statistics::figures(entry), Type::Small, theme.text);
    words.note(notes);
}
