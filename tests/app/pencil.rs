//! Pencil marks.

use crate::harness::*;

#[test]
fn marks_are_no_moves_and_no_aid_and_no_chord_counts_them() {
    let mut player = Player::on(BOARD);
    let board = player.open(1, 4).frame().board();
    assert!(!player.text().contains("Pencil"));
    player.press("menu").press("pencil-marks").wait(500).open(1, 1).open(3, 2).open(3, 2).frame();
    assert_eq!(
        [player.marked("Pencil IfMine"), player.marked("Pencil IfSafe")],
        [[(1, 1)], [(3, 2)]]
    );
    assert_eq!(player.press("pencil-down").wait(500).open(1, 2).frame().board(), board);
    assert!(!player.clear(1000).sees("You won").text().contains("aided"));
    assert!(player.marks("Pencil").is_empty());
}

#[test]
fn marks_are_set_and_wiped_by_touch_and_by_keys_and_are_saved_with_the_game() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).keys("t t Up Space").frame().hold(2, 1, 30).wait(500);
    let tinted = [(1, 1), (2, 1)];
    assert_eq!(player.marked("Pencil Tint(1)"), tinted);
    let backup = player.run(&["export", "-"]);
    let mut restored = Player::start("");
    assert_eq!(
        restored.drop_file("all", backup.as_bytes()).press("continue").marked("Pencil Tint(1)"),
        tinted
    );
    assert_eq!(player.reload().marked("Pencil Tint(1)"), tinted);
    assert!(
        player.keys("q").wait(500).again("()", "").press("continue").marks("Pencil").is_empty()
    );
}

#[test]
fn the_pencil_is_put_down_for_a_visit_and_the_analysis_board_keeps_its_own_marks() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).keys("e").open(1, 1).drop_file("121.txt", b"3x3x2\nHHH\n121\n000");
    assert!(player.marks("Pencil").is_empty() && !player.has_control("Put the pencil down"));
    assert_eq!(player.keys("e").wait(500).open(1, 3).settle().board(), "___ 121 000");
    assert_eq!(player.press("analyse-leave").marked("Pencil IfMine"), [(1, 1)]);
    assert_eq!(player.again("()", "").press("analyse").marked("Pencil IfMine"), [(1, 3)]);
}

#[test]
fn the_pencil_and_a_hint_each_end_a_why_that_waits_for_its_cell() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).frame().press("why").sees("Choose the cell").keys("e").wait(500);
    assert_eq!(player.open(1, 1).frame().marked("Pencil IfMine"), [(1, 1)]);
    player.press("pencil-down").wait(500).press("why").sees("Choose the cell").keys("h").settle();
    assert!(!player.text().contains("Choose the cell"));
}
