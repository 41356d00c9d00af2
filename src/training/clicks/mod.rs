//! Where a game's clicks went. Unlike the fewest clicks, this uses only what the player could see.

mod click_log;
mod detours;

use click_log::ClickLog;

use crate::messages::{Phrase, clock, say};
use crate::rules::{Move, Record};

/// A line of more moves than this is cut short where it is put into words.
const MOST_MOVES_TOLD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickWaste {
    /// Flags that no chord used, and the clicks that lifted them.
    UnusedFlags,
    /// Chords that cost more, with their flags, than clicking their cells.
    CostlyChords,
    /// Clicks that a chord would have saved.
    MissedChords,
    /// Clicks that did nothing.
    IdleClicks,
}

/// No click is in the total of two kinds.
#[derive(Clone, Debug, PartialEq)]
pub struct ClickFinding {
    pub kind: ClickWaste,
    /// The clicks that could have been saved.
    pub total: usize,
    /// About the time that they took.
    pub cost_ms: u32,
    /// `None` if there is nothing to save.
    pub worst: Option<Detour>,
}

/// Some of a game's moves, and fewer that do the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Detour {
    /// Of its first move, into the record's. Both lines are to be seen on the board before it.
    pub index: usize,
    pub at_ms: u32,
    /// In the order of play. Other moves may have come between them.
    pub played: Vec<Move>,
    pub cheaper: Vec<Move>,
}

impl ClickWaste {
    pub const ALL: [Self; 4] =
        [Self::UnusedFlags, Self::CostlyChords, Self::MissedChords, Self::IdleClicks];

    /// As it is printed and stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::UnusedFlags => "unused_flags",
            Self::CostlyChords => "costly_chords",
            Self::MissedChords => "missed_chords",
            Self::IdleClicks => "idle_clicks",
        }
    }
}

impl ClickFinding {
    /// One of each kind, in the order of [`ClickWaste::ALL`].
    pub(super) async fn all_of(record: &Record) -> Vec<Self> {
        let log = ClickLog::of(record).await;
        let quick_ms = quick_gap_ms(record);
        // The rest of a longer gap was thought and travel, which leaving a click out would not save.
        let took_ms = |&index: &usize| u64::from(gap_ms(record, index).min(quick_ms));
        let finding = |(kind, cases): (ClickWaste, Vec<detours::Case>)| {
            let cost_ms = cases.iter().map(|case| {
                let all: u64 = case.played.iter().map(took_ms).sum();
                (all * case.saved() as u64 / case.played.len() as u64) as u32
            });
            let worst = cases.iter().rev().max_by_key(|case| case.saved()).map(|case| Detour {
                index: case.played[0],
                at_ms: record.moves[case.played[0]].at_ms,
                played: case.played.iter().map(|&index| record.moves[index].made).collect(),
                cheaper: case.cheaper.clone(),
            });
            let total = cases.iter().map(detours::Case::saved).sum();
            Self { kind, total, cost_ms: cost_ms.fold(0, u32::saturating_add), worst }
        };
        let cases = detours::by_kind(record, &log).await;
        ClickWaste::ALL.into_iter().zip(cases).map(finding).collect()
    }

    /// The kind and its total.
    pub fn headline(&self) -> Phrase {
        let count = self.total;
        match self.kind {
            ClickWaste::UnusedFlags => say!("clicks-unused-flags", count = count),
            ClickWaste::CostlyChords => say!("clicks-costly-chords", count = count),
            ClickWaste::MissedChords => say!("clicks-missed-chords", count = count),
            ClickWaste::IdleClicks => say!("findings-wasted", count = count),
        }
    }
}

impl Detour {
    /// What was played, and what would have done.
    pub fn lines(&self) -> [Phrase; 2] {
        let (time, number) = (clock(self.at_ms), self.index + 1);
        let cheaper = match self.cheaper.is_empty() {
            true => say!("clicks-leave-out"),
            false => {
                say!("clicks-cheaper", count = self.cheaper.len(), moves = told(&self.cheaper))
            }
        };
        let (count, moves) = (self.played.len(), told(&self.played));
        [say!("clicks-worst", time = time, number = number, count = count, moves = moves), cheaper]
    }
}

/// As in "flag 3,4".
pub fn move_in_words(made: Move) -> Phrase {
    let cell = made.cell().to_string();
    match made {
        _ if made.cell() == crate::rules::Cell::OFF_BOARD => say!("move-off-board"),
        Move::Open(_) => say!("move-open", cell = cell),
        Move::Mark(_) => say!("move-flag", cell = cell),
        Move::Chord(_) => say!("move-chord", cell = cell),
    }
}

fn told(moves: &[Move]) -> Phrase {
    let first = moves.iter().take(MOST_MOVES_TOLD).map(|&made| move_in_words(made));
    Phrase::join(" · ", first.chain((moves.len() > MOST_MOVES_TOLD).then(|| "…".into())))
}

fn gap_ms(record: &Record, index: usize) -> u32 {
    record.moves[index].at_ms.saturating_sub(record.moves[index.saturating_sub(1)].at_ms)
}

/// A quarter of the clicks came this soon after the one before.
fn quick_gap_ms(record: &Record) -> u32 {
    let mut gaps: Vec<u32> = (1..record.moves.len()).map(|index| gap_ms(record, index)).collect();
    gaps.sort_unstable();
    gaps.get(gaps.len() / 4).copied().unwrap_or(0)
}
