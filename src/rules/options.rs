//! The rules that a player can choose.

use serde::Deserialize;

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// It is never a mine
    Safe,
    /// It opens an area, or is merely safe where there is no room for one
    #[default]
    Opening,
    /// It may be a mine
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub question_marks: bool,
    /// Whether a left click on an open number chords.
    pub click_chords: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { first_click: FirstClick::Opening, question_marks: false, click_chords: true }
    }
}
