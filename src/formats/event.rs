//! What every replay format is a list of.

use crate::rules::{Button, Cell, Size};

/// The side of a cell in AVF, in RMV 1 and in what this game writes; some readers know no other.
pub const CELL_PIXELS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Point,
    Press(Button),
    Release(Button),
    /// Switches question marks on or off.
    ToggleMarks,
}

/// In the order of their codes in EVF and RMV, from 1, and with their names in RAWVF.
pub const MOUSE_ACTIONS: [(MouseAction, &str); 7] = [
    (MouseAction::Point, "mv"),
    (MouseAction::Press(Button::Left), "lc"),
    (MouseAction::Release(Button::Left), "lr"),
    (MouseAction::Press(Button::Right), "rc"),
    (MouseAction::Release(Button::Right), "rr"),
    (MouseAction::Press(Button::Middle), "mc"),
    (MouseAction::Release(Button::Middle), "mr"),
];

/// From the board's top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseEvent {
    /// On the file's clock, which may start before or after the game's.
    pub at_ms: i64,
    pub action: MouseAction,
    pub at: Pixel,
}

impl Pixel {
    pub fn new(x: impl Into<i32>, y: impl Into<i32>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub fn centre(cell: Cell, cell_pixels: u8) -> Self {
        let side = i32::from(cell_pixels);
        Self::new(i32::from(cell.col) * side + side / 2, i32::from(cell.row) * side + side / 2)
    }

    /// What EVF stores for any pointer that is off the board.
    pub fn outside(size: Size, cell_pixels: u8) -> Self {
        let side = i32::from(cell_pixels);
        Self::new(i32::from(size.width) * side, i32::from(size.height) * side)
    }

    pub fn cell(self, size: Size, cell_pixels: u8) -> Option<Cell> {
        let place = |pixels: i32| u8::try_from(pixels.div_euclid(cell_pixels.into())).ok();
        Some(Cell::new(place(self.y)?, place(self.x)?)).filter(|&cell| size.contains(cell))
    }

    pub fn moved(self, right: impl Into<i32>, down: impl Into<i32>) -> Self {
        Self::new(self.x.saturating_add(right.into()), self.y.saturating_add(down.into()))
    }
}
