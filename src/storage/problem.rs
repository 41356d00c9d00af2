//! What went wrong, for the player to be told once.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind}: {detail}")]
pub struct Problem {
    pub kind: ProblemKind,
    /// The place, and the system's reason if there is one.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum ProblemKind {
    #[error("cannot save")]
    CannotSave,
    #[error("some data could not be read")]
    Damaged,
    #[error("data from a newer version was left alone")]
    Newer,
}

/// Its clones report to the same list, which is how a reading that ends later tells of its trouble.
#[derive(Clone, Default)]
pub struct Problems(Arc<Mutex<Reported>>);

#[derive(Default)]
struct Reported {
    seen: HashSet<Problem>,
    untold: Vec<Problem>,
    unread_count: usize,
}

impl Problems {
    pub fn report(&self, kind: ProblemKind, detail: String) {
        let (mut reported, problem) = (self.lock(), Problem { kind, detail });
        reported.unread_count += usize::from(kind != ProblemKind::CannotSave);
        if reported.seen.insert(problem.clone()) {
            reported.untold.push(problem);
        }
    }

    /// How often something could not be read, whether or not it had been told before.
    pub fn unread_count(&self) -> usize {
        self.lock().unread_count
    }

    pub fn take(&self) -> Vec<Problem> {
        std::mem::take(&mut self.lock().untold)
    }

    fn lock(&self) -> MutexGuard<'_, Reported> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
