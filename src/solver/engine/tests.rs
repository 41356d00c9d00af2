use super::board::SolverBoard;
use super::survey::Survey;
use super::*;
use crate::rules::{Cell, Deal, Layout, Rules, Size, Spec};
use crate::solver::meter::Meter;
use crate::solver::testing::{layouts, random_position};
use crate::solver::{Job, Position, finish};

impl Follower {
    /// The cells that are proved safe, or if there are none, those that are not proved mines.
    pub async fn choices(&mut self) -> (Vec<Cell>, Vec<Cell>) {
        let Self { board, meter } = self;
        board.settle(meter).await.unwrap();
        let safe = board.take_safe();
        if !safe.is_empty() {
            return (safe, Vec::new());
        }
        Survey::of(board, meter).await.unwrap().prove(board, meter).await;
        (board.take_safe(), board.unknown().map(|spot| board.cell(spot)).collect())
    }
}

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

#[test]
fn a_changed_number_or_count_is_impossible_exactly_when_no_layout_fits() {
    for seed in 0..2000 {
        let original = random_position(seed);
        let size = original.size();
        let mines =
            original.mines().unwrap() + [0, 1, 0, 3][seed as usize % 4] - u32::from(seed % 3 == 0);
        let mut position = Position::hidden(size, mines);
        for (index, cell) in (seed..).zip(size.cells()) {
            position.set(cell, original.number(cell).map(|at| at ^ u8::from(index % 29 == 0)));
        }
        assert_matches_brute_force(&position);
    }
}

#[test]
fn the_next_moves_are_safe_whenever_a_safe_move_exists() {
    for position in (0..1000).map(random_position) {
        let analysis = finish(analyse(&position)).unwrap();
        let mut meter = Meter::for_counting();
        let board = finish(SolverBoard::new(&position, &mut meter));
        let moves = finish(Follower { board, meter }.next_moves()).unwrap();
        if analysis.safe.is_empty() {
            let guess = finish(best_guess(&position, &analysis));
            assert!(guess.is_none_or(|guess| guess.risk < 1.0));
            assert_eq!(moves, Vec::from_iter(guess.map(|guess| guess.cell)), "{position:?}");
        } else {
            assert!(!moves.is_empty() && moves.iter().all(|cell| analysis.safe.contains(cell)));
        }
    }
}

/// In how many of `layouts` perfect play wins after opening `cell`, one of `hidden`.
fn wins_after(size: Size, layouts: &[&Vec<bool>], hidden: &[Cell], cell: Cell) -> usize {
    let rest: Vec<Cell> = hidden.iter().copied().filter(|&other| other != cell).collect();
    let mut by_number: [Vec<&Vec<bool>>; 9] = Default::default();
    for &layout in layouts.iter().filter(|layout| !layout[size.index(cell)]) {
        by_number[size.neighbours(cell).filter(|&at| layout[size.index(at)]).count()].push(layout);
    }
    let wins = |layouts: &Vec<&Vec<bool>>| match layouts.len() {
        0 | 1 => layouts.len(),
        _ => rest.iter().map(|&next| wins_after(size, layouts, &rest, next)).max().unwrap(),
    };
    by_number.iter().map(wins).sum()
}

#[test]
fn guesses_in_small_endgames_are_perfect() {
    let mut checked = 0;
    for position in (0..3000).map(random_position) {
        let (size, analysis) = (position.size(), finish(analyse(&position)).unwrap());
        let is_unknown = |&cell: &Cell| analysis.probability(cell).is_some_and(|risk| risk < 1.0);
        let hidden: Vec<Cell> = size.cells().filter(is_unknown).collect();
        if !analysis.safe.is_empty() || !(1..=8).contains(&hidden.len()) {
            continue;
        }
        let layouts = layouts(&position);
        let wins = |cell| wins_after(size, &Vec::from_iter(&layouts), &hidden, cell);
        let guess = finish(best_guess(&position, &analysis)).unwrap();
        assert_eq!(Some(wins(guess.cell)), hidden.iter().copied().map(wins).max(), "{position:?}");
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn an_unavoidable_coin_toss_is_taken_before_safer_guesses() {
    // The top two cells hold one mine, which no number in this strip can place.
    let layout = Layout::drawn(&format!("*. .. ** .. .. .. ** *. {}", ".. .. .. *. ".repeat(20)));
    let position = showing(&layout, |cell| [1, 3, 4, 5].contains(&cell.row));
    let analysis = finish(analyse(&position)).unwrap();
    let guess = finish(best_guess(&position, &analysis)).unwrap();
    assert_eq!((guess.cell.row, guess.risk), (0, 0.5));
    assert!(analysis.probability(Cell::new(20, 0)).unwrap() < 0.2);
}

fn showing(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Position {
    let mut position = Position::hidden(layout.size(), layout.spec().mines());
    for cell in layout.size().cells().filter(|&cell| is_open(cell) && !layout.is_mine(cell)) {
        position.set(cell, Some(layout.adjacent(cell)));
    }
    position
}

fn square_layout(side: u32, mines: u32) -> Layout {
    let deal = Deal::Random { spec: Spec::new(side, side, mines).unwrap(), seed: 1 };
    deal.lay(&Rules::default(), Cell::new(0, 0))
}

/// Also checks that the proofs are true of `layout`, and that the odds add up to its mines.
fn checked_analysis(layout: &Layout, position: &Position, tolerance: f64) -> Analysis {
    let analysis = finish(analyse(position)).unwrap();
    assert!(analysis.safe.iter().all(|&cell| !layout.is_mine(cell)));
    assert!(analysis.mines.iter().all(|&cell| layout.is_mine(cell)));
    let expected: f64 = layout.size().cells().filter_map(|cell| analysis.probability(cell)).sum();
    assert!(
        (expected / f64::from(position.mines().unwrap()) - 1.0).abs() < tolerance,
        "{expected}"
    );
    analysis
}

#[test]
fn the_largest_board_is_exact_with_hundreds_of_components() {
    let layout = square_layout(255, 20_000);
    let position = showing(&layout, |cell| cell.row % 12 == 5 && cell.col % 12 < 2);
    assert!(checked_analysis(&layout, &position, 1e-10).exact);
}

#[test]
fn a_lattice_too_wide_to_count_gets_estimates_and_only_true_proofs() {
    let layout = square_layout(80, 1900);
    let position = showing(&layout, |cell| cell.row % 2 == 1 && cell.col % 2 == 1);
    let analysis = checked_analysis(&layout, &position, 0.05);
    assert!(!analysis.exact && !analysis.safe.is_empty());
}

#[test]
fn long_work_pauses_and_gives_the_same_answer() {
    let position = showing(&square_layout(200, 9000), |cell| cell.row % 8 == 1);
    let expected = finish(analyse(&position));
    let mut job = Job::new(async move { analyse(&position).await });
    let (pauses, result) = (0..).find_map(|pauses| Some((pauses, job.step()?))).unwrap();
    assert!(pauses > 10, "{pauses}");
    assert_eq!(result, expected);
}
