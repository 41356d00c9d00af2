//! The `rules`, `routine`, `animation` and `accessibility` sections. A new field is one more `read` line.

use std::time::Duration;

use super::section::Section;
use super::value::Value;
use super::{ConfigError, LONG_PRESSES, UI_SCALES};
use crate::rules::Rules;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Accessibility {
    /// In percent.
    pub ui_scale: u32,
    pub swap_buttons: bool,
    pub long_press_ms: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Routine {
    pub dim_numbers: bool,
    pub keys_at_pointer: bool,
    pub hide_clock: bool,
    pub hide_aids: bool,
    pub live_counters: bool,
    pub instant_restart: bool,
}

pub fn read_rules(value: Value, rules: &mut Rules) -> Result<(), ConfigError> {
    let mut section = Section::new(value)?;
    section.read("first_click", &mut rules.first_click, Value::choice)?;
    section.read("question_marks", &mut rules.question_marks, Value::switch)?;
    section.read("click_chords", &mut rules.click_chords, Value::switch)?;
    section.read("win", &mut rules.win, Value::choice)?;
    section.read("no_enclosed_mines", &mut rules.no_enclosed_mines, Value::switch)?;
    section.read("open_neighbours", &mut rules.open_neighbours, Value::switch)?;
    section.read("cheat", &mut rules.cheat, Value::switch)?;
    section.read("no_guess", &mut rules.no_guess, Value::switch)?;
    section.read("logic", &mut rules.logic, Value::choice)?;
    section.read("guesses", &mut rules.guesses, Value::choice)?;
    section.read("click_flags", &mut rules.click_flags, Value::switch)?;
    section.finish()
}

pub fn read_routine(value: Value, routine: &mut Routine) -> Result<(), ConfigError> {
    let mut section = Section::new(value)?;
    section.read("dim_numbers", &mut routine.dim_numbers, Value::switch)?;
    section.read("keys_at_pointer", &mut routine.keys_at_pointer, Value::switch)?;
    section.read("hide_clock", &mut routine.hide_clock, Value::switch)?;
    section.read("hide_aids", &mut routine.hide_aids, Value::switch)?;
    section.read("live_counters", &mut routine.live_counters, Value::switch)?;
    section.read("instant_restart", &mut routine.instant_restart, Value::switch)?;
    section.finish()
}

pub fn read_animation(value: Value, animation: &mut Animation) -> Result<(), ConfigError> {
    let mut section = Section::new(value)?;
    section.read("enabled", &mut animation.enabled, Value::switch)?;
    section.read("ripple_step_ms", &mut animation.ripple_step, milliseconds)?;
    section.read("ripple_max_ms", &mut animation.ripple_max, milliseconds)?;
    section.read("reveal_ms", &mut animation.reveal, milliseconds)?;
    section.read("flag_ms", &mut animation.flag, milliseconds)?;
    section.read("explosion_ms", &mut animation.explosion, milliseconds)?;
    section.read("win_ms", &mut animation.win, milliseconds)?;
    section.finish()
}

pub fn read_accessibility(value: Value, access: &mut Accessibility) -> Result<(), ConfigError> {
    let mut section = Section::new(value)?;
    section.read("ui_scale", &mut access.ui_scale, |scale| scale.number(UI_SCALES))?;
    section.read("swap_buttons", &mut access.swap_buttons, Value::switch)?;
    section.read("long_press_ms", &mut access.long_press_ms, |time| time.number(LONG_PRESSES))?;
    section.finish()
}

fn milliseconds(value: Value) -> Result<Duration, ConfigError> {
    Ok(Duration::from_millis(value.number(0..=MAX_MILLISECONDS)?.into()))
}
