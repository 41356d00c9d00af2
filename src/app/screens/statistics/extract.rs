//! The little of the history that the page shows, read when it opens or is turned.

use bevy::prelude::*;

use super::STATISTICS;
use crate::app::base::{Navigate, Storage, StorageChanged};
use crate::calendar::today;
use crate::storage::{self, Category, Entry, Statistics};

const GAMES_PER_PAGE: usize = 8;
const CHARTED_WINS: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_observer(|turn: On<Turn>, mut commands: Commands| {
            commands.run_system_cached_with(read, *turn)
        })
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.trigger(Turn::History(0))
        })
        .add_observer(|navigate: On<Navigate>, mut commands: Commands| {
            if *navigate == Navigate::To(STATISTICS) {
                commands.insert_resource(Shown::default());
                commands.trigger(Turn::Category(0));
            }
        });
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Turn {
    Category(i32),
    History(i32),
}

/// `None` while the history is empty.
#[derive(Resource, Default)]
pub struct Shown(pub Option<Extract>);

pub struct Extract {
    pub category: Category,
    /// Which category this is, and of how many.
    pub categories: (usize, usize),
    pub statistics: Statistics,
    pub daily_streak: u32,
    /// Oldest first.
    pub times: Vec<u32>,
    pub games: Vec<Entry>,
    /// Which page of the history `games` is, and of how many.
    pub pages: (usize, usize),
}

fn read(In(turn): In<Turn>, mut storage: ResMut<Storage>, mut shown: ResMut<Shown>) {
    let (place, page) =
        shown.0.as_ref().map_or((0, 0), |old| (old.categories.0 as i32, old.pages.0 as i32));
    let (place, page) = match turn {
        Turn::Category(by) => (place + by, 0),
        Turn::History(by) => (place, page + by),
    };
    let wrapped = |at: i32, count: usize| (at.rem_euclid(count.max(1) as i32) as usize, count);
    let history = storage.history();
    let all = storage::categories(history);
    let categories = wrapped(place, all.len());
    shown.0 = all.get(categories.0).map(|&category| {
        let games: Vec<&Entry> =
            history.iter().filter(|entry| entry.category() == category).collect();
        let pages = wrapped(page, games.len().div_ceil(GAMES_PER_PAGE));
        let wins = games.iter().filter(|entry| entry.won() && entry.counts());
        let times: Vec<u32> = wins.map(|entry| entry.metrics.time_ms).collect();
        Extract {
            category,
            categories,
            statistics: Statistics::of(games.iter().copied()),
            daily_streak: storage::daily_streak(history, today()),
            times: times[times.len().saturating_sub(CHARTED_WINS)..].to_vec(),
            games: games
                .iter()
                .rev()
                .skip(pages.0 * GAMES_PER_PAGE)
                .take(GAMES_PER_PAGE)
                .map(|&&entry| entry)
                .collect(),
            pages,
        }
    });
}
