//! What a mode hands the bars to show.

use bevy::prelude::*;

use super::ScrubBar;
use crate::app::art::Icon;
use crate::app::base::{Action, IntoAction};
use crate::app::ui::Tone;
use crate::messages::Phrase;

/// The mode sets it in each frame, with `set_if_neq`.
#[derive(Resource, Default, PartialEq)]
pub struct Bars {
    pub lines: Vec<Line>,
    pub tools: Vec<Tool>,
    pub scrub: Option<ScrubBar>,
    /// In place of the header's last button.
    pub corner: Option<Tool>,
    /// The mode's own entries in the menu over the board.
    pub menu: Vec<Tool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Good,
    Bad,
    Plain,
    Quiet,
}

#[derive(PartialEq)]
pub struct Line(pub Voice, pub Phrase);

#[derive(Clone, PartialEq)]
pub struct Tool {
    pub icon: Option<Icon>,
    pub label: Phrase,
    pub action: Action,
    pub tone: Tone,
    /// Its label shows wherever there is room, since its icon would not be understood.
    pub needs_label: bool,
}

impl Tool {
    pub fn new(icon: Icon, label: Phrase, action: impl IntoAction) -> Self {
        Self {
            icon: Some(icon),
            label,
            action: action.into_action(),
            tone: Tone::Quiet,
            needs_label: false,
        }
    }

    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, needs_label: true, ..self }
    }

    pub fn labelled(self) -> Self {
        Self { needs_label: true, ..self }
    }

    pub fn lit(self, on: bool) -> Self {
        Self { tone: if on { Tone::Primary } else { Tone::Quiet }, ..self }
    }
}
