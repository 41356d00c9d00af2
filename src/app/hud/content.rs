//! What a mode hands the bars to show.

use bevy::prelude::*;

use super::ScrubBar;
use crate::app::art::{Icon, Sketch};
use crate::app::base::{Action, IntoAction};
use crate::app::ui::Tone;
use crate::messages::Phrase;
use crate::rules::Look;
use crate::session::Letter;

/// The mode sets it in each frame, with `set_if_neq`.
#[derive(Resource, Default, PartialEq)]
pub struct Bars {
    pub lines: Vec<Line>,
    /// The colours of the letters that the lines name, and the lines as they are read out.
    pub lettering: Option<(Vec<Letter>, Phrase)>,
    pub pictures: Vec<Sketch>,
    pub figures: Vec<Figure>,
    /// The names of running figures, and of the bars of a race. [`super::Live`] has their values.
    pub counters: Vec<Phrase>,
    pub lanes: Vec<Phrase>,
    /// Buttons that turn the lines.
    pub pager: Vec<Tool>,
    /// A row of tiles to choose from: each one's look, and its button.
    pub palette: Vec<(Look, Tool)>,
    pub tools: Vec<Tool>,
    pub scrub: Option<ScrubBar>,
    /// In place of the header's last button.
    pub corner: Option<Tool>,
    /// The mode's own entries in the menu over the board.
    pub menu: Vec<Tool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// The one figure that matters.
    Huge,
    /// The one sentence that matters.
    Headline,
    /// Good news, on a ribbon.
    Cheer,
    Good,
    Bad,
    Plain,
    Quiet,
    /// Quiet, and left out of a compact footer.
    Caption,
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

#[derive(Clone, PartialEq)]
pub struct Tool {
    pub icon: Option<Icon>,
    pub label: Phrase,
    pub action: Action,
    pub tone: Tone,
    /// The words on it: its label, a shorter form, or none for an icon that everyone knows.
    pub caption: Option<Phrase>,
}

impl Tool {
    pub fn new(icon: Icon, label: Phrase, action: impl IntoAction) -> Self {
        Self {
            icon: Some(icon),
            caption: Some(label.clone()),
            label,
            action: action.into_action(),
            tone: Tone::Quiet,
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
