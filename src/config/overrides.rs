//! The player's choices, laid over the config.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Animation, CELL_SIZES, Config, LONG_PRESSES, Theme, UI_SCALES, VOLUMES};
use crate::rules::{FirstClick, Logic, Rules, Win};

/// A setting that the player changed, and what the config said at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: Value,
    pub over: Value,
}

/// Declares each setting as `name: Type = its value in the config`.
macro_rules! overrides {
    (|$config:ident| $($name:ident: $type:ty = $in_config:expr,)*) => {
        /// What the command line and the settings screen changed, and nothing else.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Overrides {
            $(pub $name: Option<$type>,)*
        }

        impl Overrides {
            /// These choices, and those of `base` where there is none.
            pub fn over(&self, base: &Self) -> Self {
                Self { $($name: self.$name.as_ref().or(base.$name.as_ref()).cloned(),)* }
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

            pub fn choices(&self, $config: &Config) -> BTreeMap<&'static str, Choice> {
                let all = [$(self.$name.as_ref().map(|value| {
                    (stringify!($name), Choice { value: json!(value), over: json!($in_config) })
                }),)*];
                all.into_iter().flatten().collect()
            }

            /// A value that does not suit the setting is no choice.
            pub fn set(&mut self, name: &str, value: Value) {
                match name {
                    $(stringify!($name) => self.$name = serde_json::from_value(value).ok(),)*
                    _ => {}
                }
                self.cell_size.take_if(|size| !CELL_SIZES.contains(size));
                self.volume.take_if(|volume| !VOLUMES.contains(volume));
                self.ui_scale.take_if(|scale| !UI_SCALES.contains(scale));
                self.long_press_ms.take_if(|time| !LONG_PRESSES.contains(time));
            }
        }
    };
}

// The names, and the values as serde writes them, are stored: renaming one loses players' choices.
overrides! { |config|
    theme: String = config.theme().name,
    cell_size: u32 = config.cell_size,
    animation: bool = config.animation.enabled,
    first_click: FirstClick = config.rules.first_click,
    question_marks: bool = config.rules.question_marks,
    click_chords: bool = config.rules.click_chords,
    win: Win = config.rules.win,
    no_enclosed_mines: bool = config.rules.no_enclosed_mines,
    open_neighbours: bool = config.rules.open_neighbours,
    cheat: bool = config.rules.cheat,
    no_guess: bool = config.rules.no_guess,
    logic: Logic = config.rules.logic,
    language: String = config.language,
    volume: u32 = config.sound.volume,
    muted: bool = config.sound.muted,
    ui_scale: u32 = config.accessibility.ui_scale,
    swap_buttons: bool = config.accessibility.swap_buttons,
    long_press_ms: u32 = config.accessibility.long_press_ms,
}

impl Overrides {
    pub fn theme<'a>(&self, config: &'a Config) -> &'a Theme {
        let chosen = self.theme.as_ref().and_then(|name| config.theme_named(name).ok());
        chosen.unwrap_or_else(|| config.theme())
    }

    pub fn cell_size(&self, config: &Config) -> u32 {
        self.cell_size.unwrap_or(config.cell_size)
    }

    pub fn language<'a>(&'a self, config: &'a Config) -> &'a str {
        self.language.as_ref().unwrap_or(&config.language)
    }

    pub fn volume(&self, config: &Config) -> u32 {
        self.volume.unwrap_or(config.sound.volume)
    }

    pub fn muted(&self, config: &Config) -> bool {
        self.muted.unwrap_or(config.sound.muted)
    }

    pub fn ui_scale(&self, config: &Config) -> u32 {
        self.ui_scale.unwrap_or(config.accessibility.ui_scale)
    }

    pub fn swap_buttons(&self, config: &Config) -> bool {
        self.swap_buttons.unwrap_or(config.accessibility.swap_buttons)
    }

    pub fn long_press_ms(&self, config: &Config) -> u32 {
        self.long_press_ms.unwrap_or(config.accessibility.long_press_ms)
    }

    pub fn animation(&self, config: &Config) -> Animation {
        let enabled = self.animation.unwrap_or(config.animation.enabled);
        Animation { enabled, ..config.animation }
    }

    pub fn rules(&self, config: &Config) -> Rules {
        let base = config.rules;
        Rules {
            first_click: self.first_click.unwrap_or(base.first_click),
            question_marks: self.question_marks.unwrap_or(base.question_marks),
            click_chords: self.click_chords.unwrap_or(base.click_chords),
            win: self.win.unwrap_or(base.win),
            no_enclosed_mines: self.no_enclosed_mines.unwrap_or(base.no_enclosed_mines),
            open_neighbours: self.open_neighbours.unwrap_or(base.open_neighbours),
            no_guess: self.no_guess.unwrap_or(base.no_guess),
            logic: self.logic.unwrap_or(base.logic),
            cheat: self.cheat.unwrap_or(base.cheat),
        }
    }
}
