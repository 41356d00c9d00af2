//! The solver plays, at a pace that can be followed.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::Aids;
use crate::app::board::{Board, TileView};
use crate::app::layout::Viewfinder;
use crate::app::services::{Alarm, Now, Pages, Phase, SolverTime, Step};
use crate::rules::{Cell, Cover, Move, Tiles};
use crate::solver::{self, Job, Position};

const BEAT: Duration = Duration::from_millis(70);
/// A long list of moves is played this share at a beat, or a large board would take an hour.
const BEATS_PER_LIST: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, play_a_beat.in_set(Phase::Autoplay));
}

/// Cells, and whether each is a mine.
type Plan = VecDeque<(Cell, bool)>;

#[derive(Default)]
struct Autopilot {
    job: Option<Job<Plan>>,
    plan: Plan,
    next_beat: Duration,
}

async fn plan(position: Position) -> Plan {
    let Ok(analysis) = solver::analyse(&position).await else { return Plan::new() };
    let safe = match analysis.safe.is_empty() {
        true => solver::best_guess(&position, &analysis)
            .await
            .map(|guess| guess.cell)
            .into_iter()
            .collect(),
        false => analysis.safe.clone(),
    };
    let mines = analysis.mines.iter().map(|&cell| (cell, true));
    mines.chain(safe.into_iter().map(|cell| (cell, false))).collect()
}

/// The moves that flag or open a cell, whatever the player has put on it.
fn moves_for(cell: Cell, mine: bool, cover: Cover) -> Vec<Move> {
    match (mine, cover) {
        (true, Cover::Flag) | (_, Cover::Open) => vec![],
        (true, Cover::Hidden) => vec![Move::Mark(cell)],
        (true, Cover::Question) => vec![Move::Mark(cell); 2],
        (false, Cover::Flag) => vec![Move::Mark(cell), Move::Open(cell)],
        (false, _) => vec![Move::Open(cell)],
    }
}

fn play_a_beat(
    aids: Res<Aids>,
    pages: Res<Pages>,
    now: Res<Now>,
    tiles: TileView,
    mut solver_time: ResMut<SolverTime>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
    mut view: Viewfinder,
    mut pilot: Local<Autopilot>,
) {
    if aids.is_changed() {
        *pilot = Autopilot::default();
    }
    if !aids.autoplay || pages.is_open() || tiles.board.is_laying() {
        return;
    }
    alarm.keep_awake();
    if **now < pilot.next_beat {
        return;
    }
    if !tiles.session.is_started() {
        pilot.plan =
            [(solver::first_move(tiles.size(), tiles.session.rules().first_click), false)].into();
    } else if pilot.plan.is_empty() && pilot.job.is_none() {
        pilot.job = Some(Job::new(plan(tiles.viewpoint().position)));
    }
    if let Some(plan) = solver_time.advance(&mut pilot.job) {
        pilot.plan = plan;
    }
    let moves_at = |&(cell, mine): &(Cell, bool)| moves_for(cell, mine, tiles.tile(cell).cover);
    pilot.plan.retain(|step| !moves_at(step).is_empty());
    let count = pilot.plan.len().div_ceil(BEATS_PER_LIST);
    if count > 0 {
        let moves = pilot.plan.drain(..count).flat_map(|step| moves_at(&step));
        let played: Vec<_> =
            moves.map(|made| tiles.session.stamp(tiles.session.aim(made), **now)).collect();
        played.last().into_iter().for_each(|last| view.show(last.made.cell()));
        commands.queue(|world: &mut World| world.resource_mut::<Board>().queue(played));
        pilot.next_beat = **now + BEAT;
    }
}
