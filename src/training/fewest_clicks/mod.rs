//! A way to clear a board in as few clicks as can be found. It knows where the mines are.

mod search;

use std::collections::BTreeSet;

use search::{ChordSearch, ChordSite};

use crate::rules::{Cell, Cover, Deal, Game, Layout, Move, Rules, Tiles, Units, step, zini_chords};
use crate::solver::pause;

/// About a millisecond of the search, in cells tried.
const TRIES_PER_STEP: usize = 20_000;

/// From a covered board, by the classic rules. It never takes more clicks than ZiNi.
pub async fn fewest_clicks(layout: &Layout) -> Vec<Move> {
    let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
    game.lay_mines(layout);
    let (size, units) = (game.size(), Units::of(&game));
    let sites = SiteMap::of(&game, &units);
    let greedy = zini_chords(&game, &units).into_iter().filter_map(|cell| sites.number_at(cell));
    let greedy = Vec::from_iter(BTreeSet::from_iter(greedy));
    let mut search = ChordSearch::new(&sites.all, sites.numbers, size.area(), &greedy);
    let mut tries = 0;
    while search.sweep() {
        tries += sites.numbers;
        if tries >= TRIES_PER_STEP {
            tries = 0;
            pause().await;
        }
    }
    let chosen = search.into_best();
    sites.play(game, chosen)
}

/// The board as the search sees it: first its numbers, row by row, and then its openings.
struct SiteMap {
    all: Vec<ChordSite>,
    /// The cell of each number, and a zero of each opening.
    cells: Vec<Cell>,
    numbers: usize,
}

impl SiteMap {
    fn of(game: &Game, units: &Units) -> Self {
        let size = game.size();
        let is_number = |&cell: &Cell| !game.tile(cell).mine && !game.tile(cell).is_zero();
        let is_lone = |&cell: &Cell| units.solved_by(cell).is_some_and(|unit| !unit.is_opening);
        let cells: Vec<Cell> = size.cells().filter(is_number).collect();
        let mut map = Self { all: Vec::new(), numbers: cells.len(), cells };
        for &cell in &map.cells {
            let mines = size.neighbours(cell).filter(|&other| game.tile(other).mine);
            map.all.push(ChordSite {
                links: size.neighbours(cell).filter_map(|other| map.number_at(other)).collect(),
                mines: mines.map(|mine| size.index(mine)).collect(),
                lone_numbers: size.block(cell).filter(is_lone).map(|it| size.index(it)).collect(),
            });
        }
        for opening in units.all().filter(|unit| unit.is_opening) {
            let rim: Vec<usize> =
                opening.reach.iter().filter_map(|&it| map.number_at(it)).collect();
            let own = map.all.len();
            rim.iter().for_each(|&number| map.all[number].links.push(own));
            map.all.push(ChordSite { links: rim, ..ChordSite::default() });
            map.cells.push(opening.reach[0]);
        }
        map
    }

    fn number_at(&self, cell: Cell) -> Option<usize> {
        let place = |cell: &Cell| (cell.row, cell.col);
        self.cells[..self.numbers].binary_search_by_key(&place(&cell), place).ok()
    }

    /// Each group from one click, and then the lone numbers that are left.
    fn play(&self, mut game: Game, mut chosen: Vec<bool>) -> Vec<Move> {
        let (size, mut way) = (game.size(), Vec::new());
        let mut play = |game: &mut Game, made| {
            game.play(made);
            way.push(made);
        };
        let is_hidden = |game: &Game, cell| game.tile(cell).cover == Cover::Hidden;
        // The openings come first, so that a group that has one starts with it.
        for first in (self.numbers..self.all.len()).chain(0..self.numbers) {
            let mut group = Vec::from_iter(std::mem::take(&mut chosen[first]).then_some(first));
            while let Some(site) = group.pop() {
                let cell = self.cells[site];
                if is_hidden(&game, cell) {
                    play(&mut game, Move::Open(cell));
                }
                let (mines, safe): (Vec<Cell>, Vec<Cell>) = (size.neighbours(cell))
                    .filter(|&other| is_hidden(&game, other))
                    .partition(|&other| game.tile(other).mine);
                if !safe.is_empty() {
                    mines.into_iter().for_each(|mine| play(&mut game, Move::Mark(mine)));
                    play(&mut game, Move::Chord(cell));
                }
                let links = self.all[site].links.iter().copied();
                group.extend(links.filter(|&link| std::mem::take(&mut chosen[link])));
            }
        }
        for &cell in &self.cells {
            if !step::targets(&game, Move::Open(cell)).is_empty() {
                play(&mut game, Move::Open(cell));
            }
        }
        way
    }
}
