//! The English messages against the source that asks for them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::english;
use super::outline::{selectors, shown};
use crate::config::Config;

const LESSONS: &str = include_str!("../../../assets/lessons.ron");

/// The Rust under a path, without its tests and comments.
fn source_of(path: &Path) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| source_of(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let code = text.lines().take_while(|&line| line != "mod tests {");
    code.map(str::trim).filter(|line| !line.starts_with("//")).collect()
}

fn source() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(folder.is_dir(), "the tests were built from {folder:?}, which is gone");
    source_of(&folder)
}

/// The name and the arguments of each `say!` that spells out its name.
fn calls(source: &str) -> impl Iterator<Item = (&str, &str)> {
    source.match_indices("say!(\"").map(|(at, opening)| {
        let (name, rest) = source[at + opening.len()..].split_once('"').unwrap();
        let mut depth = 1;
        let end = rest.find(|character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0
        });
        (name, &rest[..end.unwrap()])
    })
}

/// The variables of a message, and of those that it quotes.
fn variables(name: &str) -> BTreeSet<String> {
    let text = &english()[name];
    let expand = |part: &str| match part.strip_prefix('$') {
        Some(variable) => BTreeSet::from([variable.to_owned()]),
        None => variables(part),
    };
    (&shown(text) | &selectors(text)).into_iter().flat_map(expand).collect()
}

#[test]
fn every_message_asked_for_exists_and_is_given_its_variables() {
    let english = english();
    for (name, arguments) in calls(&source()) {
        assert!(english.contains_key(name), "en.ftl lacks {name}");
        for variable in variables(name) {
            assert!(arguments.contains(&format!("{variable} = ")), "{name} needs {variable}");
        }
    }
}

#[test]
fn no_message_is_unused() {
    let (english, source, config) = (english(), source(), Config::built_in());
    let mut used: BTreeSet<_> = calls(&source).map(|(name, _)| name).collect();
    used.extend(english.values().flat_map(|text| shown(text)));
    used.insert("language-name");
    let is_named_at_run_time = |name: &str| match name.split_once('-') {
        Some(("level", level)) => config.level_named(level).is_ok(),
        Some(("theme", theme)) => config.theme_named(theme).is_ok(),
        Some(("setting", _)) if let Some(label) = name.strip_suffix("-note") => {
            crate::config::SETTINGS.iter().any(|setting| setting.label == label)
        }
        Some(("lesson", rest))
            if let Some((lesson, "title" | "intro" | "praise")) = rest.rsplit_once('-') =>
        {
            LESSONS.contains(&format!("name: \"{lesson}\""))
        }
        // A name that reaches `say!` through a variable. One plain word could be any string.
        Some(_) => source.contains(&format!("\"{name}\"")),
        None => source.contains(&format!("title: Some(\"{name}\")")),
    };
    let unused: Vec<_> = english
        .keys()
        .filter(|&name| !used.contains(name) && !is_named_at_run_time(name))
        .collect();
    assert!(unused.is_empty(), "nothing asks for {unused:?}");
}
