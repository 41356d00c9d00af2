//! The config in force, with the player's choices over it.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::action::Action;
use super::host;
use super::state::{Frame, Phase, Step};
use crate::config::{
    Animation, CELL_SIZES, Config, LONG_PRESSES, Overrides, Theme, UI_SCALES, VOLUMES,
};
use crate::messages::{self, say, title};
use crate::rules::{FirstClick, Logic, Rules, Spec, Win};

#[derive(Resource)]
pub struct Settings {
    pub config: Config,
    /// The command line's choices over the stored ones, under those made since.
    pub overrides: Overrides,
    /// What the player set in the game, which alone is stored.
    pub chosen: Overrides,
    /// The player's config has had a mistake since the start, so stored choices are left alone.
    pub config_is_stand_in: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme,
    CellSize,
    Animation,
    FirstClick,
    QuestionMarks,
    ClickChords,
    NoGuess,
    Logic,
    Win,
    NoEnclosedMines,
    OpenNeighbours,
    Cheat,
    Language,
    Volume,
    Muted,
    UiScale,
    SwapButtons,
    LongPress,
}

const AUTOMATIC: &str = "auto";
/// The menus need this many logical pixels each way, which limits their scale in a small window.
const SMALLEST_SCREEN: f32 = 320.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, adjust_settings.in_set(Phase::Act))
        .add_systems(Update, apply_settings.after(Frame::Input).before(Frame::Layout));
}

fn adjust_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        if let Action::Adjust(setting, by) = *action {
            settings.adjust(setting, by);
        }
    }
}

fn apply_settings(settings: Res<Settings>, window: Single<&Window>, mut ui_scale: ResMut<UiScale>) {
    if settings.is_changed() {
        settings.apply_language();
    }
    let most = (window.size().min_element() / SMALLEST_SCREEN).max(1.0);
    ui_scale
        .reborrow()
        .map_unchanged(|scale| &mut scale.0)
        .set_if_neq(settings.ui_scale().min(most));
}

impl Settings {
    pub fn new(config: Config, given: &Overrides, chosen: Overrides) -> Self {
        Self { config, overrides: given.over(&chosen), chosen, config_is_stand_in: false }
    }

    /// The name of the level with this board, or "Custom".
    pub fn level_title(&self, spec: Spec) -> String {
        let level = self.config.levels.iter().find(|level| level.spec == spec);
        level.map_or_else(|| say!("custom"), |level| title("level", &level.name))
    }

    pub fn theme(&self) -> &Theme {
        self.overrides.theme(&self.config)
    }

    pub fn cell_size(&self) -> u32 {
        self.overrides.cell_size(&self.config)
    }

    pub fn animation(&self) -> Animation {
        let animation = self.overrides.animation(&self.config);
        let unwanted = self.overrides.animation.is_none() && host::prefers_reduced_motion();
        Animation { enabled: animation.enabled && !unwanted, ..animation }
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<&str> {
        Some(self.overrides.language(&self.config)).filter(|&code| code != AUTOMATIC)
    }

    pub fn apply_language(&self) {
        messages::set_language(self.language());
        host::set_page_language(messages::language());
    }

    pub fn ui_scale(&self) -> f32 {
        self.overrides.ui_scale(&self.config) as f32 / 100.0
    }

    pub fn rules(&self) -> Rules {
        self.overrides.rules(&self.config)
    }

    pub fn adjust(&mut self, setting: Setting, by: i32) {
        let (rules, mut choice) = (self.rules(), Overrides::default());
        let (now, config) = (&self.overrides, &self.config);
        match setting {
            Setting::Theme => {
                let names: Vec<_> = self.config.themes.iter().map(|theme| &theme.name).collect();
                choice.theme = Some(cycle(&names, &self.theme().name, by).clone());
            }
            Setting::CellSize => choice.cell_size = stepped(self.cell_size(), by * 4, CELL_SIZES),
            Setting::Volume => choice.volume = stepped(now.volume(config), by * 10, VOLUMES),
            Setting::UiScale => choice.ui_scale = stepped(now.ui_scale(config), by * 25, UI_SCALES),
            Setting::LongPress => {
                choice.long_press_ms = stepped(now.long_press_ms(config), by * 100, LONG_PRESSES)
            }
            Setting::Muted => choice.muted = Some(!now.muted(config)),
            Setting::SwapButtons => choice.swap_buttons = Some(!now.swap_buttons(config)),
            Setting::Language => {
                let codes: Vec<_> = [AUTOMATIC]
                    .into_iter()
                    .chain(messages::languages().iter().map(|language| language.code))
                    .collect();
                choice.language = Some(cycle(&codes, now.language(config), by).to_owned());
            }
            Setting::Animation => choice.animation = Some(!self.animation().enabled),
            Setting::FirstClick => {
                let all = [FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
                choice.first_click = Some(cycle(&all, rules.first_click, by));
            }
            Setting::Win => {
                choice.win = Some(cycle(&[Win::Reveal, Win::Flags, Win::Either], rules.win, by))
            }
            Setting::NoEnclosedMines => choice.no_enclosed_mines = Some(!rules.no_enclosed_mines),
            Setting::OpenNeighbours => choice.open_neighbours = Some(!rules.open_neighbours),
            Setting::Cheat => choice.cheat = Some(!rules.cheat),
            Setting::NoGuess => choice.no_guess = Some(!rules.no_guess),
            Setting::Logic => {
                choice.logic = Some(cycle(
                    &[Logic::Any, Logic::Single, Logic::Pairs, Logic::Hard],
                    rules.logic,
                    by,
                ))
            }
            Setting::QuestionMarks => choice.question_marks = Some(!rules.question_marks),
            Setting::ClickChords => choice.click_chords = Some(!rules.click_chords),
        }
        (self.overrides, self.chosen) = (choice.over(&self.overrides), choice.over(&self.chosen));
    }
}

fn stepped(value: u32, by: i32, range: RangeInclusive<u32>) -> Option<u32> {
    Some(value.saturating_add_signed(by).clamp(*range.start(), *range.end()))
}

fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let at = all.iter().position(|&value| value == current).unwrap_or(0) as i32;
    all[(at + by).rem_euclid(all.len() as i32) as usize]
}
