//! Proofs in steps, and asking why about a cell.

use bevy::prelude::*;
use minesweeper::{AppState, Revealed};

use crate::harness::*;

const ONE_TWO_ONE: &str = "*.* ... ...";

impl Player {
    /// The letters on the board.
    fn letters(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text2d>().iter(world).map(|text| text.0.clone()).collect()
    }
}

#[test]
fn a_long_proof_is_stepped_forwards_and_back_with_its_letters_on_the_board() {
    let mut player = Player::start("--level intermediate --logic hard --seed 3");
    player.open(8, 8).until(|player| player.count::<Revealed>() > 0);
    // Follows the hints, which flag mines and open safe cells, up to one of several steps.
    let is_long = |text: String| text.contains("Step 1 of") && !text.contains("Step 1 of 1\n");
    while !is_long(player.keys("h h").until(|player| !player.letters().is_empty()).text()) {
        player.marked("Mine").into_iter().for_each(|(row, col)| _ = player.flag(row, col));
        player.marked("Safe").into_iter().for_each(|(row, col)| _ = player.open(row, col));
        assert!(!player.frame().board().contains('!'), "a hint was wrong");
        if player.state() == AppState::GameOver {
            player.keys("F2").wait(500).open(8, 8).until(|player| player.count::<Revealed>() > 0);
        }
    }
    let first = player.text();
    for letter in player.letters() {
        assert!(first.contains(&letter) && !first.contains('['), "{letter} in {first}");
    }
    assert_ne!(player.wait(500).click("Next step").frame().sees("Step 2 of").text(), first);
    player.keys("[").frame().sees("Step 1 of");
}

#[test]
fn a_named_pattern_leads_to_its_lesson_and_the_game_waits() {
    let mut player = Player::on(ONE_TWO_ONE);
    player
        .open(3, 2)
        .keys("h h")
        .think("1-2-1")
        .frame()
        .click("The 1-2-1 pattern")
        .frame()
        .sees("4. The 1-2-1");
    player.leave().sees("Continue");
}

#[test]
fn why_asks_and_makes_no_move_by_mouse_touch_or_key() {
    let ways: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.click("Why?").frame().sees("Choose the cell").open(1, 1),
        |player| player.tap_on("Why?").hold(1, 1, 30),
        |player| player.hover(1, 1).keys("y"),
        |player| player.keys("Up y"),
    ];
    for ask in ways {
        let mut player = Player::on(ONE_TWO_ONE);
        player.open(3, 2).settle();
        ask(&mut player).until(|player| player.marks("Mine").contains(&"1,1".to_owned()));
        assert_eq!(player.board(), "___ 121 000");
        player.open(1, 2).frame().sees("You won").sees("aided");
    }
}

#[test]
fn a_cell_that_cannot_be_known_gets_its_odds_and_two_layouts_on_a_lost_board_and_in_a_replay() {
    let mut player = Player::on("*... ....");
    player.open(1, 4).frame().open(1, 1).wait(1000).think("You had to guess");
    player
        .frame()
        .click("Why?")
        .frame()
        .open(2, 1)
        .think("could go either way")
        .sees("50%")
        .named("Example");
    player.frame().click("Review").settle().keys("Space").frame();
    player.hover(1, 1).keys("y").think("could go either way").sees("Move 1 of 2");
}

#[test]
fn a_loss_through_a_wrong_flag_names_it_and_has_a_proof_to_show() {
    let mut player = Player::on(ONE_TWO_ONE);
    player.open(3, 2).flag(1, 2).open(2, 1).think("The flag at 1,2 was wrong");
    assert_eq!(player.marks("WrongFlag"), ["1,2"]);
    assert!(!player.frame().click("Show the proof").frame().letters().is_empty());
}

#[test]
fn a_hint_shows_the_obvious_mines_as_known_and_leads_to_a_safe_cell() {
    let mut player = Player::on(".*..*");
    player.open(1, 1).open(1, 3).keys("h h").until(|player| !player.marks("Safe").is_empty());
    assert_eq!((player.marked("Known"), player.marked("Safe")), (vec![(1, 2)], vec![(1, 4)]));
    player.keys("h").sees("Now open the marked cell.");
}
