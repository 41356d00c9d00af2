use crate::harness::*;
use crate::view::layers;

fn with(routine: &str) -> Player {
    let mut player =
        Player::configured(&format!("(animation: (enabled: false), {routine})"), BOARD, "");
    player.open(1, 4).frame();
    player
}

#[test]
fn a_click_on_a_number_flags_only_when_all_its_hidden_neighbours_are_mines() {
    let mut player = with("rules: (click_flags: true)");
    assert_eq!(player.open(2, 4).frame().board(), "_100 _211 ____ ____");
    assert_eq!(player.open(3, 4).open(2, 4).frame().board(), "_100 _211 __F1 ____");
    assert_eq!(with("").open(3, 4).open(2, 4).frame().board(), "_100 _211 ___1 ____");
}

#[test]
fn a_number_is_dimmed_by_its_last_flag_and_marked_by_one_more() {
    let mut player = with("routine: (dim_numbers: true)");
    let mut one = |row| layers(player.flag(row, 1).frame())[1];
    assert_eq!([one(1), one(2), one(2), one(1)], [16, 24, 16, 3]);
}

#[test]
fn keys_act_at_the_pointer_until_an_arrow_is_pressed() {
    let mut player = with("routine: (keys_at_pointer: true)");
    player.hover(3, 3).keys("f").hover(2, 4).keys("c").hover(4, 4).keys("Space").frame();
    assert_eq!(player.board(), "_100 _211 __F1 ___1");
    assert_eq!(player.keys("Down f").frame().board(), "F100 _211 __F1 ___1");
}

#[test]
fn a_hidden_clock_shows_once_the_game_is_over() {
    let mut player = with("routine: (hide_clock: true)");
    assert_eq!(player.wait(3000).hud("Seconds"), "The clock is hidden");
    assert!(!player.keys("Esc").frame().sees("Paused").text().contains("0:0"));
    assert_eq!(player.keys("Esc").frame().open(1, 1).frame().hud("Seconds"), "3");
}

#[test]
fn hidden_aids_have_no_buttons_and_no_keys() {
    let mut player = with("routine: (hide_aids: true)");
    let text = player.keys("h p y").settle().text();
    assert!(["Hint", "Odds", "Why?", "aided"].iter().all(|word| !text.contains(word)), "{text}");
    player.open(1, 1).frame().sees("Why?");
}
