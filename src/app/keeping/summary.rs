//! Stores a game the moment it ends, and works out what to say about it.

use bevy::prelude::*;

use super::Storage;
use crate::app::board::{Board, Recorder};
use crate::app::state::{AppState, Frame, InGame, Phase, Step};
use crate::app::thinking::Thinking;
use crate::rules::{Metrics, Origin, Record};
use crate::solver::{self, Job, Luck};
use crate::storage::{self, Entry};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviews>()
        .add_systems(OnEnter(AppState::Playing), forget_summary)
        .add_systems(OnExit(InGame), forget_summary)
        // Before anything tells of the ending.
        .add_systems(
            Step,
            store_game
                .run_if(has_ended.and_then(not(resource_exists::<Summary>)))
                .after(Phase::Play)
                .before(Phase::Transition),
        )
        .add_systems(Update, review_games.in_set(Frame::Layout));
}

/// The game that has just ended.
#[derive(Resource)]
pub struct Summary {
    pub record: Record,
    pub metrics: Metrics,
    /// The time to beat when the game began.
    pub earlier_best_ms: Option<u32>,
    pub is_best: bool,
    pub daily_streak: Option<u32>,
    pub luck: Option<Luck>,
}

/// They go on after the next game has begun.
#[derive(Resource, Default)]
struct Reviews(Vec<Option<Job<(u64, Luck)>>>);

fn forget_summary(mut commands: Commands) {
    commands.remove_resource::<Summary>();
}

fn has_ended(board: Option<Res<Board>>) -> bool {
    board.is_some_and(|board| board.ending().is_some() && board.identity().is_own_game())
}

fn store_game(
    mut commands: Commands,
    game: Recorder,
    mut storage: ResMut<Storage>,
    mut reviews: ResMut<Reviews>,
) {
    let Some(record) = game.record() else { return };
    let metrics = Metrics::of(&record);
    storage.finish(&record, &metrics);
    let history = storage.history();
    let this = history.iter().rfind(|entry| entry.id == record.id);
    let earlier_best_ms = this.and_then(|this| {
        let rivals = history.iter().filter(|entry| {
            entry.id != this.id && entry.sets_records() && entry.category() == this.category()
        });
        rivals.map(|entry| entry.metrics.time_ms).min()
    });
    let is_best = this.is_some_and(Entry::sets_records)
        && earlier_best_ms.is_none_or(|best| metrics.time_ms < best);
    let daily_streak = match record.origin {
        Origin::Daily(day) => Some(storage::daily_streak(history, day)),
        _ => None,
    };
    let reviewed = record.clone();
    reviews
        .0
        .push(Some(Job::new(async move { (reviewed.id, solver::review(&reviewed).await.luck) })));
    commands.insert_resource(Summary {
        record,
        metrics,
        earlier_best_ms,
        is_best,
        daily_streak,
        luck: None,
    });
}

fn review_games(
    mut reviews: ResMut<Reviews>,
    mut thinking: ResMut<Thinking>,
    mut storage: ResMut<Storage>,
    mut summary: Option<ResMut<Summary>>,
) {
    for job in &mut reviews.0 {
        if let Some((id, luck)) = thinking.advance(job) {
            storage.annotate(id, luck);
            if let Some(summary) = summary.as_mut().filter(|summary| summary.record.id == id) {
                summary.luck = Some(luck);
            }
        }
    }
    reviews.0.retain(Option::is_some);
}
