//! Decides when each change to the board is shown. The game itself never waits for this.

use std::time::Duration;

use bevy::prelude::*;

use super::Paint;
use super::effects::{Effect, Effects};
use super::grid::Stale;
use crate::app::board::{BoardDealt, TileMarked, TileRevealed, TileView};
use crate::app::services::Settings;
use crate::app::services::{Alarm, Now};
use crate::rules::{Cell, Look, Outcome, Tiles};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>().add_systems(
        Update,
        (forget_cues.run_if(on_message::<BoardDealt>), cue_changes, cue_ending, play_due_cues)
            .chain()
            .in_set(Paint::Cue),
    );
}

#[derive(Resource, Default)]
struct Cues {
    /// Cells that still show their old look, and until when.
    waiting: Vec<(Duration, Cell)>,
    ending_cued: bool,
}

fn forget_cues(mut cues: ResMut<Cues>) {
    *cues = Cues::default();
}

fn cue_changes(
    now: Res<Now>,
    settings: Res<Settings>,
    mut revealed: MessageReader<TileRevealed>,
    mut marked: MessageReader<TileMarked>,
    mut cues: ResMut<Cues>,
) {
    let animation = settings.animation();
    let revealed: Vec<_> = revealed.read().collect();
    let deepest = revealed.iter().map(|tile| tile.depth).max().unwrap_or(0).max(1);
    let step = animation.ripple_step.min(animation.ripple_max / deepest);
    cues.waiting.extend(revealed.iter().map(|tile| (**now + step * tile.depth, tile.cell)));
    // The flags of a win come with its wave.
    cues.waiting
        .extend(marked.read().filter(|tile| !tile.automatic).map(|tile| (**now, tile.cell)));
}

/// A wave that runs outward from the last move, over the mines and the wrong flags.
fn cue_ending(
    now: Res<Now>,
    settings: Res<Settings>,
    tiles: TileView,
    mut cues: ResMut<Cues>,
    mut effects: Effects,
) {
    let Some(ending) = tiles.board.ending().filter(|_| !cues.ending_cued) else { return };
    cues.ending_cued = true;
    let animation = settings.animation();
    let won = ending.outcome == Outcome::Won;
    let in_wave = |&cell: &Cell| match tiles.tile(cell).look(Some(ending.outcome)) {
        Look::Mine | Look::WrongFlag => true,
        Look::Flag => won,
        _ => false,
    };
    let cells: Vec<Cell> = tiles.size().cells().filter(in_wave).collect();
    let reach = cells.iter().map(|cell| cell.distance(ending.at)).fold(1.0, f32::max);
    let length = if won { animation.win / 4 } else { animation.explosion };
    cues.waiting.extend(
        cells
            .into_iter()
            .map(|cell| (**now + length.mul_f32(cell.distance(ending.at) / reach), cell)),
    );
    if won && animation.enabled {
        effects.throw_confetti(animation.win);
    }
}

fn play_due_cues(
    now: Res<Now>,
    settings: Res<Settings>,
    tiles: TileView,
    mut cues: ResMut<Cues>,
    mut stale: ResMut<Stale>,
    mut effects: Effects,
    mut alarm: ResMut<Alarm>,
) {
    let animation = settings.animation();
    for (_, cell) in cues.waiting.extract_if(.., |&mut (due, _)| due <= **now || !animation.enabled)
    {
        stale.0.push(cell);
        if !animation.enabled {
            continue;
        }
        match tiles.tile(cell).look(tiles.board.outcome()) {
            Look::Hidden => {}
            Look::Number(_) => effects.play(Effect::Uncover, cell, animation.reveal),
            Look::Mine | Look::HitMine => {
                effects.play(Effect::Blast, cell, animation.explosion / 2)
            }
            look => effects.play(Effect::Pop(look), cell, animation.flag),
        }
    }
    if !cues.waiting.is_empty() {
        alarm.keep_awake();
    }
}
