//! Pictures of boards in mid-game, for the title screen and the settings.

use bevy::prelude::*;

use crate::app::art::Sketch;
use crate::rules::{Cell, Deal, Game, Look, Move, Rules, Size, Spec, Tiles};

/// About the least side at which a cell can be read.
const CELL: f32 = 18.0;

/// A board of this size in mid-game, the same each time.
pub fn sample_board(spec: Spec) -> Sketch {
    let (mut game, size) =
        (Game::new(Deal::Random { spec, seed: 4 }, Rules::default()), spec.size());
    let middle = Cell::new(size.height / 2, size.width / 2);
    game.play(Move::Open(middle));
    let reach = f32::from(size.width.max(size.height)) / 4.0;
    for cell in size.cells().filter(|cell| cell.distance(middle) <= reach) {
        game.play(if game.tile(cell).mine { Move::Mark(cell) } else { Move::Open(cell) });
    }
    Sketch::of(&game)
}

/// The liveliest scrap of a level's board that fits in `room`. A wider level gets a wider one.
pub fn scrap_of(spec: Spec, room: Vec2) -> Sketch {
    // A very large board has nothing more to show, and takes longer.
    let [width, height] =
        [spec.size().width, spec.size().height].map(|side| u32::from(side).min(30));
    let mines = spec.mines() * width * height / spec.size().area() as u32;
    let board = sample_board(Spec::new(width, height, mines).unwrap_or(spec));
    let rows = (room.y / CELL).round();
    let columns = room.x / room.y * rows * (0.4 + width as f32 / 50.0);
    let size = Size {
        width: (columns.round() as u8).clamp(1, board.size.width),
        height: (rows as u8).clamp(1, board.size.height),
    };
    let at = |corner: Cell| {
        let cells = size.cells().map(|it| Cell::new(corner.row + it.row, corner.col + it.col));
        Vec::from_iter(cells.map(|cell| board.looks[board.size.index(cell)]))
    };
    let variety = |looks: &Vec<Look>| {
        let count = |wanted: Look| looks.iter().filter(|&&look| look == wanted).count();
        let kinds =
            (0..=4).map(Look::Number).chain([Look::Flag]).filter(|&it| count(it) > 0).count();
        kinds + count(Look::Hidden).min(looks.len() / 3)
    };
    let corners = Size {
        width: board.size.width - size.width + 1,
        height: board.size.height - size.height + 1,
    };
    Sketch {
        size,
        looks: corners.cells().map(at).max_by_key(variety).unwrap_or_default(),
        marks: Vec::new(),
    }
}
