//! RAWVF: a replay as lines of text.

mod read;
mod write;

pub use read::{fits, read};
pub use write::write;

use super::event::{Action, MOUSE_ACTIONS};
use crate::rules::Button;

fn named_actions() -> impl Iterator<Item = (Action, &'static str)> {
    let own = [(Action::Press(Button::ShiftLeft), "sc"), (Action::ToggleMarks, "mt")];
    MOUSE_ACTIONS.into_iter().chain(own)
}
