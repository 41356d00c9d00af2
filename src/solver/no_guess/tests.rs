use std::collections::{BTreeSet, HashMap};

use super::uniform::{accepts, free_places};
use super::*;
use crate::rules::{FirstClick, Logic, Size, Spec};
use crate::solver::testing::layouts;
use crate::solver::{Job, Position, analyse, finish};

const LEVELS: [Logic; 4] = [Logic::Single, Logic::Pairs, Logic::Hard, Logic::Any];
const CORNER: Cell = Cell::new(0, 0);

fn rules(logic: Logic) -> Rules {
    Rules { no_guess: true, logic, ..Rules::default() }
}

fn random(width: u32, height: u32, mines: u32, seed: u64) -> Deal {
    Deal::Random { spec: Spec::new(width, height, mines).unwrap(), seed }
}

fn dealt(deal: &Deal, rules: &Rules, start: Cell) -> Layout {
    let layout = finish(lay(deal, rules, start)).unwrap();
    assert_eq!((layout.spec(), layout.is_mine(start)), (deal.spec(), false));
    layout
}

/// Whether opening whatever `safe_cells` finds clears the board.
fn clears(
    layout: &Layout,
    start: Cell,
    mut safe_cells: impl FnMut(&Position) -> Vec<Cell>,
) -> bool {
    let mut position = Position::hidden(layout.size(), layout.spec().mines());
    let mut safe = vec![start];
    while !safe.is_empty() {
        for cell in safe {
            assert!(!layout.is_mine(cell));
            position.set(cell, Some(layout.adjacent(cell)));
        }
        safe = safe_cells(&position);
    }
    layout.size().cells().all(|cell| layout.is_mine(cell) || position.number(cell).is_some())
}

fn by_engine(position: &Position) -> Vec<Cell> {
    finish(analyse(position)).unwrap().safe
}

fn by_brute_force(position: &Position) -> Vec<Cell> {
    let (size, layouts) = (position.size(), layouts(position));
    let never_mined = |&cell: &Cell| layouts.iter().all(|mined| !mined[size.index(cell)]);
    size.cells().filter(|&cell| position.number(cell).is_none()).filter(never_mined).collect()
}

/// Tries every way to share mines between each number and itself or, with `pairs`, another.
fn by_numbers(pairs: bool) -> impl FnMut(&Position) -> Vec<Cell> {
    let mut flags = BTreeSet::new();
    move |position| loop {
        let size = position.size();
        let clue = |cell| {
            let number = usize::from(position.number(cell)?);
            let closed: BTreeSet<_> =
                size.neighbours(cell).filter(|&at| position.number(at).is_none()).collect();
            let unknown = &closed - &flags;
            (!unknown.is_empty()).then(|| (number - (closed.len() - unknown.len()), unknown))
        };
        let clues: Vec<(usize, BTreeSet<Cell>)> = size.cells().filter_map(clue).collect();
        let (mut safe, flagged) = (Vec::new(), flags.len());
        for (mines, cells) in &clues {
            for (other_mines, others) in &clues {
                if cells.is_disjoint(others) || !pairs && cells != others {
                    continue;
                }
                let (own, shared) = (cells - others, cells & others);
                let fits = |&in_shared: &usize| {
                    mines - in_shared <= own.len()
                        && other_mines - in_shared <= others.len() - shared.len()
                };
                let ways: Vec<_> =
                    (0..=shared.len().min(*mines.min(other_mines))).filter(fits).collect();
                let [in_shared] = ways[..] else { continue };
                for (part, mines) in [(own, mines - in_shared), (shared, in_shared)] {
                    if mines == 0 {
                        safe.extend(part);
                    } else if mines == part.len() {
                        flags.extend(part);
                    }
                }
            }
        }
        if !safe.is_empty() || flags.len() == flagged {
            return safe;
        }
    }
}

/// The least logic that clears the board, where `fully` finds all that can be proved.
fn grade(layout: &Layout, start: Cell, fully: fn(&Position) -> Vec<Cell>) -> Option<Logic> {
    if clears(layout, start, by_numbers(false)) {
        Some(Logic::Single)
    } else if clears(layout, start, by_numbers(true)) {
        Some(Logic::Pairs)
    } else {
        clears(layout, start, fully).then_some(Logic::Hard)
    }
}

