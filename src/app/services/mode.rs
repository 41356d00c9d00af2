//! What the board is there for. The rest of the app asks what a mode can do, never which it is.

use bevy::prelude::*;

/// The table of the mode whose game is on the board. Each folder in `modes` declares one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    /// It is stored with saved games, so it must not change.
    pub name: &'static str,
    /// The message that names its games, where their level does not.
    pub title: Option<&'static str>,
    /// The message on the button that leaves it. A mode with one is a visit: it is opened over
    /// wherever the player is, and that button returns there.
    pub leave: Option<&'static str>,
    /// Its games take every move, are timed and saved, follow the rules in the settings, are marked
    /// by any aid, and have a result that goes into the history.
    pub is_scored: bool,
    pub cells: CellsTake,
    pub restart: Restart,
    pub has_clock: bool,
    /// Without it, a tap and the left button always open, whatever the player has swapped.
    pub has_flag_switch: bool,
    pub has_pencil: bool,
    pub starts_with_odds: bool,
    /// Its words matter as much as its board, so they always get room.
    pub is_wordy: bool,
    /// The least size of its palette or scrub bar, in the units of UI nodes.
    pub strip: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CellsTake {
    #[default]
    Moves,
    /// The player draws a position, with digits too.
    Drawing,
    Nothing,
}

/// What the smiley and "New game" do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Restart {
    NewBoard,
    SameBoard,
    /// The mode sees to it.
    Own,
    /// There is no smiley, though the mode may give the keys a meaning.
    #[default]
    None,
}

impl Mode {
    /// That of an ordinary game, from which the others differ.
    pub const GAME: Self = Self {
        name: "play",
        title: None,
        leave: None,
        is_scored: true,
        cells: CellsTake::Moves,
        restart: Restart::NewBoard,
        has_clock: true,
        has_flag_switch: true,
        has_pencil: true,
        starts_with_odds: false,
        is_wordy: false,
        strip: Vec2::ZERO,
    };

    /// A visit that leaves no trace in the history.
    pub const STUDY: Self = Self {
        leave: Some("back"),
        is_scored: false,
        restart: Restart::None,
        has_clock: false,
        has_flag_switch: false,
        has_pencil: false,
        is_wordy: true,
        ..Self::GAME
    };
}

pub fn is_scored(mode: Res<Mode>) -> bool {
    mode.is_scored
}
