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

#[test]
fn a_hint_follows_a_refused_move_and_the_instructions_stay() {
    let mut player = Player::start("");
    player.click("New to Minesweeper?").frame().wait(500).open(2, 2).frame();
    player.sees("That is a mine").sees("A number counts the mines").keys("h h").frame();
    player.until(|player| player.marks("Safe").len() + player.marks("Mine").len() > 0);
    assert!(!player.sees("A number counts the mines").text().contains("That is a mine"));
}

#[test]
fn following_the_hints_passes_the_lessons_that_drill_a_move() {
    for title in ["2. Flags", "3. Chords"] {
        let mut player = Player::start("");
        player.click("Learn").frame().click(title).frame().wait(500);
        while player.state() == AppState::Playing {
            let before = player.board();
            player.keys("h h").frame();
            let [mines, safe, clues] = ["Mine", "Safe", "Clue"].map(|kind| player.marks(kind));
            let (row, col) =
                mines.iter().chain(&safe).chain(&clues).next().unwrap().split_once(',').unwrap();
            let (row, col) = (row.parse().unwrap(), col.parse().unwrap());
            if mines.is_empty() {
                player.open(row, col)
            } else {
                player.flag(row, col)
            };
            assert_ne!(player.frame().board(), before, "{}", player.text());
        }
    }
}
