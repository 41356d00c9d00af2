//! From every place into every mode and back, by mouse and by touch, and through a reload.

use minesweeper::{AppState, Flagged, Revealed};

use crate::harness::*;

/// Lost by a needless guess on the board of the harness, so that its review has a puzzle.
const REPLAY: &str = "RawVF_Version: Rev6\nWidth: 4\nHeight: 4\nMines: 3\n\
    Board:\n*000\n0000\n00*0\n*000\nEvents:\n\
    0.00 lc 4 1 (56 8)\n0.00 lr 4 1 (56 8)\n1.00 lc 3 3 (40 40)\n1.00 lr 3 3 (40 40)\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Mouse,
    SwappedMouse,
    Finger,
    FlaggingFinger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Visit {
    Analysis,
    Lesson,
    Review,
    Puzzle,
    Race,
}

struct Visitor(Player, Hand);

impl Visitor {
    /// On the title screen, having shown the game which hand it uses.
    fn new(hand: Hand) -> Self {
        let config = format!("(accessibility: (swap_buttons: {}))", hand == Hand::SwappedMouse);
        let mut player = Player::configured(&config, BOARD, "");
        if matches!(hand, Hand::Finger | Hand::FlaggingFinger) {
            player.tap_on("Menu").keys("Esc").wait(500);
        }
        if hand == Hand::FlaggingFinger {
            player.tap_on("A tap digs");
        }
        Self(player, hand)
    }

    fn point_at(&mut self, point: bevy::math::Vec2) -> &mut Player {
        use bevy::input::touch::TouchPhase::{Ended, Started};
        match self.1 {
            Hand::Mouse | Hand::SwappedMouse => self.0.point(point).down(Left).up(Left),
            _ => self.0.touch(0, Started, point).touch(0, Ended, point),
        };
        self.0.settle()
    }

    fn choose(&mut self, label: &str) -> &mut Self {
        let point = self.0.wait(500).settle().scroll_to(label);
        self.point_at(point);
        self
    }

    fn cell(&mut self, row: u8, col: u8) -> &mut Player {
        let point = self.0.wait(500).middle(row, col);
        self.point_at(point)
    }

    fn go(&mut self, visit: Visit) {
        match visit {
            Visit::Analysis => {
                _ = self.0.drop_file("121.txt", b"3x3x2\nHHH\n121\n000").sees("Proved")
            }
            Visit::Review => {
                _ = self
                    .0
                    .drop_file("lost.rawvf", REPLAY.as_bytes())
                    .wait(5000)
                    .sees("Needless guess")
            }
            Visit::Lesson => {
                self.go(Visit::Analysis);
                self.choose("Show the proof").choose("The 1-2-1 pattern");
            }
            Visit::Puzzle => {
                self.go(Visit::Review);
                self.choose("Find the move");
            }
            Visit::Race => {
                self.go(Visit::Review);
                self.choose("More").choose("Race this replay");
            }
        }
    }

    /// A tap flags only where the screen shows that it will.
    fn check_input(&mut self, visit: Visit) {
        match visit {
            Visit::Analysis => assert!(self.cell(1, 2).board().starts_with("_1_")),
            Visit::Puzzle => _ = self.cell(3, 2).sees("Right."),
            Visit::Race => {
                let flags = self.1 == Hand::SwappedMouse || self.0.has_control("A tap flags");
                assert_eq!(self.cell(4, 4).count::<Flagged>() == 1, flags);
                assert_eq!(self.0.count::<Revealed>() == 0, flags);
            }
            Visit::Lesson | Visit::Review => {}
        }
    }

    fn come_back(&mut self, visit: Visit) {
        match visit {
            Visit::Analysis => self.choose("Close the analysis"),
            Visit::Review => self.choose("Close the replay"),
            Visit::Lesson => self.choose("Close the lesson").choose("Close the analysis"),
            Visit::Puzzle => self.choose("Close the puzzle").choose("Close the replay"),
            Visit::Race => self.choose("Menu").choose("Leave the race").choose("Close the replay"),
        };
    }

    fn place(&mut self) -> (AppState, Option<&'static str>, String, String) {
        (self.0.state(), self.0.page(), self.0.board(), self.0.mines())
    }
}

/// `is_in` names the visits that the place is already one of, and so would replace it.
fn visit_all_from(arrive: fn(&mut Visitor), sign: &str, is_in: &[Visit]) {
    use {Hand::*, Visit::*};
    for (turn, hand) in [Mouse, SwappedMouse, Finger, FlaggingFinger].into_iter().enumerate() {
        let mut visitor = Visitor::new(hand);
        arrive(&mut visitor);
        let home = visitor.0.sees(sign).settle().board();
        let mut visits = vec![Analysis, Lesson, Review, Puzzle, Race];
        visits.retain(|visit| !is_in.contains(visit));
        // A reload forgets the flag switch, so it comes last. Each hand has it in another visit.
        let count = visits.len();
        visits.rotate_left(turn % count);
        for (number, visit) in (1..).zip(visits) {
            let before = visitor.place();
            visitor.go(visit);
            if number == count {
                let there = visitor.place();
                visitor.0.reload();
                assert_eq!(visitor.place(), there, "{hand:?} reloaded in {visit:?}");
            }
            visitor.check_input(visit);
            visitor.come_back(visit);
            assert_eq!(visitor.place(), before, "{hand:?} came back from {visit:?}");
            assert_eq!(visitor.0.sees(sign).board(), home);
        }
    }
}

