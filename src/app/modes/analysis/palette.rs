//! What a cell of a drawn position can be.

use crate::messages::{Phrase, say};
use crate::rules::Look::{self, Flag, Hidden, Number};

pub const LOOKS: [Look; 11] = [
    Number(0),
    Number(1),
    Number(2),
    Number(3),
    Number(4),
    Number(5),
    Number(6),
    Number(7),
    Number(8),
    Flag,
    Hidden,
];

pub fn name_of(look: Look) -> Phrase {
    match look {
        Number(number) => number.into(),
        Flag => say!("spoken-flag"),
        _ => say!("spoken-hidden"),
    }
}
