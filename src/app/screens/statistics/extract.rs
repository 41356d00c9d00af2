//! The little of the history that the page shows, read when it opens or is turned.

use bevy::prelude::*;

use crate::app::services::{CurrentDay, Frame, Navigate, Page, Pages, Storage, StorageChanged};
use crate::calendar::now_ms;
use crate::messages::Phrase;
use crate::statistics::{Chart, LevelSum, Plot, RecentMeans, Records, Span, Today, Wins};
use crate::storage::{self, Category, Entry, Statistics};

const LATEST_GAMES: usize = 5;

pub fn plugin(app: &mut App) {
    let is_open = |pages: Res<Pages>| pages.0.contains(&Page::Statistics);
    let read_again = |mut commands: Commands| commands.trigger(Turn::Category(0));
    app.init_resource::<Shown>()
        .add_systems(
            Update,
            read_again
                .run_if(resource_changed::<CurrentDay>.and_then(is_open))
                .in_set(Frame::Digest),
        )
        .add_observer(|turn: On<Turn>, mut commands: Commands| {
            commands.run_system_cached_with(read, *turn)
        })
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.trigger(Turn::Category(0))
        })
        .add_observer(
            |navigate: On<Navigate>, mut commands: Commands, mut shown: ResMut<Shown>| {
                if *navigate == Navigate::To(Page::Statistics) {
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
    /// Whether imported games and those played here share the chart.
    Kinds,
}

#[derive(Resource)]
pub struct Shown {
    /// Among the categories, the last played first.
    place: usize,
    pub plot: Plot,
    pub span: Span,
    pub has_both_kinds: bool,
    /// `None` while the history is empty.
    pub extract: Option<Extract>,
}

impl Default for Shown {
    fn default() -> Self {
        Self { place: 0, plot: Plot::ALL[0], span: Span::All, has_both_kinds: false, extract: None }
    }
}

pub struct Extract {
    pub category: Category,
    pub categories: usize,
    pub statistics: Statistics,
    pub recent: Wins,
    pub today: Option<Today>,
    pub records: Records,
    /// The recent means and the sum of the levels: names and values.
    pub times: Vec<(Phrase, Phrase)>,
    /// The same board and rules have both imported games and games played here.
    pub has_other_kind: bool,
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
        Turn::Kinds => shown.has_both_kinds ^= true,
    }
    shown.extract = all.get(shown.place).map(|&category| {
        let games = || history.iter().filter(|entry| entry.category() == category);
        let has_other_kind = all.contains(&Category { imported: !category.imported, ..category });
        let means = RecentMeans::of(history, category).into_iter().map(|means| means.figure());
        Extract {
            times: means.chain(LevelSum::of(history, category).map(LevelSum::figure)).collect(),
            has_other_kind,
            category,
            categories: all.len(),
            statistics: Statistics::of(games()),
            recent: Wins::recent(history, category),
            today: Today::of(history, category, now),
            records: Records::of(history, category),
            chart: Chart::of(
                history,
                category,
                shown.plot,
                shown.span,
                shown.has_both_kinds && has_other_kind,
                now,
            ),
            latest: games().rev().take(LATEST_GAMES).copied().collect(),
        }
    });
}
