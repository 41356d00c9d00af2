//! A category's best time, 3BV/s and efficiency, of all games and of those without flags.

use super::Measure;
use crate::messages::{Phrase, say};
use crate::storage::{Category, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Any,
    NoFlags,
}

/// Of the games that set records: see [`Entry::sets_records`]. Of two equals, the earlier.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records([[Option<(f64, Entry)>; Measure::ALL.len()]; Style::ALL.len()]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewRecord {
    pub measure: Measure,
    pub style: Style,
    pub value: f64,
    /// `None` for the first of its kind.
    pub earlier: Option<f64>,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Any, Self::NoFlags];

    pub fn name(self) -> Phrase {
        match self {
            Self::Any => say!("style-any"),
            Self::NoFlags => say!("style-no-flags"),
        }
    }
}

impl Records {
    pub fn of<'a>(history: impl IntoIterator<Item = &'a Entry>, category: Category) -> Self {
        let mut records = Self::default();
        for game in history.into_iter().filter(|game| game.won() && game.category() == category) {
            for NewRecord { measure, style, value, .. } in records.broken_by(game) {
                records.0[style as usize][measure as usize] = Some((value, *game));
            }
        }
        records
    }

    pub fn holder(&self, measure: Measure, style: Style) -> Option<&Entry> {
        self.0[style as usize][measure as usize].as_ref().map(|(_, game)| game)
    }

    pub fn value(&self, measure: Measure, style: Style) -> Option<f64> {
        self.0[style as usize][measure as usize].as_ref().map(|&(value, _)| value)
    }

    /// Those among all games come first.
    pub fn broken_by(&self, game: &Entry) -> Vec<NewRecord> {
        let mut broken = Vec::new();
        let is_in = |style| game.sets_records() && (style == Style::Any || game.used_no_flags());
        for style in Style::ALL.into_iter().filter(|&style| is_in(style)) {
            for measure in Measure::ALL {
                let (Some(value), earlier) =
                    (measure.of(&game.metrics), self.value(measure, style))
                else {
                    continue;
                };
                if earlier.is_none_or(|earlier| measure.rank(value) < measure.rank(earlier)) {
                    broken.push(NewRecord { measure, style, value, earlier });
                }
            }
        }
        broken
    }
}

impl NewRecord {
    /// Names the records that beat an earlier one, each measure once. A first win is no news.
    pub fn announce(records: &[Self]) -> Option<Phrase> {
        let name = |measure: Measure| {
            let record = records.iter().find(|it| it.measure == measure && it.earlier.is_some())?;
            Some(match record.style {
                Style::Any => measure.name(),
                Style::NoFlags => say!("record-without-flags", measure = measure.name()),
            })
        };
        let names: Vec<_> = Measure::ALL.into_iter().filter_map(name).collect();
        (!names.is_empty()).then(|| say!("record-new", list = Phrase::join(", ", names)))
    }
}
