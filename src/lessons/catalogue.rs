//! Reads the built-in lessons from their drawings.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Drill, Lesson};
use crate::rules::{Cell, Layout, Move};

const DRAWINGS: &str = include_str!("../../assets/lessons.ron");

/// In the order in which they are taught.
pub fn all() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| drawings().into_iter().map(Drawing::into_lesson).collect());
    &ALL
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Drawing {
    name: String,
    drill: Option<Drill>,
    #[serde(default)]
    named: Vec<(u8, u8)>,
    pub rows: Vec<String>,
}

pub(super) fn drawings() -> Vec<Drawing> {
    ron::from_str(DRAWINGS).expect("built-in lessons parse")
}

impl Drawing {
    fn into_lesson(self) -> Lesson {
        let signs = self.rows.concat();
        let mined = signs.chars().map(|sign| matches!(sign, '*' | 'F')).collect();
        let layout = Layout::new(self.rows[0].len() as u32, self.rows.len() as u32, mined)
            .expect("built-in lessons are valid boards");
        let drawn = || layout.size().cells().zip(signs.chars());
        let opens = drawn().filter(|(_, sign)| matches!(sign, '.' | '1'..='8'));
        let flags = drawn().filter(|&(_, sign)| sign == 'F');
        let opening = opens
            .map(|(cell, _)| Move::Open(cell))
            .chain(flags.map(|(cell, _)| Move::Mark(cell)))
            .collect();
        let named = self.named.iter().map(|&(row, col)| Cell::new(row - 1, col - 1)).collect();
        Lesson { name: self.name, named, layout, opening, drill: self.drill }
    }
}
