//! Reads the position in a screenshot of any Minesweeper, and says where it is unsure.
//!
//! `rhythm` finds places where the picture repeats, `lattice` lays lines over one, and `extent`
//! finds where the board ends. `sight` looks at each cell, with `network` to name its mark.
//! `groups` gathers alike marks, `surface` tells hidden from blank, and `naming` holds it all
//! against the rules.

#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod edges;
mod extent;
mod groups;
mod lattice;
mod mending;
mod naming;
mod network;
mod picture;
mod reading;
mod rhythm;
mod search;
mod sight;
mod surface;

#[cfg(not(target_arch = "wasm32"))]
pub use decode::decode;
pub use mending::{moved_bounds, read_again};
pub use network::WEIGHTS_FILE;
pub use picture::{MOST_MEGAPIXELS, PICTURE_MEGABYTES, PictureError, Screenshot, is_picture};
pub use reading::{Reading, STANDARD_BOARDS, Side};
pub use search::read;

#[cfg(test)]
mod tests;
