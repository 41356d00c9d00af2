//! A line of the history.

use serde::{Deserialize, Serialize};

use super::codes::{OriginV1, RulesV1};
use super::line::{Stored, Unpacker, pack};
use crate::rules::{Bbbv, Metrics, Origin, Outcome, Spec};
use crate::solver::Luck;
use crate::storage::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Without its luck.
    Finished(Entry),
    Reviewed(u64, Luck),
}

#[derive(Serialize, Deserialize)]
enum EventV1 {
    Finished(EntryV1),
    Reviewed { id: u64, forced: u32, needless: u32, survival: f64 },
}

#[derive(Serialize, Deserialize)]
struct EntryV1 {
    id: u64,
    started_at_ms: u64,
    width: u8,
    height: u8,
    mines: u32,
    rules: RulesV1,
    origin: OriginV1,
    aided: bool,
    won: Option<bool>,
    time_ms: u32,
    bbbv_solved: u32,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    left: u32,
    right: u32,
    chords: u32,
}

impl Stored for Event {
    fn payload(&self) -> String {
        match *self {
            Self::Finished(ref entry) => pack(&(
                EventV1::Finished(EntryV1::new(entry)),
                OriginV1::retried_day(entry.origin),
                entry.fingerprint,
                entry.paused,
                entry.origin.is_imported(),
            )),
            Self::Reviewed(id, Luck { forced, needless, survival }) => {
                pack(&EventV1::Reviewed { id, forced, needless, survival })
            }
        }
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut values = Unpacker::new(payload)?;
        match values.required()? {
            EventV1::Finished(entry) => {
                let (retried_day, fingerprint) = (values.added()?, values.added()?);
                let (paused, imported) = (values.added()?, values.added()?);
                let origin = entry.origin.origin(retried_day, imported);
                entry.entry(origin, fingerprint, paused).map(Self::Finished)
            }
            EventV1::Reviewed { id, forced, needless, survival } => {
                Some(Self::Reviewed(id, Luck { forced, needless, survival }))
            }
        }
    }
}

impl EntryV1 {
    fn new(entry: &Entry) -> Self {
        let (size, metrics) = (entry.spec.size(), entry.metrics);
        Self {
            id: entry.id,
            started_at_ms: entry.started_at_ms,
            width: size.width,
            height: size.height,
            mines: entry.spec.mines(),
            rules: RulesV1::new(entry.rules),
            origin: OriginV1::new(entry.origin),
            aided: entry.aided,
            won: metrics.outcome.map(|outcome| outcome == Outcome::Won),
            time_ms: metrics.time_ms,
            bbbv_solved: metrics.bbbv.solved,
            bbbv: metrics.bbbv.total,
            openings: metrics.openings,
            islands: metrics.islands,
            zini: metrics.zini,
            left: metrics.left,
            right: metrics.right,
            chords: metrics.chords,
        }
    }

    fn entry(&self, origin: Origin, fingerprint: Option<u32>, paused: bool) -> Option<Entry> {
        Some(Entry {
            id: self.id,
            started_at_ms: self.started_at_ms,
            spec: Spec::of_replay(self.width.into(), self.height.into(), self.mines).ok()?,
            rules: self.rules.rules()?,
            origin,
            aided: self.aided,
            paused,
            metrics: Metrics {
                outcome: self.won.map(|won| if won { Outcome::Won } else { Outcome::Lost }),
                time_ms: self.time_ms,
                bbbv: Bbbv { solved: self.bbbv_solved, total: self.bbbv },
                openings: self.openings,
                islands: self.islands,
                zini: self.zini,
                left: self.left,
                right: self.right,
                chords: self.chords,
            },
            luck: None,
            fingerprint,
            played_before: false,
        })
    }
}
