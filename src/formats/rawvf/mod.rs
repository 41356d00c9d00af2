//! RAWVF: a replay as lines of text.

mod read;
mod write;

pub use read::{fits, read};
pub use write::write;

use super::event::{MOUSE_ACTIONS, MouseAction};
use crate::rules::Button;

fn named_actions() -> impl Iterator<Item = (MouseAction, &'static str)> {
    let own = [(MouseAction::Press(Button::ShiftLeft), "sc"), (MouseAction::ToggleMarks, "mt")];
    MOUSE_ACTIONS.into_iter().chain(own)
}
