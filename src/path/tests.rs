//! The shipped boards and new ones, held to their chapters.

use std::collections::HashSet;

use super::bit_board::{BitBoard, Bits, bit, each};
use super::demand::{Demand, hard_rounds};
use super::idea::Idea;
use super::search::shortfall;
use super::*;
use crate::lessons::{self, ORIENTATIONS, Scene};
use crate::rules::{Tile, Tiles};
use crate::solver::{Job, analyse, finish};

fn bits_of(scene: &Scene) -> BitBoard {
    let those = |has: fn(Tile) -> bool| -> Bits {
        scene.size().cells().filter(|&cell| has(scene.tile(cell))).map(bit).sum()
    };
    let (mines, open) = (those(|tile| tile.mine), those(Tile::is_open));
    let mut board = BitBoard::new(scene.size(), mines, open);
    assert_eq!(board.open, open, "a 0 has a hidden neighbour in {scene}");
    board.unknown &= !scene.flags().into_iter().map(bit).sum::<Bits>();
    board
}

fn boards() -> impl Iterator<Item = (&'static Chapter, &'static Scene)> {
    chapters().iter().flat_map(|it| (0..it.boards.len()).map(move |place| (it, it.board(place))))
}

#[test]
fn the_chapters_hold_every_lesson_and_idea_in_order() {
    let in_chapters = chapters().iter().flat_map(Chapter::lessons).map(|lesson| &lesson.name);
    assert!(in_chapters.eq(lessons::all().iter().map(|lesson| &lesson.name)));
    let demands = Idea::ALL.map(Demand::Needs).into_iter().chain([Demand::Hardest]);
    assert!(demands.eq(chapters().iter().map(|chapter| chapter.demand)));
    assert!(chapters().iter().all(|it| it.boards.len() >= 10 && it.lessons().count() > 0));
}

#[test]
fn a_chapters_first_lesson_begins_with_its_idea() {
    for (chapter, idea) in chapters().iter().zip(Idea::ALL) {
        let lesson = chapter.lessons().next().unwrap();
        let board = bits_of(&lesson.scene);
        let gives = |idea: Idea| idea.settles(&board, &board.numbers()) != 0;
        let easiest = Idea::ALL.into_iter().find(|&idea| gives(idea));
        let root = if idea == Idea::LongPattern { Idea::OneTwo } else { idea };
        assert!(gives(idea) && easiest == Some(root), "{}: {easiest:?}", lesson.name);
    }
}

#[test]
fn each_board_is_solved_by_its_chapters_ideas_and_not_by_earlier_ones() {
    for (chapter, scene) in boards() {
        let board = bits_of(scene);
        assert!(board.open != 0 && scene.flags().is_empty(), "{scene}");
        assert_eq!(shortfall(board, chapter.demand, *STOPS.start()), 0, "{scene}");
        let earlier = match chapter.demand {
            Demand::Needs(Idea::Single) => continue,
            Demand::Needs(Idea::LongPattern) => Idea::OneOne,
            Demand::Needs(idea) => Idea::ALL[idea as usize - 1],
            Demand::Hardest => Idea::Count,
        };
        assert!(Demand::Needs(earlier).play(board).unsolved > 0, "{scene}");
    }
}

#[test]
fn the_solver_needs_no_guess_and_stops_often_in_the_last_chapter() {
    for (chapter, scene) in boards() {
        let least = if chapter.demand == Demand::Hardest { 3 } else { 0 };
        assert!(finish(hard_rounds(bits_of(scene))) >= Some(least), "{scene}");
    }
}

/// The ideas look at the layout to save work, so the solver, which cannot, checks each of them.
#[test]
fn no_idea_settles_a_cell_that_the_solver_cannot_prove() {
    let mut used = HashSet::new();
    for (_, scene) in boards().step_by(3) {
        let mut board = bits_of(scene);
        while board.left_to_open() > 0 {
            let proved = finish(analyse(&board.position())).unwrap();
            let proved: Bits = proved.safe.into_iter().chain(proved.mines).map(bit).sum();
            let steps = Idea::ALL.map(|idea| (idea, idea.settles(&board, &board.numbers())));
            for (idea, settled) in steps.into_iter().filter(|step| step.1 != 0) {
                assert_eq!(settled & !proved, 0, "{idea:?} in {scene}");
                used.insert(idea as usize);
            }
            board.unknown &= !steps.iter().find(|step| step.1 != 0).unwrap().1;
            board.open_safe_cells();
        }
    }
    assert_eq!(used.len(), Idea::ALL.len());
}

/// "No one or two numbers give anything" is only as true as `Idea::Pair` is complete.
#[test]
fn single_numbers_and_pairs_miss_nothing_that_two_numbers_give() {
    let mut stops = 0;
    for board in boards().map(|(_, scene)| bits_of(scene)) {
        let numbers = board.numbers();
        if [Idea::Single, Idea::Pair].iter().any(|idea| idea.settles(&board, &numbers) != 0) {
            continue;
        }
        stops += 1;
        for (one, other) in numbers.iter().flat_map(|a| numbers.iter().map(|b| (a.rest, b.rest))) {
            let shared = one.cells & other.cells;
            let fits = |in_shared: &u32| {
                [one, other].iter().all(|sum| {
                    (*in_shared..=in_shared + (sum.cells ^ shared).count_ones())
                        .contains(&sum.mines)
                })
            };
            let ways: Vec<u32> = (0..=shared.count_ones()).filter(fits).collect();
            let own = each(one.cells ^ shared).count() as u32;
            let is_always = |mines| ways.iter().all(|in_shared| one.mines - in_shared == mines);
            assert!(own == 0 || !(is_always(0) || is_always(own)), "{board:?}");
        }
    }
    assert!(stops > 20);
}

#[test]
fn no_two_layouts_are_alike_when_turned_or_mirrored() {
    let layout = |scene: Scene| scene.to_string().replace('.', "_");
    let mut seen = HashSet::new();
    for (_, scene) in boards() {
        let least = (0..ORIENTATIONS).map(|way| layout(scene.turned(way))).min();
        assert!(seen.insert(least), "{scene}");
    }
    assert!(seen.len() >= 120);
}

#[test]
fn every_chapter_makes_another_board_in_slices() {
    for chapter in chapters() {
        let mut job = Job::new(chapter.make_board(None, 1));
        assert!(job.step().is_none(), "{:?} does not pause", chapter.demand);
        let scene = std::iter::repeat_with(|| job.step()).flatten().next().unwrap().unwrap();
        assert_eq!(shortfall(bits_of(&scene), chapter.demand, *STOPS.start()), 0, "{scene}");
        assert!(boards().all(|(_, shipped)| *shipped != scene));
    }
}
