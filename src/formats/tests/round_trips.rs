use proptest::prelude::*;

use super::replay;
use super::samples::{self, RAWVF};
use crate::formats::file::WriteError;
use crate::formats::{Opened, read_file, write_file};
use crate::rules::testing::{any_game, seeded};
use crate::rules::{
    Cell, Cover, Deal, Game, Guesses, Move, Origin, PathPoint, Played, Record, Rules, Tiles, Win,
};

fn sample() -> Record {
    Record { origin: Origin::Fresh, ..replay("a", RAWVF.as_bytes()) }
}

/// With wasted moves, flags before the start, long pauses and question marks that come and go.
fn any_record() -> impl Strategy<Value = Record> {
    let pause = prop_oneof![0..3_u32, 0..600_u32, 0..200_000_u32];
    let quirks = prop::collection::vec((pause, any::<bool>(), 0..30_usize, -40..300_i16), 60);
    (any_game(), quirks).prop_map(|((spec, _, seed, moves), quirks)| {
        let layout = Deal::Random { spec, seed }.lay(&Rules::default(), Cell::default());
        let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
        let mut record = Record { layout, moves: vec![], path: vec![], elapsed_ms: 0, ..sample() };
        for (made, (pause, question_marks, slip, x)) in moves.into_iter().zip(quirks) {
            if game.outcome().is_some() {
                break;
            }
            record.elapsed_ms += if game.is_started() { pause } else { 0 };
            let made =
                [Move::Open, Move::Mark].get(slip).map_or(made, |kind| kind(Cell::OFF_BOARD));
            let played = Played { at_ms: record.elapsed_ms, made, question_marks };
            game.replay(played);
            record.moves.push(played);
            record.path.push(PathPoint { at_ms: played.at_ms, x, y: 260 - x });
        }
        record
    })
}

fn any_played_record() -> impl Strategy<Value = Record> {
    any_record().prop_filter("no moves", |record| !record.moves.is_empty())
}

fn through(extension: &str, record: &Record) -> Record {
    replay(&format!("a.{extension}"), &write_file(extension, record).unwrap())
}

/// A question mark counts as a blank.
fn covers(game: &Game) -> Vec<Cover> {
    let covers = game.size().cells().map(|cell| game.tile(cell).cover);
    covers.map(|cover| if cover == Cover::Question { Cover::Hidden } else { cover }).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rawvf_keeps_every_move(record in any_played_record()) {
        let copy = through("rawvf", &record);
        prop_assert_eq!(copy.layout, record.layout);
        prop_assert_eq!((copy.moves, copy.elapsed_ms), (record.moves, record.elapsed_ms));
    }

    #[test]
    fn evf_keeps_all_but_the_question_marks(record in any_played_record()) {
        let copy = through("EVF", &record);
        let reveals = |record: &Record| -> Vec<_> {
            let moves = record.moves.iter().map(|played| (played.at_ms, played.made));
            moves.filter(|(_, made)| !matches!(made, Move::Mark(_))).collect()
        };
        prop_assert_eq!(reveals(&copy), reveals(&record));
        prop_assert_eq!(covers(&copy.game()), covers(&record.game()));
        prop_assert_eq!((copy.layout, copy.elapsed_ms), (record.layout, record.elapsed_ms));
    }

    #[test]
    fn a_board_reads_back(record in any_record(), extension in "mbf|txt") {
        let bytes = write_file(&extension, &record).unwrap();
        prop_assert_eq!(read_file("a", &bytes), Ok(Opened::Board(record.layout)));
    }

    #[test]
    fn a_truncated_binary_file_is_refused(
        record in any_played_record(), extension in "evf|mbf", cut: prop::sample::Index,
    ) {
        let bytes = write_file(&extension, &record).unwrap();
        let message = super::refusal(&format!("a.{extension}"), &bytes[..cut.index(bytes.len())]);
        prop_assert!(message.contains("cut short"), "{}", message);
    }

    #[test]
    fn truncated_rawvf_is_refused_or_is_the_start_of_the_game(
        record in any_played_record(), cut: prop::sample::Index,
    ) {
        let bytes = write_file("rawvf", &record).unwrap();
        if let Ok(Opened::Replay(start)) = read_file("a.rawvf", &bytes[..cut.index(bytes.len())]) {
            prop_assert!(record.moves.starts_with(&start.moves));
            prop_assert!(record.game().outcome().is_none() || start.moves == record.moves);
        }
    }
}

