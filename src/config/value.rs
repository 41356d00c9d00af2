//! One value of the file, read as the kind that its field needs.
//!
//! A value stays a slice of the source until it is read, so a mistake that only shows later, such
//! as an unknown theme, still knows its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use super::syntax::Source;
use super::{Colour, ConfigError};
use crate::text_file::excerpt;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a Source<'a>,
    /// The field that holds the value, for messages.
    field: &'a str,
    ron: &'a str,
}

impl<'a> Value<'a> {
    pub fn root(source: &'a Source<'a>) -> Result<Option<Self>, ConfigError> {
        Ok(source.root()?.map(|ron| Self { source, field: "the config", ron }))
    }

    /// A value inside this one.
    pub fn part(self, field: &'a str, part: &'a RawValue) -> Self {
        Self { source: self.source, field, ron: part.get_ron().trim() }
    }

    /// The value itself, what `Some(..)` wraps, or nothing for `None`.
    pub fn unwrap_option(self) -> Option<Self> {
        if !self.ron.starts_with("Some") && self.ron != "None" {
            return Some(self);
        }
        match self.parse::<Option<&RawValue>>() {
            Some(option) => option.map(|inner| self.part(self.field, inner)),
            None => Some(self),
        }
    }

    pub fn field(self) -> &'a str {
        self.field
    }

    pub fn ron(self) -> &'a str {
        self.ron
    }

    pub fn line(self) -> usize {
        self.source.line_at(self.source.offset_of(self.ron))
    }

    pub fn mistake(self, cause: impl Display) -> ConfigError {
        self.source.mistake(self.source.offset_of(self.ron), cause)
    }

    /// A mistake in the name before the value, which may stand on an earlier line.
    pub fn mistake_in_name(self, cause: impl Display) -> ConfigError {
        let before = &self.source.code()[..self.source.offset_of(self.ron)];
        self.source.mistake(before.trim_end_matches([' ', '\n', ':']).len(), cause)
    }

    pub fn must_be(self, expected: impl Display) -> ConfigError {
        let (field, found) = (excerpt(self.field), excerpt(self.ron));
        self.mistake(format!("{field} must be {expected}, not {found}"))
    }

    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        ron::from_str(self.ron).ok()
    }

    pub fn switch(self) -> Result<bool, ConfigError> {
        self.parse().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn number(self, range: RangeInclusive<u32>) -> Result<u32, ConfigError> {
        self.parse().filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn text(self) -> Result<String, ConfigError> {
        let text: String = self.parse().ok_or_else(|| self.must_be("text in double quotes"))?;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.mistake("a letter here cannot be read: save the file as UTF-8"));
        }
        Ok(text)
    }

    pub fn colour(self) -> Result<Colour, ConfigError> {
        let colour = self.parse::<String>().and_then(|text| Colour::from_hex(&text));
        colour.ok_or_else(|| self.must_be("a colour written \"#rrggbb\" or \"#rgb\""))
    }

    /// A variant of a plain enum, bare or quoted, in either case.
    pub fn choice<T: DeserializeOwned>(self) -> Result<T, ConfigError> {
        let word = self.parse::<String>().as_deref().unwrap_or(self.ron).trim().to_lowercase();
        T::deserialize(StrDeserializer::new(&word)).map_err(|error| match error {
            ron::Error::NoSuchEnumVariant { expected, .. } => self.must_be(expected.join(" or ")),
            _ => self.must_be("a single word"),
        })
    }

    pub fn list(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self.parse()?;
        Some(items.into_iter().map(|item| self.part(self.field, item)).collect())
    }
}