fn meets(grade: Option<Logic>, logic: Logic) -> bool {
    grade.is_some_and(|grade| logic == grade || logic == Logic::Any)
}

/// Compares the verdict on random layouts with `fully`'s, and counts the grades.
fn compare_acceptance(
    spec: Spec,
    opens: bool,
    draws: u32,
    fully: fn(&Position) -> Vec<Cell>,
) -> HashMap<Option<Logic>, u32> {
    let mut trials = LEVELS.map(|logic| (logic, Trial::new(spec, logic)));
    let (mut dice, mut grades) = (Dice::new(1), HashMap::new());
    for _ in 0..draws {
        let cell = spec.size().cells().nth(dice.below(spec.size().area())).unwrap();
        let field = &mut trials[0].1.field;
        let start = field.grid.spot(cell);
        let mut free = free_places(field, start, opens);
        let mines = dice.draw(&mut free, spec.mines());
        field.reset(mines);
        let layout = field.layout();
        let grade = grade(&layout, cell, fully);
        for (logic, trial) in &mut trials {
            let accepted = finish(accepts(trial, &rules(*logic), mines, start));
            assert_eq!(accepted, meets(grade, *logic), "{logic:?} from {cell}\n{layout}");
        }
        *grades.entry(grade).or_default() += 1;
    }
    grades
}

#[test]
fn small_boards_are_accepted_exactly_when_brute_force_solves_them() {
    for (width, height, mines, opens) in [(4, 3, 3, false), (4, 4, 4, true), (5, 3, 4, true)] {
        let spec = Spec::new(width, height, mines).unwrap();
        assert_eq!(compare_acceptance(spec, opens, 200, by_brute_force).len(), 4, "{spec}");
    }
}

#[test]
fn larger_boards_are_accepted_exactly_when_the_engine_solves_them() {
    let spec = Spec::new(9, 8, 15).unwrap();
    assert_eq!(compare_acceptance(spec, true, 200, by_engine).len(), 4);
}

#[test]
fn each_level_of_logic_is_what_it_says() {
    let boards = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (9, 9, 35), (30, 16, 170), (40, 4, 32)];
    for (seed, (width, height, mines)) in (0..).zip(boards) {
        for (logic, start) in LEVELS.into_iter().zip([Cell::new(2, 4), CORNER].into_iter().cycle())
        {
            let layout = dealt(&random(width, height, mines, seed), &rules(logic), start);
            assert_eq!(layout.adjacent(start), 0);
            assert!(meets(grade(&layout, start, by_engine), logic), "{logic:?}\n{layout}");
        }
    }
}

#[test]
fn every_solvable_layout_is_equally_likely() {
    let spec = Spec::new(4, 4, 3).unwrap();
    let mut opened = Position::hidden(spec.size(), 3);
    opened.set(CORNER, Some(0));
    let all = layouts(&opened).into_iter().map(|mined| Layout::new(4, 4, mined).unwrap());
    let solvable = all.filter(|layout| clears(layout, CORNER, by_brute_force));
    let mut seen: HashMap<Layout, f64> = solvable.map(|layout| (layout, 0.0)).collect();
    for seed in 0..40 * seen.len() as u64 {
        let layout = dealt(&Deal::Random { spec, seed }, &rules(Logic::Any), CORNER);
        *seen.get_mut(&layout).expect("a solvable layout") += 1.0;
    }
    assert!(seen.values().all(|&count| count > 0.0));
    let chi_squared: f64 = seen.values().map(|n| (n - 40.0).powi(2) / 40.0).sum();
    let freedom = seen.len() as f64 - 1.0;
    // Three and a half standard deviations over the mean.
    assert!(chi_squared < freedom + 3.5 * (2.0 * freedom).sqrt(), "{chi_squared} {freedom}");
}

