use bevy::prelude::*;
use minesweeper::{AppState, Mine, Revealed};

use crate::harness::*;
use crate::view::drawn;

/// Opening the bottom row leaves 1-2-1 under three hidden cells.
const ONE_TWO_ONE: &str = "*.* ... ...";
/// Opening the right end leaves one mine in two cells that nothing tells apart.
const COIN_TOSS: &str = "*... ....";

impl Player {
    pub fn think(&mut self, words: &'static str) -> &mut Self {
        self.until(|player| player.text().contains(words))
    }

    pub fn marks(&mut self, kind: &str) -> Vec<String> {
        let world = self.app.world_mut();
        let mut names = world.query_filtered::<&Name, With<Sprite>>();
        names
            .iter(world)
            .filter_map(|name| Some(name.strip_prefix(kind)?.trim().to_owned()))
            .collect()
    }

    /// As [`Self::marks`], in rows and columns.
    pub fn marked(&mut self, kind: &str) -> Vec<(u8, u8)> {
        let cell = |name: String| {
            let (row, col) = name.split_once(',')?;
            row.parse().ok().zip(col.parse().ok())
        };
        self.marks(kind).into_iter().filter_map(cell).collect()
    }
}

#[test]
fn a_hint_shows_its_clues_then_its_cell_and_goes_with_the_next_move() {
    let mut player = Player::on(ONE_TWO_ONE);
    player.open(3, 2).keys("h").until(|player| !player.marks("Clue").is_empty());
    assert_eq!(player.marks("Safe").len() + player.marks("Mine").len(), 0);
    player.keys("h").frame().sees("1-2-1");
    assert_ne!(player.marks("Safe").len() + player.marks("Mine").len(), 0);
    assert_eq!(player.flag(1, 1).frame().marks("Clue").len(), 0);
    player.sees("aided");
}

#[test]
fn a_hint_with_nothing_to_prove_gives_a_guess_and_its_odds() {
    let mut player = Player::on(COIN_TOSS);
    assert_eq!(player.open(1, 4).keys("h").think("50%").marks("Guess").len(), 1);
}

#[test]
fn the_odds_label_each_hidden_cell() {
    let mut player = Player::on(COIN_TOSS);
    player.open(1, 4).keys("p").until(|player| player.count::<Text2d>() > 0).sees("aided");
    let world = player.app.world_mut();
    let labels: Vec<_> = world.query::<&Text2d>().iter(world).map(|text| text.0.clone()).collect();
    assert_eq!(labels, ["50", "50"]);
    let units: Vec<_> = world.query::<&TextSpan>().iter(world).map(|unit| &unit.0).collect();
    assert_eq!(units, ["%", "%"]);
    assert_eq!(player.keys("p").frame().count::<Text2d>(), 0);
}

#[test]
fn the_odds_are_not_drawn_on_a_larger_board_that_is_dropped_in() {
    let mut player = Player::on(COIN_TOSS);
    player.open(1, 4).keys("p").until(|player| player.count::<Text2d>() > 0);
    player.drop_file("large.mbf", &[9, 9, 0, 1, 0, 0]);
    assert_eq!((player.board().len(), player.count::<Text2d>()), (9 * 10 - 1, 0));
}

#[test]
fn a_loss_gets_its_verdict_and_can_be_undone_for_practice() {
    let mut player = Player::on(ONE_TWO_ONE);
    player.open(3, 2).frame().open(1, 1).wait(2000).think("opened was a mine");
    assert!(!player.marks("Clue").is_empty() && !player.text().contains("aided"));
    player.keys("u").frame();
    assert_eq!((player.state(), drawn(&mut player).as_str()), (AppState::Playing, "___ 121 000"));
    assert_eq!(player.wait(1000).hud("Seconds"), "3");
    player.open(1, 2).frame().sees("You won").sees("aided");
    Player::on(COIN_TOSS).open(1, 4).open(1, 1).think("You had to guess");
}

#[test]
fn the_solver_wins_a_no_guess_board_chosen_on_the_title_despite_wrong_flags() {
    let mut player = Player::start("--seed 5");
    player.click("No-guess boards").click("Beginner").frame().wait(500).sees("No guessing");
    for col in 1..=9 {
        player.flag(9, col);
    }
    player.keys("Esc").frame().click("Watch the solver play").frame();
    for _ in 0..500 {
        if player.wait(100).state() == AppState::GameOver {
            break;
        }
    }
    player.sees("You won").sees("aided");
}

#[test]
fn the_clock_waits_for_a_board_that_takes_many_frames() {
    let mut player = Player::start("100 100 2000 --no-guess --seed 1");
    player.open(50, 50).frame().sees("Making a no-guess board");
    assert_eq!(player.count::<Mine>(), 0);
    // The solver gets a slice of real time, so there is no telling how many frames it takes.
    player.at_once(|player| {
        assert_eq!(player.hud("Seconds"), "0");
        player.count::<Revealed>() > 0 || player.wait(5000).count::<Revealed>() > 0
    });
    assert_eq!(player.hud("Seconds"), "0");
}
