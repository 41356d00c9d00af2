use minesweeper::{AppState, Revealed};

use crate::harness::*;

#[test]
fn the_lessons_are_offered_on_the_first_launch_only() {
    let mut player = Player::start("");
    let text = player.sees("New to Minesweeper?").again("()", "").sees("Learn").text();
    assert!(!text.contains("New to"));
}

#[test]
fn a_wrong_move_is_explained_and_not_played_and_progress_is_kept() {
    let mut player = Player::start("");
    player.click("New to Minesweeper?").frame().wait(500).sees("1. ");
    let (intro, opened) = (player.text(), player.count::<Revealed>());
    let mines = player.mines();
    let (row, line) = (1..).zip(mines.split(' ')).find(|(_, line)| line.contains('*')).unwrap();
    player.open(row, line.find('*').unwrap() as u8 + 1).frame();
    assert_eq!((player.state(), player.count::<Revealed>()), (AppState::Playing, opened));
    assert_ne!(player.text(), intro);
    for _ in 0..4 {
        player.clear(100);
    }
    player.sees("Next lesson").keys("Enter").frame().sees("2. ");
    let mut later = player.again("()", "");
    assert!(!later.text().contains("Continue"));
    later.click("Learn").frame().keys("Enter").frame().sees("2. ").sees("Hint");
}