#[test]
fn a_seed_keeps_its_board() {
    let board = |mines| dealt(&random(9, 6, mines, 7), &rules(Logic::Any), CORNER);
    assert_eq!(
        board(10),
        Layout::drawn("....*.... ....*..*. .......*. *.*...... ....**... .......**")
    );
    assert_eq!(
        board(24),
        Layout::drawn("...*....* ....*...* **..***.* ....**... .***.**.. ..*******")
    );
}

#[test]
fn the_fullest_small_boards_are_dealt_from_every_cell() {
    for (width, height) in [(4, 4), (6, 3), (5, 5), (9, 9)] {
        let (size, rules) = (Size { width, height }, rules(Logic::Any));
        for (seed, start) in (0..).zip(size.cells()) {
            let deal = random(width.into(), height.into(), most_mines(size, &rules), seed);
            assert!(clears(&dealt(&deal, &rules, start), start, by_engine), "{deal:?}");
        }
    }
}

#[test]
fn repair_does_not_sweep_the_mines_to_the_far_side() {
    let mut bands = [0; 3];
    for seed in 0..12 {
        let layout = dealt(&random(30, 16, 170, seed), &rules(Logic::Pairs), CORNER);
        let mines = layout.size().cells().filter(|&cell| layout.is_mine(cell));
        mines.for_each(|cell| bands[usize::from(cell.col / 10)] += 1);
    }
    // An even share is 680.
    assert!(bands.iter().all(|mines| (620..740).contains(mines)), "{bands:?}");
}

#[test]
fn the_largest_board_is_made_in_many_slices() {
    let deal = random(255, 255, 13_000, 1);
    let mut job = Job::new(async move { lay(&deal, &rules(Logic::Any), CORNER).await });
    let mut steps = std::iter::repeat_with(|| job.step()).enumerate();
    let (pauses, layout) = steps.find_map(|(pauses, laid)| Some((pauses, laid?))).unwrap();
    assert_eq!(layout.unwrap().spec().mines(), 13_000);
    assert!(pauses > 20, "{pauses}");
}

#[test]
fn the_first_click_is_never_a_mine_and_safe_promises_no_more() {
    let all_open = |first_click| {
        let rules = Rules { first_click, ..rules(Logic::Any) };
        (0..200).all(|seed| dealt(&random(4, 4, 1, seed), &rules, CORNER).adjacent(CORNER) == 0)
    };
    let promises = [FirstClick::Any, FirstClick::Opening, FirstClick::Safe];
    assert_eq!(promises.map(all_open), [true, true, false]);
}

#[test]
fn no_mine_is_enclosed_if_the_rules_say_so() {
    for (side, mines, seeds) in [(5, 5, 400), (9, 35, 20)] {
        let any_enclosed = |no_enclosed_mines| {
            let rules = Rules { no_enclosed_mines, ..rules(Logic::Any) };
            let strict = Rules { no_enclosed_mines: true, ..rules };
            let layout = |seed| dealt(&random(side, side, mines, seed), &rules, CORNER);
            (0..seeds).any(|seed| strict.check(&Deal::Fixed(layout(seed))).is_err())
        };
        assert_eq!([false, true].map(any_enclosed), [true, false], "{side}");
    }
}

#[test]
fn classic_and_fixed_deals_are_left_alone() {
    let (deal, classic) = (random(9, 9, 70, 3), Rules::default());
    assert_eq!(dealt(&deal, &classic, CORNER), deal.lay(&classic, CORNER));
    let coin_toss = Layout::drawn("..* ...");
    assert_eq!(dealt(&Deal::Fixed(coin_toss.clone()), &rules(Logic::Hard), CORNER), coin_toss);
}

#[test]
fn a_refusal_names_the_limit() {
    let refusal = |width, height, mines, logic| {
        finish(lay(&random(width, height, mines, 0), &rules(logic), CORNER))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(9, 9, 37, Logic::Any),
        "a 9x9 no-guess board takes at most 36 mines, not 37"
    );
    assert_eq!(
        refusal(9, 9, 1, Logic::Hard),
        "a 9x9 no-guess board with hard logic needs at least 5 mines, not 1"
    );
    assert_eq!(
        refusal(40, 2, 9, Logic::Any),
        "a no-guess board needs sides of at least 3 and at least 16 cells, not 40x2"
    );
}