fn play(visitor: &mut Visitor, keys: &str) {
    visitor.0.keys("Up Right Right Right Space").keys(keys).settle();
}

#[test]
fn from_the_title() {
    visit_all_from(|visitor| _ = visitor.0.leave(), "Beginner", &[]);
}

#[test]
fn from_a_page() {
    visit_all_from(|visitor| _ = visitor.0.leave().press("settings"), "Theme", &[]);
}

#[test]
fn from_a_game_in_play() {
    visit_all_from(|visitor| play(visitor, "Down Down Left f"), "Hint", &[]);
}

#[test]
fn from_a_lost_game() {
    visit_all_from(|visitor| play(visitor, "Left Left Left Space"), "Undo", &[]);
}

#[test]
fn from_a_daily() {
    let arrive = |visitor: &mut Visitor| _ = visitor.0.leave().press("daily").keys("Up Space");
    visit_all_from(arrive, "first try counts", &[]);
}

#[test]
fn from_a_race() {
    visit_all_from(|visitor| visitor.go(Visit::Race), "You\nReplay", &[]);
}

#[test]
fn from_a_lesson() {
    visit_all_from(|visitor| _ = visitor.0.leave().press("learn-offer"), "1. ", &[]);
}

#[test]
fn from_a_board_of_the_path() {
    let arrive = |visitor: &mut Visitor| _ = visitor.0.leave().walk_to("9. Chains", "board 1 of");
    visit_all_from(arrive, "board 1 of", &[]);
}

#[test]
fn from_a_puzzle() {
    visit_all_from(|visitor| visitor.go(Visit::Puzzle), "sure to be safe", &[]);
}

#[test]
fn from_a_review() {
    use Visit::*;
    visit_all_from(|visitor| visitor.go(Review), "Move 2 of 2", &[Review, Puzzle, Race]);
}

#[test]
fn from_the_analysis_board() {
    use Visit::*;
    visit_all_from(|visitor| visitor.go(Analysis), "Proved", &[Analysis, Lesson]);
}

#[test]
fn a_lesson_leads_back_to_the_hint_and_to_a_loss_with_its_undo() {
    let mut player = Player::on("*.* ... ...");
    player.open(3, 2).keys("h h").sees("1-2-1").click("The 1-2-1 pattern").sees("4. ");
    player.press("lesson-leave").sees("A 1-2-1").wait(500).open(1, 1).sees("Show the proof");
    player.wait(500).keys("n").settle().click("The 1-2 pattern").sees("3. ").press("lesson-leave");
    assert_eq!(player.press("undo").board(), "___ 121 000");
}

#[test]
fn a_reload_returns_to_the_later_game_and_not_to_the_link_that_opened_the_page() {
    let mut player = Player::on(BOARD);
    let later = player.keys("3").wait(500).open(8, 8).frame().wait(2000).board();
    assert_eq!(player.reload().board(), later);
    assert_eq!(player.hud("Seconds"), "2");
}

#[test]
fn a_race_is_continued_with_its_rival_even_from_a_backup() {
    let mut visitor = Visitor::new(Hand::Mouse);
    visitor.go(Visit::Race);
    let player = visitor.cell(1, 4).wait(500);
    player.again("()", "").sees("Race · ").press("continue").sees("You\nReplay");
    let backup = player.run(&["export", "-"]);
    Player::start("").drop_file("all", backup.as_bytes()).press("continue").sees("You\nReplay");
}

#[test]
fn a_link_leaves_the_players_drawing_one_undo_away() {
    let mut own = Player::start("");
    let drawing = own.press("analyse").wait(500).open(1, 1).settle().board();
    let file = own.folder.path().join("link.txt");
    std::fs::write(&file, "3x3x2\nHHH\n121\n000").unwrap();
    let mut linked = own.again("()", &format!("study {}", file.display()));
    assert_eq!(linked.reload().reload().board(), "___ 121 000");
    assert_eq!(linked.keys("u").settle().board(), drawing);
}

#[test]
fn a_mode_shows_only_what_it_has() {
    let mut player = Player::start("");
    let menu = player.press("learn-offer").keys("Esc").sees("1. ").text();
    assert!(!menu.contains("Custom") && !menu.contains("done"), "{menu}");
    let drawing = player.keys("Esc").drop_file("121.txt", b"3x3x2\nHHH\n121\n000").board();
    assert!(!player.has_control("New game") && !player.has_control("Seconds"));
    assert_eq!(player.keys("F2").settle().board(), drawing);
    player.hover(1, 1).keys("y").sees("1-2").wait(500).click("Put away").sees("Proved safe");
}

#[test]
fn no_notice_or_hint_outlives_what_it_was_about() {
    let mut player = Player::on(BOARD);
    player.drop_file("cut.evf", &[4, 128]).sees("cannot be opened");
    assert!(!player.drop_file("121.txt", b"HHH\n121\n000").text().contains("cannot be opened"));

    player.press("analyse-leave").wait(500).open(1, 4).keys("h");
    player.until(|player| !player.marks("Clue").is_empty());
    player.keys("Esc").frame().press("settings").press("settings-game").click("Hide Hint and Odds");
    player.click("First click").sees("starts with the next game");
    assert!(player.keys("Esc Esc Esc").settle().marks("Clue").is_empty());
}
