//! Whether a player is improving: records, recent form, charts and the list of games.
//!
//! A `history` here is all of [`crate::storage::Store::history`], oldest first.

mod axis;
mod chart;
mod form;
mod measure;
mod query;
mod records;
mod row;
mod span;
#[cfg(test)]
mod tests;
mod times;

pub use chart::{Chart, Plot};
pub use form::{Today, Wins};
pub use measure::Measure;
pub use query::{Ending, Query, Sort};
pub use records::{NewRecord, Records, Style};
pub use row::{figures, marks};
pub use span::Span;
pub use times::{LevelSum, RecentMeans, best_by_bbbv};

use crate::storage::{Category, Entry};

/// The games of a category that are in its win rate.
fn counted(history: &[Entry], category: Category) -> impl DoubleEndedIterator<Item = &Entry> {
    history.iter().filter(move |game| game.category() == category && game.counts())
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
