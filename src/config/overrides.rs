//! The settings, as the config gives them and as the player's choices are laid over that. Each is
//! declared once, in the table here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::section::Section;
use super::value::ConfigValue;
use super::{CELL_SIZES, Config, ConfigError, LONG_PRESSES, Theme, UI_SCALES, VOLUMES};
use crate::rules::{FirstClick, Guesses, Logic, Rules, Win};

/// A setting that the player changed, and what the config said at the time: null if it had a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenSetting {
    pub value: Value,
    pub over: Value,
}

/// A row of the table of settings.
#[derive(Debug, PartialEq)]
pub struct Setting {
    pub name: &'static str,
    pub group: SettingGroup,
    /// The message that names it.
    pub label: &'static str,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingGroup {
    Look,
    /// Chosen on the title screen.
    Deal,
    Game,
    Routine,
    Sound,
    Accessibility,
    HouseRules,
}

#[derive(Debug, PartialEq)]
pub enum Values {
    Switch,
    /// A switch whose label names the opposite of its field.
    OppositeSwitch,
    /// The range, the step, and the message that gives a number its unit.
    Numbers(RangeInclusive<u32>, u32, &'static str),
    /// Each value as it is stored, and the message that names it.
    Named(&'static [(&'static str, &'static str)]),
    Themes,
    Languages,
}

impl Setting {
    /// # Panics
    ///
    /// If the table has no such setting.
    pub fn named(name: &str) -> &'static Self {
        SETTINGS.iter().find(|setting| setting.name == name).expect("the setting is in the table")
    }

    fn allows(&self, value: &Value) -> bool {
        let Values::Numbers(range, ..) = &self.values else { return true };
        value
            .as_u64()
            .and_then(|number| number.try_into().ok())
            .is_some_and(|number| range.contains(&number))
    }
}

impl Values {
    fn read<T: DeserializeOwned>(&self, given: ConfigValue) -> Result<T, ConfigError> {
        let checked = match self {
            Self::Named(_) => return given.choice(),
            Self::Switch | Self::OppositeSwitch => json!(given.switch()?),
            Self::Numbers(range, ..) => json!(given.number(range.clone())?),
            Self::Themes | Self::Languages => json!(given.text()?),
        };
        serde_json::from_value(checked).map_err(|error| given.mistake(error))
    }
}

/// Declares each setting as `name: Type in "its section of the config" => group, label, values`.
/// `Draft` itself reads the few that name no section.
macro_rules! settings {
    ($($name:ident: $type:ident $(in $section:literal)? => $group:ident, $label:literal, $values:expr;)*) => {
        /// In the order in which they are listed.
        pub static SETTINGS: &[Setting] = &[$(
            Setting { name: stringify!($name), group: SettingGroup::$group, label: $label, values: $values },
        )*];

        /// A value for each setting.
        #[derive(Clone, Debug, Default, PartialEq, Hash, Serialize)]
        pub struct Preferences {
            $(pub $name: $type,)*
        }

        impl Preferences {
            /// Takes the settings that belong in the config's section of this name.
            pub(super) fn read(&mut self, name: &str, section: &mut Section) -> Result<(), ConfigError> {
                $($(if name == $section {
                    section.read(stringify!($name), &mut self.$name, |given| $values.read(given))?;
                })?)*
                Ok(())
            }
        }

        /// What the command line and the settings screen changed, and nothing else.
        #[derive(Clone, Debug, Default, PartialEq, Serialize)]
        pub struct Overrides {
            $(pub $name: Option<$type>,)*
        }

        impl Overrides {
            pub fn resolve(&self, config: &Config) -> Preferences {
                Preferences { $($name: self.$name.as_ref().unwrap_or(&config.preferences.$name).clone(),)* }
            }

            /// These choices, and those of `base` where there is none.
            pub fn over(&self, base: &Self) -> Self {
                Self { $($name: self.$name.as_ref().or(base.$name.as_ref()).cloned(),)* }
            }

            /// These choices, without those that `other` has too.
            pub fn without(&self, other: &Self) -> Self {
                Self { $($name: self.$name.clone().filter(|_| self.$name != other.$name),)* }
            }

            /// Drops each choice whose field was edited from `old` to `new`, so that an edit to the
            /// config is never hidden by an older choice.
            pub fn yield_to_edits(&mut self, old: &Config, new: &Config) {
                $(self.$name.take_if(|_| old.preferences.$name != new.preferences.$name);)*
            }

            /// A value that does not suit the setting clears the choice.
            pub fn set(&mut self, name: &str, value: Value) {
                match name {
                    $(stringify!($name) => {
                        let allowed = Setting::named(name).allows(&value);
                        self.$name = serde_json::from_value(value).ok().filter(|_| allowed);
                    })*
                    _ => {}
                }
            }
        }
    };
}

// The names, and the values as serde writes them, are stored: renaming one loses players' choices.
settings! {
    theme: String => Look, "setting-theme", Values::Themes;
    language: String => Look, "setting-language", Values::Languages;
    cell_size: u32 => Look, "setting-cell-size", Values::Numbers(CELL_SIZES, 4, "value-pixels");
    first_click: FirstClick in "rules" => Game, "setting-first-click", Values::Named(&[
        ("opening", "first-click-opening"), ("safe", "first-click-safe"), ("any", "first-click-any"),
    ]);
    no_guess: bool in "rules" => Deal, "setting-no-guess", Values::Switch;
    logic: Logic in "rules" => Deal, "setting-logic", Values::Named(&[
        ("any", "logic-any"), ("single", "logic-single"), ("pairs", "logic-pairs"), ("hard", "logic-hard"),
    ]);
    guesses: Guesses in "rules" => Deal, "setting-guesses", Values::Named(&[
        ("luck", "guesses-luck"), ("fair", "guesses-fair"), ("strict", "guesses-strict"),
    ]);
    click_chords: bool in "rules" => Game, "setting-click-chords", Values::Switch;
    question_marks: bool in "rules" => Game, "setting-question-marks", Values::Switch;
    click_flags: bool in "rules" => Routine, "setting-click-flags", Values::Switch;
    dim_numbers: bool in "routine" => Routine, "setting-dim-numbers", Values::Switch;
    keys_at_pointer: bool in "routine" => Routine, "setting-keys-at-pointer", Values::Switch;
    hide_clock: bool in "routine" => Routine, "setting-hide-clock", Values::Switch;
    hide_aids: bool in "routine" => Routine, "setting-hide-aids", Values::Switch;
    live_counters: bool in "routine" => Routine, "setting-live-counters", Values::Switch;
    instant_restart: bool in "routine" => Routine, "setting-instant-restart", Values::Switch;
    volume: u32 in "sound" => Sound, "setting-volume", Values::Numbers(VOLUMES, 10, "value-percent");
    muted: bool in "sound" => Sound, "setting-muted", Values::Switch;
    animation: bool => Accessibility, "setting-reduce-motion", Values::OppositeSwitch;
    ui_scale: u32 in "accessibility"
        => Accessibility, "setting-ui-scale", Values::Numbers(UI_SCALES, 25, "value-percent");
    swap_buttons: bool in "accessibility" => Game, "setting-swap-buttons", Values::Switch;
    long_press_ms: u32 in "accessibility"
        => Game, "setting-long-press", Values::Numbers(LONG_PRESSES, 100, "value-ms");
    win: Win in "rules" => HouseRules, "setting-win", Values::Named(&[
        ("reveal", "win-reveal"), ("flags", "win-flags"), ("either", "win-either"),
    ]);
    no_enclosed_mines: bool in "rules" => HouseRules, "setting-no-enclosed-mines", Values::Switch;
    open_neighbours: bool in "rules" => HouseRules, "setting-open-neighbours", Values::Switch;
    cheat: bool in "rules" => HouseRules, "setting-cheat", Values::Switch;
}

impl Overrides {
    pub fn theme<'a>(&self, config: &'a Config) -> &'a Theme {
        let chosen = self.theme.as_ref().and_then(|name| config.theme_named(name).ok());
        chosen.unwrap_or_else(|| config.theme())
    }

    pub fn rules(&self, config: &Config) -> Rules {
        self.resolve(config).rules()
    }

    pub fn choices(&self, config: Option<&Config>) -> BTreeMap<&'static str, ChosenSetting> {
        let (chosen, in_config) = (json!(self), json!(config.map(|config| &config.preferences)));
        let choice =
            |name| ChosenSetting { value: chosen[name].clone(), over: in_config[name].clone() };
        let all = SETTINGS.iter().map(|setting| (setting.name, choice(setting.name)));
        all.filter(|(_, choice)| !choice.value.is_null()).collect()
    }
}

impl Preferences {
    /// The setting's value, in the form in which it is stored.
    pub fn value(&self, setting: &Setting) -> Value {
        json!(self)[setting.name].take()
    }

    pub fn rules(&self) -> Rules {
        Rules {
            first_click: self.first_click,
            question_marks: self.question_marks,
            click_chords: self.click_chords,
            win: self.win,
            no_enclosed_mines: self.no_enclosed_mines,
            open_neighbours: self.open_neighbours,
            no_guess: self.no_guess,
            logic: self.logic,
            cheat: self.cheat,
            guesses: self.guesses,
            click_flags: self.click_flags,
        }
    }
}
