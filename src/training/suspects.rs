//! The moves of a game that may be worth a finding, and what each of them cost.

use std::cmp::Reverse;

use super::FindingKind;
use super::pace::Timeline;
use super::puzzle::least_risk;
use crate::rules::{Cell, Cover, Game, Guesses, Move, Record, Tiles, step};
use crate::solver::{Moment, MomentKind, Position, analyse, best_guess, replay_in_steps};

/// A forced guess is a finding if it was this much riskier than the best.
pub const CLEARLY_RISKIER: f64 = 0.1;
/// A stall is at least this long, and this many times the player's median wait.
const SHORTEST_STALL_MS: u32 = 2000;
const STALL_FACTOR: u32 = 3;
/// Each suspect takes an analysis, so a game of wild clicking is judged by its last ones.
const MOST_MOMENTS: usize = 48;
const MOST_STALLS: usize = 8;

// A cost is a share of a game: the chance of losing it, or a part of its time.
const COST_OF_LOSS: f64 = 3.0;
const COST_OF_FATAL_FLAG: f64 = 2.0;
const COST_OF_STANDING_FLAG: f64 = 0.25;
const COST_OF_LIFTED_FLAG: f64 = 0.02;

pub struct Suspect {
    pub kind: FindingKind,
    pub index: usize,
    pub cell: Cell,
    pub cost: f64,
    pub is_fatal: bool,
    /// Before the move.
    pub game: Game,
    /// Of a mine at `cell`, and at the safest cell.
    pub risk: f64,
    pub least_risk: f64,
    /// An opening click, or a forced guess as good as any: it is here only because it lost.
    pub is_blameless: bool,
    /// Of a stall.
    pub wait_ms: u32,
}

/// In the order of play.
pub async fn suspects(record: &Record, moments: &[Moment], timeline: &Timeline) -> Vec<Suspect> {
    let mut wanted = stalls(&timeline.waits);
    let notable =
        moments.iter().filter(|it| !it.is_opening_click || timeline.fatal == Some(it.index));
    let kinds = notable.rev().filter_map(|it| Some((it.index, kind_of(it, record)?, 0)));
    wanted.extend(kinds.take(MOST_MOMENTS));
    // A stall that ends in a mistake is one finding: the mistake.
    wanted.sort_by_key(|&(index, kind, _)| (index, kind == FindingKind::Stall));
    let (mut game, mut made, mut found) = (record.game_after(0), 0, Vec::new());
    let mut is_too_big = false;
    for (index, kind, wait_ms) in wanted {
        replay_in_steps(&mut game, &record.moves[made..index]).await;
        made = index;
        let is_fatal = timeline.fatal == Some(index) && kind != FindingKind::Stall;
        let is_listed = found.last().is_some_and(|last: &Suspect| last.index == index);
        // A flag that was set before the first reveal had nothing to go by.
        if !game.is_started() || (is_too_big && !is_fatal) || is_listed {
            continue;
        }
        let mut suspect = Suspect {
            kind,
            index,
            cell: record.moves[index].made.cell(),
            cost: 0.0,
            is_fatal,
            game: game.clone(),
            risk: 0.0,
            least_risk: 0.0,
            is_blameless: false,
            wait_ms,
        };
        if suspect.weigh(record, &mut is_too_big).await {
            found.push(suspect);
        }
    }
    replay_in_steps(&mut game, &record.moves[made..record.moves.len()]).await;
    let fatal_chord = timeline.fatal.map(|index| record.moves[index].made);
    price_flags(&mut found, &game, fatal_chord.filter(|made| matches!(made, Move::Chord(_))));
    found
}

fn kind_of(moment: &Moment, record: &Record) -> Option<FindingKind> {
    match (moment.kind, record.moves[moment.index].made) {
        (MomentKind::Mistake, Move::Mark(_)) => Some(FindingKind::WrongFlag),
        (MomentKind::Mistake, _) => Some(FindingKind::Blunder),
        _ if record.rules.guesses == Guesses::Forgiving => None,
        (MomentKind::NeedlessGuess, _) => Some(FindingKind::NeedlessGuess),
        (MomentKind::OpeningClick, _) => Some(FindingKind::OpeningClick),
        (MomentKind::ForcedGuess, _) if moment.is_opening_click => Some(FindingKind::OpeningClick),
        // In a fair or strict game it is always safe.
        (MomentKind::ForcedGuess, _) if record.rules.guesses.are_judged() => None,
        (MomentKind::ForcedGuess, _) => Some(FindingKind::ForcedGuess),
    }
}

