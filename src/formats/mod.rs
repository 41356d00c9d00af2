//! The files that hold boards.

mod board;

#[cfg(target_arch = "wasm32")]
pub use board::parse_board;
pub use board::read_board;
