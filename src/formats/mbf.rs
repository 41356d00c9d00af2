//! MBF, also called ABF: a board as its size and a list of mines.

use super::bytes::{Bytes, Cause};
use super::mines;
use crate::rules::{Cell, Layout};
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
    let ([width, height], count) = (bytes.array()?, bytes.u16()?);
    let spec = mines::spec(width, height, count)?;
    bytes.enter("mines");
    let list = bytes.pairs(count)?;
    if !bytes.rest().is_empty() {
        return Err(format!("it is not an MBF file: it goes on after its {count} mines"));
    }
    mines::from_list(spec, list.iter().map(|&[col, row]| Cell::new(row, col)))
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.width, size.height];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| layout.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.col, cell.row]));
    bytes
}
