//! What a Fluent file declares, read from its text, since Fluent's syntax tree is not exported.

use std::collections::{BTreeMap, BTreeSet};

/// The text of each message, by its name.
pub fn messages(source: &str) -> BTreeMap<&str, String> {
    let mut found = BTreeMap::<_, String>::new();
    let mut name = "";
    for mut line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with([' ', '}']) {
            (name, line) = line.split_once(" =").unwrap_or_else(|| panic!("no ` =` in: {line}"));
            assert!(!found.contains_key(name), "{name} is defined twice");
        }
        *found.entry(name).or_default() += &format!("{line}\n");
    }
    found
}

/// The variables, with their `$`, and the other messages that a message shows.
pub fn shown(text: &str) -> BTreeSet<&str> {
    placeables(text).filter_map(|inside| inside.strip_suffix('}')).map(str::trim).collect()
}

/// The variables that choose between a message's variants, with their `$`.
pub fn selectors(text: &str) -> BTreeSet<&str> {
    placeables(text).filter_map(|inside| inside.trim().strip_suffix("->")).map(str::trim).collect()
}

/// From each `{` to its `}`, or to the end of its line.
fn placeables(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| rest.split_inclusive(['}', '\n']).next())
}

/// The keys of each choice between variants.
pub fn variant_keys(text: &str) -> Vec<BTreeSet<&str>> {
    let (mut open, mut closed) = (Vec::<BTreeSet<_>>::new(), Vec::new());
    for line in text.lines().map(str::trim) {
        let variant = line.trim_start_matches('*').strip_prefix('[');
        if let Some((key, _)) = variant.and_then(|variant| variant.split_once(']')) {
            open.last_mut().unwrap().insert(key);
        } else if line.starts_with('}') {
            closed.extend(open.pop());
        }
        if line.ends_with("->") {
            open.push(BTreeSet::new());
        }
    }
    closed
}
