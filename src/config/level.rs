//! The named boards of the title screen.

use super::ConfigError;
use super::section::Section;
use super::value::ConfigValue;
use crate::rules::{MAX_SIDE, Spec};
use crate::text_file::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub name: String,
    pub spec: Spec,
}

/// Reads one entry of `levels`. A number that it leaves out comes from `built_in`.
pub fn read_spec(entry: ConfigValue, built_in: Option<Spec>) -> Result<Spec, ConfigError> {
    let name = excerpt(entry.field);
    let fields = ["width", "height", "mines"];
    let [width, height, mines] = Section::with(entry, |it| Ok(fields.map(|field| it.take(field))))?;

    let number = |field, given: Option<ConfigValue>, most, inherit: fn(Spec) -> u32| match given {
        Some(value) => value.number(1..=most),
        None => built_in.map(inherit).ok_or_else(|| {
            entry.mistake_in_name(format!(
                "level \"{name}\" lacks `{field}`: a new level needs width, height and mines"
            ))
        }),
    };
    let width = number("width", width, MAX_SIDE, |spec| spec.size().width.into())?;
    let height = number("height", height, MAX_SIDE, |spec| spec.size().height.into())?;
    // The true limit on mines depends on the size, so `Spec` words it.
    let count = match mines.and_then(ConfigValue::parse) {
        Some(count) => count,
        None => number("mines", mines, (width * height - 1).max(1), Spec::mines)?,
    };
    Spec::new(width, height, count).map_err(|error| {
        mines.unwrap_or(entry).mistake(format!("level \"{name}\" is impossible: {error}"))
    })
}
