//! Where a game's seconds went: into moving the pointer, into waiting, and at which patterns.

use std::collections::{BTreeMap, HashSet};

use super::Pattern;
use super::at_a_glance::{is_evident_mine, is_evidently_safe};
use super::pace::Timeline;
use crate::messages::{Phrase, fixed, percent, say};
use crate::rules::{Cell, Cover, Game, Move, PathPoint, Record, STEPS_PER_CELL, Tiles};
use crate::solver::{LuckReport, StepKind, Viewpoint, analyse, replay_in_steps};

/// A pointer that covers fewer cells than this in a second is drifting, and not on its way.
const SLOWEST_TRAVEL: f64 = 3.0;
/// A path has no points while the pointer rests, so a longer gap is a rest and then one step.
const LONGEST_STEP_MS: u32 = 100;
/// A pattern that cost less than this in a game is not worth a line.
const LEAST_DELAY_MS: u64 = 300;
/// Each proof looks at the whole board. This allows about 200 on Expert.
const CELLS_FOR_PROOFS: usize = 100_000;

/// The three parts add up to the game's time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TimeSplit {
    pub moving_ms: u32,
    /// With the pointer still, while a cell was provably safe.
    pub waiting_ms: u32,
    /// With the pointer still while no cell was provably safe, or before an opening click.
    pub rest_ms: u32,
    /// The waits before proved moves, by the simplest step that proves the move. Each is the whole
    /// time since the move before, since a fast player thinks with the pointer in motion.
    pub patterns: BTreeMap<Pattern, Waits>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waits {
    pub count: u32,
    pub total_ms: u64,
}

impl Waits {
    pub fn mean_ms(self) -> f64 {
        self.total_ms as f64 / f64::from(self.count.max(1))
    }

    pub(super) fn and(self, other: Self) -> Self {
        let count = self.count.saturating_add(other.count);
        Self { count, total_ms: self.total_ms.saturating_add(other.total_ms) }
    }
}

impl TimeSplit {
    pub(super) async fn of(record: &Record, luck: &LuckReport, timeline: &Timeline) -> Self {
        let travel = Travel::of(&record.path);
        let moment = |index: usize| {
            let found = luck.moments.binary_search_by_key(&index, |moment| moment.index);
            found.ok().map(|place| luck.moments[place])
        };
        let still_ms = |index: usize, wait_ms: u32| {
            let end = record.moves[index].at_ms;
            wait_ms.saturating_sub(travel.until(end) - travel.until(end - wait_ms))
        };
        let moving_ms = travel.until(record.elapsed_ms).min(record.elapsed_ms);
        let (mut waiting_ms, mut had_safe_cell) = (0_u32, false);
        // Backwards, since a flag changes no proof: it had a safe cell if the next reveal had one.
        for &(index, wait_ms) in timeline.waits.iter().rev() {
            if !matches!(record.moves[index].made, Move::Mark(_)) {
                had_safe_cell =
                    moment(index).is_none_or(|it| it.had_safe_cell && !it.is_opening_click);
            }
            waiting_ms =
                waiting_ms.saturating_add(still_ms(index, wait_ms) * u32::from(had_safe_cell));
        }
        let waiting_ms = waiting_ms.min(record.elapsed_ms - moving_ms);
        let rest_ms = record.elapsed_ms - moving_ms - waiting_ms;
        let mut split = Self { moving_ms, waiting_ms, rest_ms, patterns: BTreeMap::new() };

        let proofs_left =
            if luck.complete { CELLS_FOR_PROOFS / record.layout.size().area() } else { 0 };
        let (mut game, mut made) = (record.game_after(0), 0);
        let mut memory = Memory { mines: HashSet::new(), safe: HashSet::new(), proofs_left };
        for &(index, wait_ms) in timeline.waits.iter().filter(|wait| moment(wait.0).is_none()) {
            replay_in_steps(&mut game, &record.moves[made..index]).await;
            made = index;
            if let Some(pattern) = memory.pattern_of(record, &game, record.moves[index].made).await
            {
                let waits = split.patterns.entry(pattern).or_default();
                *waits = waits.and(Waits { count: 1, total_ms: wait_ms.into() });
            }
        }
        split
    }

    /// Before all proved moves.
    pub fn usual_wait(&self) -> Waits {
        self.patterns.values().copied().fold(Waits::default(), Waits::and)
    }