#[test]
fn the_path_and_the_date_are_kept() {
    let mut record = Record { started_at_ms: 1_634_400_384_000, ..sample() };
    record.path.insert(1, PathPoint { at_ms: 300, x: 70, y: 34 });
    for extension in ["evf", "rawvf"] {
        let copy = through(extension, &record);
        assert_eq!((&copy.path, copy.started_at_ms), (&record.path, record.started_at_ms));
    }
}

#[test]
fn aided_games_and_known_boards_are_marked() {
    let cheat = Rules { cheat: true, ..sample().rules };
    for (record, result_bits, mode, name) in [
        (sample(), 0xf0, 0, "Classic"),
        (Record { paused: true, ..sample() }, 0xb0, 0, "Classic"),
        (Record { origin: Origin::Imported, ..sample() }, 0xb8, 0, "Classic"),
        (Record { origin: Origin::Repeated, ..sample() }, 0xb0, 1, "UPK"),
        (Record { aided: true, ..sample() }, 0x90, 2, "Cheat"),
        (Record { rules: cheat, ..sample() }, 0x90, 2, "Cheat"),
    ] {
        let [evf, rawvf] = ["evf", "rawvf"].map(|kind| write_file(kind, &record).unwrap());
        assert_eq!((evf[1], evf[9]), (result_bits, mode));
        assert!(str::from_utf8(&rawvf).unwrap().contains(&format!("\nMode: {name}\n")));
        assert_eq!([evf, rawvf].map(|bytes| replay("a", &bytes).aided), [mode == 2; 2]);
    }
}

#[test]
fn house_rules_that_change_play_leave_only_the_board_to_write() {
    let classic = Rules::default();
    for rules in [
        Rules { open_neighbours: true, ..classic },
        Rules { click_flags: true, ..classic },
        Rules { win: Win::Flags, ..classic },
    ] {
        let record = Record { rules, ..sample() };
        assert!(matches!(write_file("evf", &record), Err(WriteError::HouseRule(_))));
        assert!(write_file("mbf", &record).is_ok());
    }
}

#[test]
fn every_rule_survives_a_conversion_and_an_aid() {
    for mode in [0, 4, 5, 6, 7, 8, 9, 10] {
        let original = replay("a.evf", &samples::evf_in_mode(mode));
        assert_eq!(write_file("evf", &original).unwrap()[9], mode as u8);
        for extension in ["evf", "rawvf"] {
            let copy = through(extension, &original);
            assert_eq!(
                (copy.rules, copy.origin, copy.aided),
                (original.rules, Origin::Imported, false)
            );
            let aided = through(extension, &Record { aided: true, ..original.clone() });
            let rule = |it: &Record| (it.rules.guesses, it.rules.no_guess);
            assert!(aided.aided && rule(&aided) == rule(&original), "{mode} as {extension}");
        }
    }
}

#[test]
fn a_game_that_sets_no_record_sets_none_after_any_conversion() {
    let fair = Rules { guesses: Guesses::Fair, ..sample().rules };
    let unenclosed = Rules { no_enclosed_mines: true, ..sample().rules };
    for record in [
        Record { origin: Origin::ImportedUnknown, ..sample() },
        Record { origin: Origin::ImportedAgain, ..sample() },
        Record { origin: Origin::Seeded, rules: fair, ..sample() },
        Record { rules: unenclosed, ..sample() },
    ] {
        for extension in ["evf", "rawvf"] {
            let copy = through(extension, &record);
            assert!(copy.aided || copy.origin != Origin::Imported, "{record:?} as {extension}");
            assert_eq!(copy.rules.guesses, record.rules.guesses);
        }
    }
}
