//! How a game's time was spent: its pace, its waits and the clicks that did nothing.

use crate::rules::{Bbbv, Game, Move, Record, Tiles, step};
use crate::solver::{MOVES_PER_STEP, pause};

/// The equal spans of time that the pace is given for.
const SPANS: u64 = 40;

#[derive(Default)]
pub struct Timeline {
    /// 3BV per second in each span. Empty for a game that took no time.
    pub pace: Vec<f32>,
    pub wasted: Vec<usize>,
    /// Each move after the first reveal that did something, and the time since the last such.
    pub waits: Vec<(usize, u32)>,
    /// The move that opened a mine.
    pub fatal: Option<usize>,
}

impl Timeline {
    pub async fn of(record: &Record) -> Self {
        let (mut timeline, mut game) = (Self::default(), record.game_after(0));
        let mut moves = record.moves.iter().enumerate().peekable();
        let (mut last_at_ms, mut solved) = (None, 0);
        let duration = u64::from(record.elapsed_ms);
        for span in 1..=SPANS {
            let is_due = |at_ms: u32| span == SPANS || u64::from(at_ms) * SPANS <= span * duration;
            while game.outcome().is_none()
                && let Some((index, &played)) = moves.next_if(|(_, it)| is_due(it.at_ms))
            {
                if does_nothing(&game, played.made) {
                    timeline.wasted.push(index);
                } else {
                    let targets = step::targets(&game, played.made);
                    let wait = last_at_ms.map(|last| (index, played.at_ms.saturating_sub(last)));
                    timeline.waits.extend(wait);
                    if wait.is_some() || !targets.is_empty() {
                        last_at_ms = Some(played.at_ms);
                    }
                    if targets.iter().any(|&cell| record.layout.is_mine(cell)) {
                        timeline.fatal = Some(index);
                    }
                    game.replay(played);
                }
                if index % MOVES_PER_STEP == 0 {
                    pause().await;
                }
            }
            let gained = Bbbv::of(&game).solved.saturating_sub(solved);
            solved += gained;
            if duration > 0 {
                timeline.pace.push(gained as f32 * (1000 * SPANS) as f32 / duration as f32);
            }
            pause().await;
        }
        timeline
    }
}

pub fn does_nothing(game: &Game, made: Move) -> bool {
    !game.size().contains(made.cell())
        || match made {
            Move::Mark(cell) => game.tile(cell).is_open(),
            _ => {
                step::targets(game, made).is_empty()
                    && step::routine_flags(game, made, &game.rules()).is_empty()
            }
        }
}
