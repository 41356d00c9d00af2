//! What is being said about the board: a hint, the verdict on a loss, or a correction.

use std::time::Duration;

use super::Session;
use crate::art::Mark;
use crate::messages::{self, Phrase, say};
use crate::rules::{Cell, Record};
use crate::solver::{self, Advice, Deduction, Job, Position, Verdict};

/// A long game is replayed this many moves between pauses.
const MOVES_PER_STEP: usize = 512;

/// Words, and the cells that they are about.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub words: Phrase,
    pub marks: Vec<(Cell, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Hint,
    Verdict,
    Correction,
}

#[derive(Default)]
pub struct Coach {
    topic: Option<Topic>,
    /// Works out the remarks. Hand its result to [`Self::conclude`].
    pub job: Option<Job<Vec<Remark>>>,
    /// Each says more than the one before.
    remarks: Vec<Remark>,
    shown: usize,
}

impl Coach {
    pub fn remark(&self) -> Option<&Remark> {
        self.remarks.get(self.shown).or(self.remarks.last())
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    pub fn say(&mut self, topic: Topic, remarks: Vec<Remark>) {
        *self = Self { topic: Some(topic), job: None, remarks, shown: 0 };
    }

    pub fn conclude(&mut self, remarks: Vec<Remark>) {
        (self.job, self.remarks) = (None, remarks);
    }

    fn think_about(
        &mut self,
        topic: Topic,
        work: impl Future<Output = Vec<Remark>> + Send + 'static,
    ) {
        *self = Self { topic: Some(topic), job: Some(Job::new(work)), ..Self::default() };
    }
}

impl Session {
    /// Begins a hint, or says more of the one that is showing.
    pub fn ask_for_hint(&mut self, position: Position, flags: Vec<Cell>) {
        if self.coach.topic == Some(Topic::Hint) {
            self.coach.shown += 1;
        } else if self.started {
            self.coach.think_about(Topic::Hint, hint(position, flags, self.is_aided()));
            self.aided = true;
        } else {
            let remark = match self.start {
                Some(cell) => {
                    Remark { words: say!("hint-start-cell"), marks: vec![(cell, Mark::Safe)] }
                }
                None => Remark::plain(say!("hint-before-start")),
            };
            self.coach.say(Topic::Hint, vec![remark]);
        }
    }

    /// Begins to work out whether the last move, which hit this mine, could have been avoided.
    pub fn seek_verdict(&mut self, hit: Cell) {
        if let Some(record) = self.record(Duration::ZERO) {
            self.coach.think_about(Topic::Verdict, verdict(record, hit));
        }
    }
}

impl Remark {
    pub fn plain(words: Phrase) -> Self {
        Self { words, marks: Vec::new() }
    }

    pub fn with_clues(words: Phrase, deduction: &Deduction) -> Self {
        Self { words, marks: deduction.clues.iter().map(|&cell| (cell, Mark::Clue)).collect() }
    }

    pub fn with_proof(words: Phrase, deduction: &Deduction) -> Self {
        let mut remark = Self::with_clues(words, deduction);
        let mark = if deduction.mines { Mark::Mine } else { Mark::Safe };
        remark.marks.extend(deduction.cells.iter().map(|&cell| (cell, mark)));
        remark
    }
}

async fn hint(position: Position, flags: Vec<Cell>, asked_before: bool) -> Vec<Remark> {
    let advice = match solver::advise(&position, &flags, asked_before).await {
        Ok(advice) => advice,
        Err(impossible) => return vec![Remark::plain(impossible.to_string().into())],
    };
    let words = messages::advice(&advice);
    match &advice {
        Advice::Deduction(deduction) | Advice::WrongFlag(deduction) => {
            vec![
                Remark::with_clues(messages::tease(&advice), deduction),
                Remark::with_proof(words, deduction),
            ]
        }
        Advice::Guess { guess, .. } => {
            vec![Remark { words, marks: vec![(guess.cell, Mark::Guess)] }]
        }
        Advice::Done => vec![Remark::plain(words)],
    }
}

/// The verdict, and then its reason if it has one.
async fn verdict(record: Record, hit: Cell) -> Vec<Remark> {
    let mut game = record.game_after(0);
    for moves in record.moves[..record.moves.len().saturating_sub(1)].chunks(MOVES_PER_STEP) {
        moves.iter().for_each(|&played| game.replay(played));
        solver::pause().await;
    }
    let position = Position::of(&game, record.layout.spec().mines());
    let Ok(verdict) = solver::judge(&position, hit).await else { return Vec::new() };
    let words = messages::verdict(&verdict);
    let reason = |deduction| Remark::with_proof(messages::explain(deduction), deduction);
    match &verdict {
        Verdict::ProvableMine(deduction) => {
            vec![Remark::with_clues(words, deduction), reason(deduction)]
        }
        Verdict::SafeMoveExisted(deduction) => {
            vec![Remark::with_proof(words, deduction), reason(deduction)]
        }
        Verdict::ForcedGuess { best, .. } if best.cell != hit => {
            vec![Remark { words, marks: vec![(best.cell, Mark::Guess)] }]
        }
        _ => vec![Remark::plain(words)],
    }
}
