//! The buttons that take the place of a mode's own while the pencil is in hand.

use super::Tool;
use crate::app::art::Icon;
use crate::app::game::{HoldPencil, Nib, Shortcut};
use crate::messages::say;

impl Tool {
    /// Takes up the pencil.
    pub fn pencil() -> Self {
        Self::new(Icon::Pencil, say!("pencil-marks"), HoldPencil(Some(Nib::Supposing)))
            .captioned(Some(say!("pencil")))
    }
}

pub fn tools(nib: Nib) -> Vec<Tool> {
    let colour = if let Nib::Tint(colour) = nib { Some(colour) } else { None };
    let suppose = Tool::new(Icon::Pencil, say!("pencil-suppose"), HoldPencil(Some(Nib::Supposing)));
    let tint = Tool::new(Icon::Drop, say!("pencil-tint"), Shortcut::Tint);
    vec![
        Tool::new(Icon::Erase, say!("pencil-wipe-all"), Shortcut::Wipe)
            .captioned(Some(say!("pencil-wipe"))),
        Tool { swatch: colour, ..tint.lit(colour.is_some()) },
        suppose.captioned(Some(say!("pencil-if"))).lit(colour.is_none()),
        Tool::new(Icon::Tick, say!("pencil-down"), HoldPencil(None))
            .captioned(Some(say!("puzzle-done"))),
    ]
}
