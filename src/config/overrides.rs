//! The player's choices, laid over the config. Each setting is declared once, in the table here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{CELL_SIZES, Config, LONG_PRESSES, Theme, UI_SCALES, VOLUMES};
use crate::rules::{FirstClick, Guesses, Logic, Rules, Win};

/// A setting that the player changed, and what the config said at the time: null if it had a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: Value,
    pub over: Value,
}

/// A row of the table of settings.
#[derive(Debug, PartialEq)]
pub struct Setting {
    pub name: &'static str,
    pub group: Group,
    /// The message that names it.
    pub label: &'static str,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Look,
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

/// Declares each setting as `name: Type = its value in the config => group, label, values`.
macro_rules! settings {
    (|$config:ident| $($name:ident: $type:ty = $in_config:expr => $group:ident, $label:literal, $values:expr;)*) => {
        /// In the order in which they are listed.
        pub static SETTINGS: &[Setting] = &[$(
            Setting { name: stringify!($name), group: Group::$group, label: $label, values: $values },
        )*];

        /// The value in force of each setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Preferences {
            $(pub $name: $type,)*
        }

        impl Preferences {
            /// As it would be stored.
            pub fn value(&self, setting: &Setting) -> Value {
                match setting.name {
                    $(stringify!($name) => json!(self.$name),)*
                    _ => Value::Null,
                }
            }
        }

        /// What the command line and the settings screen changed, and nothing else.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Overrides {
            $(pub $name: Option<$type>,)*
        }

        impl Overrides {
            pub fn resolve(&self, $config: &Config) -> Preferences {
                Preferences { $($name: self.$name.as_ref().unwrap_or(&$in_config).clone(),)* }
            }

            /// These choices, and those of `base` where there is none.
            pub fn over(&self, base: &Self) -> Self {
                Self { $($name: self.$name.as_ref().or(base.$name.as_ref()).cloned(),)* }
            }

            /// These choices, but for those that `other` has too.
            pub fn without(&self, other: &Self) -> Self {
                Self { $($name: self.$name.clone().filter(|_| self.$name != other.$name),)* }
            }

            /// Drops each choice whose field was edited from `old` to `new`, so that an edit to the
            /// config is never hidden by an older choice.
            pub fn yield_to_edits(&mut self, old: &Config, new: &Config) {
                let (old, new) = (Self::config_values(old), Self::config_values(new));
                $(self.$name.take_if(|_| old[stringify!($name)] != new[stringify!($name)]);)*
            }

            pub fn config_values($config: &Config) -> BTreeMap<&'static str, Value> {
                BTreeMap::from([$((stringify!($name), json!($in_config)),)*])
            }

            pub fn choices(&self, config: Option<&Config>) -> BTreeMap<&'static str, Choice> {
                let all = [$(self.$name.as_ref().map(|value| {
                    (stringify!($name), Choice { value: json!(value), over: json!(config.map(|$config| &$in_config)) })
                }),)*];
                all.into_iter().flatten().collect()
            }

            /// A value that does not suit the setting is no choice.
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
settings! { |config|
    theme: String = config.theme().name => Look, "setting-theme", Values::Themes;
    language: String = config.language => Look, "setting-language", Values::Languages;
    cell_size: u32 = config.cell_size
        => Look, "setting-cell-size", Values::Numbers(CELL_SIZES, 4, "value-pixels");
    first_click: FirstClick = config.rules.first_click => Game, "setting-first-click", Values::Named(&[
        ("opening", "first-click-opening"), ("safe", "first-click-safe"), ("any", "first-click-any"),
    ]);
    no_guess: bool = config.rules.no_guess => Game, "setting-no-guess", Values::Switch;
    logic: Logic = config.rules.logic => Game, "setting-logic", Values::Named(&[
        ("any", "logic-any"), ("single", "logic-single"), ("pairs", "logic-pairs"), ("hard", "logic-hard"),
    ]);
    guesses: Guesses = config.rules.guesses => Game, "setting-guesses", Values::Named(&[
        ("luck", "guesses-luck"), ("fair", "guesses-fair"), ("strict", "guesses-strict"),
    ]);
    click_chords: bool = config.rules.click_chords => Game, "setting-click-chords", Values::Switch;
    question_marks: bool = config.rules.question_marks => Game, "setting-question-marks", Values::Switch;
    click_flags: bool = config.rules.click_flags => Routine, "setting-click-flags", Values::Switch;
    dim_numbers: bool = config.routine.dim_numbers => Routine, "setting-dim-numbers", Values::Switch;
    keys_at_pointer: bool = config.routine.keys_at_pointer
        => Routine, "setting-keys-at-pointer", Values::Switch;
    hide_clock: bool = config.routine.hide_clock => Routine, "setting-hide-clock", Values::Switch;
    hide_aids: bool = config.routine.hide_aids => Routine, "setting-hide-aids", Values::Switch;
    live_counters: bool = config.routine.live_counters => Routine, "setting-live-counters", Values::Switch;
    instant_restart: bool = config.routine.instant_restart
        => Routine, "setting-instant-restart", Values::Switch;
    volume: u32 = config.sound.volume
        => Sound, "setting-volume", Values::Numbers(VOLUMES, 10, "value-percent");
    muted: bool = config.sound.muted => Sound, "setting-muted", Values::Switch;
    animation: bool = config.animation.enabled
        => Accessibility, "setting-reduce-motion", Values::OppositeSwitch;
    ui_scale: u32 = config.accessibility.ui_scale
        => Accessibility, "setting-ui-scale", Values::Numbers(UI_SCALES, 25, "value-percent");
    swap_buttons: bool = config.accessibility.swap_buttons
        => Accessibility, "setting-swap-buttons", Values::Switch;
    long_press_ms: u32 = config.accessibility.long_press_ms
        => Accessibility, "setting-long-press", Values::Numbers(LONG_PRESSES, 100, "value-ms");
    win: Win = config.rules.win => HouseRules, "setting-win", Values::Named(&[
        ("reveal", "win-reveal"), ("flags", "win-flags"), ("either", "win-either"),
    ]);
    no_enclosed_mines: bool = config.rules.no_enclosed_mines
        => HouseRules, "setting-no-enclosed-mines", Values::Switch;
    open_neighbours: bool = config.rules.open_neighbours
        => HouseRules, "setting-open-neighbours", Values::Switch;
    cheat: bool = config.rules.cheat => HouseRules, "setting-cheat", Values::Switch;
}

impl Overrides {
    pub fn theme<'a>(&self, config: &'a Config) -> &'a Theme {
        let chosen = self.theme.as_ref().and_then(|name| config.theme_named(name).ok());
        chosen.unwrap_or_else(|| config.theme())
    }

    /// Each setting's value as it would be stored, under these rules and otherwise as in `config`.
    pub fn values_of(rules: Rules, config: &Config) -> BTreeMap<&'static str, Value> {
        let mut config = config.clone();
        config.rules = rules;
        Self::config_values(&config)
    }

    pub fn rules(&self, config: &Config) -> Rules {
        self.resolve(config).rules()
    }
}

impl Preferences {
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
