//! The files that hold boards and replays.

mod avf;
mod board_link;
mod bytes;
mod code;
mod event;
mod evf;
mod file;
mod gestures;
mod mbf;
mod mines;
mod mode;
mod mvf;
mod pasted;
mod playback;
mod position;
mod rawvf;
mod rmv;
mod start;

pub use code::{CodeError, Shared, decode as decode_code, encode as encode_code};
#[cfg(any(target_arch = "wasm32", test))]
pub use file::parse_board;
pub use file::{
    BACKUP_HEADING, MOST_MEGABYTES, Opened, WriteError, holds_replays, is_backup, is_text, open,
    read_board, read_file, read_replays, unlike_a_position, write_board, write_file,
};
pub use pasted::{Pasted, Positions, TextError, TextMistake, read_text};
pub use position::Diagram;

/// How written replays name the program that was played.
const PROGRAM: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

#[cfg(test)]
mod tests;
