//! The choice between classic, fair and no-guess games, which is two settings at once.

use bevy::prelude::*;

use crate::app::base::{IntoAction, Settings};
use crate::app::ui::Ui;
use crate::config::Overrides;
use crate::messages::{Phrase, say};
use crate::rules::Guesses;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Guessing {
    Classic,
    /// Or strict, which the settings offer.
    Judged(Guesses),
    Never,
}

impl Guessing {
    fn of(settings: &Settings) -> Self {
        match settings.guesses {
            _ if settings.no_guess => Self::Never,
            Guesses::Luck => Self::Classic,
            judged => Self::Judged(judged),
        }
    }

    /// Its caption, its full name, and the line that says what it means.
    fn words(self) -> [Phrase; 3] {
        match self {
            Self::Classic => {
                [say!("guessing-classic"), say!("guessing-classic"), say!("guessing-classic-note")]
            }
            Self::Judged(Guesses::Strict) => {
                [say!("guesses-strict"), say!("guesses-strict"), say!("guesses-strict-note")]
            }
            Self::Judged(_) => {
                [say!("guesses-fair"), say!("guesses-fair"), say!("guesses-fair-note")]
            }
            Self::Never => {
                [say!("guessing-none"), say!("setting-no-guess"), say!("guessing-none-note")]
            }
        }
    }
}

pub fn choose(choice: On<Guessing>, mut settings: ResMut<Settings>) {
    if *choice != Guessing::of(&settings) {
        let guesses = if let Guessing::Judged(rule) = *choice { rule } else { Guesses::Luck };
        let no_guess = Some(*choice == Guessing::Never);
        settings.choose(&Overrides { no_guess, guesses: Some(guesses), ..default() });
    }
}

pub fn add_choices(line: &mut Ui, settings: &Settings) {
    let judged = if settings.guesses.are_judged() { settings.guesses } else { Guesses::Fair };
    let choices = [Guessing::Classic, Guessing::Judged(judged), Guessing::Never];
    line.choice_row(choices.into_iter().map(|choice| {
        let [caption, label, _] = choice.words();
        (caption, label, choice.into_action(), choice == Guessing::of(settings))
    }));
}

pub fn meaning(settings: &Settings) -> Phrase {
    let [.., meaning] = Guessing::of(settings).words();
    meaning
}
