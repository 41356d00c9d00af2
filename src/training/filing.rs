//! Reviews the player's recent games, and stores what there is to learn from each.

use std::collections::HashSet;

use super::crop::crop;
use super::schedule::games_with_puzzles;
use super::{Finding, FindingKind, Findings, Pattern};
use crate::rules::Record;
use crate::storage::{GameNotes, Store};

/// The games that are reviewed, and that advice rests on.
pub const RECENT_GAMES: usize = 30;
const MOST_PUZZLES_A_GAME: usize = 2;

/// Reviews those of the recent games that have no notes yet. Hand the result to [`file`].
///
/// Only games that count are the player's own work on a board that they did not know.
pub fn catch_up(store: &mut Store) -> impl Future<Output = Vec<GameNotes>> + Send + use<> {
    let noted: HashSet<u64> = store.game_notes().iter().map(|notes| notes.game).collect();
    let ended = store.history().iter().rev().filter(|it| it.counts() && !it.is_abandoned());
    let ids: Vec<u64> =
        ended.take(RECENT_GAMES).map(|it| it.id).filter(|id| !noted.contains(id)).collect();
    let records: Vec<Record> = ids.into_iter().filter_map(|id| store.replay(id)).collect();
    async move {
        let mut notes = Vec::new();
        for record in &records {
            notes.push(notes_on(record).await);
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
        FindingKind::ForcedGuess => (!finding.is_blameless).then_some(Pattern::Guess),
        _ => finding.pattern,
    }
}
