//! The luck review: which moves of a game were guesses or mistakes, and the odds that they ran.

use super::engine::{Follower, Ruling};
use crate::rules::{Cover, Game, Guesses, Move, Record, Tiles, step};

/// The work that a whole review may take, in the units of counting: a second or two.
const BUDGET: u64 = 500_000_000;

/// What chance had to do with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// Guesses made when no cell was provably safe.
    pub forced: u32,
    /// Guesses made when one was.
    pub needless: u32,
    /// The chance of surviving all of them, from 0 to 1, by the game's rule for guesses.
    pub survival: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub luck: Luck,
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// Otherwise the budget ran out, and the rest covers only the moves up to that point.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Into the record's moves.
    pub index: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    ForcedGuess,
    NeedlessGuess,
    /// A move that was sure to hit a mine, or a flag on a safe cell.
    Mistake,
}

/// Judges each move by what the player could see when making it.
pub async fn review(record: &Record) -> Review {
    review_within(record, BUDGET).await
}

async fn review_within(record: &Record, budget: u64) -> Review {
    let mut game = record.game_after(0);
    let mut follower = Follower::new(record.layout.spec()).await;
    let (mut moments, mut survival, mut started) = (Vec::new(), 1.0, false);
    let mut complete = true;
    for (index, &played) in record.moves.iter().enumerate() {
        if game.outcome().is_some() {
            break;
        }
        if !game.size().contains(played.made.cell()) {
            continue;
        }
        if follower.work() >= budget {
            complete = false;
            break;
        }
        let targets = step::targets(&game, played.made);
        if started && let Ok(Some(gamble)) = follower.weigh(&targets).await {
            let (kind, chance) = match record.rules.guesses {
                _ if gamble.survival == 0.0 => (MomentKind::Mistake, 1.0),
                Guesses::Luck if gamble.had_safe_cell => {
                    (MomentKind::NeedlessGuess, gamble.survival)
                }
                Guesses::Luck => (MomentKind::ForcedGuess, gamble.survival),
                _ if follower.rule(&targets).await == Ruling::Forced => {
                    (MomentKind::ForcedGuess, 1.0)
                }
                Guesses::Fair => (MomentKind::NeedlessGuess, gamble.survival),
                Guesses::Strict => (MomentKind::NeedlessGuess, 0.0),
            };
            survival *= chance;
            moments.push(Moment { index, kind });
        }
        started |= !targets.is_empty();
        game.replay(played);
        if has_set_wrong_flag(played.made, &game, record) {
            moments.push(Moment { index, kind: MomentKind::Mistake });
        }
        follower.see(&game, targets).await;
    }
    let count = |kind| moments.iter().filter(|moment| moment.kind == kind).count() as u32;
    let (forced, needless) = (count(MomentKind::ForcedGuess), count(MomentKind::NeedlessGuess));
    Review { luck: Luck { forced, needless, survival }, moments, complete }
}

fn has_set_wrong_flag(made: Move, game: &Game, record: &Record) -> bool {
    let Move::Mark(cell) = made else { return false };
    game.tile(cell).cover == Cover::Flag && !record.layout.is_mine(cell)
}

#[cfg(test)]
mod tests;
