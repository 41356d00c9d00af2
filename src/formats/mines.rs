//! From the mines that a file gives to a checked layout.

use super::bytes::{Bytes, Cause};
use crate::rules::{Cell, Layout, Spec};

pub fn spec(width: u8, height: u8, mines: u16) -> Result<Spec, Cause> {
    Spec::of_replay(width.into(), height.into(), mines.into()).map_err(|error| error.to_string())
}

/// As most formats hold a board: the width, the height, the count, and each mine's column and row.
/// Those are counted from `first`.
pub fn read_board(bytes: &mut Bytes, first: u8) -> Result<Layout, Cause> {
    let spec = spec(bytes.u8()?, bytes.u8()?, bytes.u16()?)?;
    read_list(bytes, spec, |[col, row]| Cell::new(row.wrapping_sub(first), col.wrapping_sub(first)))
}

/// Two bytes for each mine.
pub fn read_list(
    bytes: &mut Bytes,
    spec: Spec,
    cell_of: impl Fn([u8; 2]) -> Cell,
) -> Result<Layout, Cause> {
    bytes.enter("mines");
    let size = spec.size();
    let mut mined = vec![false; size.area()];
    for cell in bytes.pairs(spec.mines() as u16)?.iter().copied().map(cell_of) {
        if !size.contains(cell) {
            let (width, height) = (size.width, size.height);
            return Err(format!("the mine at {cell} is outside the {width}x{height} board"));
        }
        if std::mem::replace(&mut mined[size.index(cell)], true) {
            return Err(format!("the mine at {cell} is listed twice"));
        }
    }
    from_map(spec, mined)
}

/// `mined` holds every cell, row by row.
pub fn from_map(spec: Spec, mined: Vec<bool>) -> Result<Layout, Cause> {
    let (stated, found) = (spec.mines(), mined.iter().filter(|&&mine| mine).count());
    if found != stated as usize {
        return Err(format!("the header gives {stated} mines, but the board holds {found}"));
    }
    let size = spec.size();
    Layout::of_replay(size.width.into(), size.height.into(), mined)
        .map_err(|error| error.to_string())
}
