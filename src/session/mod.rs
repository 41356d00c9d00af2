//! A game from its deal to its record: everything about it but its cells. The window keeps the
//! cells on tile entities, and the terminal in a flat [`crate::rules::Game`].

mod counters;
mod dealing;
mod explainer;
mod guessing;
mod questions;
mod race;
mod remark;
mod saving;
mod summary;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use counters::Counters;
pub use dealing::shareable;
pub use explainer::{Explainer, Explanation, Topic};
pub use race::Race;
pub use remark::{GROUP_COLOURS, Letter, Remark};
pub use summary::Summary;

use crate::calendar;
use crate::messages::{self, Phrase, say};
use crate::rules::{
    Cell, Clock, Deal, Layout, Move, Origin, PathPoint, Played, Record, Rules, Spec,
};
use crate::solver::{self, Undealable};
use crate::storage::Pencil;

/// The pointer's path needs no finer a grain than a screen shows.
const PATH_GRAIN_MS: u32 = 15;

pub struct Session {
    id: u64,
    /// When its first reveal was made, and the minutes east of UTC where. `None` until then.
    begun: Option<(u64, Option<i16>)>,
    origin: Origin,
    /// Its moves come from a record, and stand whatever a referee would say of them.
    watched: bool,
    /// Fixed from the first reveal on, but for the redraws of a fair or strict game.
    deal: Deal,
    rules: Rules,
    /// The cell to open first, on a board that was made for one.
    start: Option<Cell>,
    started: bool,
    aided: bool,
    /// Whether it was taken up from a record. The clock notes any other pause.
    resumed: bool,
    moves: Vec<Played>,
    path: Vec<PathPoint>,
    /// How many of the moves were made before the board was last dealt, and are only played again.
    replayed: usize,
    saved_guesses: Vec<Vec<Cell>>,
    /// For the mines that a fair or strict game draws again.
    pub redraw_seed: u64,
    /// The id of the saved game that is given up once this one starts.
    pub displaces: Option<u64>,
    /// The mine count that the player is told. Only a drawn position may have none.
    pub stated_mines: Option<u32>,
    pub clock: Clock,
    pub explainer: Explainer,
    pub pencil: Pencil,
}

impl Session {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether it is a daily that was begun after its day, or would be if it were begun now.
    pub fn is_late(&self) -> bool {
        let (started_at_ms, utc_offset) = self.begun();
        self.origin.is_late(started_at_ms, utc_offset)
    }

    fn begun(&self) -> (u64, Option<i16>) {
        self.begun.unwrap_or_else(|| {
            let now = calendar::now_ms();
            (now, Some(calendar::utc_offset(now)))
        })
    }

