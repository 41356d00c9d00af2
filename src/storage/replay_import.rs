//! Takes replays from other programs into the history, as the player's own games.

use super::{Entry, Store};
use crate::calendar::{MS_PER_DAY, now_ms};
use crate::formats::{self, Opened};
use crate::rules::{Metrics, Origin, Record};
use crate::text_file::{Fault, FileError};

/// Some formats count hundredths, so two copies of a game can differ by a rounding at each end.
const TIME_SLACK_MS: u32 = 20;

/// What has become of the files so far.
#[derive(Debug, Default)]
pub struct ReplayImport {
    pub added: usize,
    pub duplicates: usize,
    pub refused: Vec<FileError>,
}

impl ReplayImport {
    /// Takes one file. It needs the whole history, and loads what [`Store::load_history`] has not.
    ///
    /// A replay with no date in it gets `modified_ms`, the file's own, or else the present.
    pub fn add(&mut self, store: &mut Store, name: &str, bytes: &[u8], modified_ms: Option<u64>) {
        match read(name, bytes, modified_ms).map(|record| store.add_unless_known(&record)) {
            Ok(true) => self.added += 1,
            Ok(false) => self.duplicates += 1,
            Err(error) => self.refused.push(error),
        }
    }
}

fn read(name: &str, bytes: &[u8], modified_ms: Option<u64>) -> Result<Record, FileError> {
    let refusal = |fault| Err(FileError::of(name, fault));
    if !formats::is_replay(name, bytes) && !formats::is_backup(bytes) {
        return refusal(Fault::NotImportable);
    }
    let record = match formats::read_file(name, bytes)? {
        Opened::Board(_) => return refusal(Fault::NotImportable),
        Opened::Replay(record) => record,
    };
    if record.layout.spec().mines() == 0 {
        return refusal(Fault::NoMines);
    }
    let game = record.game();
    if game.outcome().is_none() && game.progress() == 0.0 {
        return refusal(Fault::NotStarted);
    }
    // A date with no time zone can be a day ahead. A later one would top the history for good.
    let (now, dates) = (now_ms(), [Some(record.started_at_ms), modified_ms]);
    let date = dates.into_iter().flatten().find(|ms| (1..now + MS_PER_DAY).contains(ms));
    let origin = match record.origin {
        Origin::Repeated => Origin::ImportedAgain,
        _ => Origin::Imported,
    };
    Ok(Record { started_at_ms: date.unwrap_or(now), origin, ..record })
}

impl Store {
    /// Whether it was added.
    fn add_unless_known(&mut self, record: &Record) -> bool {
        self.read_history();
        let entry = Entry::new(record, Metrics::of(record));
        let is_new = !self.history.in_any_order().any(|known| is_same_game(known, &entry));
        if is_new {
            self.finish(record, &entry.metrics);
        }
        is_new
    }
}

/// Dates and click counts do not survive every conversion, so they are not compared.
fn is_same_game(known: &Entry, new: &Entry) -> bool {
    let figures = |game: &Entry| {
        let Metrics { outcome, bbbv, openings, islands, zini, .. } = game.metrics;
        (game.spec, outcome, bbbv, openings, islands, zini)
    };
    // The first release stored no fingerprint.
    known.id == new.id
        || known.metrics.time_ms.abs_diff(new.metrics.time_ms) <= TIME_SLACK_MS
            && figures(known) == figures(new)
            && (known.fingerprint.is_none() || known.fingerprint == new.fingerprint)
}