    /// The three parts, and then the pattern that cost most over the usual wait, if any did.
    pub fn lines(&self) -> Vec<Phrase> {
        let whole = f64::from((self.moving_ms + self.waiting_ms + self.rest_ms).max(1));
        let [moving, waiting, rest] = [self.moving_ms, self.waiting_ms, self.rest_ms].map(|ms| {
            say!(
                "time-part",
                time = in_seconds(ms.into(), 1),
                share = percent(f64::from(ms) / whole)
            )
        });
        let mut lines = vec![say!("time-split", moving = moving, waiting = waiting, rest = rest)];
        let usual = self.usual_wait().mean_ms();
        let excess =
            |waits: &Waits| (waits.total_ms as f64 - usual * f64::from(waits.count)) as u64;
        let slow = self
            .patterns
            .iter()
            .filter(|it| *it.0 != Pattern::Single && excess(it.1) >= LEAST_DELAY_MS);
        lines.extend(slow.max_by_key(|(_, waits)| excess(waits)).map(|(pattern, waits)| {
            let (wait, usual) = (in_seconds(waits.mean_ms(), 2), in_seconds(usual, 2));
            say!(
                "time-slowest",
                pattern = pattern.title(),
                count = waits.count,
                wait = wait,
                usual = usual
            )
        }));
        lines
    }
}

pub(super) fn in_seconds(millis: f64, places: usize) -> Phrase {
    say!("seconds", value = fixed(millis / 1000.0, places))
}

/// For each step of the pointer: when it ended, how long it took, and all the travel up to its end.
struct Travel(Vec<(u32, u32, u32)>);

impl Travel {
    fn of(path: &[PathPoint]) -> Self {
        let (mut steps, mut total, mut now) =
            (Vec::new(), 0, path.first().map_or(0, |it| it.at_ms));
        for (from, to) in path.iter().zip(path.iter().skip(1)) {
            let [right, down] =
                [(from.x, to.x), (from.y, to.y)].map(|(a, b)| f64::from(b) - f64::from(a));
            let cells = (right * right + down * down).sqrt() / f64::from(STEPS_PER_CELL);
            let longest = ((1000.0 * cells / SLOWEST_TRAVEL) as u32).min(LONGEST_STEP_MS);
            let took = to.at_ms.saturating_sub(now).min(longest);
            (total, now) = (total + took, now.max(to.at_ms));
            steps.push((now, took, total));
        }
        Self(steps)
    }

    fn until(&self, at_ms: u32) -> u32 {
        match self.0.get(self.0.partition_point(|step| step.0 < at_ms)) {
            Some(&(end, took, total)) => total - (end - at_ms).min(took),
            None => self.0.last().map_or(0, |step| step.2),
        }
    }
}

/// What earlier patterns have proved. Without it, one pattern would be counted at each of its cells,
/// and for a player who sets no flags again at every move that leans on it.
struct Memory {
    mines: HashSet<Cell>,
    safe: HashSet<Cell>,
    proofs_left: usize,
}

impl Memory {
    /// `None` for a move that nothing proves, or once proving has become too much work.
    async fn pattern_of(&mut self, record: &Record, game: &Game, made: Move) -> Option<Pattern> {
        let is_known_mine =
            |cell| game.tile(cell).cover == Cover::Flag || self.mines.contains(&cell);
        let is_plain = match made {
            Move::Chord(_) => true,
            Move::Mark(cell) if game.tile(cell).cover != Cover::Hidden => return None,
            Move::Mark(cell) => is_known_mine(cell) || is_evident_mine(game, cell),
            Move::Open(cell) => {
                self.safe.contains(&cell) || is_evidently_safe(game, cell, is_known_mine)
            }
        };
        if is_plain {
            return Some(Pattern::Single);
        }
        self.proofs_left = self.proofs_left.checked_sub(1)?;
        let mut view = Viewpoint::of(game, record.layout.spec().mines());
        view.flags = game.size().cells().filter(|&cell| is_known_mine(cell)).collect();
        if !analyse(&view.position).await.is_ok_and(|analysis| analysis.exact) {
            self.proofs_left = 0;
            return None;
        }
        let proof = view.prove(made.cell()).await?;
        for step in
            proof.steps.iter().filter(|step| !step.supposed && step.kind != StepKind::Suppose)
        {
            if step.mines { &mut self.mines } else { &mut self.safe }.extend(&step.cells);
        }
        Some(Pattern::of(&proof))
    }
}
