//! Values that hold named values: a section's fields, and the lists of themes and levels.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::value::Value;
use super::{ConfigError, same_name};
use crate::text_file::excerpt;

/// More themes or levels than any menu could show.
const MAX_ENTRIES: usize = 100;

/// The fields of one pair of brackets. Each is taken once, and whatever is left is unknown.
pub struct Section<'a> {
    unread: Vec<Value<'a>>,
    known: Vec<&'static str>,
}

impl<'a> Section<'a> {
    pub fn new(value: Value<'a>) -> Result<Self, ConfigError> {
        let unread = entries(value, "fields in brackets, as in (name: value)")?;
        Ok(Self { unread, known: Vec::new() })
    }

    pub fn take(&mut self, field: &'static str) -> Option<Value<'a>> {
        self.known.push(field);
        let index = self.unread.iter().position(|value| value.field() == field)?;
        self.unread.remove(index).unwrap_option()
    }

    /// Overwrites `target` if the field is given.
    pub fn read<T>(
        &mut self,
        field: &'static str,
        target: &mut T,
        read: impl FnOnce(Value<'a>) -> Result<T, ConfigError>,
    ) -> Result<(), ConfigError> {
        if let Some(value) = self.take(field) {
            *target = read(value)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), ConfigError> {
        let Some(unknown) = self.unread.first() else {
            return Ok(());
        };
        let name = excerpt(unknown.field());
        let distance = |known: &&&str| edit_distance(&name.to_lowercase(), known);
        let advice = match self.known.iter().min_by_key(distance).filter(|near| distance(near) <= 2)
        {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the fields here are {}", self.known.join(", ")),
        };
        Err(unknown.mistake_in_name(format!("unknown field `{name}`: {advice}")))
    }
}

/// The themes or the levels, in file order. Each value's field is the name that the player gave.
pub fn named_entries(value: Value<'_>) -> Result<Vec<Value<'_>>, ConfigError> {
    let entries = entries(value, "a list with names in quotes, as in {\"name\": (...)}")?;
    for entry in &entries {
        if entry.field().is_empty() {
            return Err(entry.mistake_in_name("a name cannot be empty"));
        }
        if entry.field().contains(char::REPLACEMENT_CHARACTER) {
            return Err(
                entry.mistake_in_name("a letter here cannot be read: save the file as UTF-8")
            );
        }
    }
    Ok(entries)
}

fn entries<'a>(value: Value<'a>, shape: &str) -> Result<Vec<Value<'a>>, ConfigError> {
    // RON reads a bare word as a unit, just as it does empty brackets.
    let parsed = value.parse().filter(|_| value.ron().ends_with([')', '}']));
    let Entries(pairs) = parsed.ok_or_else(|| value.must_be(shape))?;
    let mut entries: Vec<Value> = Vec::new();
    for (name, part) in pairs {
        let entry = value.part(name.trim(), part);
        if entries.len() == MAX_ENTRIES {
            return Err(
                entry.mistake_in_name(format!("a list holds at most {MAX_ENTRIES} entries"))
            );
        }
        if let Some(first) = entries.iter().find(|first| same_name(first.field(), name)) {
            let (name, line) = (excerpt(name), first.line());
            return Err(
                entry.mistake_in_name(format!("`{name}` is given twice: first on line {line}"))
            );
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// `(name: value)` or `{"name": value}`, in order and with any repeats, which a map would hide.
struct Entries<'a>(Vec<(&'a str, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("named values")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    // RON reads `()` as a unit and `( )` as a tuple.
    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self, A::Error> {
        match items.next_element::<IgnoredAny>()? {
            None => Ok(self),
            Some(_) => Err(A::Error::invalid_type(Unexpected::Seq, &self)),
        }
    }
}

/// How many letters must be added, dropped or changed to turn one word into the other.
fn edit_distance(one: &str, other: &str) -> usize {
    let mut row: Vec<usize> = (0..=other.chars().count()).collect();
    for letter in one.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, other_letter) in (1..).zip(other.chars()) {
            let changed = diagonal + usize::from(letter != other_letter);
            diagonal = row[at];
            row[at] = changed.min(row[at] + 1).min(row[at - 1] + 1);
        }
    }
    row[row.len() - 1]
}
