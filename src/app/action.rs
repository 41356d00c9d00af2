//! What buttons and shortcuts ask for. Each feature reads the actions that concern it.

use bevy::prelude::*;

use super::settings::Setting;
use super::state::Page;
use crate::rules::Spec;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start(Spec),
    NewGame,
    SameBoard,
    Open(Page),
    Back,
    ToTitle,
    /// Step a setting forwards or backwards.
    Adjust(Setting, i32),
    Edit(Field, Edit),
    PlayCustom,
    DismissNotice,
    /// Swap what a tap and a long press do.
    SwapTools,
    Hint,
    Odds,
    Undo,
    Autoplay,
    Continue,
    Daily,
    Lesson(usize),
    PasteCode,
    PickFile,
    Export(Export),
    /// Open the replay of the game with this id.
    Watch(u64),
    Playback(Playback),
    TurnCategory(i32),
    TurnHistory(i32),
    XRay,
    Coordinates,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Code,
    Link,
    /// By its extension.
    File(&'static str),
    Backup,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Toggle,
    Step(i32),
    Speed(i32),
    Scrub,
    TakeOver,
}

/// A number of the custom board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// The next digit replaces the number.
    Select,
    Digit(u32),
    Erase,
    Add(i32),
}
