//! Sound. It only listens to the board, and plays at most one cue in a frame.

mod synth;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::winit::WinitPlugin;

use crate::app::board::{TileMarked, TileRevealed, TileView};
use crate::app::platform::speaker;
use crate::app::services::Frame;
use crate::app::services::Settings;
use crate::config::{Cue, VOLUMES};
use crate::rules::{Move, Outcome};

pub fn plugin(app: &mut App) {
    // A game without a window is a test, and should not be heard.
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(Update, listen.pipe(play).in_set(Frame::Draw));
    }
}

/// Dealing a board clears these messages, so a game that is taken up is silent.
fn listen(
    mut revealed: MessageReader<TileRevealed>,
    mut marked: MessageReader<TileMarked>,
    tiles: Option<TileView>,
) -> Option<Cue> {
    let deepest = revealed.read().map(|tile| tile.depth).max();
    let any_marked = marked.read().count() > 0;
    let tiles = tiles?;
    choose(tiles.session.moves().last()?.made, deepest, any_marked, tiles.board.outcome())
}

fn choose(
    made: Move,
    deepest_reveal: Option<u32>,
    any_marked: bool,
    outcome: Option<Outcome>,
) -> Option<Cue> {
    if deepest_reveal.is_none() && !any_marked {
        return None;
    }
    Some(match (outcome, deepest_reveal, made) {
        (Some(Outcome::Won), ..) => Cue::Win,
        (Some(Outcome::Lost), ..) => Cue::Loss,
        (None, None, _) => Cue::Flag,
        (None, Some(_), Move::Chord(_)) => Cue::Chord,
        (None, Some(0), _) => Cue::Open,
        (None, Some(_), _) => Cue::Cascade,
    })
}

fn play(
    In(cue): In<Option<Cue>>,
    settings: Res<Settings>,
    mut built_in: Local<HashMap<Cue, Arc<[u8]>>>,
) {
    let volume = if settings.muted { 0 } else { settings.volume };
    let Some(cue) = cue.filter(|_| volume > 0) else { return };
    let wav = match settings.config.sounds.get(&cue) {
        Some(own) => own,
        None => built_in.entry(cue).or_insert_with(|| synth::wav(cue).into()),
    };
    // Squared, so that equal steps of the setting sound about equal.
    let gain = (volume as f32 / *VOLUMES.end() as f32).powi(2);
    speaker::play(wav.clone(), gain);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Cell;

    const CELL: Cell = Cell { row: 0, col: 0 };

    #[test]
    fn each_kind_of_move_has_its_cue() {
        assert_eq!(choose(Move::Open(CELL), Some(0), false, None), Some(Cue::Open));
        assert_eq!(choose(Move::Open(CELL), Some(3), false, None), Some(Cue::Cascade));
        assert_eq!(choose(Move::Chord(CELL), Some(3), false, None), Some(Cue::Chord));
        assert_eq!(choose(Move::Mark(CELL), None, true, None), Some(Cue::Flag));
    }

    #[test]
    fn an_ending_replaces_the_cue_of_its_move() {
        assert_eq!(choose(Move::Chord(CELL), Some(0), false, Some(Outcome::Lost)), Some(Cue::Loss));
        assert_eq!(choose(Move::Mark(CELL), None, true, Some(Outcome::Won)), Some(Cue::Win));
    }

    #[test]
    fn a_frame_that_changes_no_tile_is_silent() {
        assert_eq!(choose(Move::Chord(CELL), None, false, None), None);
        assert_eq!(choose(Move::Open(CELL), None, false, Some(Outcome::Won)), None);
    }
}
