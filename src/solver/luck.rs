//! The luck of a game: which moves were guesses or mistakes, and the odds that they ran.

use super::engine::{Follower, Ruling};
use crate::rules::{Cover, Game, Guesses, Move, Played, Record, Tiles, step};

/// The work that a whole game may take, in the units of counting: a second or two.
const BUDGET: u64 = 500_000_000;

/// A player may be looking for a start while less than this share of the safe cells is open: for
/// this long, or until they have made this many reveals that were no guess.
const START_SHARE: f64 = 0.2;
const START_MS: u32 = 3000;
const START_MOVES: usize = 3;
/// A forced guess nearer than this to the click before was a choice among the numbers there.
const THROWN_DISTANCE: f32 = 3.0;

/// What chance had to do with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// Guesses made when no cell was provably safe.
    pub forced: u32,
    /// Other guesses, but for opening clicks.
    pub needless: u32,
    /// The chance of surviving every guess, from 0 to 1, by the game's rule for guesses.
    pub survival: f64,
}

impl Luck {
    /// An opening click may be in neither count, and show only in the chance.
    pub fn has_guesses(self) -> bool {
        self.forced + self.needless > 0 || self.survival < 1.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LuckReport {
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
    /// A click that fished for a start, whether or not any cell was provably safe.
    pub is_opening_click: bool,
    /// Whether some cell was provably safe. It is not worked out for a flag.
    pub had_safe_cell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    ForcedGuess,
    NeedlessGuess,
    /// One that passed over a safe cell. It was not forced, but is no fault either.
    OpeningClick,
    /// A move that was sure to hit a mine, or a flag on a safe cell.
    Mistake,
}

/// Judges each move by what the player could see when making it.
pub async fn weigh_luck(record: &Record) -> LuckReport {
    weigh_luck_within(record, BUDGET).await
}

async fn weigh_luck_within(record: &Record, budget: u64) -> LuckReport {
    let mut game = record.game_after(0);
    let mut follower = Follower::new(record.layout.spec()).await;
    let (mut moments, mut survival, mut started) = (Vec::new(), 1.0, false);
    let (mut complete, mut sure_moves) = (true, 0);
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
            let is_opening_click = gamble.survival > 0.0
                && is_fishing(&game, &record.moves[..=index], sure_moves, gamble.had_safe_cell);
            let (kind, chance) = match record.rules.guesses {
                _ if gamble.survival == 0.0 => (MomentKind::Mistake, 1.0),
                Guesses::Luck if !gamble.had_safe_cell => {
                    (MomentKind::ForcedGuess, gamble.survival)
                }
                Guesses::Luck if is_opening_click => (MomentKind::OpeningClick, gamble.survival),
                Guesses::Luck => (MomentKind::NeedlessGuess, gamble.survival),
                Guesses::Forgiving if gamble.had_safe_cell => (MomentKind::NeedlessGuess, 1.0),
                Guesses::Forgiving => (MomentKind::ForcedGuess, 1.0),
                _ if follower.rule(&targets).await == Ruling::Forced => {
                    (MomentKind::ForcedGuess, 1.0)
                }
                Guesses::Fair => (MomentKind::NeedlessGuess, gamble.survival),
                Guesses::Strict => (MomentKind::NeedlessGuess, 0.0),
            };
            survival *= chance;
            moments.push(Moment {
                index,
                kind,
                is_opening_click,
                had_safe_cell: gamble.had_safe_cell,
            });
        }
        let was_guess = moments.last().is_some_and(|moment| moment.index == index);
        sure_moves += usize::from(started && !was_guess && !targets.is_empty());
        started |= !targets.is_empty();
        game.replay(played);
        if has_set_wrong_flag(played.made, &game, record) {
            let kind = MomentKind::Mistake;
            moments.push(Moment { index, kind, is_opening_click: false, had_safe_cell: false });
        }
        follower.see(&game, targets).await;
    }
    let count = |kind| moments.iter().filter(|moment| moment.kind == kind).count() as u32;
    let (forced, needless) = (count(MomentKind::ForcedGuess), count(MomentKind::NeedlessGuess));
    LuckReport { luck: Luck { forced, needless, survival }, moments, complete }
}

/// Whether the last of these moves is a click at random, on a board that is still nearly covered.
fn is_fishing(game: &Game, moves: &[Played], sure_moves: usize, had_safe_cell: bool) -> bool {
    let [.., before, Played { at_ms, made: Move::Open(cell), .. }] = *moves else { return false };
    let is_blind = game.size().neighbours(cell).all(|other| !game.tile(other).is_open());
    let is_thrown = had_safe_cell || cell.distance(before.made.cell()) >= THROWN_DISTANCE;
    let (is_early, is_unstarted) = (at_ms < START_MS, sure_moves < START_MOVES);
    let is_random =
        if is_blind { is_early || is_unstarted } else { is_early && is_unstarted && is_thrown };
    // Where guesses are judged, the rule says which are needless.
    !game.rules().guesses.are_judged() && game.progress() < START_SHARE && is_random
}

fn has_set_wrong_flag(made: Move, game: &Game, record: &Record) -> bool {
    let Move::Mark(cell) = made else { return false };
    game.tile(cell).cover == Cover::Flag && !record.layout.is_mine(cell)
}

#[cfg(test)]
mod tests;
