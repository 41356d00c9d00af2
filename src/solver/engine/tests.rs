use super::*;
use crate::solver::testing::{layouts, random_position};
use crate::solver::{Position, finish};

fn assert_matches_brute_force(position: &Position) {
    let (layouts, size) = (layouts(position), position.size());
    let Ok(analysis) = finish(analyse(position)) else {
        return assert!(layouts.is_empty(), "{position:?}");
    };
    assert!(analysis.exact && !layouts.is_empty(), "{position:?}");
    for cell in size.cells().filter(|&cell| position.number(cell).is_none()) {
        let mined = layouts.iter().filter(|layout| layout[size.index(cell)]).count();
        let error = analysis.probability(cell).unwrap() - mined as f64 / layouts.len() as f64;
        assert!(error.abs() < 1e-12, "{cell} in {position:?}");
        assert_eq!(analysis.safe.contains(&cell), mined == 0, "{cell} in {position:?}");
        assert_eq!(analysis.mines.contains(&cell), mined == layouts.len(), "{position:?}");
    }
}

#[test]
fn proofs_and_odds_match_brute_force() {
    (0..4000).for_each(|seed| assert_matches_brute_force(&random_position(seed)));
}
