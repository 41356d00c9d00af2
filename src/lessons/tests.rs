use std::collections::{BTreeSet, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::rules::{Cell, Cover, Deal, Game, Move, Outcome, Rules, Tiles, step};
use crate::solver::{Advice, Position, Reason, advise, analyse, finish, prove};

fn named(name: &str) -> &'static Lesson {
    all().iter().find(|lesson| lesson.name == name).unwrap()
}

fn scene(lesson: &Lesson) -> Game {
    let layout = lesson.scene.session().layout().unwrap().clone();
    let mut game = Game::new(Deal::Fixed(layout), Rules::default());
    lesson.scene.opening().into_iter().for_each(|made| game.play(made));
    game
}

fn position(lesson: &Lesson, game: &Game) -> Position {
    Position::of(game, lesson.scene.mines())
}

fn is_accepted(lesson: &Lesson, game: &Game, made: Move) -> bool {
    !matches!(lesson.judge(game, made), Judgement::Refused(_))
}

fn moves(game: &Game) -> impl Iterator<Item = Move> + use<> {
    game.size().cells().flat_map(|cell| [Move::Open(cell), Move::Mark(cell), Move::Chord(cell)])
}

fn advances(game: &Game, made: Move) -> bool {
    match made {
        Move::Mark(cell) => game.tile(cell).may_open(),
        _ => !step::targets(game, made).is_empty(),
    }
}

/// Plays accepted moves that pass the filter, and tells whether they finish the lesson.
fn finishes(lesson: &Lesson, mut game: Game, allowed: impl Fn(&Game, Move) -> bool) -> bool {
    while game.outcome() != Some(Outcome::Won) {
        let playable = |&made: &Move| {
            advances(&game, made) && allowed(&game, made) && is_accepted(lesson, &game, made)
        };
        let Some(made) = moves(&game).find(playable) else { return false };
        game.play(made);
    }
    game.outcome() == Some(Outcome::Won)
}

/// Whether one number and the flags around it justify the move.
fn follows_from_one_number(game: &Game, made: Move) -> bool {
    let size = game.size();
    size.neighbours(made.cell()).filter(|&clue| game.tile(clue).is_open()).any(|clue| {
        let count =
            |cover| size.neighbours(clue).filter(|&at| game.tile(at).cover == cover).count();
        let lacking = usize::from(game.tile(clue).adjacent) - count(Cover::Flag);
        match made {
            Move::Open(_) => lacking == 0,
            Move::Mark(_) => lacking == count(Cover::Hidden),
            Move::Chord(_) => true,
        }
    })
}

fn refusal(name: &str, made: Move) -> String {
    let Judgement::Refused(words) = named(name).judge(&scene(named(name)), made) else { panic!() };
    finish(words).opening.words.to_string()
}

#[derive(serde::Deserialize)]
struct DrawnRows {
    rows: Vec<String>,
}

#[test]
fn each_scene_is_small_unfinished_and_as_drawn() {
    assert_eq!(all().len(), 16);
    let drawings: Vec<DrawnRows> = ron::from_str(super::lesson::DRAWINGS).unwrap();
    for (lesson, drawing) in all().iter().zip(drawings) {
        let game = scene(lesson);
        let sign = |cell| match game.tile(cell) {
            tile if tile.cover == Cover::Flag => 'F',
            tile if tile.mine => '*',
            tile if !tile.is_open() => '_',
            tile if tile.is_zero() => '.',
            tile => char::from(b'0' + tile.adjacent),
        };
        assert_eq!(game.size().cells().map(sign).collect::<String>(), drawing.rows.concat());
        assert!(game.size().width <= 8 && game.size().height <= 5, "{}", lesson.name);
        assert!(game.outcome().is_none(), "{}", lesson.name);
        let mines = finish(analyse(&position(lesson, &game))).unwrap().mines;
        let mut flags = game.size().cells().filter(|&cell| sign(cell) == 'F');
        assert!(flags.all(|flag| mines.contains(&flag)), "{} has an unproved flag", lesson.name);
    }
}

/// The named numbers, and the flags, must settle a cell with no help from any other number.
#[test]
fn the_brackets_are_on_the_pattern_that_the_text_names() {
    let patterns = [
        "1", "1", "1", "11", "12", "121", "1221", "21", "41", "23", "", "121", "2321", "231",
        "111", "",
    ];
    assert_eq!(patterns.len(), all().len());
    for (lesson, pattern) in all().iter().zip(patterns) {
        let (game, named) = (scene(lesson), lesson.named());
        let shown: String = named.iter().map(|&it| game.tile(it).adjacent.to_string()).collect();
        assert_eq!(shown, pattern, "{}", lesson.name);
        assert!(named.iter().all(|&cell| game.tile(cell).is_open()), "{}", lesson.name);
        let hidden_around =
            |&number: &Cell| game.size().neighbours(number).filter(|&it| game.tile(it).may_open());
        let cells = Vec::from_iter(BTreeSet::from_iter(named.iter().flat_map(hidden_around)));
        let bits = |number| -> u32 {
            hidden_around(number).map(|it| 1 << cells.binary_search(&it).unwrap()).sum()
        };
        let need = |number| hidden_around(number).filter(|&it| game.tile(it).mine).count() as u32;
        let fits = |mines: &u32| named.iter().all(|it| (mines & bits(it)).count_ones() == need(it));
        let layouts: Vec<u32> = (0..1 << cells.len()).filter(fits).collect();
        let is_settled = |place| layouts.iter().all(|mines| (mines ^ layouts[0]) >> place & 1 == 0);
        let takes_the_rest = layouts.iter().all(|it| it.count_ones() as i32 == game.mines_left());
        assert!(
            (0..cells.len()).any(is_settled) || takes_the_rest || named.is_empty(),
            "{}",
            lesson.name
        );
    }
}

