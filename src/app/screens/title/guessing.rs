//! How boards are dealt: classic, fair or with no guessing. This is the one place that chooses it.

use bevy::prelude::*;

use crate::app::services::{Adjust, IntoAction, Settings};
use crate::app::ui::{
    Focusable, GAP, TOUCH_TARGET, Tone, Type, Ui, column, rest, row, spoken_value,
};
use crate::config::{Overrides, Setting};
use crate::messages::{Phrase, say};
use crate::rules::Guesses;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Guessing {
    Classic,
    /// Fair or strict.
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

    fn meaning(self) -> Phrase {
        match self {
            Self::Classic => say!("guessing-classic-note"),
            Self::Judged(Guesses::Strict) => say!("guesses-strict-note"),
            Self::Judged(_) => say!("guesses-fair-note"),
            Self::Never => say!("guessing-none-note"),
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

pub fn add_choices(page: &mut Ui, settings: &Settings) {
    let chosen = Guessing::of(settings);
    let judged =
        if let Guessing::Judged(_) = chosen { chosen } else { Guessing::Judged(Guesses::Fair) };
    let choices = [
        (say!("guessing-classic"), say!("guessing-classic"), Guessing::Classic),
        (say!("guesses-fair"), say!("guesses-fair"), judged),
        (say!("guessing-none"), say!("setting-no-guess"), Guessing::Never),
    ];
    page.choice_row(
        &choices.map(|(caption, label, it)| (caption, label, it.into_action(), it == chosen)),
    );

    let logic = Setting::named("logic");
    let refinement = match chosen {
        Guessing::Classic => None,
        Guessing::Judged(Guesses::Strict) => Some((
            say!("guesses-strict"),
            say!("on"),
            Guessing::Judged(Guesses::Fair).into_action(),
        )),
        Guessing::Judged(_) => Some((
            say!("guesses-strict"),
            say!("off"),
            Guessing::Judged(Guesses::Strict).into_action(),
        )),
        Guessing::Never => {
            Some((say!("title-logic"), settings.describe(logic), Adjust(logic, 1).into_action()))
        }
    };
    // Its height suits the longest meaning, so that nothing under it moves.
    let (skin, values) = (page.skin, settings.all_values(logic));
    let width =
        values.iter().map(|it| skin.width(it, Type::Small)).fold(80.0, f32::max) + 2.0 * GAP;
    let lines = (380.0 / (page.room - width - GAP)).ceil() + 1.0;
    let mut line =
        page.add(Node { height: px((19.5 * lines.max(2.0)).max(TOUCH_TARGET)), ..row(GAP) });
    line.add(rest(0.0)).note(chosen.meaning());
    if let Some((name, value, action)) = refinement {
        let (align_items, justify_content) = (AlignItems::Center, JustifyContent::Center);
        let node = Node { width: px(width), align_items, justify_content, ..column(0.0) };
        let mut button = line
            .control(&spoken_value(&name, value.clone()), action, Tone::Normal, node)
            .with(Focusable);
        button.note(name);
        button.text(value, Type::Small, skin.theme.text);
    }
}
