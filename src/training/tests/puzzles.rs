use std::collections::HashSet;

use super::*;
use crate::formats::Diagram;
use crate::lessons::Judgement::*;
use crate::lessons::ORIENTATIONS;
use crate::rules::{Cover, Deal, Game};
use crate::solver::Job;
use Move::{Chord, Mark, Open};

pub fn board_of(puzzle: &Puzzle) -> Game {
    let session = puzzle.scene.session();
    let mut game = Game::new(Deal::Fixed(session.layout().unwrap().clone()), *session.rules());
    session.moves().iter().for_each(|&played| game.replay(played));
    game
}

fn drawn(drawing: &str) -> Puzzle {
    finish(Puzzle::new(Scene::read(drawing).unwrap(), None)).unwrap()
}

/// What the explainer says to a move that the puzzle refuses.
fn refusal(puzzle: &Puzzle, made: Move) -> String {
    let Refused(words) = puzzle.judge.judge(&board_of(puzzle), made) else { panic!("{made:?}") };
    finish(words).opening.words.worded("en")
}

fn in_steps<T>(mut job: Job<T>) -> T {
    std::iter::repeat_with(|| job.step()).flatten().next().unwrap()
}

#[test]
fn any_safe_cell_solves_it_and_a_wrong_move_gets_its_proof() {
    let puzzle = drawn("_*_*_/...../.....");
    let mut game = board_of(&puzzle);
    assert!(
        [1, 3, 5].iter().all(|&col| matches!(puzzle.judge.judge(&game, Open(at(1, col))), Right))
    );
    assert!(refusal(&puzzle, Open(at(1, 2))).starts_with("That is a mine."));
    assert!(refusal(&puzzle, Mark(at(1, 3))).starts_with("That cell is safe. A 1-1 pattern"));
    for harmless in [Open(Cell::OFF_BOARD), Chord(at(2, 1)), Mark(at(1, 2))] {
        assert!(matches!(puzzle.judge.judge(&game, harmless), Allowed));
        game.play(harmless);
    }
    assert!(matches!(puzzle.judge.judge(&game, Chord(at(2, 1))), Right));
}

#[test]
fn a_lucky_cell_is_no_answer() {
    let puzzle = drawn("_*___*_/...____/...*___");
    assert!(refusal(&puzzle, Open(at(3, 7))).starts_with("That is not proved yet."));
}

#[test]
fn the_safest_guess_is_right_even_on_a_mine() {
    let puzzle = drawn(".*___/_____/____*/*____");
    let (game, mine) = (board_of(&puzzle), Open(at(4, 1)));
    assert!(matches!(puzzle.judge.judge(&game, mine), Right) && !puzzle.is_harmless(&game, mine));
    assert!(refusal(&puzzle, Open(at(2, 2))).starts_with("That cell has a risk of 33%."));
    assert_eq!(puzzle.solution().opening.marks.len(), 16);
}

#[test]
fn the_orientations_differ_and_keep_the_answers() {
    let scene = Scene::read("_*___*_/...____/...*___").unwrap();
    let turned: Vec<Scene> = (0..ORIENTATIONS).map(|way| scene.turned(way)).collect();
    assert_eq!(turned.iter().map(Scene::to_string).collect::<HashSet<_>>().len(), 8);
    let answers = |scene: &Scene| drawn(&scene.to_string()).answers().len();
    assert!(turned[0] == scene && turned.iter().all(|it| answers(it) == answers(&scene)));
}

#[test]
fn a_broken_drawing_is_no_scene() {
    for drawing in ["", "/", "..", "**", ".*/.", ".*/é", ".x/*."] {
        assert_eq!(Scene::read(drawing), None, "{drawing}");
    }
}

#[test]
fn a_drill_has_its_pattern_and_nothing_that_one_number_gives() {
    for (pattern, seed) in Pattern::DRILLED.into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let puzzle = in_steps(Job::new(drill(pattern, seed))).unwrap();
        let game = board_of(&puzzle);
        assert_eq!((puzzle.pattern(), puzzle.diagram()), (pattern, Diagram::of(&game, 16)));
        for cell in game.size().cells().filter(|&cell| game.tile(cell).is_open()) {
            let around = || game.size().neighbours(cell).map(|other| game.tile(other));
            let hidden = around().filter(|tile| tile.may_open()).count();
            let flags = around().filter(|tile| !tile.is_open()).count() - hidden;
            let need = usize::from(game.tile(cell).adjacent) - flags;
            assert!(hidden == 0 || (0 < need && need < hidden), "{}", puzzle.diagram());
        }
        assert!(game.flags().iter().all(|flag| puzzle.judge.analysis.mines.contains(flag)));
    }
}

#[test]
fn chain_drills_are_past_the_first_opening_and_differ() {
    let mut seen = HashSet::new();
    for seed in 1..=8 {
        let scene = finish(drill(Pattern::Chain, seed)).unwrap().scene;
        assert!(scene.to_string().matches('.').count() >= super::drills::LEAST_OPEN, "{scene}");
        assert!(seen.insert(scene.to_string()), "{scene}");
    }
}

#[test]
fn each_pattern_leads_to_a_chapter() {
    assert_eq!(Pattern::DRILLED.map(Pattern::chapter), [1, 2, 3, 3, 8, 6, 6]);
    assert_eq!([Pattern::Single, Pattern::Pair].map(Pattern::chapter), [0, 5]);
    for pattern in Pattern::DRILLED.into_iter().chain([Pattern::Single, Pattern::Pair]) {
        assert_eq!(Pattern::named(pattern.name()), Some(pattern));
    }
    assert!(Pattern::Chain.has_drill() && finish(drill(Pattern::Single, 1)).is_none());
}

#[test]
fn a_replays_board_with_no_mines_makes_no_puzzle() {
    let layout = Layout::of_replay(2, 1, vec![false; 2]).unwrap();
    let scene =
        Scene::new(layout, |cell| if cell == at(1, 1) { Cover::Open } else { Cover::Hidden });
    assert!(finish(Puzzle::new(scene, None)).is_none());
}
