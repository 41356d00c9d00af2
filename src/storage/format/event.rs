//! A line of the history.

use super::codes::{RulesV1, StoredOrigin, migrated_origin};
use super::line::{Stored, Unpacker, pack};
use crate::rules::{Bbbv, Metrics, Outcome, Spec};
use crate::solver::Luck;
use crate::storage::Entry;

// The first value of a line says which event it is.
const FINISHED: u8 = 0;
const REVIEWED: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Without its luck.
    Finished(Entry),
    Reviewed(u64, Luck),
}

impl Stored for Event {
    fn payload(&self) -> String {
        match *self {
            Self::Finished(ref entry) => pack_entry(entry),
            Self::Reviewed(id, Luck { forced, needless, survival }) => {
                pack(&(REVIEWED, id, forced, needless, survival))
            }
        }
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut values = Unpacker::new(payload)?;
        match values.required()? {
            FINISHED => unpack_entry(values).map(Self::Finished),
            REVIEWED => {
                let (id, forced, needless, survival) = values.required()?;
                Some(Self::Reviewed(id, Luck { forced, needless, survival }))
            }
            _ => None,
        }
    }
}

fn pack_entry(entry: &Entry) -> String {
    let Metrics { outcome, time_ms, bbbv, openings, islands, zini, left, right, chords } =
        entry.metrics;
    let (size, won) = (entry.spec.size(), outcome.map(|outcome| outcome == Outcome::Won));
    pack(&(
        (FINISHED, entry.id, entry.started_at_ms, size.width, size.height, entry.spec.mines()),
        (RulesV1::new(entry.rules), StoredOrigin(entry.origin), entry.aided, won),
        (time_ms, bbbv.solved, bbbv.total, openings, islands, zini, left, right, chords),
        (None::<u32>, entry.fingerprint, entry.paused, false, entry.utc_offset),
    ))
}

fn unpack_entry(mut values: Unpacker) -> Option<Entry> {
    let (id, started_at_ms, width, height, mines): (_, _, u8, u8, _) = values.required()?;
    let (rules, origin, aided, won): (RulesV1, _, _, Option<bool>) = values.required()?;
    let (time_ms, solved, total, openings, islands, zini, left, right, chords) =
        values.required()?;
    let (retried_day, fingerprint) = (values.added()?, values.added()?);
    let (paused, imported, utc_offset) = (values.added()?, values.added()?, values.added()?);
    let outcome = won.map(|won| if won { Outcome::Won } else { Outcome::Lost });
    let bbbv = Bbbv { solved, total };
    Some(Entry {
        id,
        started_at_ms,
        utc_offset,
        spec: Spec::of_replay(width.into(), height.into(), mines).ok()?,
        rules: rules.rules()?,
        origin: migrated_origin(origin, retried_day, imported),
        aided,
        paused,
        metrics: Metrics { outcome, time_ms, bbbv, openings, islands, zini, left, right, chords },
        luck: None,
        fingerprint,
        played_before: false,
    })
}
