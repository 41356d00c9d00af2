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
    while !player
        .keys("h h")
        .until(|player| !player.letters().is_empty())
        .text()
        .contains("Step 1 of")
    {
        let cell = |name: &String| {
            name.split_once(',')
                .map(|(row, col)| (row.parse().unwrap(), col.parse().unwrap()))
                .unwrap()
        };
        player.marks("Mine").iter().map(cell).for_each(|(row, col)| _ = player.flag(row, col));
        player.marks("Safe").iter().map(cell).for_each(|(row, col)| _ = player.open(row, col));
        assert_eq!(player.frame().state(), AppState::Playing);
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
        .sees("6. ");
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
        player.open(3, 2).frame().frame();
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
        .think("cannot be known")
        .sees("50%")
        .named("Example");
    player.frame().click("Watch the replay").frame().frame().keys("Space").frame();
    player.hover(1, 1).keys("y").think("cannot be known").sees("move 1 of 2");
}

#[test]
fn a_loss_through_a_wrong_flag_names_it_and_has_a_proof_to_show() {
    let mut player = Player::on(ONE_TWO_ONE);
    player.open(3, 2).flag(1, 2).open(2, 1).think("The flag at 1,2 was wrong");
    assert_eq!(player.marks("WrongFlag"), ["1,2"]);
    assert!(!player.frame().click("Show the proof").frame().letters().is_empty());
}
