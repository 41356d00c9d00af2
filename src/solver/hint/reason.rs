//! The names of the ways to reason, and the order in which the lessons teach them.

/// `reduced` says that a pattern appears once known mines are counted off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A 0, or a number with just that many hidden cells.
    Number(u8),
    /// A number that known mines fill, or that known cells leave with no choice.
    ReducedNumber(u8),
    OneOne {
        reduced: bool,
    },
    OneTwo {
        reduced: bool,
    },
    OneTwoOne {
        reduced: bool,
    },
    OneTwoTwoOne {
        reduced: bool,
    },
    /// The `giver` must put so many mines in the cells they share that the `taker` is full.
    Pair {
        giver: u8,
        taker: u8,
        reduced: bool,
    },
    /// Three numbers at once, or a supposition.
    Chain,
    MineCount,
}

/// How far the lessons have come. Each stage includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taught {
    Numbers,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reducing,
    Counting,
    Everything,
}

const LESSONS: [(Taught, &str); 8] = [
    (Taught::Numbers, "numbers"),
    (Taught::OneOne, "one-one"),
    (Taught::OneTwo, "one-two"),
    (Taught::OneTwoOne, "one-two-one"),
    (Taught::OneTwoTwoOne, "one-two-two-one"),
    (Taught::Reducing, "reducing"),
    (Taught::Counting, "counting"),
    (Taught::Everything, "triples"),
];

impl Taught {
    /// What the lessons with these names teach between them.
    pub fn by<'a>(lessons: impl IntoIterator<Item = &'a str>) -> Self {
        let stage = |name| LESSONS.iter().find(|lesson| lesson.1 == name).map(|lesson| lesson.0);
        lessons.into_iter().filter_map(stage).max().unwrap_or(Self::Numbers)
    }
}

impl Reason {
    /// As players write it, for the patterns of numbers that have such a name.
    pub fn pattern(self) -> Option<&'static str> {
        match self {
            Self::OneOne { .. } => Some("1-1"),
            Self::OneTwo { .. } => Some("1-2"),
            Self::OneTwoOne { .. } => Some("1-2-1"),
            Self::OneTwoTwoOne { .. } => Some("1-2-2-1"),
            _ => None,
        }
    }

    /// Whether it is a pattern that shows only once known mines are counted off.
    pub fn is_reduced_pattern(self) -> bool {
        matches!(
            self,
            Self::OneOne { reduced: true }
                | Self::OneTwo { reduced: true }
                | Self::OneTwoOne { reduced: true }
                | Self::OneTwoTwoOne { reduced: true }
        )
    }

    /// The name of the lesson about it. A reduced pattern leads to the pattern's own lesson.
    pub fn lesson(self) -> Option<&'static str> {
        if let Self::Pair { .. } = self {
            return Some("pairs");
        }
        LESSONS.iter().find(|lesson| lesson.0 == self.subject()).map(|lesson| lesson.1)
    }

    /// The stage from which a learner can follow it.
    pub(super) fn stage(self) -> Taught {
        let needs_reducing = self.is_reduced_pattern() || matches!(self, Self::Pair { .. });
        if needs_reducing { Taught::Reducing } else { self.subject() }
    }

    fn subject(self) -> Taught {
        match self {
            Self::Number(_) | Self::ReducedNumber(_) => Taught::Numbers,
            Self::OneOne { .. } => Taught::OneOne,
            Self::OneTwo { .. } => Taught::OneTwo,
            Self::OneTwoOne { .. } => Taught::OneTwoOne,
            Self::OneTwoTwoOne { .. } => Taught::OneTwoTwoOne,
            Self::MineCount => Taught::Counting,
            Self::Pair { .. } | Self::Chain => Taught::Everything,
        }
    }
}
