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

use super::text::ConfigText;
use super::{Colour, ConfigError};
use crate::text_file::excerpt;

pub const NOT_UTF_8: &str = "a letter here cannot be read: save the file as UTF-8";

#[derive(Clone, Copy)]
pub struct ConfigValue<'a> {
    source: &'a ConfigText<'a>,
    /// The field that holds the value, for messages.
    pub field: &'a str,
    pub ron: &'a str,
}

impl<'a> ConfigValue<'a> {
    pub fn root(source: &'a ConfigText<'a>) -> Result<Option<Self>, ConfigError> {
        Ok(source.root()?.map(|root| Self {
            source,
            field: "the config",
            ron: root.trim().get_ron(),
        }))
    }

    /// A value inside this one.
    pub fn part(self, field: &'a str, part: &'a RawValue) -> Self {
        Self { source: self.source, field, ron: part.trim().get_ron() }
    }

    /// The value itself, what `Some(..)` wraps, or nothing for `None`.
    pub fn unwrap_option(self) -> Option<Self> {
        let option = self.parse::<Option<&RawValue>>();
        option.map_or(Some(self), |option| option.map(|inner| self.part(self.field, inner)))
    }

    pub fn line(self) -> usize {
        self.source.line_of(self.ron)
    }

    pub fn mistake(self, cause: impl Display) -> ConfigError {
        self.source.mistake(self.ron, cause)
    }

    /// A mistake in the name before the value, which may stand on an earlier line.
    pub fn mistake_in_name(self, cause: impl Display) -> ConfigError {
        self.source.mistake(self.field, cause)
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
            return Err(self.mistake(NOT_UTF_8));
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
