//! What a mode hands the bars to show.

use bevy::prelude::*;

use super::ScrubBar;
use crate::app::art::{Icon, Sketch};
use crate::app::game::Shortcut;
use crate::app::services::{Action, IntoAction};
use crate::app::ui::Tone;
use crate::messages::Phrase;
use crate::rules::Look;
use crate::session::Letter;

/// The mode sets it in each frame, with `set_if_neq`.
#[derive(Resource, Default, PartialEq)]
pub struct Bars {
    /// What is on the board.
    pub caption: Option<Phrase>,
    /// Whether the caption shows by the board too, and not only in the menu.
    pub shows_caption: bool,
    pub lines: Vec<Line>,
    /// The colours of the letters that the lines name, and the lines as they are read out.
    pub lettering: Option<(Vec<Letter>, Phrase)>,
    pub pictures: Vec<Sketch>,
    pub figures: Vec<Figure>,
    pub cards: Vec<Card>,
    /// Sentences under the cards.
    pub afterword: Vec<Phrase>,
    /// The names of running figures, and of the bars of a race. [`super::Live`] has their values.
    pub counters: Vec<Phrase>,
    pub lanes: Vec<Phrase>,
    pub pager: Option<Pager>,
    /// A row of tiles to choose from: each one's look, and its button.
    pub palette: Vec<(Look, Tool)>,
    pub scrub: Option<ScrubBar>,
    /// The row of buttons. Those for which it has no room go behind "More", from the first on.
    pub tools: Vec<Tool>,
    /// The mode's own entries in the menu over the board.
    pub menu: Vec<Tool>,
}

impl Bars {
    pub fn saying(voice: Voice, words: Phrase) -> Self {
        Self { lines: vec![Line(voice, words)], ..default() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// The one figure that matters.
    Huge,
    /// The one sentence that matters.
    Headline,
    Proof,
    /// Good news, on a ribbon.
    Cheer,
    Good,
    Bad,
    Plain,
    Quiet,
}

#[derive(PartialEq)]
pub struct Line(pub Voice, pub Phrase);

/// It explains itself when it is pressed.
#[derive(PartialEq)]
pub struct Figure {
    pub name: Phrase,
    pub value: Phrase,
    /// The name of the message that says what it means.
    pub meaning: &'static str,
}

/// A large button with a sentence under its label, and perhaps a small one beside it.
#[derive(PartialEq)]
pub struct Card {
    pub head: Tool,
    pub words: Phrase,
    pub side: Option<Tool>,
}

/// The buttons that go with an explanation.
#[derive(Default, PartialEq)]
pub struct Pager {
    /// Of its proof, or 0 before the first.
    pub step: usize,
    pub steps: usize,
    pub lesson: Option<Tool>,
    pub close: Option<Shortcut>,
}

#[derive(Clone, PartialEq)]
pub struct Tool {
    pub icon: Option<Icon>,
    pub label: Phrase,
    pub action: Action,
    pub tone: Tone,
    /// The words on it: its label, a shorter form, or none for an icon that everyone knows.
    pub caption: Option<Phrase>,
    /// One of the theme's colours for groups, to be shown in its corner.
    pub swatch: Option<u8>,
}

impl Tool {
    pub fn new(icon: Icon, label: Phrase, action: impl IntoAction) -> Self {
        Self {
            icon: Some(icon),
            caption: Some(label.clone()),
            label,
            action: action.into_action(),
            tone: Tone::Quiet,
            swatch: None,
        }
    }

    pub fn primary(self) -> Self {
        self.lit(true)
    }

    pub fn captioned(self, caption: Option<Phrase>) -> Self {
        Self { caption, ..self }
    }

    pub fn lit(self, on: bool) -> Self {
        Self { tone: if on { Tone::Primary } else { Tone::Quiet }, ..self }
    }
}
