//! The clicks and the seconds in a review.

use minesweeper::AppState;

use crate::harness::*;

/// A win with a flag that no chord uses, under review at its end.
fn reviewed(config: &str) -> Player {
    let mut player = Player::configured(config, BOARD, "");
    player.open(1, 4).wait(600).flag(4, 1).wait(600);
    for (row, col) in [(2, 1), (3, 1), (3, 2), (3, 4), (4, 2), (4, 3), (4, 4)] {
        player.open(row, col).wait(300);
    }
    player.press("review").wait(9000);
    player.until(|player| player.has_control("Clicks and seconds"));
    player
}

#[test]
fn the_worst_case_of_a_wasted_click_is_shown_on_the_board() {
    let mut player = reviewed("()");
    assert!(!player.text().contains("Moving the pointer"));
    player.press("coach").sees("Moving the pointer").click("Clicks on flags that no chord used: 1");
    assert_eq!(player.sees("Move 1 of").marked("Wasted"), [(4, 1)]);
    assert_eq!(player.marked("Named"), [(4, 1)]);
}

#[test]
fn the_way_in_the_fewest_clicks_is_stepped_through_and_leads_back_to_the_review() {
    let mut player = reviewed("()");
    player.press("coach").until(|player| !player.text().contains('…'));
    player.settle().click("Fewest clicks").sees("knowing where the mines are").sees("Move 0 of");
    assert_eq!(player.sees("Next: open").marks("Safe").len(), 1);
    assert_eq!(
        player
            .keys("Right")
            .settle()
            .reload()
            .wait(500)
            .keys("Space")
            .wait(100)
            .wait(60_000)
            .state(),
        AppState::GameOver
    );
    player.press("replay-leave").sees("Moving the pointer").press("replay-leave").sees("You won");
    assert_eq!(player.outcomes(), ["won"]);
}

#[test]
fn a_replay_has_the_live_counters_and_its_pace_a_scale() {
    let mut player = reviewed("(routine: (live_counters: true))");
    player.sees("Efficiency").keys("Left").sees("Clicks\n").named("Scale");
}
