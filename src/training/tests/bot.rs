//! A weak player, who plays at a steady pace and soundly but for two patterns.

use super::*;
use crate::rules::{Cover, Deal, Game, Spec};
use crate::solver::{Advice, Viewpoint, analyse};

const PACE_MS: u32 = 400;
const STALL_MS: u32 = 9000;

pub struct Bot {
    /// Where this is the next step, it guesses among the cells beside the numbers.
    pub misses: Pattern,
    pub stalls_on: Pattern,
}

impl Bot {
    pub fn play(&self, spec: Spec, seed: u64) -> Record {
        let start = at(4, 4);
        let layout = Deal::Random { spec, seed }.lay(&Rules::default(), start);
        let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
        let (mut moves, mut next) = (Vec::new(), vec![(0, Move::Open(start))]);
        loop {
            next.iter().for_each(|&(_, made)| game.play(made));
            moves.append(&mut next);
            if game.outcome().is_some() {
                return Record {
                    id: seed,
                    started_at_ms: noon(DAY) + seed,
                    utc_offset: None,
                    ..record(layout, moves)
                };
            }
            let last = moves[moves.len() - 1].1.cell();
            next.push(
                by_one_number(&game)
                    .map_or_else(|| self.think(&game, spec, last), |made| (PACE_MS, made)),
            );
        }
    }

    /// It goes by the ordinary hint, which is not what a review goes by.
    fn think(&self, game: &Game, spec: Spec, last: Cell) -> (u32, Move) {
        let view = Viewpoint { last_move: Some(last), ..Viewpoint::of(game, spec.mines()) };
        let analysis = finish(analyse(&view.position)).unwrap();
        let risk = |cell: &Cell| analysis.probability(*cell).unwrap().to_bits();
        let unproved = (spec.size().cells()).filter(|&cell| {
            analysis.probability(cell).is_some_and(|risk| risk > 0.0 && risk < 1.0)
        });
        let proofs = analysis.safe.iter().filter_map(|&cell| finish(view.prove(cell)));
        let Some(proof) = proofs.min_by_key(|proof| (Pattern::of(proof), proof.steps.len())) else {
            return (PACE_MS, Move::Open(unproved.min_by_key(risk).unwrap()));
        };
        let mut pattern = Pattern::of(&proof);
        // A 1-2 that is a part of a longer pattern is seen as that.
        let here = Viewpoint { last_move: Some(proof.cells[0]), ..view.clone() };
        if let Ok(Advice::Deduction(hint)) = finish(here.advise())
            && Pattern::of(&hint).root() == pattern
        {
            pattern = Pattern::of(&hint);
        }
        let guess = unproved.min_by_key(|cell| cell.distance(proof.cells[0]).to_bits());
        let cell = guess.filter(|_| pattern == self.misses).unwrap_or(proof.cells[0]);
        (if pattern == self.stalls_on { STALL_MS } else { PACE_MS }, Move::Open(cell))
    }
}

fn by_one_number(game: &Game) -> Option<Move> {
    let is_number = |&cell: &Cell| game.tile(cell).is_open() && game.tile(cell).adjacent > 0;
    game.size().cells().filter(is_number).find_map(|cell| {
        let around = |cover| {
            game.size().neighbours(cell).filter(move |&other| game.tile(other).cover == cover)
        };
        let first = around(Cover::Hidden).next()?;
        match usize::from(game.tile(cell).adjacent) - around(Cover::Flag).count() {
            0 => Some(Move::Open(first)),
            need => (need == around(Cover::Hidden).count()).then_some(Move::Mark(first)),
        }
    })
}
