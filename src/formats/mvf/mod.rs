//! MVF, Minesweeper Clone's replays. They hold samples of the mouse, not presses and releases.

mod early;
mod scrambled;

use super::bytes::Cause;
use super::event::{MouseAction, MouseEvent, Pixel};
use crate::rules::{Button, Record};

const MAGIC: &[u8] = b"\x11Minesweeper Clone";
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sample {
    at_ms: i64,
    at: Pixel,
    /// Which of [`BUTTONS`] are down.
    down: [bool; 3],
}

/// Some versions have no magic, so those must read to the end of a game.
pub fn fits(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || read(bytes).is_ok_and(|record| record.game().outcome().is_some())
}

pub fn read(file: &[u8]) -> Result<Record, Cause> {
    let (mut playback, samples) = match file {
        [0x11, b'M', ..] | [0, 0, ..] => scrambled::read(file)?,
        _ => early::read(file)?,
    };
    let mut was_down = [false; 3];
    for Sample { at_ms, at, down } in samples {
        let changed_to =
            |state| (0..3).filter(move |&it| down[it] == state && was_down[it] != state);
        let presses = changed_to(true).map(|it| MouseAction::Press(BUTTONS[it]));
        let releases = changed_to(false).map(|it| MouseAction::Release(BUTTONS[it]));
        for action in [MouseAction::Point].into_iter().chain(presses).chain(releases) {
            playback.feed(MouseEvent { at_ms, action, at });
        }
        was_down = down;
    }
    Ok(playback.finish())
}
