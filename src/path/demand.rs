//! What a chapter asks of its boards, measured by playing them.

use serde::Deserialize;

use super::bit_board::{BitBoard, Bits, bit};
use super::idea::Idea;
use crate::solver::analyse;

/// A count with fewer unknown cells than this is a mere ending.
const LEAST_COUNTED_CELLS: u32 = 12;
/// In the first chapter, this many rounds of single numbers stand for one stop.
const ROUNDS_IN_A_STOP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Demand {
    /// Play stops where nothing that was taught before this idea gives anything.
    Needs(Idea),
    /// Play stops where no one or two numbers give anything, though all that could be proved is open.
    Hardest,
}

/// How a board goes for a player who always uses the easiest idea that gives anything.
#[derive(Debug, Default)]
pub struct Playthrough {
    /// How many times the board made its chapter's demand.
    pub stops: u32,
    /// The safe cells that the chapter's ideas did not reach.
    pub unsolved: u32,
    /// The most cells that single numbers settled in a row.
    pub longest_routine: u32,
}

impl Demand {
    fn hardest_idea(self) -> Idea {
        match self {
            Self::Needs(idea) => idea,
            Self::Hardest => Idea::Supposing,
        }
    }

    /// The easiest of the ideas taught so far that settles anything, and what it settles.
    fn easiest_step(self, board: &BitBoard) -> Option<(Idea, Bits)> {
        let numbers = board.numbers();
        let taught = Idea::ALL.into_iter().filter(|&idea| idea <= self.hardest_idea());
        taught.map(|idea| (idea, idea.settles(board, &numbers))).find(|step| step.1 != 0)
    }

    pub fn play(self, mut board: BitBoard) -> Playthrough {
        let (mut played, mut routine, mut has_counted) = (Playthrough::default(), 0, false);
        while board.left_to_open() > 0
            && let Some((idea, settled)) = self.easiest_step(&board)
        {
            let unknown = board.unknown.count_ones();
            has_counted |= idea == self.hardest_idea() && unknown >= LEAST_COUNTED_CELLS;
            played.stops += u32::from(self.is_stop(idea, &board));
            board.unknown &= !settled;
            // The last chapter's player proves all that can be proved before opening any of it.
            while self == Self::Hardest
                && let Some((_, settled)) = self.easiest_step(&board)
            {
                board.unknown &= !settled;
            }
            board.open_safe_cells();
            routine = if idea == Idea::Single {
                routine + unknown - board.unknown.count_ones()
            } else {
                0
            };
            played.longest_routine = played.longest_routine.max(routine);
        }
        match self {
            Self::Needs(Idea::Single) => {
                (played.stops, played.longest_routine) = (played.stops / ROUNDS_IN_A_STOP, 0)
            }
            Self::Needs(Idea::Count | Idea::Regions) if !has_counted => {
                played.stops = played.stops.min(1)
            }
            _ => {}
        }
        Playthrough { unsolved: board.left_to_open(), ..played }
    }

    fn is_stop(self, easiest: Idea, board: &BitBoard) -> bool {
        match self {
            Self::Needs(Idea::LongPattern) => {
                easiest == Idea::OneTwo && Idea::LongPattern.settles(board, &board.numbers()) != 0
            }
            // A count settles every cell outside its regions, so a board can need it only once. The
            // other stops are those of the chapters just before.
            Self::Needs(Idea::Count) => easiest >= Idea::Reduced,
            Self::Needs(Idea::Regions) | Self::Hardest => easiest > Idea::Pair,
            Self::Needs(idea) => easiest == idea,
        }
    }
}

/// Has the solver open all that it can prove, round by round, and counts the rounds in which no
/// one or two numbers give anything. `None` if the board needs a guess.
pub async fn hard_rounds(mut board: BitBoard) -> Option<u32> {
    let mut rounds = 0;
    while board.left_to_open() > 0 {
        let proved = analyse(&board.position()).await.ok().filter(|it| !it.safe.is_empty())?;
        let has_mines_left = board.unknown & board.mines != 0;
        rounds +=
            u32::from(has_mines_left && Demand::Needs(Idea::Pair).easiest_step(&board).is_none());
        proved.safe.iter().chain(&proved.mines).for_each(|&cell| board.unknown &= !bit(cell));
        board.open_safe_cells();
    }
    Some(rounds)
}
