use proptest::prelude::*;

use super::*;
use crate::rules::Layout;
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Bbbv, Look, Win};

/// Plays moves such as `o11 f23 c22` (open, flag, chord; row and column from 1).
fn play_by(rules: Rules, board: &str, moves: &str) -> Game {
    let mut game = Game::new(Deal::Fixed(Layout::drawn(board)), rules);
    for word in moves.split_whitespace().map(str::as_bytes) {
        let cell = Cell::new(word[1] - b'1', word[2] - b'1');
        game.play(match word[0] {
            b'o' => Move::Open(cell),
            b'f' => Move::Mark(cell),
            _ => Move::Chord(cell),
        });
    }
    game
}

fn play(board: &str, moves: &str) -> Game {
    play_by(Rules::default(), board, moves)
}

fn picture(game: &Game) -> String {
    let mut picture = String::new();
    for cell in game.size().cells() {
        if cell.col == 0 && cell.row > 0 {
            picture.push(' ');
        }
        picture.push(match game.tile(cell).look(game.outcome()) {
            Look::Hidden => '_',
            Look::Number(n) => char::from(b'0' + n),
            Look::Flag => 'F',
            Look::Question => '?',
            Look::Mine => '*',
            Look::HitMine => '!',
            Look::WrongFlag => 'X',
        });
    }
    picture
}

const BOARD: &str = "*... .... ..*. *...";

#[test]
fn a_zero_opens_its_neighbours() {
    assert_eq!(picture(&play(BOARD, "o14")), "_100 _211 ____ ____");
}

#[test]
fn a_flagged_cell_cannot_be_opened() {
    assert_eq!(picture(&play(BOARD, "f11 o11 c11")), "F___ ____ ____ ____");
}

#[test]
fn a_cascade_leaves_a_flag_standing_and_the_cell_opens_once_it_is_lifted() {
    assert_eq!(picture(&play(BOARD, "f13 o14")), "__F0 __11 ____ ____");
    assert_eq!(picture(&play(BOARD, "f13 o14 f13 o13")), "_100 _211 ____ ____");
}

#[test]
fn question_marks_are_not_flags() {
    let rules = Rules { question_marks: true, ..Rules::default() };
    let game = play_by(rules, BOARD, "f13 f13 f33 f33 o14 c24");
    assert_eq!(picture(&game), "_100 _211 __?_ ____");
    assert_eq!(game.mines_left(), 3);
    assert_eq!(picture(&play_by(rules, "*.", "f11 f11 f11")), "__");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    assert_eq!(picture(&play(BOARD, "o22 f11 c22")), "F___ _2__ ____ ____");
    assert_eq!(picture(&play(BOARD, "o22 f11 f33 f21 c22")), "F___ F2__ __F_ ____");
    assert_eq!(picture(&play(BOARD, "o22 f11 f33 c22")), "F100 1211 12F_ ____");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_the_ending_shows_why() {
    let game = play(BOARD, "o22 f11 f21 c22 o44");
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(picture(&game), "F100 X211 12!_ *___");
}

#[test]
fn hitting_a_mine_along_with_the_last_safe_cell_is_a_loss() {
    let game = play("*. ..", "o22 o12 f21 c22");
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_win_flags_the_remaining_mines() {
    let game = play("*.. ... ...", "o33");
    assert_eq!((game.outcome(), game.mines_left()), (Some(Outcome::Won), 0));
    assert_eq!(picture(&game), "F10 110 000");
}

#[test]
fn the_counter_goes_negative() {
    assert_eq!(play("*...", "f11 f12 f13").mines_left(), -2);
}

#[test]
fn bbbv_counts_openings_and_the_numbers_that_touch_none() {
    assert_eq!(Bbbv::of(&play(BOARD, "o14")), Bbbv { solved: 1, total: 8 });
    assert_eq!(Bbbv::of(&play(BOARD, "o22 o44")), Bbbv { solved: 1, total: 8 });
}

#[test]
fn an_opening_held_up_by_a_flag_is_not_solved() {
    assert_eq!(Bbbv::of(&play(BOARD, "f13 o14")).solved, 0);
}

fn outcome_by(win: Win, board: &str, moves: &str) -> Option<Outcome> {
    play_by(Rules { win, ..Rules::default() }, board, moves).outcome()
}

#[test]
fn each_way_to_win_counts_only_under_its_rule() {
    let won = Some(Outcome::Won);
    for (win, by_opening, by_flagging) in
        [(Win::Reveal, won, None), (Win::Flags, None, won), (Win::Either, won, won)]
    {
        assert_eq!(outcome_by(win, ".*.", "o11 o13"), by_opening, "{win:?}");
        assert_eq!(outcome_by(win, ".*.", "o11 f12"), by_flagging, "{win:?}");
    }
}

#[test]
fn lifting_the_last_wrong_flag_wins() {
    assert_eq!(outcome_by(Win::Flags, ".*..", "o11 f13 f14 f12 f13"), None);
    assert_eq!(outcome_by(Win::Flags, ".*..", "o11 f13 f14 f12 f13 f14"), Some(Outcome::Won));
}

#[test]
fn flags_set_before_the_start_win_only_once_it_has_started() {
    assert_eq!(outcome_by(Win::Flags, ".*.", "f12"), None);
    assert_eq!(outcome_by(Win::Flags, ".*.", "f12 o11"), Some(Outcome::Won));
}

#[test]
fn open_neighbours_reaches_one_ring_and_lets_zeros_cascade() {
    let rules = Rules { open_neighbours: true, ..Rules::default() };
    let after = |board, moves| picture(&play_by(rules, board, moves));
    assert_eq!(after("*...* *...*", "o12"), "F202F F202F");
    assert_eq!(after("*.... ..*.* *....", "f13 o12"), "_2F__ 23___ _____");
    assert_eq!(after("*.... ..*.* *....", "o11"), "!____ __*_* *____");
    assert_eq!(after("..... *.*.* .....", "o11 f21 f23 c22"), "1212_ F2F2_ 1212_");
}

proptest! {
    #![proptest_config(seeded(256))]
    #[test]
    fn the_tally_matches_the_tiles((spec, rules, seed, moves) in any_game()) {
        let mut game = Game::new(Deal::Random { spec, seed }, rules);
        for played in moves {
            game.play(played);
            let count = |test: fn(&Tile) -> bool| game.tiles.iter().filter(|tile| test(tile)).count();
            let flags = count(|tile| tile.cover == Cover::Flag);
            prop_assert_eq!(game.mines_left(), spec.mines() as i32 - flags as i32);
            let hit = count(|tile| tile.mine && tile.is_open()) > 0;
            let cleared = count(|tile| !tile.mine && !tile.is_open()) == 0;
            prop_assert_eq!(game.outcome() == Some(Outcome::Lost), hit);
            let flagged = game.started && count(|tile| tile.mine != (tile.cover == Cover::Flag)) == 0;
            let won = (rules.win != Win::Flags && cleared) || (rules.win != Win::Reveal && flagged);
            prop_assert_eq!(game.outcome() == Some(Outcome::Won), won && !hit);
        }
    }
}
