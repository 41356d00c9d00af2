use std::collections::BTreeMap;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::sprite_render::{TilemapChunk, TilemapChunkTileData};
use minesweeper::{Flagged, Revealed};

use crate::harness::*;

/// The tiles, the dimmed numbers, and those with too many flags.
const LAYERS: &[u8] = b"_.012345678F?*!X1234567812345678";

/// What is drawn on the board: `.` is pressed and `X` a crossed mine.
pub fn drawn(player: &mut Player) -> String {
    let world = player.app.world_mut();
    let symbol = |tile: &Option<_>| char::from(LAYERS[tile.map_or(0, layer)]);
    let mut chunks = world.query::<(&TilemapChunk, &TilemapChunkTileData, &Transform)>();
    let mut chunks: Vec<_> = chunks.iter(world).collect();
    chunks.sort_by(|a, b| a.2.translation.x.total_cmp(&b.2.translation.x));
    let mut rows = BTreeMap::<usize, String>::new();
    for (chunk, tiles, place) in chunks {
        let top = (-place.translation.y - chunk.chunk_size.y as f32 / 2.0) as usize;
        for (row, line) in (top..).zip(tiles.chunks(chunk.chunk_size.x as usize).rev()) {
            rows.entry(row).or_default().extend(line.iter().map(symbol));
        }
    }
    Vec::from_iter(rows.into_values()).join(" ")
}

fn layer(tile: bevy::sprite_render::TileData) -> usize {
    tile.tileset_index.into()
}

#[test]
fn the_pressed_look_follows_the_pointer_and_never_sticks() {
    let mut player = Player::on(BOARD);
    assert_eq!(drawn(player.flag(1, 1).hover(4, 4).down(Left).frame()), "F___ ____ ____ ___.");
    assert_eq!(drawn(player.down(Right).hover(1, 2).frame()), "F.._ ..._ ____ ____");
    assert_eq!(drawn(player.up(Right).up(Left).frame()), "F___ ____ ____ ____");
}

#[test]
fn the_clicked_tile_is_drawn_in_the_frame_of_its_click_and_the_rest_ripple_out() {
    let mut player = Player::on("....*.");
    assert_eq!(drawn(player.open(1, 1).frame()), "0_____");
    assert_eq!(drawn(player.wait(14)), "00____");
    assert_eq!(drawn(player.wait(100)), "0001__");
}

#[test]
fn a_loss_shows_the_mines_in_a_wave_and_crosses_wrong_flags() {
    let mut player = Player::on(BOARD);
    player.flag(3, 3).flag(4, 4).frame().open(1, 1).frame();
    assert_eq!(drawn(&mut player), "!___ ____ __F_ ___F");
    assert_eq!(drawn(player.wait(1000)), "!___ ____ __F_ *__X");
    assert_eq!(player.wait(1000).count::<Sprite>(), 0);
}

#[test]
fn without_animation_everything_shows_at_once() {
    let mut player = Player::configured("(animation: (enabled: false))", "*.. ... ...", "");
    assert_eq!(drawn(player.open(3, 3).frame()), "F10 110 000");
    assert_eq!(player.count::<Sprite>(), 0);
}

#[test]
fn a_new_game_in_the_frame_of_a_loss_is_drawn_blank() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).open(1, 1).keys("F3").frame();
    assert_eq!(drawn(player.wait(2000)), "____ ____ ____ ____");
}

#[test]
fn the_board_has_the_asked_cell_size_until_the_window_is_resized() {
    let mut player = Player::start("--level beginner --cell-size 12");
    assert_eq!(player.placement().1, 12.0);
    let (corner, cell) = player.resize(700.0, 800.0).placement();
    assert!(cell > 60.0 && corner.x >= 0.0 && corner.y + 9.0 * cell < 800.0);
    assert_eq!(player.keys("F2").frame().placement().1, cell);
}

#[test]
fn a_big_board_zooms_and_pans_without_acting_on_a_cell() {
    let mut player = Player::start("200 200 5000");
    let window = player.window;
    let (corner, cell) = player.resize(800.0, 600.0).placement();
    let (from, by) = (Vec2::new(400.0, 300.0), Vec2::new(90.0, -40.0));
    player.point(from).down(Middle).point(from + by).up(Middle).frame();
    assert_eq!(player.placement(), (corner + by, cell));
    player.send(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: -1.0,
        window,
        phase: TouchPhase::Moved,
    });
    assert_eq!(player.frame().placement().1, 30.0);
    assert_eq!((player.count::<Revealed>(), player.count::<Flagged>()), (0, 0));
}

/// The tileset's layer for each cell of a board of one chunk, row by row.
pub fn layers(player: &mut Player) -> Vec<usize> {
    let world = player.app.world_mut();
    let (chunk, tiles) =
        world.query::<(&TilemapChunk, &TilemapChunkTileData)>().single(world).unwrap();
    let rows = tiles.chunks(chunk.chunk_size.x as usize).rev();
    rows.flatten().map(|tile| tile.map_or(0, layer)).collect()
}
