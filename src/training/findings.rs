//! The review of a game: the few things that cost most.

use super::pace::Timeline;
use super::suspects::{Suspect, suspects};
use super::{ClickFinding, Finding, FindingKind, TimeSplit};
use crate::messages::{Phrase, say};
use crate::rules::Record;
use crate::solver::weigh_luck;

const MOST_FINDINGS: usize = 6;
const MOST_OF_A_KIND: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// Most costly first.
    pub list: Vec<Finding>,
    /// 3BV per second, over equal spans of the game's time. Empty for a game that took none.
    pub pace: Vec<f32>,
    /// The moves that did nothing, as indices into the record's.
    pub wasted: Vec<usize>,
    /// One for each kind of wasted click.
    pub clicks: Vec<ClickFinding>,
    pub time: TimeSplit,
    /// `None` unless the game was lost and its last move was judged.
    pub loss: Option<LossCause>,
    /// Otherwise the game was too long to judge every move.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    BadLuck,
    NeedlessGuess,
    Blunder,
}

impl Findings {
    pub async fn of(record: &Record) -> Self {
        let (review, timeline) = (weigh_luck(record).await, Timeline::of(record).await);
        let suspects = suspects(record, &review.moments, &timeline).await;
        let loss = match suspects.iter().find(|it| it.is_fatal).map(|it| it.kind) {
            Some(FindingKind::Blunder) => Some(LossCause::Blunder),
            Some(FindingKind::NeedlessGuess) => Some(LossCause::NeedlessGuess),
            Some(_) => Some(LossCause::BadLuck),
            // A first click has no moment, and no wait before it.
            None => {
                timeline.fatal.filter(|_| timeline.waits.is_empty()).map(|_| LossCause::BadLuck)
            }
        };
        let mut list = Vec::new();
        for suspect in costliest(suspects) {
            list.push(Finding::of(suspect, record).await);
        }
        let clicks = ClickFinding::all_of(record).await;
        let time = TimeSplit::of(record, &review, &timeline).await;
        let Timeline { pace, wasted, .. } = timeline;
        Self { list, pace, wasted, clicks, time, loss, complete: review.complete }
    }

    /// What to say beside the list: that it is empty, or covers only a part of the game.
    pub fn note(&self) -> Option<Phrase> {
        match self.complete {
            true if !self.list.is_empty() => None,
            true if self.clicks.iter().any(|it| it.total > 0) => Some(say!("findings-only-clicks")),
            true => Some(say!("findings-none")),
            false => Some(say!("findings-partial")),
        }
    }
}

/// The worst of each kind comes before the second worst of any, so that no kind is crowded out.
fn costliest(mut suspects: Vec<Suspect>) -> Vec<Suspect> {
    let by_cost = |one: &Suspect, other: &Suspect| other.cost.total_cmp(&one.cost);
    suspects.sort_by(by_cost);
    let mut ranked: Vec<(usize, Suspect)> = Vec::new();
    for suspect in suspects {
        let rank = ranked.iter().filter(|(_, worse)| worse.kind == suspect.kind).count();
        ranked.extend((rank < MOST_OF_A_KIND).then_some((rank, suspect)));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut chosen: Vec<Suspect> = ranked.into_iter().take(MOST_FINDINGS).map(|it| it.1).collect();
    chosen.sort_by(by_cost);
    chosen
}

impl LossCause {
    pub const ALL: [Self; 3] = [Self::BadLuck, Self::NeedlessGuess, Self::Blunder];

    /// As it is stored.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::BadLuck => "bad_luck",
            Self::NeedlessGuess => "needless_guess",
            Self::Blunder => "blunder",
        }
    }

    /// For a count of such losses.
    pub fn title(self) -> Phrase {
        match self {
            Self::BadLuck => say!("losses-bad-luck"),
            Self::NeedlessGuess => say!("losses-needless"),
            Self::Blunder => say!("losses-blunders"),
        }
    }
}
