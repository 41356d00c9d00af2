//! Faults reported in other Minesweepers. `docs/development.md` lists those that other files cover.

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunk;
use minesweeper::{AppState, Revealed};

use crate::harness::*;

#[test]
fn no_control_style_opens_a_flagged_cell() {
    let mut player = Player::on(BOARD);
    let flag = player.middle(1, 1);
    player.flag(1, 1).open(1, 1).down(Middle).up(Middle).down(Left).down(Right).up(Left).up(Right);
    player.keys("Up Enter Space c").touch(0, Started, flag).touch(0, Ended, flag).frame();
    // In flag mode it is the long press that digs.
    player.frame().click("A tap digs").frame().touch(0, Started, flag).frame().wait(1000);
    assert_eq!(player.touch(0, Ended, flag).frame().board(), "F___ ____ ____ ____");
    assert_eq!((player.state(), player.count::<Revealed>()), (AppState::Playing, 0));
}

#[test]
fn menus_follow_display_scaling_as_the_board_does() {
    let mut player = Player::start("--level beginner");
    // Both are in logical pixels, so what ignored the scale would halve.
    let sizes = |player: &mut Player| (player.placement().1, player.control("Resume").height());
    let plain = sizes(player.keys("Esc").frame());
    assert_eq!(sizes(player.rescale(2.0)), plain);
}

#[test]
fn the_5_is_unlike_the_flag_and_the_1_unlike_the_4_in_every_theme() {
    const SYMBOLS: &str = "_.012345678F?*!X";
    for theme in ["dark", "light", "classic", "contrast", "molehill"] {
        let mut player = Player::start(&format!("--level beginner --theme {theme}"));
        let world = player.app.world_mut();
        let tileset = world.query::<&TilemapChunk>().single(world).unwrap().tileset.clone();
        let pixels = world.resource::<Assets<Image>>().get(&tileset).unwrap().data.clone().unwrap();
        let tile = |symbol| {
            let mut layers = pixels.chunks(pixels.len() / SYMBOLS.len());
            layers.nth(SYMBOLS.find(symbol).unwrap()).unwrap().chunks(4)
        };
        // Shapes are compared, so that the difference holds for those who see no colour.
        let shape = |symbol, ground| -> Vec<bool> {
            let inked = |(a, b): (&[u8], &[u8])| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > 48);
            tile(symbol).zip(tile(ground)).map(inked).collect()
        };
        for (one, other) in [(shape('5', '0'), shape('F', '_')), (shape('1', '0'), shape('4', '0'))]
        {
            let both = one.iter().zip(&other).filter(|&(a, b)| a & b).count();
            let either = one.iter().zip(&other).filter(|&(a, b)| a | b).count();
            assert!(0 < both && 2 * both < either, "{theme}: {both} of {either} pixels are shared");
        }
    }
}
