//! The files that hold boards.

mod board;

pub use board::read_board;
