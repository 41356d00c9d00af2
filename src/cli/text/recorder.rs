//! The moves of a terminal game, kept for the history.

use std::time::{Duration, Instant};

use crate::calendar::now_ms;
use crate::rules::{Game, Metrics, Move, Origin, Played, Record};
use crate::solver::{Job, review};
use crate::storage::Store;

/// The prompt must come back. A game that takes longer to review is stored without its luck.
const REVIEW_TIME: Duration = Duration::from_secs(1);

pub struct Recorder {
    origin: Origin,
    moves: Vec<Played>,
    /// When the first cell was opened, by the steady clock and by the wall clock.
    start: Option<(Instant, u64)>,
}

impl Recorder {
    pub fn new(origin: Origin) -> Self {
        Self { origin, moves: Vec::new(), start: None }
    }

    /// Call once `game` has accepted the move.
    pub fn add(&mut self, made: Move, game: &Game) {
        let elapsed = self.start.map_or(0, |(start, _)| start.elapsed().as_millis());
        let at_ms = elapsed.try_into().unwrap_or(u32::MAX);
        self.moves.push(Played { at_ms, made, question_marks: game.rules().question_marks });
        if let Move::Open(_) = made {
            self.start.get_or_insert_with(|| (Instant::now(), now_ms()));
        }
    }

    /// Stores the game if it is over.
    pub fn finish(&self, game: &Game, aided: bool, store: &mut Store) -> Option<Record> {
        game.outcome()?;
        let record = Record {
            id: rand::random(),
            started_at_ms: self.start?.1,
            layout: game.layout()?,
            rules: game.rules(),
            origin: self.origin,
            aided,
            moves: self.moves.clone(),
            path: Vec::new(),
            elapsed_ms: self.moves.last()?.at_ms,
        };
        store.finish(&record, &Metrics::of(&record));
        Some(record)
    }
}

pub fn add_luck(record: Record, store: &mut Store) {
    let (id, began) = (record.id, Instant::now());
    let mut job = Job::new(async move { review(&record).await });
    while began.elapsed() < REVIEW_TIME {
        if let Some(review) = job.step() {
            return store.annotate(id, review.luck);
        }
    }
}