#[test]
fn each_lesson_has_words_that_fit() {
    for lesson in all() {
        for (words, most) in
            [(lesson.title(), 24), (lesson.intro(false), 170), (lesson.praise(), 100)]
        {
            let words = words.to_string();
            assert!(!words.starts_with("lesson-") && words.chars().count() <= most, "{words}");
        }
    }
}

#[test]
fn each_lesson_is_solvable() {
    for lesson in all() {
        assert!(finishes(lesson, scene(lesson), |_, _| true), "{}", lesson.name);
    }
}

#[test]
fn single_numbers_finish_the_first_three_lessons_and_no_other() {
    for (index, lesson) in all().iter().enumerate() {
        let finished = finishes(lesson, scene(lesson), follows_from_one_number);
        assert_eq!(finished, index < 3, "{}", lesson.name);
    }
}

#[test]
fn drills_cannot_be_finished_without_their_move() {
    let (flags, chords) = (named("flags"), named("chords"));
    assert!(!finishes(flags, scene(flags), |_, made| !matches!(made, Move::Mark(_))));
    assert!(!finishes(chords, scene(chords), |_, made| !matches!(made, Move::Chord(_))));
}

#[test]
fn the_first_hint_names_what_is_taught() {
    for (name, reason) in [
        ("numbers", Reason::ReducedNumber(1)),
        ("one-one", Reason::OneOne { reduced: false }),
        ("one-two", Reason::OneTwo { reduced: false }),
        ("one-two-one", Reason::OneTwoOne { reduced: false }),
        ("one-two-two-one", Reason::OneTwoTwoOne { reduced: false }),
        ("reducing", Reason::OneOne { reduced: true }),
        ("counting", Reason::MineCount),
    ] {
        let game = scene(named(name));
        let flagged = |&cell: &Cell| game.tile(cell).cover == Cover::Flag;
        let flags: Vec<_> = game.size().cells().filter(flagged).collect();
        let advice = finish(advise(&position(named(name), &game), &flags));
        let Ok(Advice::Deduction(first)) = advice else { panic!("{name}: {advice:?}") };
        assert_eq!(first.reason, reason, "{name}");
    }
}

#[test]
fn two_lessons_need_the_count_and_a_guess() {
    let safe = |name| {
        let game = scene(named(name));
        assert_eq!(game.mines_left(), 2, "as the intro says");
        let position = position(named(name), &game);
        (finish(analyse(&position)).unwrap().safe, position)
    };
    let (cells, position) = safe("counting");
    assert!(!cells.is_empty());
    assert!(cells.iter().all(|&cell| finish(prove(&position, cell)).unwrap().uses_count));
    assert_eq!(safe("guessing").0, []);
}

#[test]
fn wrong_moves_are_explained() {
    assert!(refusal("numbers", Move::Open(Cell::new(1, 1))).starts_with("That is a mine."));
    assert!(refusal("one-one", Move::Mark(Cell::new(0, 2))).starts_with("That cell is safe."));
    let lucky = refusal("counting", Move::Open(Cell::new(0, 0)));
    assert!(lucky.starts_with("That is not proved") && lucky.contains("mine"), "{lucky}");
    assert!(refusal("guessing", Move::Mark(Cell::new(0, 2))).contains("40%"));
    let guess = refusal("guessing", Move::Open(Cell::new(0, 1)));
    assert!(guess.contains("40%") && guess.contains("20%"), "{guess}");
}

#[test]
fn harmless_moves_are_accepted() {
    let (lesson, flag) = (named("chords"), Cell::new(1, 0));
    for made in [Move::Open(Cell::OFF_BOARD), Move::Open(flag), Move::Mark(flag)] {
        assert!(matches!(lesson.judge(&scene(lesson), made), Judgement::Allowed));
    }
}

#[test]
fn accepted_moves_never_lose_or_lead_to_a_dead_end() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for lesson in all() {
        let mut seen = HashSet::new();
        for _ in 0..12 {
            let mut game = scene(lesson);
            let moves: Vec<_> = moves(&game).collect();
            while game.outcome() != Some(Outcome::Won) {
                let made = moves[rng.random_range(..moves.len())];
                match lesson.judge(&game, made) {
                    Judgement::Refused(words) => {
                        let words = finish(words).opening.words.to_string();
                        assert!(words.len() <= 170, "{words}");
                    }
                    _ => game.play(made),
                }
                assert_ne!(game.outcome(), Some(Outcome::Lost), "{}", lesson.name);
                let covers = game.size().cells().map(|cell| game.tile(cell).cover as u8);
                if seen.insert(covers.collect::<Vec<_>>()) {
                    assert!(finishes(lesson, game.clone(), |_, _| true), "{}", lesson.name);
                }
            }
        }
    }
}
