//! Reviews the player's recent games, and stores what there is to learn from each.

use std::collections::HashMap;

use super::crop::crop;
use super::habits::{RECENT_GAMES, costs_of};
use super::schedule::games_with_puzzles;
use super::{Finding, FindingKind, Findings, Pattern};
use crate::rules::Record;
use crate::storage::{GameNotes, Store};

const MOST_PUZZLES_A_GAME: usize = 2;

/// Reviews the recent games whose notes are missing or lack their costs. Give the result to
/// [`store_notes`].
///
/// A game with help, or on a board that the player knew, says nothing of their skill and is left out.
pub fn catch_up(store: &mut Store) -> impl Future<Output = Vec<GameNotes>> + Send + use<> {
    let mut noted: HashMap<u64, GameNotes> =
        store.game_notes().into_iter().map(|notes| (notes.game, notes)).collect();
    let is_due = |id: &u64| noted.get(id).is_none_or(|notes| notes.costs.is_none());
    let ended = store.history().iter().rev().filter(|it| it.counts() && !it.is_abandoned());
    let ids: Vec<u64> = ended.take(RECENT_GAMES).map(|it| it.id).filter(is_due).collect();
    let replays: Vec<_> = ids.into_iter().map(|id| store.replay(id)).collect();
    async move {
        let mut notes = Vec::new();
        for replay in replays {
            if let Some(record) = replay.await {
                let mut new = notes_on(&record).await;
                // The player may be halfway through learning the puzzles that the old notes gave.
                new.puzzles = noted.remove(&record.id).map_or(new.puzzles, |old| old.puzzles);
                notes.push(new);
            }
        }
        notes
    }
}

/// Stores notes, and drops those of older games that have no puzzle left to give.
pub fn store_notes(store: &mut Store, notes: &[GameNotes]) {
    if notes.is_empty() {
        return;
    }
    notes.iter().for_each(|notes| store.save_game_notes(notes));
    let wanted = games_with_puzzles(store);
    for old in store.game_notes().iter().rev().skip(RECENT_GAMES) {
        if !wanted.contains(&old.game) {
            store.discard_game_notes(old.game);
        }
    }
}

async fn notes_on(record: &Record) -> GameNotes {
    let findings = Findings::of(record).await;
    let mut notes = GameNotes {
        game: record.id,
        started_at_ms: record.started_at_ms,
        loss: findings.loss.map(|cause| cause.name().to_owned()),
        costs: Some(costs_of(record, &findings)),
        ..GameNotes::default()
    };
    for finding in &findings.list {
        let Some(pattern) = missed_pattern(finding) else { continue };
        let is_stall = finding.kind == FindingKind::Stall;
        if is_stall { &mut notes.stalled } else { &mut notes.missed }.push(pattern.name().into());
        if notes.puzzles.len() < MOST_PUZZLES_A_GAME
            && let Some(whole) = &finding.puzzle
            && let Some(drawing) = crop(whole, finding.cell).await.map(|scene| scene.to_string())
            && !notes.puzzles.contains(&drawing)
        {
            notes.puzzles.push(drawing);
        }
    }
    notes
}

/// What the player did not see.
fn missed_pattern(finding: &Finding) -> Option<Pattern> {
    match finding.kind {
        _ if finding.is_blameless => None,
        FindingKind::ForcedGuess => Some(Pattern::Guess),
        _ => finding.pattern,
    }
}
