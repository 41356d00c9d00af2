//! What went wrong, for the player to be told once.

use std::collections::HashSet;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub kind: ProblemKind,
    /// The place, and the system's reason if there is one.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProblemKind {
    CannotSave,
    Damaged,
    Newer,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.kind {
            ProblemKind::CannotSave => "cannot save",
            ProblemKind::Damaged => "some data could not be read",
            ProblemKind::Newer => "data from a newer version was left alone",
        };
        write!(f, "{what}: {}", self.detail)
    }
}

#[derive(Default)]
pub struct Problems {
    seen: HashSet<Problem>,
    untold: Vec<Problem>,
    unread_count: usize,
}

impl Problems {
    pub fn report(&mut self, kind: ProblemKind, detail: String) {
        self.unread_count += usize::from(kind != ProblemKind::CannotSave);
        let problem = Problem { kind, detail };
        if self.seen.insert(problem.clone()) {
            self.untold.push(problem);
        }
    }

    /// How often something could not be read, whether or not it had been told before.
    pub fn unread_count(&self) -> usize {
        self.unread_count
    }

    pub fn take(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.untold)
    }
}
