//! The config in force, with the player's choices over it.

use bevy::prelude::*;

use crate::config::{Animation, CELL_SIZES, Config, Overrides, Theme};
use crate::messages::{say, title};
use crate::rules::{FirstClick, Logic, Rules, Spec, Win};

#[derive(Resource)]
pub struct Settings {
    pub config: Config,
    /// The command line's choices over the stored ones, under those made since.
    pub overrides: Overrides,
    /// What the player set in the game, which alone is stored.
    pub chosen: Overrides,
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
}

const CELL_SIZE_STEP: i32 = 4;

impl Settings {
    pub fn new(config: Config, given: &Overrides, chosen: Overrides) -> Self {
        Self { config, overrides: given.over(&chosen), chosen }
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
        self.overrides.animation(&self.config)
    }

    pub fn rules(&self) -> Rules {
        self.overrides.rules(&self.config)
    }

    pub fn adjust(&mut self, setting: Setting, by: i32) {
        let (rules, mut choice) = (self.rules(), Overrides::default());
        match setting {
            Setting::Theme => {
                let names: Vec<_> = self.config.themes.iter().map(|theme| &theme.name).collect();
                choice.theme = Some(cycle(&names, &self.theme().name, by).clone());
            }
            Setting::CellSize => {
                let size = self.cell_size().saturating_add_signed(by * CELL_SIZE_STEP);
                choice.cell_size = Some(size.clamp(*CELL_SIZES.start(), *CELL_SIZES.end()));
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

fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let at = all.iter().position(|&value| value == current).unwrap_or(0) as i32;
    all[(at + by).rem_euclid(all.len() as i32) as usize]
}
