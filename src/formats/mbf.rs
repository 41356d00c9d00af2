//! MBF, also called ABF: a board as its size and a list of mines.

use super::bytes::{Bytes, Cause};
use super::mines;
use crate::rules::Layout;
use crate::text_file::text_of;

/// Web tools pass the same bytes around as hexadecimal text.
fn from_hex(text: &[u8]) -> Option<Vec<u8>> {
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    let bytes: Option<Vec<u8>> = text_of(text).split_whitespace().map(byte).collect();
    bytes.filter(|bytes| !bytes.is_empty())
}

pub fn read(bytes: &[u8]) -> Result<Layout, Cause> {
    let decoded = from_hex(bytes);
    let mut bytes = Bytes::new(decoded.as_deref().unwrap_or(bytes), "header");
    let layout = mines::read_board(&mut bytes, 0)?;
    match (bytes.rest(), layout.spec().mines()) {
        ([], _) => Ok(layout),
        (_, count) => Err(format!("it is not an MBF file: it goes on after its {count} mines")),
    }
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.width, size.height];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| layout.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.col, cell.row]));
    bytes
}
