//! Finds the moves of a game that fewer could have replaced.

use std::collections::{BTreeSet, HashMap};

use super::click_log::{ClickLog, LoggedChord, LoggedFlag};
use crate::rules::{Cell, Cover, Move, Outcome, Record, Tiles, Win};
use crate::solver::{MOVES_PER_STEP, pause};
use crate::training::at_a_glance::is_evident_mine;

pub struct Case {
    /// Into the record's moves, in order. Never empty.
    pub played: Vec<usize>,
    pub cheaper: Vec<Move>,
}

impl Case {
    pub fn saved(&self) -> usize {
        self.played.len() - self.cheaper.len()
    }
}

/// In the order of [`super::ClickWaste::ALL`].
pub async fn by_kind(record: &Record, log: &ClickLog) -> [Vec<Case>; 4] {
    let (missed, wanted) = missed_chords(record, log).await;
    // Where flags win, every one is of use.
    let is_spare = |&flag: &usize| {
        record.rules.win == Win::Reveal
            && !wanted.contains(&flag)
            && is_spent(&log.flags[flag], log)
    };
    let spare: BTreeSet<usize> = (0..log.flags.len()).filter(is_spare).collect();
    let unused = spare.iter().map(|&flag| &log.flags[flag]).filter(|flag| flag.chords.is_empty());
    let unused = unused.flat_map(|flag| flag.moves.iter().copied()).collect();
    [runs(unused), costly_chords(log, &spare), missed, runs(log.idle.clone())]
}

/// Moves that could simply be left out. Those in a row are one case.
fn runs(mut moves: Vec<usize>) -> Vec<Case> {
    moves.sort_unstable();
    let runs = moves.chunk_by(|one, next| one + 1 == *next);
    runs.map(|run| Case { played: run.to_vec(), cheaper: Vec::new() }).collect()
}

/// Whether no chord could have used it later, had a game that was not won gone on.
fn is_spent(flag: &LoggedFlag, log: &ClickLog) -> bool {
    let (end, size) = (&log.end, log.end.size());
    let mut within_reach = size.neighbours(flag.cell).flat_map(|cell| size.block(cell));
    end.outcome() == Some(Outcome::Won)
        || end.tile(flag.cell).cover != Cover::Flag
        || within_reach.all(|cell| !end.tile(cell).may_open() || is_evident_mine(end, cell))
}

/// Also gives the player's flags that those chords would have used.
async fn missed_chords(record: &Record, log: &ClickLog) -> (Vec<Case>, BTreeSet<usize>) {
    let (size, mut game) = (log.end.size(), record.game_after(0));
    let (mut cases, mut wanted, mut clicked_by) =
        (Vec::new(), BTreeSet::new(), log.clicked_by.clone());
    let (mut flag_at, mut flags) = (HashMap::new(), log.flags.iter().enumerate().peekable());
    for (index, &played) in record.moves.iter().enumerate() {
        if let Some((flag, logged)) = flags.next_if(|(_, flag)| flag.moves[0] == index) {
            flag_at.insert(logged.cell, flag);
        }
        // What a chord on this number saves, its mines and the clicks that it replaces.
        let offer = |number: Cell| {
            let covered = size.neighbours(number).filter(|&cell| !game.tile(cell).is_open());
            let (mines, safe): (Vec<Cell>, Vec<Cell>) = covered.partition(|&cell| {
                game.tile(cell).cover == Cover::Flag || is_evident_mine(&game, cell)
            });
            let proved_safe =
                |&cell: &Cell| log.end.tile(cell).is_open() && !log.end.tile(cell).mine;
            let is_sound = mines.len() == usize::from(game.tile(number).adjacent)
                && safe.iter().all(proved_safe);
            // A flag that has served no chord yet is a cost too: leaving it out may save as much.
            let is_paid_for = |mine: &&Cell| {
                let has_served = |flag: &usize| {
                    wanted.contains(flag)
                        || log.flags[*flag].chords.first().is_some_and(|&at| at < index)
                };
                game.tile(**mine).cover == Cover::Flag && flag_at.get(*mine).is_none_or(has_served)
            };
            let cost = 1 + mines.len() - mines.iter().filter(is_paid_for).count();
            let clicks: Vec<Cell> =
                safe.into_iter().filter(|&cell| clicked_by[size.index(cell)].is_some()).collect();
            (is_sound && clicks.len() > cost).then(|| (clicks.len() - cost, number, mines, clicks))
        };
        let cell = played.made.cell();
        if size.contains(cell)
            && clicked_by[size.index(cell)] == Some(index)
            && let numbers = size.neighbours(cell).filter(|&other| game.tile(other).is_open())
            && let Some((_, number, mines, clicks)) =
                numbers.filter_map(offer).max_by_key(|it| it.0)
        {
            let (set, unset): (Vec<Cell>, Vec<Cell>) =
                mines.into_iter().partition(|&mine| game.tile(mine).cover == Cover::Flag);
            wanted.extend(set.iter().filter_map(|mine| flag_at.get(mine)));
            let replaced =
                clicks.into_iter().filter_map(|cell| clicked_by[size.index(cell)].take());
            let cheaper = unset.into_iter().map(Move::Mark).chain([Move::Chord(number)]).collect();
            cases.push(Case { played: Vec::from_iter(BTreeSet::from_iter(replaced)), cheaper });
        }
        game.replay(played);
        if index % MOVES_PER_STEP == 0 {
            pause().await;
        }
    }
    (cases, wanted)
}

/// A chord is given up if clicking its cells costs no more than it and the flags that then serve no
/// other. That can free the flags of further chords. A chord that gains nothing by being given up
/// joins the case of the one that does gain by their shared flag.
fn costly_chords(log: &ClickLog, spare: &BTreeSet<usize>) -> Vec<Case> {
    let place_of = |index: &usize| log.chords.binary_search_by_key(index, |chord| chord.index).ok();
    let sharing = |flag: &usize| log.flags[*flag].chords.iter().filter_map(place_of);
    let mut users: Vec<usize> = log.flags.iter().map(|flag| flag.chords.len()).collect();
    let (mut cases, mut without_gain) = (Vec::new(), HashMap::<usize, Case>::new());
    let mut given_up = vec![false; log.chords.len()];
    let mut waiting: Vec<usize> = (0..log.chords.len()).collect();
    while let Some(place) = waiting.pop() {
        let LoggedChord { index, opened, flags } = &log.chords[place];
        let is_freed = |flag: &usize| users[*flag] == 1 && spare.contains(flag);
        let freed: Vec<usize> = flags.iter().copied().filter(is_freed).collect();
        if given_up[place] || opened.len() > 1 + freed.len() {
            continue;
        }
        given_up[place] = true;
        flags.iter().for_each(|&flag| users[flag] -= 1);
        waiting.extend(flags.iter().flat_map(sharing));
        let flagging = freed.iter().flat_map(|&flag| &log.flags[flag].moves);
        let mut case = Case {
            played: flagging.chain([index]).copied().collect(),
            cheaper: opened.iter().copied().map(Move::Open).collect(),
        };
        if case.saved() == 0 {
            without_gain.insert(place, case);
            continue;
        }
        for other in freed.iter().flat_map(sharing).filter_map(|it| without_gain.remove(&it)) {
            case.played.extend(other.played);
            case.cheaper.extend(other.cheaper);
        }
        case.played.sort_unstable();
        cases.push(case);
    }
    cases.sort_by_key(|case| case.played[0]);
    cases
}
