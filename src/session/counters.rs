//! Clicks, efficiency and 3BV/s while a game is in play.
//!
//! They come from open cells alone, so they tell nothing of the rest of the board: neither its 3BV,
//! nor that a number lies beside a hidden opening. Such a number counts until that opening shows,
//! and in a won game the count is the board's 3BV.

use std::time::Duration;

use super::Session;
use crate::messages::{Phrase, fixed, say};
use crate::rules::{Cell, Size, Tiles};
use crate::statistics::Measure;

#[derive(Default)]
pub struct Counters {
    game: Option<(u64, Size)>,
    clicks: usize,
    solved: u32,
    cells: Vec<Seen>,
}

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Closed,
    /// A number beside no open zero.
    Counted,
    Uncounted,
    /// With the index of another zero of its opening, or its own if it stands for them all.
    Zero(usize),
}

impl Counters {
    /// Catches up with the session's moves, which the tiles must have played to their end. The
    /// work is that of the cells opened since the last call. Another game starts the count afresh.
    pub fn follow(&mut self, session: &Session, tiles: &impl Tiles) {
        let (size, moves) = (tiles.size(), session.moves());
        let game = Some((session.id(), size));
        if self.game != game || moves.len() < self.clicks {
            *self = Self { game, cells: vec![Seen::Closed; size.area()], ..Self::default() };
        }
        let aims = moves[self.clicks..].iter().map(|played| played.made.cell());
        let aims = aims.filter(|&cell| size.contains(cell));
        let mut unchecked: Vec<Cell> = aims.flat_map(|cell| size.block(cell)).collect();
        self.clicks = moves.len();
        while let Some(cell) = unchecked.pop() {
            let tile = tiles.tile(cell);
            if self.cells[size.index(cell)] == Seen::Closed && tile.is_open() && !tile.mine {
                if tile.is_zero() {
                    self.add_zero(size, cell);
                } else {
                    self.add_number(size, cell);
                }
                unchecked.extend(size.neighbours(cell));
            }
        }
    }

    /// Names and values: the time in hundredths, clicks, efficiency and 3BV/s.
    pub fn figures(&self, elapsed: Duration) -> [(Phrase, Phrase); 4] {
        let solved = f64::from(self.solved);
        let efficiency = (self.clicks > 0).then(|| 100.0 * solved / self.clicks as f64);
        // In the first moments the rate is huge and says nothing.
        let speed = (elapsed >= Duration::from_secs(1)).then(|| solved / elapsed.as_secs_f64());
        // Cut, not rounded: a stopwatch never runs ahead.
        let time = fixed((elapsed.as_millis() / 10) as f64 / 100.0, 2);
        [
            (Measure::Time.name(), say!("seconds", value = time)),
            (say!("metric-clicks"), self.clicks.into()),
            (Measure::Efficiency.name(), Measure::Efficiency.show(efficiency)),
            (Measure::Speed.name(), Measure::Speed.show(speed)),
        ]
    }

    fn add_number(&mut self, size: Size, cell: Cell) {
        let is_zero = |other| matches!(self.cells[size.index(other)], Seen::Zero(_));
        let counts = !size.neighbours(cell).any(is_zero);
        self.cells[size.index(cell)] = if counts { Seen::Counted } else { Seen::Uncounted };
        self.solved += u32::from(counts);
    }

    fn add_zero(&mut self, size: Size, cell: Cell) {
        let own = size.index(cell);
        self.cells[own] = Seen::Zero(own);
        self.solved += 1;
        for other in size.neighbours(cell).map(|other| size.index(other)) {
            let (absorbed, becomes) = match self.cells[other] {
                Seen::Counted => (other, Seen::Uncounted),
                Seen::Zero(_) => (self.opening(other), Seen::Zero(own)),
                Seen::Closed | Seen::Uncounted => continue,
            };
            if absorbed != own {
                self.cells[absorbed] = becomes;
                self.solved -= 1;
            }
        }
    }

    /// The zero that stands for this one's opening. The way there is shortened as it is walked.
    fn opening(&mut self, mut index: usize) -> usize {
        while let Seen::Zero(next) = self.cells[index]
            && next != index
        {
            self.cells[index] = self.cells[next];
            index = next;
        }
        index
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{any_game, seeded};
    use crate::rules::{Bbbv, Deal, Game, Layout, Move, Origin, Outcome, Rules};

    struct Table(Session, Game, Counters);

    impl Table {
        fn new(deal: Deal, rules: Rules) -> Self {
            let session = Session::new(deal.clone(), rules, Origin::Fresh);
            Self(session, Game::new(deal, rules), Counters::default())
        }

        fn play(&mut self, made: Move) -> u32 {
            let Self(session, game, counters) = self;
            session.log(session.stamp(made, Duration::ZERO));
            game.play(made);
            counters.follow(session, game);
            counters.solved
        }
    }

    fn on(picture: &str) -> Table {
        Table::new(Deal::Fixed(Layout::drawn(picture)), Rules::default())
    }

    fn open(col: u8) -> Move {
        Move::Open(Cell::new(0, col))
    }

    #[test]
    fn a_number_does_not_betray_the_opening_beside_it() {
        let (mut beside_opening, mut alone) = (on("*....*."), on("*..*..."));
        assert_eq!([beside_opening.play(open(1)), alone.play(open(1))], [1, 1]);
        assert_eq!([beside_opening.play(open(2)), alone.play(open(2))], [1, 2]);
    }

    #[test]
    fn wasted_clicks_count_and_a_rewind_starts_afresh() {
        let mut table = on("..*.*..");
        for made in [open(0), Move::Open(Cell::OFF_BOARD), open(0), open(3)] {
            table.play(made);
        }
        let values = |counters: &Counters, ms| {
            counters.figures(Duration::from_millis(ms)).map(|(_, value)| value)
        };
        assert_eq!(values(&table.2, 1609), ["1.60 s", "4", "50%", "1.24"]);
        table.0.rewind();
        table.2.follow(&table.0, &on("..*.*..").1);
        assert_eq!(values(&table.2, 0), ["0.00 s", "0", "–", "–"]);
    }

    proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn a_cleared_board_counts_its_3bv((spec, rules, seed, moves) in any_game()) {
            let rules = Rules { win: Rules::default().win, ..rules };
            let layout = Deal::Random { spec, seed }.lay(&rules, Cell::default());
            let mut table = Table::new(Deal::Fixed(layout.clone()), rules);
            // Flags cut openings into parts, which must be joined again.
            let harmless = |made: &Move| match *made {
                Move::Open(cell) => !layout.is_mine(cell),
                Move::Mark(_) => true,
                Move::Chord(_) => false,
            };
            moves.into_iter().filter(harmless).for_each(|made| _ = table.play(made));
            for cell in spec.size().cells().filter(|&cell| !layout.is_mine(cell)) {
                if !table.1.tile(cell).may_open() {
                    table.play(Move::Mark(cell));
                }
                table.play(Move::Open(cell));
            }
            prop_assert_eq!(table.1.outcome(), Some(Outcome::Won));
            let mut at_once = Counters::default();
            at_once.follow(&table.0, &table.1);
            prop_assert_eq!([table.2.solved, at_once.solved], [Bbbv::of(&table.1).total; 2]);
        }
    }
}