/// The game's clock stands still in a menu and while the window is hidden, so those are no waits.
fn stalls(waits: &[(usize, u32)]) -> Vec<(usize, FindingKind, u32)> {
    let mut waits = waits.to_vec();
    waits.sort_by_key(|&(_, wait_ms)| Reverse(wait_ms));
    // One or two waits say nothing of the player's pace.
    let usual = if waits.len() > 2 { waits[waits.len() / 2].1 } else { 0 };
    let shortest = usual.saturating_mul(STALL_FACTOR).max(SHORTEST_STALL_MS);
    let long = waits.into_iter().take(MOST_STALLS).filter(|&(_, wait_ms)| wait_ms >= shortest);
    long.map(|(index, wait_ms)| (index, FindingKind::Stall, wait_ms)).collect()
}

/// What a wrong flag cost shows only at the `end`. Of several on one cell, the last is kept.
fn price_flags(found: &mut Vec<Suspect>, end: &Game, fatal_chord: Option<Move>) {
    let is_flag = |suspect: &Suspect| suspect.kind == FindingKind::WrongFlag;
    let flags: Vec<_> =
        found.iter().filter(|it| is_flag(it)).map(|it| (it.cell, it.index)).collect();
    found
        .retain(|it| !is_flag(it) || !flags.iter().any(|&(at, on)| at == it.cell && on > it.index));
    for flag in found.iter_mut().filter(|it| is_flag(it)) {
        let misled = |chord: Move| end.size().neighbours(chord.cell()).any(|at| at == flag.cell);
        flag.cost = match end.tile(flag.cell).cover {
            Cover::Flag if fatal_chord.is_some_and(misled) => COST_OF_FATAL_FLAG,
            Cover::Flag => COST_OF_STANDING_FLAG,
            _ => COST_OF_LIFTED_FLAG,
        };
    }
}

impl Suspect {
    /// Works out its odds and its cost, and says whether it is worth a finding.
    async fn weigh(&mut self, record: &Record, is_too_big: &mut bool) -> bool {
        if self.kind == FindingKind::WrongFlag && !record.rules.guesses.are_judged() {
            return true;
        }
        let position = Position::of(&self.game, record.layout.spec().mines());
        let Ok(analysis) = analyse(&position).await else { return false };
        *is_too_big |= !analysis.exact;
        if self.kind == FindingKind::WrongFlag {
            // Where mines move, any other flag may have been right when it was set.
            return analysis.safe.contains(&self.cell);
        }
        if self.kind == FindingKind::Stall {
            self.cost = f64::from(self.wait_ms) / f64::from(record.elapsed_ms.max(self.wait_ms));
            // With no safe cell there was nothing to see.
            return !analysis.safe.is_empty();
        }
        // Of a chord's cells: the likeliest mine among those that went off, or else among all.
        let risk = |cell| analysis.probability(cell).unwrap_or(0.0);
        let targets = step::targets(&self.game, record.moves[self.index].made);
        let worst = |&cell: &Cell| (record.layout.is_mine(cell), risk(cell).to_bits());
        self.cell = targets.into_iter().max_by_key(worst).unwrap_or(self.cell);
        (self.risk, self.least_risk) = (risk(self.cell), least_risk(&self.game, &analysis));
        let excess = self.risk - self.least_risk;
        self.cost = if self.is_fatal { COST_OF_LOSS } else { excess };
        if self.kind == FindingKind::OpeningClick {
            self.is_blameless = true;
            // With nothing safer on offer, it was as good a guess as any.
            if analysis.safe.is_empty() && excess < CLEARLY_RISKIER {
                self.kind = FindingKind::ForcedGuess;
            }
        } else if self.kind == FindingKind::ForcedGuess {
            // The best guess looks ahead, and may have good reason to take more risk.
            self.is_blameless = !analysis.exact
                || excess < CLEARLY_RISKIER
                || (best_guess(&position, &analysis).await)
                    .is_none_or(|best| self.risk - best.risk < CLEARLY_RISKIER);
        }
        self.is_fatal || !self.is_blameless
    }
}
