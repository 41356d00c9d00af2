use std::collections::HashMap;

use rand::RngExt;

use super::*;
use crate::rules::{Deal, Game, Move, Outcome, Rules, Spec, Tiles};
use crate::solver::engine::Follower;
use crate::solver::testing::{layouts, random_position};
use crate::solver::{Leave, analyse, leave_to_guess};

/// Digits are open, and any other symbol is hidden.
fn position(picture: &str, mines: u32) -> Position {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = Spec::new(rows[0].len() as u32, rows.len() as u32, mines).unwrap().size();
    let mut position = Position::hidden(size, mines);
    for (cell, symbol) in size.cells().zip(rows.concat().chars()) {
        position.set(cell, symbol.to_digit(10).map(|number| number as u8));
    }
    position
}

fn hidden(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

fn all_layouts(position: &Position) -> Vec<Layout> {
    let size = position.size();
    let layout = |mined| Layout::of_replay(size.width.into(), size.height.into(), mined).unwrap();
    layouts(position).into_iter().map(layout).collect()
}

/// The positions of the seeds that have a guess to make.
fn doubtful_positions(seeds: u64) -> impl Iterator<Item = (Position, Vec<Layout>)> {
    let positions = (0..seeds).map(random_position).filter(|it| it.size().area() > 3);
    let playable = positions.filter(|it| it.mines() < Some(it.size().area() as u32));
    playable.map(|it| (it.clone(), all_layouts(&it))).filter(|(_, all)| all.len() > 1)
}

/// Whether some set around `cell` is filled whatever the rest holds, and shows to no other cell.
fn has_pocket(position: &Position, all: &[Layout], cell: Cell) -> bool {
    let (size, hidden) = (position.size(), hidden(position));
    let varies =
        |value: &dyn Fn(&Layout) -> usize| all.iter().any(|it| value(it) != value(&all[0]));
    let doubtful: Vec<Cell> =
        hidden.iter().copied().filter(|&it| varies(&|all| all.is_mine(it).into())).collect();
    (0..1_u32 << doubtful.len()).any(|bits| {
        let set = doubtful.iter().enumerate().filter(|(place, _)| bits >> place & 1 == 1);
        let set: Vec<Cell> = set.map(|(_, &cell)| cell).collect();
        let mines_near = |layout: &Layout, seer: Option<Cell>| {
            let is_seen = |it: Cell| seer.is_none_or(|seer| seer.distance(it) < 1.5);
            set.iter().filter(|&&it| is_seen(it) && layout.is_mine(it)).count()
        };
        let can_see =
            |it: &Cell| !set.contains(it) && all.iter().any(|layout| !layout.is_mine(*it));
        let mut seers = size.cells().filter(can_see).map(Some).chain([None]);
        set.contains(&cell) && !seers.any(|seer| varies(&|layout| mines_near(layout, seer)))
    })
}

#[test]
fn rulings_agree_with_brute_force() {
    let mut seen: HashMap<(String, bool), u32> = HashMap::new();
    for (position, all) in doubtful_positions(400).filter(|(_, all)| all.len() < 40) {
        let is_safe = |cell| all.iter().all(|layout| !layout.is_mine(cell));
        let has_safe = hidden(&position).into_iter().any(is_safe);
        let mut leave = if has_safe { Leave::Nowhere } else { Leave::Anywhere };
        for cell in hidden(&position) {
            let expected = match all.iter().filter(|layout| layout.is_mine(cell)).count() {
                0 => Ruling::Safe,
                mined if mined == all.len() => Ruling::Mine,
                _ if !has_safe || has_pocket(&position, &all, cell) => Ruling::Forced,
                _ => Ruling::Needless,
            };
            assert_eq!(finish(rule_on(&position, &[cell])), expected, "{cell} in {position:?}");
            *seen.entry((format!("{expected:?}"), has_safe)).or_default() += 1;
            if has_safe && expected == Ruling::Forced {
                leave = Leave::InPocket;
            }
        }
        assert_eq!(finish(leave_to_guess(&position)), leave, "{position:?}");
    }
    assert!(seen.len() == 6 && seen.values().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_plain_fifty_fifty_need_not_be_put_off() {
    let sealed = position(".1001.. .1001..", 2);
    assert!(!finish(analyse(&sealed)).unwrap().safe.is_empty());
    assert_eq!(finish(rule_on(&sealed, &[Cell::new(0, 0)])), Ruling::Forced);
}

#[test]
fn a_chord_is_one_guess_about_all_its_cells() {
    let position = position("1. ..", 1);
    let [right, below, corner] = [(0, 1), (1, 0), (1, 1)].map(|(row, col)| Cell::new(row, col));
    assert_eq!(finish(rule_on(&position, &[right, below])), Ruling::Forced);
    assert_eq!(finish(rule_on(&position, &[right, below, corner])), Ruling::Mine);
}

#[test]
fn redraws_are_even_among_the_layouts_that_fit() {
    const DRAWS_EACH: usize = 25;
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut chi_squared, mut freedom) = (0.0, 0.0);
    for (position, all) in doubtful_positions(150).filter(|(_, all)| all.len() < 60) {
        let hidden = hidden(&position);
        for (cells, safe) in [(&hidden[..1], true), (&hidden[..2], true), (&hidden[..2], false)] {
            let keeps = |layout: &&Layout| cells.iter().all(|&it| !layout.is_mine(it)) == safe;
            let mut seen: HashMap<_, _> = all.iter().filter(keeps).map(|it| (it, 0.0)).collect();
            let mut draw = || finish(redraw(&position, &all[0], (cells, safe), rng));
            assert_eq!(draw().is_none(), seen.is_empty());
            for _ in 0..DRAWS_EACH * seen.len() {
                *seen.get_mut(&draw().unwrap()).expect("it fits the position") += 1.0;
            }
            let expected = DRAWS_EACH as f64;
            chi_squared += seen.values().map(|n| (n - expected).powi(2) / expected).sum::<f64>();
            freedom += seen.len().saturating_sub(1) as f64;
        }
    }
    // Three standard deviations.
    assert!(
        freedom > 500.0 && (chi_squared - freedom).abs() < 3.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} for {freedom}"
    );
}

struct RefereedGame {
    game: Game,
    layout: Layout,
    referee: Referee,
}

impl RefereedGame {
    fn new((width, height, mines): (u32, u32, u32), guesses: Guesses, seed: u64) -> Self {
        let deal = Deal::Random { spec: Spec::new(width, height, mines).unwrap(), seed };
        let layout = deal.lay(&Rules::default(), Cell::new(3, 3));
        let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
        game.play(Move::Open(Cell::new(3, 3)));
        Self { game, layout, referee: Referee { guesses, seed } }
    }

    fn position(&self) -> Position {
        Position::of(&self.game, self.layout.spec().mines())
    }

    fn guess(&mut self, cell: Cell) -> Ruling {
        let (ruling, redrawn) = self.referee.call(&self.position(), &self.layout, &[cell]);
        if let Some(layout) = redrawn {
            let before = self.position();
            self.game.lay_mines(&layout);
            assert_eq!((self.position(), layout.spec()), (before, self.layout.spec()));
            self.layout = layout;
        }
        self.game.play(Move::Open(cell));
        ruling
    }
}

/// Takes safe cells, and otherwise any cell that is not provably a mine.
fn careful_bot_wins(seed: u64) -> bool {
    let guesses = if seed.is_multiple_of(2) { Guesses::Fair } else { Guesses::Strict };
    let mut table = RefereedGame::new((30, 16, 99), guesses, seed);
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(!seed);
    let (mut follower, mut opened) =
        (finish(Follower::new(table.layout.spec())), vec![Cell::new(3, 3)]);
    while table.game.outcome().is_none() {
        finish(follower.see(&table.game, opened));
        let (safe, doubtful) = finish(follower.choices());
        opened = safe;
        opened.iter().for_each(|&cell| table.game.play(Move::Open(cell)));
        if opened.is_empty() {
            opened.push(doubtful[rng.random_range(0..doubtful.len())]);
            assert_eq!(table.guess(opened[0]), Ruling::Forced);
        }
    }
    table.game.outcome() == Some(Outcome::Won)
}

#[test]
fn a_careful_bot_wins_ten_thousand_expert_games_of_ten_thousand() {
    let wins = |seeds: std::ops::Range<u64>| seeds.filter(|&seed| careful_bot_wins(seed)).count();
    let other_half = std::thread::spawn(move || wins(5000..10_000));
    assert_eq!(wins(0..5000) + other_half.join().unwrap(), 10_000);
}

#[test]
fn a_needless_guess_always_loses_when_strict_and_is_left_to_luck_when_fair() {
    let (mut needless, mut survived_fair) = (0, 0);
    for seed in 0..200 {
        let [mut strict, mut fair] = [Guesses::Strict, Guesses::Fair]
            .map(|rule| RefereedGame::new((16, 16, 40), rule, seed));
        let analysis = finish(analyse(&strict.position())).unwrap();
        let is_doubtful =
            |&cell: &Cell| analysis.probability(cell).is_some_and(|it| it.fract() > 0.0);
        let cell = strict.game.size().cells().find(is_doubtful).unwrap();
        let was_mine = fair.layout.is_mine(cell);
        if strict.guess(cell) == Ruling::Needless {
            assert_eq!(strict.game.outcome(), Some(Outcome::Lost), "seed {seed}");
            fair.guess(cell);
            assert_eq!(fair.game.outcome() == Some(Outcome::Lost), was_mine, "seed {seed}");
            (needless, survived_fair) = (needless + 1, survived_fair + u32::from(!was_mine));
        }
    }
    assert!(needless > 150 && survived_fair > 50, "{needless} and {survived_fair}");
}

#[test]
fn a_seed_keeps_its_redraw() {
    let mut table = RefereedGame::new((9, 9, 10), Guesses::Strict, 7);
    assert_eq!(table.guess(Cell::new(8, 8)), Ruling::Needless);
    assert_eq!(crc32fast::hash(table.layout.to_string().as_bytes()), 3_288_986_742);
}

#[test]
fn a_position_too_hard_to_count_gives_the_benefit_of_the_doubt() {
    let mut table = RefereedGame::new((50, 50, 700), Guesses::Strict, 1);
    let lattice = table.game.size().cells().filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0);
    for cell in lattice.filter(|&cell| !table.layout.is_mine(cell)) {
        table.game.play(Move::Open(cell));
    }
    let analysis = finish(analyse(&table.position())).unwrap();
    assert!(!analysis.exact);
    let is_a_toss = |&cell: &Cell| analysis.probability(cell).is_some_and(|it| it < 0.4);
    let mut mines = table.game.size().cells().filter(|&cell| table.layout.is_mine(cell));
    let mine = mines.find(is_a_toss).unwrap();
    assert_eq!((table.guess(mine), table.game.outcome()), (Ruling::Forced, None));
}
