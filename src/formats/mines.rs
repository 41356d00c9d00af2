//! From the mines that a file gives to a checked layout.

use super::bytes::Cause;
use crate::rules::{Cell, Layout, Spec};

pub fn spec(width: u8, height: u8, mines: u16) -> Result<Spec, Cause> {
    Spec::of_replay(width.into(), height.into(), mines.into()).map_err(|error| error.to_string())
}

pub fn from_list(spec: Spec, mines: impl Iterator<Item = Cell>) -> Result<Layout, Cause> {
    let size = spec.size();
    let mut mined = vec![false; size.area()];
    for cell in mines {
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
