//! The files that hold boards.

mod board;
mod position;

#[cfg(target_arch = "wasm32")]
pub use board::parse_board;
pub use board::read_board;
pub use position::Positions;
