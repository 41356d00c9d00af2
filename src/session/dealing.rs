//! The ways in which a game comes about.

use std::time::Duration;

use super::{Explainer, Session};
use crate::formats::Shared;
use crate::rules::{
    Cell, Clock, Deal, Game, Guesses, Layout, Move, Origin, Played, Record, Rules, Size, Spec,
    Tiles,
};
use crate::solver::{self, Position, Undealable};
use crate::storage::{Pencil, Store};

impl Session {
    pub fn new(deal: Deal, rules: Rules, origin: Origin) -> Self {
        Self {
            id: rand::random(),
            begun: None,
            origin,
            watched: false,
            rules: fit_rules(rules, &deal),
            stated_mines: Some(deal.spec().mines()),
            redraw_seed: if let Deal::Random { seed, .. } = deal { seed } else { rand::random() },
            deal,
            start: None,
            started: false,
            aided: false,
            resumed: false,
            moves: Vec::new(),
            path: Vec::new(),
            replayed: 0,
            saved_guesses: Vec::new(),
            displaces: None,
            clock: Clock::default(),
            explainer: Explainer::default(),
            pencil: Pencil::default(),
        }
    }

    /// A board that comes with its first cell and its rules.
    pub fn shared(shared: Shared, own_rules: Rules, origin: Origin) -> Self {
        let start = safe_start(&shared.layout, shared.start);
        let rules = shared.rules_over(own_rules);
        // That logic solves a board is known only from the cell that it was made for.
        let rules = Rules { no_guess: rules.no_guess && start == shared.start, ..rules };
        Self { rules, start: Some(start), ..Self::new(Deal::Fixed(shared.layout), rules, origin) }
    }

    /// The board of a code, taken up where it was left if it was.
    pub fn of_code(shared: Shared, own_rules: Rules, store: &mut Store) -> Self {
        let is_it = |saved: &Record| {
            began_as(saved, &shared)
                && (saved.origin == Origin::Code || saved.start.is_some())
                && saved.origin.day().is_none()
                && saved.origin != Origin::Practice
        };
        let saved = store.saved_games().into_iter().rfind(is_it);
        let anew = || Self::shared(shared, own_rules, Origin::Code);
        saved.map_or_else(anew, |saved| Self::continued(saved, store))
    }

    /// The board of this day, taken up where it was left if it was.
    pub fn daily(day: u32, own_rules: Rules, store: &mut Store) -> Result<Self, Undealable> {
        let is_it = |saved: &Record| saved.origin.day() == Some(day);
        if let Some(saved) = store.saved_games().into_iter().rfind(is_it) {
            return Ok(Self::continued(saved, store));
        }
        let (layout, start) = solver::finish(solver::daily(day))?;
        let seen = store.has_played(&layout)
            || store.history().iter().any(|entry| entry.origin == Origin::Daily(day));
        let origin = if seen { Origin::DailyAgain(day) } else { Origin::Daily(day) };
        let rules = Rules { no_guess: true, ..Rules::default() };
        Ok(Self::shared(Shared { layout, start, rules }, own_rules, origin))
    }

    /// A saved game, with the player's pencil marks.
    pub fn continued(saved: Record, store: &mut Store) -> Self {
        Self { pencil: store.pencil(saved.id), ..Self::resumed(saved) }
    }

    /// A game as it stood when it was recorded. Its moves are still to be played on the cells.
    pub fn resumed(record: Record) -> Self {
        // Games stored at format version 1 may lack their start cell.
        let was_shared = matches!(record.origin, Origin::Code | Origin::Daily(_));
        let first = first_opened(&record);
        let start = record.start.or(first.filter(|&it| was_shared && !record.layout.is_mine(it)));
        let (begun, resumed) =
            (first.map(|_| (record.started_at_ms, record.utc_offset)), first.is_some());
        let Record { id, layout, rules, origin, aided, moves, path, elapsed_ms, .. } = record;
        let clock = Clock::stopped_at(Duration::from_millis(elapsed_ms.into()));
        let blank = Self::new(Deal::Fixed(layout), rules, origin);
        Self { id, begun, rules, start, aided, resumed, moves, path, clock, ..blank }
    }

