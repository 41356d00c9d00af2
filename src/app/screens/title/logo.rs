//! The game's name, set in tiles.

use bevy::prelude::*;

use crate::app::art::{Face, Picture};
use crate::app::ui::{Type, Ui, column, row};
use crate::messages::say;
use crate::rules::Look;

/// On a scrap of board: `_` is hidden, `!` a flag, `*` a mine and `@` the smiley.
pub const TALL: [&str; 4] = ["__!1011", "MINE12!", "SWEEPER", "@001*2_"];
pub const WIDE: [&str; 3] = ["2!__*_!1001__", "!MINESWEEPER@", "11001!__!1000"];

pub fn add_logo(parent: &mut Ui, lines: &[&str], side: f32) {
    let skin = parent.skin;
    let node =
        Node { padding: UiRect::all(px(5)), border_radius: skin.corners(12.0), ..column(0.0) };
    let mut board =
        parent.add((node, BackgroundColor(skin.theme.grid.into()))).called(&say!("app-name"));
    for line in lines {
        let mut tiles = board.add(row(0.0));
        line.chars().for_each(|symbol| logo_tile(&mut tiles, symbol, side));
    }
}

fn logo_tile(tiles: &mut Ui, symbol: char, side: f32) {
    let skin = tiles.skin;
    let square = |side| Node {
        width: px(side),
        height: px(side),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let mut tile = tiles.add(square(side));
    if symbol.is_ascii_uppercase() {
        let plate = Node { border_radius: skin.corners(6.0), ..square(side - 2.0) };
        tile.add((plate, BackgroundColor(skin.theme.accent.into()))).text(
            symbol.to_string(),
            if side < 36.0 { Type::Headline } else { Type::Display },
            skin.theme.on_accent,
        );
        return;
    }
    let look = match symbol {
        '_' => Look::Hidden,
        '!' => Look::Flag,
        '*' => Look::Mine,
        digit => Look::Number(digit.to_digit(10).unwrap_or(0) as u8),
    };
    let mut tile = tile.with(Picture::Tile(look.into()));
    if symbol == '@' {
        tile.add((square(side - 10.0), Picture::Face(Face::Cool)));
    }
}
