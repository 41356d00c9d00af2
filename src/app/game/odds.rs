//! Keeps the odds up to date while they show.

use bevy::prelude::*;

use super::{Aids, coaching};
use crate::app::base::{Phase, Step, Thinking};
use crate::app::board::{BoardDealt, TileRevealed, TileView};
use crate::solver::{self, Analysis, Job};

pub fn plugin(app: &mut App) {
    app.init_resource::<Odds>()
        .add_systems(Step, work_out_odds.after(coaching::think).in_set(Phase::Think));
}

/// The latest odds. They stay a few frames after a move, until the next are ready.
#[derive(Resource, Default)]
pub struct Odds(pub Option<Analysis>);

fn work_out_odds(
    aids: Res<Aids>,
    tiles: TileView,
    mut revealed: MessageReader<TileRevealed>,
    mut dealt: MessageReader<BoardDealt>,
    mut thinking: ResMut<Thinking>,
    mut odds: ResMut<Odds>,
    mut job: Local<Option<Job<Option<Analysis>>>>,
) {
    let (moved, dealt) = (revealed.read().count() > 0, dealt.read().count() > 0);
    if (dealt || !aids.odds) && odds.0.is_some() {
        odds.0 = None;
    }
    if !aids.odds {
        *job = None;
    } else if moved || dealt || aids.is_changed() {
        let position = tiles.position();
        *job = Some(Job::new(async move { solver::analyse(&position).await.ok() }));
    }
    if let Some(analysis) = thinking.advance(&mut job) {
        odds.0 = analysis;
    }
}
