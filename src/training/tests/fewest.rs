use std::collections::HashSet;

use super::*;
use crate::rules::{Cover, Deal, FirstClick, Game, Outcome, Spec, step};

fn dealt((width, height, mines): (u32, u32, u32), seed: u64, rules: Rules, start: Cell) -> Layout {
    Deal::Random { spec: Spec::new(width, height, mines).unwrap(), seed }.lay(&rules, start)
}

/// Its length, once it has been seen to win with no click to spare.
fn checked_way(layout: &Layout) -> usize {
    let way = finish(fewest_clicks(layout));
    let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
    for &made in &way {
        assert!(game.outcome().is_none() && !super::pace::does_nothing(&game, made), "{layout}");
        game.play(made);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won), "{layout}");
    assert!(way.len() <= Metrics::of_layout(layout).zini as usize, "{layout}");
    way.len()
}

/// Tries every click, flag and chord in every order, and knows nothing of sets of chords.
fn by_brute_force(layout: &Layout) -> usize {
    let size = layout.size();
    let mut games = vec![Game::new(Deal::Fixed(layout.clone()), Rules::default())];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        let mut next = Vec::new();
        for (game, cell) in games.iter().flat_map(|game| size.cells().map(move |cell| (game, cell)))
        {
            let made = match game.tile(cell).cover {
                Cover::Hidden if layout.is_mine(cell) => Move::Mark(cell),
                Cover::Hidden => Move::Open(cell),
                _ if step::targets(game, Move::Chord(cell)).is_empty() => continue,
                _ => Move::Chord(cell),
            };
            let mut game = game.clone();
            game.play(made);
            if game.outcome() == Some(Outcome::Won) {
                return clicks;
            }
            let covers = size.cells().map(|cell| game.tile(cell).cover == Cover::Hidden);
            if seen.insert(covers.fold(0_u32, |bits, hidden| bits << 1 | u32::from(hidden))) {
                next.push(game);
            }
        }
        games = next;
    }
    unreachable!("every board can be cleared")
}

#[test]
fn tiny_boards_take_as_few_clicks_as_brute_force_finds() {
    let rules = Rules { first_click: FirstClick::Any, ..Rules::default() };
    let mut with_chords = 0;
    for board in [(3, 3, 1), (3, 3, 2), (4, 3, 2), (5, 2, 2), (6, 2, 3), (7, 1, 2)] {
        for seed in 0..5 {
            let layout = dealt(board, seed, rules, at(1, 1));
            let fewest = by_brute_force(&layout);
            assert_eq!(checked_way(&layout), fewest, "{layout}");
            with_chords += usize::from(fewest < Metrics::of_layout(&layout).bbbv.total as usize);
        }
    }
    assert!(with_chords >= 5, "{with_chords}");
}

/// The count also holds every platform to the same search.
#[test]
fn an_expert_board_takes_fewer_clicks_than_zini() {
    let layout = dealt((30, 16, 99), 240, Rules::default(), at(4, 4));
    assert_eq!((checked_way(&layout), Metrics::of_layout(&layout).zini), (123, 130));
}

#[test]
fn a_board_without_mines_or_without_zeros_has_a_way() {
    assert_eq!(checked_way(&Layout::of_replay(3, 2, vec![false; 6]).unwrap()), 1);
    assert_eq!(checked_way(&Layout::drawn("*** *.* ***")), 1);
}
