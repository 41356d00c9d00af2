//! What the screens show, and what they keep still.

use bevy::prelude::*;

use crate::harness::*;

#[test]
fn the_title_shows_a_best_time_and_how_the_daily_stands() {
    let mut player = Player::start("--level intermediate");
    player.open(8, 8).clear(9000).keys("F2").open(8, 8).clear(7100).sees("by 1.900 s");
    player.leave().sees("Best 7.100 s").sees("One board for everyone");
    player.click("Daily").frame().wait(500).open(8, 8).frame().leave().sees("Begun");
    player.click("Daily").frame().wait(500).clear(1000).leave().sees("Won today · 1 day in a row");
}

#[test]
fn odds_stand_on_the_frontier_alone_and_before_the_first_click_give_its_promise() {
    let mut player = Player::start("--level beginner");
    assert_eq!(player.keys("p").settle().sees("safe anywhere").count::<Text2d>(), 0);
    Player::start("--level beginner --first-click any").keys("p").frame().sees("12% anywhere");

    let mut player = Player::on("*... .... ...* ..*.");
    player
        .open(1, 2)
        .keys("p")
        .until(|player| player.count::<Text2d>() > 0)
        .sees("other cells 20%");
    assert_eq!(player.marks("BestGuess").len(), 1);
    assert!((5..=6).contains(&player.count::<Text2d>()));

    let mut player = Player::on("*.* ... ...");
    player.open(3, 2).keys("p").until(|player| player.marks("Safe") == ["1,2"]);
    assert_eq!((player.marks("Mine").len(), player.count::<Text2d>()), (2, 0));
}

#[test]
fn a_small_classic_board_has_a_window_hardly_larger_than_itself() {
    let mut player = Player::start("--level beginner --theme classic --cell-size 16");
    assert_eq!(player.frame().placement().1, 16.0);
    assert!(player.window_size().cmple(Vec2::new(170.0, 260.0)).all(), "{}", player.window_size());
    assert!(player.keys("Esc").frame().window_size().x >= 320.0);
}

#[test]
fn the_interface_size_waits_for_the_pointer_to_leave_and_shows_what_applies() {
    let mut player = Player::start("");
    player.click("Settings").frame().wait(500).scroll_to("Interface size");
    let row = player.click("Interface size").settle().control("Interface size");
    assert_eq!(player.down(Left).up(Left).settle().sees("150%").control("Interface size"), row);
    player.point(Vec2::ONE).settle();
    assert_eq!(player.app.world().resource::<UiScale>().0, 1.5);
    player.resize(360.0, 640.0).sees("125%");
    assert_eq!(player.app.world().resource::<UiScale>().0, 1.25);
}

#[test]
fn a_passing_notice_goes_by_itself_and_none_shows_a_backtick() {
    let mut player = Player::on(BOARD);
    player.drop_file("cut.evf", &[4, 128]).sees("cannot be opened");
    assert!(!player.wait(13_000).frame().text().contains("cannot be opened"));
    let mut player = Player::configured("(theem: 1)", "", "");
    assert!(!player.wait(60_000).frame().sees("theem").text().contains('`'));
}

#[test]
fn a_lesson_marks_the_cells_that_it_names_and_follows_swapped_buttons() {
    let mut player = Player::configured("(accessibility: (swap_buttons: true))", "", "");
    player.walk_to("1. What a number means", "1. Flags").sees("with a left click");
    assert_eq!(player.marks("Named"), ["2,4"]);
}

#[test]
fn the_mine_that_was_hit_stays_in_view_under_its_verdict() {
    let blank = ".".repeat(40);
    let mut player = Player::on(&format!("{}* ..*{} {blank} {blank}", &blank[1..], &blank[3..]));
    player.resize(360.0, 640.0).keys("Left").keys(&"Left Down ".repeat(40)).keys("Space");
    player
        .keys(&"Right Up ".repeat(40))
        .keys("Space")
        .until(|player| player.has_control("Show the proof"));
    assert!(Rect::new(0.0, 0.0, 360.0, 640.0).contains(player.frame().middle(1, 40)));
}
