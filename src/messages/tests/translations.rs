//! Every message file against the English one.

use std::collections::BTreeSet;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::outline::{messages, selectors, shown, variant_keys};
use super::{english, files};
use crate::messages::{Phrase, describe, fixed, seconds};
use crate::rules::Spec;

#[test]
fn every_file_parses() {
    for (code, source) in files() {
        let errors = FluentResource::try_new(source.to_string()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{code}");
    }
}

#[test]
fn no_message_is_missing_or_extra() {
    let wanted: BTreeSet<_> = english().into_keys().collect();
    for (code, source) in files() {
        let present: BTreeSet<_> = messages(source).into_keys().collect();
        let (missing, extra) = (&wanted - &present, &present - &wanted);
        assert!(missing.is_empty(), "{code}.ftl lacks {missing:?}");
        assert!(extra.is_empty(), "only {code}.ftl has {extra:?}");
    }
}

#[test]
fn a_translation_has_the_variables_of_the_english() {
    let english = english();
    for (code, source) in files() {
        for (name, text) in messages(source) {
            let Some(original) = english.get(name) else { continue };
            assert_eq!(shown(&text), shown(original), "{name} in {code}.ftl");
            let given = &shown(original) | &selectors(original);
            assert!(selectors(&text).is_subset(&given), "{name} in {code}.ftl");
        }
    }
}

/// Those that Fluent chooses for whole numbers.
fn plural_categories(code: &str) -> BTreeSet<&'static str> {
    const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    let variants = CATEGORIES.map(|name| format!(" [{name}] {name}\n")).concat();
    let probe = format!("probe = {{ $count ->\n{} }}", variants.replace("[other]", "*[other]"));
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(probe).unwrap()).unwrap();
    let pattern = bundle.get_message("probe").unwrap().value().unwrap();
    let category = |count: u32| {
        let values = FluentArgs::from_iter([("count", count)]);
        let chosen = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        CATEGORIES.into_iter().find(|&name| name == chosen).unwrap()
    };
    (0..200).map(category).collect()
}

#[test]
fn a_plural_has_each_category_of_its_language() {
    for (code, source) in files() {
        let mut wanted = plural_categories(code);
        wanted.remove("other");
        for (name, text) in messages(source) {
            for mut keys in variant_keys(&text) {
                // Exact numbers beside a default need no categories.
                keys.retain(|&key| key != "other" && key.parse::<u32>().is_err());
                assert!(keys.is_empty() || keys == wanted, "{name} in {code}.ftl needs {wanted:?}");
            }
        }
    }
}

#[test]
fn numbers_follow_the_language() {
    let boards = |code| {
        [1, 2, 5, 12, 21, 22]
            .map(|mines| describe(Spec::new(9, 9, mines).unwrap()).worded(code))
            .join("")
    };
    let counts = |code| boards(code).replace("9 × 9 ·", "");
    assert_eq!(counts("pl"), " 1 mina 2 miny 5 min 12 min 21 min 22 miny");
    assert_eq!(counts("uk"), " 1 міна 2 міни 5 мін 12 мін 21 міна 22 міни");
    assert_eq!(counts("ru"), " 1 мина 2 мины 5 мин 12 мин 21 мина 22 мины");
    assert_eq!(
        [seconds(61_005), fixed(1.5, 2)].map(|phrase| phrase.worded("ru")),
        ["61,005 с", "1,50"]
    );
}

#[cfg(feature = "gui")]
#[test]
fn the_fonts_have_every_character() {
    use skrifa::{FontRef, MetadataProvider};

    use super::source_of;
    use crate::messages::languages;

    // The web's cuts have less than the desktop's fonts.
    let built_in: [(&[u8], _); 2] = [
        (include_bytes!("../../../assets/fonts/web-regular.ttf"), "regular"),
        (include_bytes!("../../../assets/fonts/web-bold.ttf"), "bold"),
    ];
    for language in languages() {
        for (built_in, weight) in built_in {
            let own = language.fonts.iter().filter(|file| file.name.contains(weight));
            let fonts = own.map(|file| file.bytes().unwrap()).chain([built_in]);
            let glyphs: Vec<_> = fonts.map(|font| FontRef::new(font).unwrap().charmap()).collect();
            let lacks = |&letter: &char| {
                !letter.is_control() && glyphs.iter().all(|font| font.map(letter).is_none())
            };
            let words: String = messages(source_of(language)).into_values().collect();
            let lacking: BTreeSet<_> = words.chars().filter(lacks).collect();
            assert!(
                lacking.is_empty(),
                "{} needs {lacking:?}: run scripts/cut-fonts",
                language.code
            );
        }
    }
}

#[test]
fn parts_are_joined_with_the_marks_of_their_script() {
    for (separator, parts, whole) in [
        (". ", ["Row 1", "You won!", "3 s"], "Row 1. You won! 3 s"),
        (". ", ["第 1 行", "你赢了！", "3 秒"], "第 1 行。你赢了！3 秒"),
        (" ", ["安全です。", "次へ", "A"], "安全です。次へ A"),
        (", ", ["旗", "F1", "旗"], "旗、F1, 旗"),
    ] {
        assert_eq!(Phrase::join(separator, parts.map(Phrase::from)), whole);
    }
}
