//! The `animation` section.

use std::time::Duration;

use super::ConfigError;
use super::section::Section;
use super::value::ConfigValue;

const MAX_MILLISECONDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Animation {
    pub enabled: bool,
    /// The delay from one ring of a cascade to the next.
    pub ripple_step: Duration,
    /// The most that a cascade's delays add up to.
    pub ripple_max: Duration,
    pub reveal: Duration,
    pub flag: Duration,
    pub explosion: Duration,
    pub win: Duration,
}

pub fn read_animation(section: &mut Section, animation: &mut Animation) -> Result<(), ConfigError> {
    section.read("enabled", &mut animation.enabled, ConfigValue::switch)?;
    section.read("ripple_step_ms", &mut animation.ripple_step, milliseconds)?;
    section.read("ripple_max_ms", &mut animation.ripple_max, milliseconds)?;
    section.read("reveal_ms", &mut animation.reveal, milliseconds)?;
    section.read("flag_ms", &mut animation.flag, milliseconds)?;
    section.read("explosion_ms", &mut animation.explosion, milliseconds)?;
    section.read("win_ms", &mut animation.win, milliseconds)
}

fn milliseconds(value: ConfigValue) -> Result<Duration, ConfigError> {
    Ok(Duration::from_millis(value.number(0..=MAX_MILLISECONDS)?.into()))
}
