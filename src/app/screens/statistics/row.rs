//! One game in a list: its result and figures, which open its replay, and its review.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::modes::{OpenReview, Watch};
use crate::app::ui::{Focusable, GAP, Tone, Type, Ui, rest, row};
use crate::messages::{Phrase, say, seconds};
use crate::rules::Origin;
use crate::storage::Entry;
use crate::{calendar, progress};

pub fn add_game(list: &mut Ui, entry: &Entry) {
    let (theme, time) = (&list.skin.theme, seconds(entry.metrics.time_ms));
    let result = match entry.won() {
        true => say!("history-won", time = time),
        false if entry.is_abandoned() => say!("history-abandoned", time = time),
        false => say!("history-lost", time = time),
    };
    let origin = match entry.origin {
        Origin::Practice => Some(say!("origin-practice")),
        _ if entry.aided => Some(say!("origin-aided")),
        Origin::Daily(_) => Some(say!("daily")),
        Origin::DailyAgain(_) => Some(say!("origin-daily-again")),
        Origin::Fresh | Origin::Imported => None,
        _ => Some(say!("origin-known")),
    };
    let date = [calendar::local_date(entry.started_at_ms).into()];
    let notes = Phrase::join(" · ", date.into_iter().chain(origin).chain(progress::marks(entry)));
    let padding = UiRect::axes(px(1.5 * GAP), px(GAP / 2.0));
    let mut both = list.add(Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) });
    let mut words = both
        .control(&result, Watch(entry.id), Tone::Normal, Node { padding, ..rest(0.0) })
        .with(Focusable);
    words.text(result, if entry.won() { Type::Strong } else { Type::Body }, theme.text);
    words.text(progress::figures(entry), Type::Small, theme.text);
    words.note(notes);
    both.icon_tile(Icon::Lens, say!("review"), &say!("review"), OpenReview(entry.id), Tone::Normal);
}
