//! EVF, Metasweeper's replays: versions 0 to 4 are read, and version 4 is written.

mod read;
pub mod set;
mod write;

pub use read::{fits, read};
pub use write::write;

const VERSION: u8 = 4;

const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

const END: u8 = 0;
const IDLE: u8 = 255;

/// The byte and the bit of the mine map that hold a cell.
fn map_place(index: usize) -> (usize, u8) {
    (index / 8, 0x80 >> (index % 8))
}
