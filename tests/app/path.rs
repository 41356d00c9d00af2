//! The path: its boards, its marks, and what is kept of them.

use minesweeper::{AppState, Revealed};

use crate::harness::*;

impl Player {
    /// From the title screen: opens a chapter, and goes on until these words show.
    pub fn walk_to(&mut self, chapter: &str, words: &str) -> &mut Self {
        self.press("learn").wait(500).click(chapter).settle();
        for _ in 0..4 {
            if !self.text().contains(words) {
                self.press("puzzle-next");
            }
        }
        self.sees(words).wait(500)
    }

    /// Opens a cell that the solver proves safe, with no hint taken.
    fn open_a_proved_cell(&mut self) -> &mut Self {
        let (board, mines) = (self.board(), self.mines());
        let (rows, file) = (Vec::from_iter(board.split(' ')), self.folder.path().join("position"));
        let heading = format!("{}x{}x{}", rows[0].len(), rows.len(), mines.matches('*').count());
        std::fs::write(&file, format!("{heading}\n{}", rows.join("\n").replace('_', "H"))).unwrap();
        let solved = self.run(&["solve", "--json", file.to_str().unwrap()]);
        let solved: serde_json::Value = serde_json::from_str(&solved).unwrap();
        let [row, col] = [0, 1].map(|part| solved["safe"][0][part].as_u64().unwrap() as u8);
        self.open(row, col).frame()
    }

    fn solve(&mut self) -> &mut Self {
        while self.state() == AppState::Playing {
            self.open_a_proved_cell();
        }
        self
    }

    fn first_mine(&mut self) -> (u8, u8) {
        let mines = self.mines();
        let (row, line) = (1..).zip(mines.split(' ')).find(|(_, line)| line.contains('*')).unwrap();
        (row, line.find('*').unwrap() as u8 + 1)
    }
}

const ONE_ONE: &str = "2. The 1-1 pattern";

#[test]
fn a_board_without_a_refusal_or_a_hint_gets_a_star_and_stays_out_of_the_history() {
    let mut player = Player::start("");
    player.walk_to(ONE_ONE, "board 1 of").solve().sees("Flawless");
    player.wait(500).keys("Enter").sees("board 2 of").wait(500).keys("h h h");
    player.solve().sees("Cleared").sees("Hints: 1").press("path-leave").sees("board 3 of");
    assert!(player.has_control(&format!("{ONE_ONE}: done: 2 of 12, stars: 1")));
    assert!(player.outcomes().is_empty());
}

#[test]
fn a_half_done_board_keeps_its_refusals_and_marks_through_a_reload_a_restart_and_a_backup() {
    let mut player = Player::start("");
    let (row, col) = player.walk_to("12. Everything together", "board 1 of").first_mine();
    let opened = player.count::<Revealed>();
    assert_eq!(player.open(row, col).sees("Refused: 1").count::<Revealed>(), opened);
    let board = player.open_a_proved_cell().keys("e").open(row, col).frame().board();
    let backup = player.run(&["export", "-"]);
    let (mut restarted, mut restored) = (player.again("()", ""), Player::start(""));
    restored.drop_file("all", backup.as_bytes());
    for later in [&mut restarted, &mut restored]
        .map(|it| it.press("learn").press("path-go-on"))
        .into_iter()
        .chain([player.reload()])
    {
        assert_eq!(later.sees("Refused: 1").board(), board);
        assert_eq!(later.marked("Pencil IfMine"), [(row, col)]);
    }
}

#[test]
fn there_is_always_another_board_and_one_back_leaves_them_all() {
    let mut player = Player::start("");
    let shipped = player.walk_to(ONE_ONE, "board 1 of").mines();
    let first = player.press("menu").press("path-another").sees("a new board").mines();
    assert_ne!(first, shipped);
    player.wait(500).solve().press("puzzle-next").until(|player| player.mines() != first);
    assert_eq!(player.sees("a new board").press("path-leave").page(), Some("Learn"));
}

#[test]
fn a_drill_begins_its_help_with_a_nudge_and_leads_into_its_chapter() {
    let mut player = Player::start("");
    player.press("learn").click("Drill: The 1-2 pattern").until(|it| it.has_control("Hint"));
    player.press("hint").until(|player| !player.marks("Clue").is_empty());
    assert!(player.marks("Safe").is_empty());
    player.press("hint").press("path-chapter").sees("3. The 1-2 pattern");
    player.press("lesson-leave").sees("The 1-2 pattern").press("puzzle-leave").sees("Go on");
}
