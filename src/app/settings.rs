//! The config in force, with the player's choices over it.

use bevy::prelude::*;

use crate::config::{Animation, CELL_SIZES, Config, Overrides, Theme};
use crate::rules::{FirstClick, Logic, Rules, Win};

#[derive(Resource)]
pub struct Settings {
    pub config: Config,
    pub overrides: Overrides,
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
        let rules = self.rules();
        match setting {
            Setting::Theme => {
                let names: Vec<_> = self.config.themes.iter().map(|theme| &theme.name).collect();
                self.overrides.theme = Some(cycle(&names, &self.theme().name, by).clone());
            }
            Setting::CellSize => {
                let size = self.cell_size().saturating_add_signed(by * CELL_SIZE_STEP);
                self.overrides.cell_size = Some(size.clamp(*CELL_SIZES.start(), *CELL_SIZES.end()));
            }
            Setting::Animation => self.overrides.animation = Some(!self.animation().enabled),
            Setting::FirstClick => {
                let all = [FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
                self.overrides.first_click = Some(cycle(&all, rules.first_click, by));
            }
            Setting::Win => {
                self.overrides.win =
                    Some(cycle(&[Win::Reveal, Win::Flags, Win::Either], rules.win, by))
            }
            Setting::NoEnclosedMines => {
                self.overrides.no_enclosed_mines = Some(!rules.no_enclosed_mines)
            }
            Setting::OpenNeighbours => {
                self.overrides.open_neighbours = Some(!rules.open_neighbours)
            }
            Setting::Cheat => self.overrides.cheat = Some(!rules.cheat),
            Setting::NoGuess => self.overrides.no_guess = Some(!rules.no_guess),
            Setting::Logic => {
                self.overrides.logic = Some(cycle(
                    &[Logic::Any, Logic::Single, Logic::Pairs, Logic::Hard],
                    rules.logic,
                    by,
                ))
            }
            Setting::QuestionMarks => self.overrides.question_marks = Some(!rules.question_marks),
            Setting::ClickChords => self.overrides.click_chords = Some(!rules.click_chords),
        }
    }
}

fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let at = all.iter().position(|&value| value == current).unwrap_or(0) as i32;
    all[(at + by).rem_euclid(all.len() as i32) as usize]
}
