//! The player's choices, laid over the config.

use super::{Animation, Config, Theme};
use crate::rules::{FirstClick, Logic, Rules, Win};

/// What the command line and the settings screen changed, and nothing else.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub theme: Option<String>,
    pub cell_size: Option<u32>,
    pub animation: Option<bool>,
    pub first_click: Option<FirstClick>,
    pub question_marks: Option<bool>,
    pub click_chords: Option<bool>,
    pub win: Option<Win>,
    pub no_enclosed_mines: Option<bool>,
    pub open_neighbours: Option<bool>,
    pub cheat: Option<bool>,
    pub no_guess: Option<bool>,
    pub logic: Option<Logic>,
}

impl Overrides {
    pub fn theme<'a>(&self, config: &'a Config) -> &'a Theme {
        let chosen = self.theme.as_ref().and_then(|name| config.theme_named(name).ok());
        chosen.unwrap_or_else(|| config.theme())
    }

    pub fn cell_size(&self, config: &Config) -> u32 {
        self.cell_size.unwrap_or(config.cell_size)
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

    /// Drops each choice whose field was edited from `old` to `new`, so that an edit to the config
    /// is never hidden by an older choice.
    pub fn yield_to_edits(&mut self, old: &Config, new: &Config) {
        fn drop_if_edited<T, V: PartialEq>(choice: &mut Option<T>, old: V, new: V) {
            choice.take_if(|_| old != new);
        }
        drop_if_edited(&mut self.theme, &old.theme().name, &new.theme().name);
        drop_if_edited(&mut self.cell_size, old.cell_size, new.cell_size);
        drop_if_edited(&mut self.animation, old.animation.enabled, new.animation.enabled);
        let (old, new) = (old.rules, new.rules);
        drop_if_edited(&mut self.first_click, old.first_click, new.first_click);
        drop_if_edited(&mut self.question_marks, old.question_marks, new.question_marks);
        drop_if_edited(&mut self.click_chords, old.click_chords, new.click_chords);
        drop_if_edited(&mut self.win, old.win, new.win);
        drop_if_edited(&mut self.no_enclosed_mines, old.no_enclosed_mines, new.no_enclosed_mines);
        drop_if_edited(&mut self.open_neighbours, old.open_neighbours, new.open_neighbours);
        drop_if_edited(&mut self.no_guess, old.no_guess, new.no_guess);
        drop_if_edited(&mut self.logic, old.logic, new.logic);
        drop_if_edited(&mut self.cheat, old.cheat, new.cheat);
    }
}
