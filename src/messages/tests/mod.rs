mod outline;
mod translations;
mod usage;

use std::collections::BTreeMap;

use super::{Language, describe, languages, title};
use crate::rules::Spec;

fn english() -> BTreeMap<&'static str, String> {
    outline::messages(source_of(super::english()))
}

fn source_of(language: &'static Language) -> &'static str {
    language.source().unwrap().into_owned().leak()
}

/// The code and the text of each language.
fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    languages().iter().map(|language| (language.code, source_of(language)))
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
