mod outline;
mod translations;
mod usage;

use std::collections::BTreeMap;

use super::language::FILES;
use super::{ENGLISH, describe, title};
use crate::rules::Spec;

fn english() -> BTreeMap<&'static str, String> {
    outline::messages(FILES.iter().find(|file| file.0 == ENGLISH).unwrap().1)
}

#[test]
fn counts_choose_their_plural() {
    assert_eq!(describe(Spec::new(2, 1, 1).unwrap()), "2 × 1 · 1 mine");
    assert_eq!(describe(Spec::new(30, 16, 99).unwrap()), "30 × 16 · 99 mines");
}

#[test]
fn a_player_s_own_name_is_capitalised() {
    assert_eq!(title("theme", "contrast"), "High contrast");
    assert_eq!(title("theme", "ёлка"), "Ёлка");
}
