//! Values that hold named values: a section's fields, and the lists of themes and levels.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::value::{ConfigValue, NOT_UTF_8};
use super::{ConfigError, same_name};
use crate::text_file::excerpt;

/// More themes or levels than any menu could show.
const MAX_ENTRIES: usize = 100;

/// The fields of one pair of brackets. Each is taken once, and whatever is left is unknown.
pub struct Section<'a> {
    unread: Vec<ConfigValue<'a>>,
    known: Vec<&'static str>,
}

impl<'a> Section<'a> {
    /// Has `read` take the fields that it knows, and refuses any other.
    pub fn with<T>(
        value: ConfigValue<'a>,
        read: impl FnOnce(&mut Self) -> Result<T, ConfigError>,
    ) -> Result<T, ConfigError> {
        let unread = entries(value, "fields in brackets, as in (name: value)")?;
        let mut section = Self { unread, known: Vec::new() };
        let result = read(&mut section)?;
        section.refuse_unknown().map(|()| result)
    }

    /// As [`Self::with`], for a field that is a section itself, if it is given.
    pub fn inner(
        &mut self,
        field: &'static str,
        read: impl FnOnce(&mut Self) -> Result<(), ConfigError>,
    ) -> Result<(), ConfigError> {
        self.take(field).map_or(Ok(()), |value| Self::with(value, read))
    }

    /// The themes or the levels, in file order. Each value's field is the name that the player gave.
    pub fn named_entries(
        &mut self,
        field: &'static str,
    ) -> Result<Vec<ConfigValue<'a>>, ConfigError> {
        let shape = "a list with names in quotes, as in {\"name\": (...)}";
        self.take(field).map_or(Ok(Vec::new()), |value| entries(value, shape))
    }

    pub fn take(&mut self, field: &'static str) -> Option<ConfigValue<'a>> {
        self.known.push(field);
        let index = self.unread.iter().position(|value| value.field == field)?;
        self.unread.remove(index).unwrap_option()
    }

    /// Overwrites `target` if the field is given.
    pub fn read<T>(
        &mut self,
        field: &'static str,
        target: &mut T,
        read: impl FnOnce(ConfigValue<'a>) -> Result<T, ConfigError>,
    ) -> Result<(), ConfigError> {
        if let Some(value) = self.take(field) {
            *target = read(value)?;
        }
        Ok(())
    }

    fn refuse_unknown(self) -> Result<(), ConfigError> {
        let Some(unknown) = self.unread.first() else {
            return Ok(());
        };
        let name = excerpt(unknown.field);
        let distance = |known: &&&str| strsim::levenshtein(&name.to_lowercase(), known);
        let advice = match self.known.iter().min_by_key(distance).filter(|near| distance(near) <= 2)
        {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the fields here are {}", self.known.join(", ")),
        };
        Err(unknown.mistake_in_name(format!("unknown field `{name}`: {advice}")))
    }
}

fn entries<'a>(value: ConfigValue<'a>, shape: &str) -> Result<Vec<ConfigValue<'a>>, ConfigError> {
    // RON reads a bare word as a unit, just as it does empty brackets.
    let parsed = value.parse().filter(|_| value.ron.ends_with([')', '}']));
    let Entries(pairs) = parsed.ok_or_else(|| value.must_be(shape))?;
    let mut entries: Vec<ConfigValue> = Vec::new();
    for (name, part) in pairs {
        let entry = value.part(name.trim(), part);
        let cause = match entries.iter().find(|first| same_name(first.field, name)) {
            Some(first) => {
                format!("`{}` is given twice: first on line {}", excerpt(name), first.line())
            }
            None if entries.len() == MAX_ENTRIES => {
                format!("a list holds at most {MAX_ENTRIES} entries")
            }
            None if entry.field.is_empty() => "a name cannot be empty".into(),
            None if name.contains(char::REPLACEMENT_CHARACTER) => NOT_UTF_8.into(),
            None => {
                entries.push(entry);
                continue;
            }
        };
        return Err(entry.mistake_in_name(cause));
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
