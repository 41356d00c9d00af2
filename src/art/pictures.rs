//! The pictures by name, and their places in the sheets.

use std::cmp::Ordering;

use crate::config::SHEET_TILES;
use crate::rules::Look;

/// A tile's place in a sprite sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileArt(u16);

impl TileArt {
    pub const HIDDEN: Self = Self(0);
    pub const PRESSED: Self = Self(1);
    pub(super) const ZERO: Self = Self(2);
    pub(super) const FLAG: Self = Self(11);
    pub(super) const QUESTION: Self = Self(12);
    pub(super) const HIT_MINE: Self = Self(14);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHEET_TILES as u16).map(Self)
    }

    /// Its place in [`Self::all`].
    pub fn layer(self) -> u16 {
        self.0
    }

    /// A number is plain with too few flags around it, dimmed with enough, and ringed with too many.
    /// The last two follow the sheet's tiles, as [`super::Art::balanced_numbers`] draws them.
    pub fn balanced_layer(number: u8, flags: Ordering) -> u16 {
        match (u16::from(number), flags) {
            (0, _) | (_, Ordering::Less) => Self::from(Look::Number(number)).0,
            (number, Ordering::Equal) => SHEET_TILES as u16 + number - 1,
            (number, Ordering::Greater) => SHEET_TILES as u16 + 8 + number - 1,
        }
    }
}

impl From<Look> for TileArt {
    fn from(look: Look) -> Self {
        match look {
            Look::Hidden => Self::HIDDEN,
            Look::Number(count) => Self(Self::ZERO.0 + u16::from(count)),
            Look::Flag => Self::FLAG,
            Look::Question => Self::QUESTION,
            Look::Mine => Self(13),
            Look::HitMine => Self::HIT_MINE,
            Look::WrongFlag => Self(15),
        }
    }
}

/// In the order of a sheet of faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Calm,
    Tense,
    Dead,
    Cool,
    /// The button is held down.
    Pressed,
}

/// Each has a shape of its own, not only a colour. Those that ring a cell leave it readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The flash of a mine going off.
    Blast,
    /// Rings a number that a hint uses.
    Clue,
    Safe,
    Mine,
    /// The cell to try when nothing can be proved.
    Guess,
    /// Rings that cell's odds.
    BestGuess,
    /// Brackets a cell that a lesson's text names.
    Named,
    /// Rings a flag that is to be lifted.
    WrongFlag,
    /// Safe under a supposition.
    IfSafe,
    /// A mine under a supposition.
    IfMine,
    /// Rings a number that cannot be right.
    Conflict,
    /// Rings a cell of a proof's lettered group, in `Theme::groups[n % 4]`.
    Group(u8),
    /// In the corner of a forced guess that a fair or strict game made safe.
    Saved,
    /// In the corner of a cell that a replay clicks to no effect.
    Wasted,
}

impl Mark {
    /// Its place in a sheet of marks.
    pub(super) fn place(self) -> u32 {
        match self {
            Self::Blast => 0,
            Self::Clue => 1,
            Self::Safe => 2,
            Self::Mine => 3,
            Self::Guess => 4,
            Self::BestGuess => 5,
            Self::Named => 6,
            Self::WrongFlag => 7,
            Self::IfSafe => 8,
            Self::IfMine => 9,
            Self::Conflict => 10,
            Self::Group(group) => 11 + u32::from(group % 4),
            Self::Saved => 15,
            Self::Wasted => 16,
        }
    }
}

/// In the order of `icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Menu,
    Help,
    Left,
    Right,
    Minus,
    Plus,
    Again,
    Close,
    Dig,
    Flag,
    Eye,
    Hash,
    Erase,
    Bulb,
    Percent,
    Undo,
    Pause,
    Play,
    Chart,
    Pointer,
    Tick,
    Book,
    Sliders,
    Lens,
    Calendar,
    Star,
    Copy,
    Ask,
    Shield,
    More,
    Pencil,
    Drop,
}
