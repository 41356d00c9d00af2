//! What is being said about the board, and which step of its proof is showing.

use super::Remark;
use crate::messages::Phrase;
use crate::solver::{Deduction, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Hint,
    Verdict,
    /// Why a lesson refused a move.
    Correction,
    /// What is known of a cell that the player asked about.
    Answer,
    /// What follows from a drawn position.
    Study,
}

/// An opening remark, and the proof whose steps follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub opening: Remark,
    pub proof: Option<Deduction>,
}

impl From<Remark> for Explanation {
    fn from(opening: Remark) -> Self {
        Self { opening, proof: None }
    }
}

impl Explanation {
    /// For `words` that hold [`crate::messages::explain`] of the proof, which is the whole of a short one.
    pub fn headed(words: Phrase, proof: Deduction) -> Self {
        if proof.steps.len() == 1 && !proof.uses_count {
            return Remark { words, ..Remark::of_step(&proof, 0) }.into();
        }
        Self { opening: Remark::with_conclusion(words, &proof), proof: Some(proof) }
    }
}

#[derive(Default)]
pub struct Explainer {
    topic: Option<Topic>,
    /// Works out the explanation. Hand its result to [`Self::conclude`].
    pub job: Option<Job<Explanation>>,
    explanation: Option<Explanation>,
    /// 0 for the opening, and then the number of a step.
    page: usize,
    showing: Option<Remark>,
}

impl Explainer {
    pub fn topic(&self) -> Option<Topic> {
        self.topic
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.showing.as_ref()
    }

    /// The number of the step that is showing, or 0 before the first, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        let proof = self.explanation.as_ref().and_then(|explanation| explanation.proof.as_ref());
        (self.page, proof.map_or(0, |proof| proof.steps.len()))
    }

    pub fn say(&mut self, topic: Topic, explanation: Explanation) {
        *self = Self { topic: Some(topic), ..Self::default() };
        self.conclude(explanation);
    }

    pub fn conclude(&mut self, explanation: Explanation) {
        (self.job, self.explanation) = (None, Some(explanation));
        self.turn(0);
    }

    /// Goes on or back by steps. Presses that come before the proof count towards it.
    pub fn turn(&mut self, by: isize) {
        self.page = self.page.saturating_add_signed(by);
        let Some(explanation) = &self.explanation else { return };
        self.page = self.page.min(self.place().1);
        self.showing = Some(match (&explanation.proof, self.page.checked_sub(1)) {
            (Some(proof), Some(index)) => Remark::of_step(proof, index),
            _ => explanation.opening.clone(),
        });
    }

    pub fn think_about(
        &mut self,
        topic: Topic,
        work: impl Future<Output = Explanation> + Send + 'static,
    ) {
        *self = Self { topic: Some(topic), job: Some(Job::new(work)), ..Self::default() };
    }
}