    /// A new game that begins with the first `count` moves of an old one.
    pub fn practice(mut record: Record, count: usize) -> Self {
        record.moves.truncate(count);
        record.path.retain(|point| point.at_ms <= record.elapsed_ms);
        let origin = Origin::Practice;
        Self { id: rand::random(), begun: None, origin, aided: true, ..Self::resumed(record) }
    }

    /// A record after its first `count` moves, to be looked at.
    pub fn watched(record: &Record, count: usize) -> Self {
        let moves = record.moves[..count].to_vec();
        let record = Record {
            moves,
            path: Vec::new(),
            elapsed_ms: 0,
            layout: record.layout.clone(),
            ..*record
        };
        Self { watched: true, ..Self::resumed(record) }
    }

    /// A position to work on, set up by `opening`, under the classic rules.
    pub fn exercise(layout: Layout, opening: &[Move]) -> Self {
        let played = |&made| Played { at_ms: 0, made, question_marks: false };
        let blank = Self::new(Deal::Fixed(layout), Rules::default(), Origin::Practice);
        Self { moves: opening.iter().map(played).collect(), ..blank }
    }

    /// For a position of this size to be drawn on.
    pub fn drawn(size: Size) -> Self {
        let spec = Spec::of_replay(size.width.into(), size.height.into(), 0)
            .expect("any size may have no mines");
        Self::new(Deal::Random { spec, seed: 0 }, Rules::default(), Origin::Practice)
    }

    /// The same board from its beginning.
    pub fn again(&self, own_rules: Rules) -> Self {
        let is_unseen = !self.started && !self.watched;
        let origin = if is_unseen { self.origin } else { self.origin.repeated() };
        let mut again = Self::new(self.deal.clone(), own_rules, origin);
        // Logic solves a no-guess board only from the cell that it was made for.
        let made_for = || first_opened(&self.record(Duration::ZERO)?);
        again.start = self.start.or_else(|| made_for().filter(|_| self.rules.no_guess));
        if again.start.is_some() {
            again.rules = self.rules;
            again.adopt_controls(own_rules);
        }
        again
    }
}

/// Nothing is known of a board that was not made here.
pub(super) fn fit_rules(rules: Rules, deal: &Deal) -> Rules {
    Rules { no_guess: rules.no_guess && matches!(deal, Deal::Random { .. }), ..rules }
}

/// What a code of this game gives a friend.
pub fn shareable(record: &Record) -> Shared {
    let played_from = record.start.or_else(|| first_opened(record));
    let start = safe_start(&record.layout, played_from.unwrap_or_default());
    // Nor is anything known of a layout that may have been drawn again.
    let as_made = Some(start) == played_from && !record.rules.guesses.are_judged();
    let rules = Rules { no_guess: record.rules.no_guess && as_made, ..record.rules };
    Shared { layout: record.layout.clone(), start, rules }
}

/// The mines of a fair or strict game may have moved since, but never its first numbers.
fn began_as(saved: &Record, shared: &Shared) -> bool {
    let opening = |layout: &Layout| {
        let mut game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
        game.play(Move::Open(shared.start));
        Position::of(&game, layout.spec().mines())
    };
    saved.rules.guesses == shared.rules.guesses
        && match saved.rules.guesses {
            Guesses::Luck => saved.layout == shared.layout,
            _ => {
                saved.start == Some(shared.start)
                    && opening(&saved.layout) == opening(&shared.layout)
            }
        }
}

/// The first move that opens anything: an earlier one may have met a flag.
fn first_opened(record: &Record) -> Option<Cell> {
    let mut game = record.game_after(0);
    record.moves.iter().find_map(|&played| {
        game.replay(played);
        let Move::Open(cell) = played.made else { return None };
        (game.size().contains(cell) && game.tile(cell).is_open()).then_some(cell)
    })
}

/// `wanted`, unless it is a mine: then the safe cell with the fewest mines around it.
fn safe_start(layout: &Layout, wanted: Cell) -> Cell {
    if !layout.is_mine(wanted) {
        return wanted;
    }
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    safe.min_by_key(|&cell| layout.adjacent(cell)).expect("a board has a safe cell")
}
