use std::sync::LazyLock;

use super::bot::Bot;
use super::crop::{LONGEST_SIDE, crop};
use super::*;
use crate::rules::{Outcome, Spec};

const BOT: Bot = Bot { misses: Pattern::OneTwo, stalls_on: Pattern::OneOne };

static GAMES: LazyLock<Vec<Record>> =
    LazyLock::new(|| (1..=12).map(|seed| BOT.play(Spec::new(14, 12, 32).unwrap(), seed)).collect());

fn findings() -> Vec<Finding> {
    GAMES.iter().flat_map(|game| finish(Findings::of(game)).list).collect()
}

#[test]
fn the_reviews_name_the_pattern_that_is_missed_and_the_one_that_is_stalled_on() {
    let findings = findings();
    let patterns = |kind| -> Vec<_> {
        findings.iter().filter(|it| it.kind == kind).map(|it| it.pattern.unwrap()).collect()
    };
    for (kind, pattern) in
        [(FindingKind::NeedlessGuess, BOT.misses), (FindingKind::Stall, BOT.stalls_on)]
    {
        let named = patterns(kind);
        assert!(named.len() >= 5 && named.iter().all(|&it| it == pattern), "{kind:?}: {named:?}");
    }
    assert_eq!([FindingKind::Blunder, FindingKind::WrongFlag].map(patterns), [[], []]);
}

#[test]
fn what_to_work_on_names_the_same_two() {
    let (mut store, _folder) = store_with(&GAMES);
    review_recent(&mut store);
    let advice = Weaknesses::of(&mut store);
    let of = |pattern| *advice.patterns.iter().find(|it| it.pattern == pattern).unwrap();
    let (missed, stalled) = (of(BOT.misses), of(BOT.stalls_on));
    assert_eq!((advice.patterns.len(), missed.stalled, stalled.missed), (2, 0, 0), "{advice:?}");
    let lost = GAMES.iter().filter(|it| it.game().outcome() == Some(Outcome::Lost)).count();
    let [(_, unlucky), (_, needless), (_, blunders)] = advice.losses[..] else { panic!() };
    assert!(needless > 0 && blunders == 0 && unlucky + needless == lost, "{advice:?}");
    assert!(finish(catch_up(&mut store)).is_empty());
}

#[test]
fn too_few_games_give_no_advice_and_aided_ones_do_not_count() {
    let mut games = GAMES[..5].to_vec();
    games[0].aided = true;
    let (mut store, _folder) = store_with(&games);
    review_recent(&mut store);
    let advice = Weaknesses::of(&mut store);
    assert_eq!(advice.summary(), "Too few games to tell yet: 4 of the 5 that it takes.");
    assert!(advice.patterns.is_empty() && advice.losses.is_empty());
}

#[test]
fn most_missed_positions_crop_to_a_small_board_with_the_same_pattern() {
    let (mut tried, mut cropped) = (0, 0);
    for finding in findings().iter().filter(|finding| finding.pattern.is_some()) {
        tried += 1;
        let Some(scene) = finish(crop(finding.puzzle.as_ref().unwrap(), finding.cell)) else {
            continue;
        };
        cropped += 1;
        assert!(scene.size().width.max(scene.size().height) <= LONGEST_SIDE);
        let puzzle = finish(Puzzle::new(scene, None)).unwrap();
        assert_eq!(Some(puzzle.pattern()), finding.pattern);
        assert!(puzzle.scene.flags().iter().all(|flag| puzzle.judge.analysis.mines.contains(flag)));
    }
    assert!(cropped * 10 >= tried * 9, "{cropped} of {tried}");
}

#[test]
fn a_missed_position_comes_back_turned_until_it_is_solved_twice_running() {
    let (mut store, folder) = store_with(&GAMES[..1]);
    let mut notes = finish(catch_up(&mut store));
    notes[0].puzzles.truncate(1);
    store_notes(&mut store, &notes);
    assert_eq!(Missed::of(&mut store, DAY).summary(), "None for today; 1 to come");
    let mut last = Scene::read(&notes[0].puzzles[0]).unwrap();
    for (day, solved) in (DAY + 1..).zip([true, false, true, true]) {
        let mut store = Store::open(Some(folder.path()));
        let puzzle = Missed::of(&mut store, day).next().unwrap();
        assert_ne!(puzzle.scene, last);
        note_try(&mut store, &puzzle, solved, noon(day));
        note_try(&mut store, &puzzle, true, noon(day) + 1);
        assert_eq!(Missed::of(&mut store, day).due(), 0);
        last = puzzle.scene;
    }
    let missed = Missed::of(&mut store, DAY + 99);
    assert_eq!((missed.due(), missed.later, store.history().len()), (0, 0, 1));
}

#[test]
fn old_notes_are_dropped_unless_they_hold_a_puzzle() {
    let (mut store, _folder) = store_with(&[]);
    let notes = |game| crate::storage::GameNotes {
        game,
        started_at_ms: game,
        puzzles: vec![if game == 3 { "../_*" } else { "no drawing" }.into()],
        ..Default::default()
    };
    store_notes(&mut store, &Vec::from_iter((0..40).map(notes)));
    let kept: Vec<u64> = store.game_notes().iter().map(|notes| notes.game).collect();
    assert_eq!(kept, Vec::from_iter([3].into_iter().chain(10..40)));
}
