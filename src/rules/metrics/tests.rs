use proptest::prelude::*;

use super::*;
use crate::rules::testing::{any_spec, seeded};
use crate::rules::{Cell, Origin, Played};

fn record(picture: &str, moves: &[Move], elapsed_ms: u32) -> Record {
    let played = |&made| Played { at_ms: 0, made, question_marks: false };
    Record {
        id: 0,
        started_at_ms: 0,
        utc_offset: None,
        layout: Layout::drawn(picture),
        rules: Rules::default(),
        origin: Origin::Fresh,
        aided: false,
        paused: false,
        moves: moves.iter().map(played).collect(),
        start: None,
        path: Vec::new(),
        elapsed_ms,
    }
}

#[test]
fn a_lost_game_counts_its_wasted_clicks_and_estimates_its_time() {
    let [first, mine] = [0, 2].map(|col| Cell::new(0, col));
    let wasted = [Move::Open(Cell::OFF_BOARD), Move::Mark(first), Move::Chord(first)];
    let moves = [&[Move::Open(first)][..], &wasted, &[Move::Open(mine)]].concat();
    let metrics = Metrics::of(&record("..*.*..", &moves, 1000));
    assert_eq!(
        (metrics.outcome, metrics.bbbv),
        (Some(Outcome::Lost), Bbbv { solved: 1, total: 3 })
    );
    assert_eq!((metrics.openings, metrics.islands), (2, 1));
    assert_eq!((metrics.left, metrics.right, metrics.chords), (3, 1, 1));
    assert_eq!((metrics.efficiency(), metrics.estimated_ms()), (Some(0.2), Some(3000)));
}

#[test]
fn a_game_without_moves_has_its_boards_figures_and_no_rates() {
    let metrics = Metrics::of(&record("... .*. ...", &[], 0));
    assert_eq!((metrics.bbbv.total, metrics.openings, metrics.islands), (8, 0, 1));
    assert_eq!((metrics.efficiency(), metrics.estimated_ms()), (None, None));
}

#[test]
fn zini_chords_where_that_saves_clicks() {
    // Open a side, flag the mine, chord, and chord the two sides that this opens.
    assert_eq!(Metrics::of_layout(&Layout::drawn("... .*. ...")).zini, 5);
    assert_eq!(Metrics::of_layout(&Layout::drawn(".*.*.")).zini, 3);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn zini_never_exceeds_3bv(spec in any_spec(), seed: u64) {
        let layout = Deal::Random { spec, seed }.lay(&Rules::default(), Cell::default());
        let metrics = Metrics::of_layout(&layout);
        prop_assert!((1..=metrics.bbbv.total).contains(&metrics.zini));
    }
}
