//! Takes replays from other programs into the history, as the player's own games.

use super::store::HISTORY;
use super::{Entry, Store};
use crate::calendar::{self, MS_PER_DAY, now_ms};
use crate::formats;
use crate::rules::{Metrics, Record};
use crate::text_file::{Fault, FileError};

/// Some formats count hundredths, so two copies of a game can differ by a rounding at each end.
const TIME_SLACK_MS: u32 = 20;

/// What has become of the files so far.
#[derive(Debug, Default)]
pub struct ReplayImport {
    /// Games that are now in the stored history.
    pub added: usize,
    pub duplicates: usize,
    /// Duplicates whose replay was missing, and is stored now.
    pub mended: usize,
    /// Games of which the entry or the replay could not be stored.
    pub unsaved: usize,
    pub refused: Vec<FileError>,
}

impl ReplayImport {
    /// Takes one file. It needs the whole history, and loads what [`Store::load_history`] has not.
    ///
    /// A replay with no date in it gets `modified_ms`, the file's own, or else the present.
    pub fn add(&mut self, store: &mut Store, name: &str, bytes: &[u8], modified_ms: Option<u64>) {
        for (name, read) in formats::read_replays(name, bytes) {
            match read.and_then(|record| importable(&name, record, modified_ms)) {
                Ok(record) => self.add_game(store, record),
                Err(error) => self.refused.push(error),
            }
        }
    }

    fn add_game(&mut self, store: &mut Store, record: Record) {
        store.retry();
        store.read_history();
        let entry = Entry::new(&record, Metrics::of(&record));
        let known = store.history.in_any_order().find(|it| is_same_game(it, &entry)).copied();
        let is_whole = known.is_some_and(|known| store.has_replay(known.id));
        if is_whole && !store.files.has_unsaved_lines(HISTORY) {
            self.duplicates += 1;
            return;
        }
        // After a failure, more games would only pile up in memory and pass for stored ones.
        let stored = self.unsaved == 0
            && match known {
                Some(known) => store.finish(&replay_for(&known, record), &known.metrics),
                None => store.finish(&record, &entry.metrics),
            };
        if !store.files.has_unsaved_lines(HISTORY) {
            self.added += usize::from(known.is_none() && store.history.get(entry.id).is_some());
            self.duplicates += usize::from(known.is_some());
        }
        self.mended += usize::from(stored && known.is_some());
        self.unsaved += usize::from(!stored);
    }
}

fn importable(name: &str, record: Record, modified_ms: Option<u64>) -> Result<Record, FileError> {
    if record.layout.spec().mines() == 0 {
        return Err(FileError::of(name, Fault::NoMines));
    }
    let game = record.game();
    if game.outcome().is_none() && game.progress() == 0.0 {
        return Err(FileError::of(name, Fault::NotStarted));
    }
    // A local time can be a day ahead of ours. A later date is wrong, and would stay the newest game.
    let is_plausible = |ms: &u64| (1..now_ms() + MS_PER_DAY).contains(ms);
    let (started_at_ms, zone) = match record.started_at_ms {
        own if is_plausible(&own) => (own, record.utc_offset),
        _ => (modified_ms.filter(is_plausible).unwrap_or_else(now_ms), None),
    };
    let utc_offset = Some(zone.unwrap_or_else(|| calendar::utc_offset(started_at_ms)));
    Ok(Record { started_at_ms, utc_offset, ..record })
}

/// The moves of a file, as the replay of a game that the history has.
fn replay_for(known: &Entry, record: Record) -> Record {
    let Entry { id, started_at_ms, utc_offset, rules, origin, aided, paused, .. } = *known;
    Record { id, started_at_ms, utc_offset, rules, origin, aided, paused, ..record }
}

/// Dates and click counts do not survive every conversion, so they are not compared.
fn is_same_game(known: &Entry, new: &Entry) -> bool {
    let figures = |game: &Entry| {
        let Metrics { outcome, bbbv, openings, islands, zini, .. } = game.metrics;
        (game.spec, outcome, bbbv, openings, islands, zini)
    };
    // Old entries have no fingerprint.
    known.id == new.id
        || known.metrics.time_ms.abs_diff(new.metrics.time_ms) <= TIME_SLACK_MS
            && figures(known) == figures(new)
            && (known.fingerprint.is_none() || known.fingerprint == new.fingerprint)
}
