//! The history as a table: headings that sort it, and a row for each game.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::row::{notes, result};
use crate::app::art::Icon;
use crate::app::game::OpenReview;
use crate::app::services::IntoAction;
use crate::app::ui::{GAP, Tone, Type, Ui, centred, rest, row, spoken_value};
use crate::calendar;
use crate::messages::{Phrase, fixed, say};
use crate::statistics::{Measure, Query, Sort};
use crate::storage::Entry;

/// The columns' shares of the width, in the order of [`Sort::ALL`].
const SHARES: [f32; 5] = [0.23, 0.23, 0.21, 0.17, 0.16];
/// A table that is wider than this has a last column of words.
const WIDEST_FIGURES: f32 = 560.0;
/// In a narrower one, a date has no century.
const ROOMY: f32 = 400.0;

fn widths(room: f32) -> [f32; 5] {
    let figures = if has_words(room) { WIDEST_FIGURES } else { room };
    SHARES.map(|share| (share * figures).floor())
}

fn has_words(room: f32) -> bool {
    room >= WIDEST_FIGURES + 200.0
}

/// A second press on a heading turns the order round.
pub fn add_headings<A: IntoAction>(page: &mut Ui, query: Query, ask: impl Fn(Query) -> A) {
    let (skin, widths) = (page.skin, widths(page.room));
    let mut line = page.add(row(0.0));
    for (sort, width) in Sort::ALL.into_iter().zip(widths) {
        let (is_chosen, name) = (sort == query.sort, sort.name());
        let next = ask(Query { sort, reversed: is_chosen && !query.reversed, ..query });
        let label = if is_chosen { spoken_value(&name, order(query)) } else { name.clone() };
        let tone = if is_chosen { Tone::Normal } else { Tone::Quiet };
        let mut heading = line.entry(&label, next, tone, Node { width: px(width), ..centred() });
        let fits =
            sort != Sort::By(Measure::Efficiency) || skin.width(&name, Type::Small) + 4.0 <= width;
        heading.text(if fits { name } else { "%".into() }, Type::Small, skin.ink(tone));
        if is_chosen {
            let (position_type, side) = (PositionType::Absolute, px(14));
            let turn = Rot2::radians(if query.reversed { -FRAC_PI_2 } else { FRAC_PI_2 });
            let place =
                Node { position_type, bottom: px(0), width: side, height: side, ..default() };
            heading
                .icon(Icon::Right, skin.theme.accent)
                .with((place, UiTransform::from_rotation(turn)));
        }
    }
}

fn order(query: Query) -> Phrase {
    match (query.sort, query.reversed) {
        (Sort::Date, false) => say!("order-newest"),
        (Sort::Date, true) => say!("order-oldest"),
        (Sort::Bbbv, false) => say!("order-largest"),
        (Sort::Bbbv, true) => say!("order-smallest"),
        (_, false) => say!("order-best"),
        (_, true) => say!("order-worst"),
    }
}

/// A game that was not won is dim, and has its 3BV as solved over total.
pub fn add_row(list: &mut Ui, game: &Entry) {
    let (theme, room, metrics) = (&list.skin.theme, list.room, &game.metrics);
    let date = calendar::date(game.day()).to_string();
    let figure = |sort| match sort {
        Sort::Date => date[if room < ROOMY { 2 } else { 0 }..].into(),
        Sort::Bbbv if game.won() => metrics.bbbv.total.into(),
        Sort::Bbbv => format!("{}/{}", metrics.bbbv.solved, metrics.bbbv.total).into(),
        Sort::By(Measure::Time) if room < ROOMY => fixed(f64::from(metrics.time_ms) / 1000.0, 3),
        Sort::By(measure) => measure.show_of(metrics),
    };
    let ink = if game.won() { theme.text } else { theme.text_dim };
    let mut line = list.entry(&result(game), OpenReview::Stored(game.id), Tone::Normal, row(0.0));
    for (sort, width) in Sort::ALL.into_iter().zip(widths(room - 4.0)) {
        let kind = if room < ROOMY { Type::Small } else { Type::Body };
        line.add(Node { width: px(width), flex_shrink: 0.0, ..centred() }).text(
            figure(sort),
            kind,
            ink,
        );
    }
    if has_words(room - 4.0) {
        let ending = match game.won() {
            true => None,
            false if game.is_abandoned() => Some(say!("stats-abandoned")),
            false => Some(say!("stats-lost")),
        };
        let words = Phrase::join(" · ", ending.into_iter().chain(notes(game)));
        line.add(Node { margin: UiRect::horizontal(px(GAP)), ..rest(0.0) }).note(words);
    }
}