    pub fn spec(&self) -> Spec {
        self.deal.spec()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `None` while the mines are still to be drawn.
    pub fn layout(&self) -> Option<&Layout> {
        match &self.deal {
            Deal::Fixed(layout) => Some(layout),
            Deal::Random { .. } => None,
        }
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    pub fn is_started(&self) -> bool {
        self.started
    }

    /// The cell that the first reveal will open, wherever it is aimed.
    pub fn awaited_start(&self) -> Option<Cell> {
        self.start.filter(|_| !self.started)
    }

    pub fn is_aided(&self) -> bool {
        self.aided || self.rules.cheat
    }

    pub fn mark_aided(&mut self) {
        self.aided = true;
    }

    /// Why this game cannot be played, if it cannot.
    pub fn refusal(&self) -> Option<Phrase> {
        if self.spec().mines() == 0 {
            return Some(say!("refused-no-mines"));
        }
        solver::check(&self.deal, &self.rules).err().map(|cause| messages::refusal(&cause))
    }

    /// How the controls behave changes at once, even in mid-game.
    pub fn adopt_controls(&mut self, chosen: Rules) {
        self.aided |= self.started && self.rules.cheat;
        let Rules { question_marks, click_chords, cheat, .. } = chosen;
        // This one changes what the logged moves do, and which records the game is among.
        let click_flags = if self.started { self.rules } else { chosen }.click_flags;
        self.rules = Rules { question_marks, click_chords, cheat, click_flags, ..self.rules };
    }

    /// What makes the game changes only before its first reveal, and never on a shared board. Says
    /// whether it did.
    pub fn adopt_rules(&mut self, chosen: Rules) -> Result<bool, Undealable> {
        let is_open_to_change = !self.started && self.start.is_none();
        if is_open_to_change {
            let rules = dealing::fit_rules(chosen, &self.deal);
            solver::check(&self.deal, &rules)?;
            self.rules = rules;
        }
        Ok(is_open_to_change)
    }

    /// A move made now, as the log holds it.
    pub fn stamp(&self, made: Move, now: Duration) -> Played {
        Played { at_ms: self.elapsed_ms(now), made, question_marks: self.rules.question_marks }
    }

    /// What a move does on this board: one with a start cell opens there first.
    pub fn aim(&self, made: Move) -> Move {
        match (self.awaited_start(), made) {
            (Some(start), Move::Open(cell)) if self.spec().size().contains(cell) => {
                Move::Open(start)
            }
            (Some(start), Move::Mark(cell)) if cell == start => Move::Open(Cell::OFF_BOARD),
            _ => made,
        }
    }

    /// The mines for a first reveal at `cell`. A no-guess board may take many steps.
    pub fn find_layout(
        &self,
        cell: Cell,
    ) -> impl Future<Output = Result<Layout, Undealable>> + Send + use<> {
        let (deal, rules) = (self.deal.clone(), self.rules);
        async move { solver::lay(&deal, &rules, cell).await }
    }

    /// The mines, if they can be had without a search.
    pub fn quick_layout(&self, cell: Cell) -> Option<Layout> {
        let searches = self.rules.no_guess && matches!(self.deal, Deal::Random { .. });
        (!searches).then(|| self.deal.lay(&self.rules, cell))
    }

    /// Call at the first reveal.
    pub fn begin(&mut self, layout: Layout) {
        (self.deal, self.started) = (Deal::Fixed(layout), true);
        self.begun = Some(self.begun());
    }

    pub fn log(&mut self, played: Played) {
        self.moves.push(played);
    }

    /// Goes back to before the first move, and gives the moves to be played again on fresh cells.
    pub fn rewind(&mut self) -> Vec<Played> {
        (self.started, self.explainer) = (false, Explainer::default());
        self.clock = Clock::stopped_at(self.clock.time());
        (self.replayed, self.saved_guesses) = (self.moves.len(), Vec::new());
        std::mem::take(&mut self.moves)
    }

    /// Notes where the pointer is, in [`crate::rules::STEPS_PER_CELL`].
    pub fn trace(&mut self, x: i16, y: i16) {
        let at_ms = millis(self.clock.time());
        let is_news =
            |last: &PathPoint| (last.x, last.y) != (x, y) && at_ms >= last.at_ms + PATH_GRAIN_MS;
        if self.clock.is_running() && self.path.last().is_none_or(is_news) {
            self.path.push(PathPoint { at_ms, x, y });
        }
    }

    /// `None` before the first reveal.
    pub fn record(&self, now: Duration) -> Option<Record> {
        self.started.then(|| self.dealt(now))?
    }

    /// As [`Self::record`], but from the moment that the mines are laid.
    pub fn dealt(&self, now: Duration) -> Option<Record> {
        let layout = self.layout()?;
        let (started_at_ms, utc_offset) = self.begun();
        Some(Record {
            id: self.id,
            started_at_ms,
            utc_offset,
            layout: layout.clone(),
            rules: self.rules,
            origin: self.origin,
            aided: self.is_aided(),
            paused: self.resumed || self.clock.was_paused(),
            start: self.start,
            moves: self.moves.clone(),
            path: self.path.clone(),
            elapsed_ms: self.elapsed_ms(now),
        })
    }

    fn elapsed_ms(&self, now: Duration) -> u32 {
        millis(self.clock.elapsed(now)).max(self.moves.last().map_or(0, |last| last.at_ms))
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
