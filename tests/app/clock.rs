use bevy::window::WindowOccluded;

use crate::harness::*;

#[test]
fn the_clock_starts_at_the_first_reveal_and_runs_past_999() {
    let mut player = Player::on(BOARD);
    assert_eq!(player.flag(1, 1).frame().wait(5000).hud("Seconds"), "0");
    assert_eq!(player.open(1, 4).frame().wait(999).hud("Seconds"), "0");
    assert_eq!(player.wait(1).hud("Seconds"), "1");
    assert_eq!(player.wait(1_200_000).hud("Seconds"), "1201");
}

#[test]
fn the_clock_stops_in_the_menu_while_hidden_and_at_the_end() {
    let mut player = Player::on(BOARD);
    let window = player.window;
    player.open(1, 4).frame().keys("Esc").wait(1000).keys("Esc").wait(60_000);
    player.send(WindowOccluded { window, occluded: true }).wait(1000);
    player.send(WindowOccluded { window, occluded: false }).wait(60_000);
    assert_eq!(player.open(1, 1).wait(1000).wait(60_000).hud("Seconds"), "3");
}
