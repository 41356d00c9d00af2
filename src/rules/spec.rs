//! A board's size and mine count, within the game's limits.

use std::fmt;

use super::Size;

/// The longest side that the community's file formats can hold.
pub const MAX_SIDE: u32 = 255;

/// A playable size and mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    mines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    #[error("the width must be 1 to {MAX_SIDE}, not {0}")]
    Width(u32),
    #[error("the height must be 1 to {MAX_SIDE}, not {0}")]
    Height(u32),
    #[error("a 1x1 board has no room for both a mine and a safe cell")]
    OneCell,
    #[error("a {width}x{height} board takes 1 to {most} mines, not {mines}")]
    Mines { width: u32, height: u32, mines: u32, most: u32 },
}

impl Spec {
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, SpecError> {
        let size = Self::checked_size(width, height)?;
        match size.area() as u32 - 1 {
            0 => Err(SpecError::OneCell),
            most if (1..=most).contains(&mines) => Ok(Self { size, mines }),
            most => Err(SpecError::Mines { width, height, mines, most }),
        }
    }

    /// As [`Self::new`], but a replay may have no mines.
    pub fn of_replay(width: u32, height: u32, mines: u32) -> Result<Self, SpecError> {
        match mines {
            0 => Ok(Self { size: Self::checked_size(width, height)?, mines }),
            _ => Self::new(width, height, mines),
        }
    }

    fn checked_size(width: u32, height: u32) -> Result<Size, SpecError> {
        let side = |length| u8::try_from(length).ok().filter(|&length| length > 0);
        Ok(Size {
            width: side(width).ok_or(SpecError::Width(width))?,
            height: side(height).ok_or(SpecError::Height(height))?,
        })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    pub fn safe_cells(self) -> u32 {
        self.size.area() as u32 - self.mines
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.size.width, self.size.height, self.mines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_inclusive() {
        assert!(Spec::new(1, 2, 1).is_ok());
        assert!(Spec::new(255, 255, 65_024).is_ok());
        assert_eq!(Spec::new(256, 9, 1), Err(SpecError::Width(256)));
        assert_eq!(Spec::new(9, 0, 1), Err(SpecError::Height(0)));
        assert_eq!(Spec::new(1, 1, 1), Err(SpecError::OneCell));
        assert_eq!(Spec::of_replay(1, 1, 0).map(Spec::safe_cells), Ok(1));
        for mines in [0, 81] {
            let message = Spec::new(9, 9, mines).unwrap_err().to_string();
            assert_eq!(message, format!("a 9x9 board takes 1 to 80 mines, not {mines}"));
        }
    }
}
