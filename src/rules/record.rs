//! A game that has started, whole. A saved game and a replay are both this.

use super::{Cell, Deal, Game, Layout, Move, Rules};

/// Pointer positions count this many steps to a cell.
pub const STEPS_PER_CELL: i16 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Random, and the same wherever the game is copied to.
    pub id: u64,
    /// Of its first reveal; since 1970, UTC.
    pub started_at_ms: u64,
    /// The minutes east of UTC where it was played, if that is known.
    pub utc_offset: Option<i16>,
    pub layout: Layout,
    pub rules: Rules,
    pub origin: Origin,
    pub aided: bool,
    /// Whether its clock was ever stopped and started again.
    pub paused: bool,
    /// The cell to open first, on a board that was made for one.
    pub start: Option<Cell>,
    /// Wasted ones too. A left release off the board is a move to [`super::Cell::OFF_BOARD`].
    pub moves: Vec<Played>,
    pub path: Vec<PathPoint>,
    pub elapsed_ms: u32,
}

/// A move in the log. A game is its layout, its rules and these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// On the game's clock.
    pub at_ms: u32,
    pub made: Move,
    /// The setting as it was then: it can change in mid-game, and it decides what a mark does.
    pub question_marks: bool,
}

/// Where a board came from, and so whether the player could have known it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Fresh,
    Seeded,
    Repeated,
    Loaded,
    Code,
    /// The board of this day since 1970.
    Daily(u32),
    /// Taken up after an undo or from a replay; or a race, a lesson or a puzzle.
    Practice,
    /// A later try at the board of this day.
    DailyAgain(u32),
    /// Read from the replay of another program.
    Imported,
    /// The same, on a board that the replay says was known beforehand.
    ImportedAgain,
    /// The same, in a mode that this game does not know.
    ImportedUnknown,
}

impl Origin {
    pub fn is_imported(self) -> bool {
        matches!(self, Self::Imported | Self::ImportedAgain | Self::ImportedUnknown)
    }

    /// The day whose daily board this is.
    pub fn day(self) -> Option<u32> {
        match self {
            Self::Daily(day) | Self::DailyAgain(day) => Some(day),
            _ => None,
        }
    }

    /// Whether a game that began at this time, in this zone, is a daily after its day.
    pub fn is_late(self, started_at_ms: u64, utc_offset: Option<i16>) -> bool {
        // A daily that was stored without a zone was played by UTC's days.
        let begun_on = crate::calendar::day_in_zone(started_at_ms, utc_offset.unwrap_or(0));
        self.day().is_some_and(|day| begun_on > day)
    }

    /// That of another game on the same board.
    pub fn repeated(self) -> Self {
        self.day().map_or(Self::Repeated, Self::DailyAgain)
    }
}

/// From the board's top-left corner, in [`STEPS_PER_CELL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathPoint {
    pub at_ms: u32,
    pub x: i16,
    pub y: i16,
}

impl Record {
    /// Whether it was begun as a new game, and not from a daily, a code, a file or a replay.
    pub fn is_ordinary(&self) -> bool {
        matches!(self.origin, Origin::Fresh | Origin::Seeded | Origin::Repeated)
            && self.start.is_none()
    }

    /// The game after its first `count` moves.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = Game::new(Deal::Fixed(self.layout.clone()), self.rules);
        self.moves.iter().take(count).for_each(|&played| game.replay(played));
        game
    }

    pub fn game(&self) -> Game {
        self.game_after(self.moves.len())
    }
}
