//! Shared parts of the tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Cell, Layout, Move, Rules, Spec, Win};

impl Layout {
    /// Reads a picture whose rows are separated by white space.
    pub fn drawn(picture: &str) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let mined = rows.concat().chars().map(|c| c == '*').collect();
        Self::new(rows[0].len() as u32, rows.len() as u32, mined).unwrap()
    }
}

/// Runs the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x5eed),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A small board, more often sparse than dense so that games last.
pub fn any_spec() -> impl Strategy<Value = Spec> {
    (1..9_u32, 2..9_u32, 0.0..1.0_f64).prop_map(|(width, height, density)| {
        let mines = 1 + (density.powi(3) * f64::from(width * height - 1)) as u32;
        Spec::new(width, height, mines).unwrap()
    })
}

/// Rules that can deal `spec`.
fn any_rules(spec: Spec) -> impl Strategy<Value = Rules> {
    let win = prop::sample::select(&[Win::Reveal, Win::Flags, Win::Either]);
    (win, any::<[bool; 5]>()).prop_map(
        move |(win, [question_marks, no_enclosed_mines, open_neighbours, cheat, click_flags])| {
            let mut rules = Rules {
                win,
                question_marks,
                no_enclosed_mines,
                open_neighbours,
                cheat,
                click_flags,
                ..Rules::default()
            };
            rules.no_enclosed_mines &= spec.mines() <= rules.most_mines(spec.size());
            rules
        },
    )
}

/// A board, rules, a seed and moves on that board.
pub fn any_game() -> impl Strategy<Value = (Spec, Rules, u64, Vec<Move>)> {
    any_spec().prop_flat_map(|spec| {
        let size = spec.size();
        let a_move = (0..3_usize, 0..size.height, 0..size.width).prop_map(|(kind, row, col)| {
            [Move::Open, Move::Mark, Move::Chord][kind](Cell::new(row, col))
        });
        (Just(spec), any_rules(spec), any::<u64>(), prop::collection::vec(a_move, 0..60))
    })
}
