//! The config in force, with the player's choices over it.

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::app::platform;
use crate::config::{Animation, Config, Overrides, Preferences, Setting, Theme, Values};
use crate::messages::{self, Language, Phrase, say, title};
use crate::rules::{Rules, Spec};

/// The language setting that follows the system.
const AUTOMATIC: &str = "auto";

pub fn plugin(app: &mut App) {
    app.add_observer(|adjust: On<Adjust>, mut settings: ResMut<Settings>| {
        settings.step(adjust.0, adjust.1)
    });
}

/// Steps a setting forwards or backwards.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Adjust(pub &'static Setting, pub i32);

/// It derefs to the value in force of each setting.
#[derive(Resource, Deref)]
pub struct Settings {
    pub config: Config,
    /// The player's config has had a mistake since the start, so this is the built-in one.
    pub config_is_stand_in: bool,
    /// The command line's choices over the stored ones, under those made since.
    overrides: Overrides,
    /// What the player set in the game, which alone is stored.
    chosen: Overrides,
    #[deref]
    in_force: Preferences,
    language: &'static Language,
    /// In percent: the most that the window has room for.
    pub largest_ui_scale: u32,
    /// A dropped skin. It is not stored, and goes when a theme is chosen.
    pub tried_on: Option<Theme>,
}

impl Settings {
    pub fn new(config: Config, given: &Overrides, chosen: Overrides) -> Self {
        let overrides = given.over(&chosen);
        let mut in_force = overrides.resolve(&config);
        in_force.animation &= overrides.animation.is_some() || !platform::prefers_reduced_motion();
        let language = messages::choose_language(Some(&in_force.language));
        Self {
            config,
            config_is_stand_in: false,
            overrides,
            chosen,
            in_force,
            language,
            largest_ui_scale: u32::MAX,
            tried_on: None,
        }
    }

    /// The player's own config, if it could be read.
    pub fn own_config(&self) -> Option<&Config> {
        (!self.config_is_stand_in).then_some(&self.config)
    }

    pub fn chosen(&self) -> &Overrides {
        &self.chosen
    }

    pub fn choose(&mut self, choices: &Overrides) {
        let (overrides, chosen) = (choices.over(&self.overrides), choices.over(&self.chosen));
        *self = Self {
            config_is_stand_in: self.config_is_stand_in,
            largest_ui_scale: self.largest_ui_scale,
            tried_on: self.tried_on.take().filter(|_| choices.theme.is_none()),
            ..Self::new(self.config.clone(), &overrides, chosen)
        };
    }

    /// Takes an edited config. `stored` gives the stored choices that stand under it.
    pub fn replace_config(&mut self, config: Config, stored: impl FnOnce(&Config) -> Overrides) {
        // Against a stand-in, every field that the player has set would look like an edit.
        if self.config_is_stand_in {
            self.overrides = self.overrides.without(&self.chosen);
            self.chosen = stored(&config);
        } else {
            self.overrides.yield_to_edits(&self.config, &config);
            self.chosen.yield_to_edits(&self.config, &config);
        }
        *self = Self::new(config, &self.overrides, self.chosen.clone());
    }

    /// The name of the level with this board, or "Custom".
    pub fn level_title(&self, spec: Spec) -> Phrase {
        let level = self.config.levels.iter().find(|level| level.spec == spec);
        level.map_or_else(|| say!("custom"), |level| title("level", &level.name))
    }

    pub fn theme(&self) -> &Theme {
        self.tried_on.as_ref().unwrap_or_else(|| self.overrides.theme(&self.config))
    }

    /// Whether the command line or the address asked for this very size.
    pub fn has_exact_cell_size(&self) -> bool {
        self.overrides.cell_size != self.chosen.cell_size
    }

    pub fn animation(&self) -> Animation {
        Animation { enabled: self.in_force.animation, ..self.config.animation }
    }

    pub fn language(&self) -> &'static Language {
        self.language
    }

    pub fn rules(&self) -> Rules {
        self.in_force.rules()
    }

    /// The value that applies, which for the interface size may be less than was asked for.
    fn shown_value(&self, setting: &Setting) -> Value {
        let ui_scale = self.ui_scale.min(self.largest_ui_scale);
        Preferences { ui_scale, ..self.in_force.clone() }.value(setting)
    }

    /// `None` for a setting that is no switch.
    pub fn is_on(&self, setting: &Setting) -> Option<bool> {
        Some(self.shown_value(setting).as_bool()? ^ (setting.values == Values::OppositeSwitch))
    }

    /// The value in force, in words.
    pub fn describe(&self, setting: &Setting) -> Phrase {
        if let Values::Numbers(_, _, unit) = setting.values {
            return say!(unit, value = self.shown_value(setting).as_u64().unwrap_or_default());
        }
        if let (Values::Themes, Some(skin)) = (&setting.values, &self.tried_on) {
            return skin.name.as_str().into();
        }
        match self.is_on(setting) {
            Some(true) => say!("on"),
            Some(false) => say!("off"),
            None => {
                let (mut options, place) = self.options(setting);
                options.swap_remove(place).1
            }
        }
    }

    /// In words. Of a range of numbers, only the largest.
    pub fn all_values(&self, setting: &Setting) -> Vec<Phrase> {
        match &setting.values {
            Values::Numbers(range, _, unit) => vec![say!(*unit, value = *range.end())],
            _ => self.options(setting).0.into_iter().map(|(_, name)| name).collect(),
        }
    }

    /// The values of a setting that has a list of them, their names, and which is in force.
    fn options(&self, setting: &Setting) -> (Vec<(&str, Phrase)>, usize) {
        let (options, current): (Vec<_>, _) = match setting.values {
            Values::Named(all) => (
                all.iter().map(|&(value, name)| (value, say!(name))).collect(),
                self.shown_value(setting),
            ),
            Values::Themes => {
                let names = self.config.themes.iter().map(|theme| theme.name.as_str());
                (names.map(|name| (name, title("theme", name))).collect(), json!(self.theme().name))
            }
            _ => {
                let known = messages::languages()
                    .iter()
                    .map(|known| (known.code, known.drawable_name().into()));
                (
                    [(AUTOMATIC, say!("language-auto"))].into_iter().chain(known).collect(),
                    self.shown_value(setting),
                )
            }
        };
        let place = options.iter().position(|&(value, _)| current == value);
        (options, place.unwrap_or(0))
    }

    fn step(&mut self, setting: &Setting, by: i32) {
        let value = match (&setting.values, self.shown_value(setting)) {
            (_, Value::Bool(on)) => json!(on ^ (by != 0)),
            (Values::Numbers(range, step, _), value) => {
                let stepped = value.as_i64().unwrap_or_default() + i64::from(by) * i64::from(*step);
                json!(stepped.clamp((*range.start()).into(), (*range.end()).into()))
            }
            _ => {
                let (options, place) = self.options(setting);
                json!(options[(place as i32 + by).rem_euclid(options.len() as i32) as usize].0)
            }
        };
        let mut choice = Overrides::default();
        choice.set(setting.name, value);
        self.choose(&choice);
    }
}
