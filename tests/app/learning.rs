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
    player.sees("Well done").keys("Enter").frame().sees("1. Flags");
    let mut later = player.again("()", "");
    assert!(!later.text().contains("Continue"));
    later.click("Learn").frame().keys("Enter").frame().sees("1. Flags").sees("Hint");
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
    for title in ["1. Flags", "1. Chords"] {
        let mut player = Player::start("");
        player.walk_to("1. What a number means", title);
        while player.state() == AppState::Playing {
            let before = player.board();
            player.keys("h h").frame();
            let [mines, safe, clues] = ["Mine", "Safe", "Clue"].map(|kind| player.marked(kind));
            let &(row, col) = mines.iter().chain(&safe).chain(&clues).next().unwrap();
            if mines.is_empty() {
                player.open(row, col)
            } else {
                player.flag(row, col)
            };
            assert_ne!(player.frame().board(), before, "{}", player.text());
        }
    }
}

#[test]
fn the_lesson_on_guessing_stops_asking_for_a_guess_once_it_is_made() {
    let mut player = Player::start("");
    player.walk_to("7. Counting mines", "you must guess");
    player.keys("h").until(|player| !player.marks("Guess").is_empty());
    let (row, col) = player.marked("Guess")[0];
    assert!(!player.open(row, col).sees("Now clear the rest").text().contains("must guess"));
}
