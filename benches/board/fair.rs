//! What the referee of a fair or strict game adds to the frame of a move, on Expert.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use minesweeper::{AppState, GridCell, Mine, Revealed};
use tempfile::TempDir;

use super::{Game, median};

const GAMES: usize = if cfg!(debug_assertions) { 1 } else { 30 };

/// Opens safe cells all over the board, which makes far more of a frontier to count than a
/// player's moves do. Nearly each is a needless guess, which ends a strict game with a redraw.
fn frames(rule: &str) -> Vec<f64> {
    let arguments = ["--level", "expert", "--seed", "1", "--guesses", rule].map(Into::into);
    let mut game = Game::launch(arguments.into(), 0, TempDir::new().unwrap());
    let mut frames = Vec::new();
    for _ in 0..GAMES {
        while game.state() == AppState::Playing {
            let world = game.app.world_mut();
            let mut hidden =
                world.query_filtered::<&GridCell, (Without<Mine>, Without<Revealed>)>();
            let scattered =
                |cell: &&GridCell| (usize::from(cell.row) * 30 + usize::from(cell.col)) * 131 % 487;
            let cell = *hidden.iter(world).min_by_key(scattered).expect("the game is not over");
            let place = Vec2::new(cell.col.into(), cell.row.into());
            frames.push(game.click_cell(MouseButton::Left, place).logic);
        }
        game.press(KeyCode::F2, Key::F2);
    }
    frames
}

pub fn print_table() {
    println!("\n| A move on Expert | Moves | Median | Slowest |\n|---|---|---|---|");
    for rule in ["luck", "fair", "strict"] {
        let frames = frames(rule);
        let (usual, slowest) =
            (median(frames.iter().copied()), frames.iter().copied().fold(0.0, f64::max));
        println!("| {rule} | {} | {usual:.2} ms | {slowest:.2} ms |", frames.len());
    }
}
