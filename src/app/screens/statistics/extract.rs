//! The little of the history that the page shows, read when it opens or is turned.

use bevy::prelude::*;

use super::STATISTICS;
use crate::app::base::{Navigate, Storage, StorageChanged};
use crate::calendar::now_ms;
use crate::messages::Phrase;
use crate::progress::{Chart, Plot, Records, Span, Today, Wins};
use crate::storage::{self, Category, Entry, Statistics};

const LATEST_GAMES: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_observer(|turn: On<Turn>, mut commands: Commands| {
            commands.run_system_cached_with(read, *turn)
        })
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.trigger(Turn::Category(0))
        })
        .add_observer(
            |navigate: On<Navigate>, mut commands: Commands, mut shown: ResMut<Shown>| {
                if *navigate == Navigate::To(STATISTICS) {
                    shown.place = 0;
                    commands.trigger(Turn::Category(0));
                }
            },
        );
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Turn {
    Category(i32),
    Plot,
    Span,
}

#[derive(Resource)]
pub struct Shown {
    /// Among the categories, the last played first.
    place: usize,
    pub plot: Plot,
    pub span: Span,
    /// `None` while the history is empty.
    pub extract: Option<Extract>,
}

impl Default for Shown {
    fn default() -> Self {
        Self { place: 0, plot: Plot::ALL[0], span: Span::All, extract: None }
    }
}

pub struct Extract {
    pub category: Category,
    pub categories: usize,
    pub statistics: Statistics,
    pub recent: Wins,
    pub today: Option<Today>,
    pub records: Records,
    /// Or why there is none.
    pub chart: Result<Chart, Phrase>,
    /// Newest first.
    pub latest: Vec<Entry>,
}

/// The value after this one, going round.
pub fn next_of<T: Copy + PartialEq>(all: &[T], value: T) -> T {
    let place = all.iter().position(|&it| it == value).unwrap_or(0);
    all[(place + 1) % all.len()]
}

fn read(In(turn): In<Turn>, mut storage: ResMut<Storage>, mut shown: ResMut<Shown>) {
    let (history, now) = (storage.history(), now_ms());
    let all = storage::categories(history);
    match turn {
        Turn::Category(by) => {
            shown.place = (shown.place as i32 + by).rem_euclid(all.len().max(1) as i32) as usize
        }
        Turn::Plot => shown.plot = next_of(&Plot::ALL, shown.plot),
        Turn::Span => shown.span = next_of(&Span::ALL, shown.span),
    }
    shown.extract = all.get(shown.place).map(|&category| {
        let games = || history.iter().filter(|entry| entry.category() == category);
        Extract {
            category,
            categories: all.len(),
            statistics: Statistics::of(games()),
            recent: Wins::recent(history, category),
            today: Today::of(history, category, now),
            records: Records::of(history, category),
            chart: Chart::of(history, category, shown.plot, shown.span, now),
            latest: games().rev().take(LATEST_GAMES).copied().collect(),
        }
    });
}
