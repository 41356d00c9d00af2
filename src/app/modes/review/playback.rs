//! Where in a record the replay is, and how fast it goes.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::game::ModeState;
use crate::app::services::{CellsTake, Mode, Restart};
use crate::app::view::TRAIL_DOTS;
use crate::rules::{Move, Record, STEPS_PER_CELL};
use crate::solver::Job;
use crate::training::{ClickWaste, Detour, Finding, Findings};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];
const TRAIL_STEP: Duration = Duration::from_millis(40);

#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Playback {
    pub paused: bool,
    /// How many moves have been made.
    pub made: usize,
    #[serde(skip)]
    pub at: Duration,
    speed: usize,
    /// The time of the last frame in which it ran.
    #[serde(skip)]
    last_frame: Option<Duration>,
    /// The finding that was chosen last, by its place among them.
    chosen: usize,
    pub pane: Pane,
    /// The kind of wasted click that was chosen last, by its place among them.
    detour: Option<usize>,
    #[serde(skip)]
    pub way: Option<Vec<Move>>,
    #[serde(skip)]
    pub finding_way: Option<Job<Vec<Move>>>,
    #[serde(skip)]
    pub findings: Option<Findings>,
    #[serde(skip)]
    pub finding: Option<Job<Findings>>,
}

/// What stands beside the board.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Pane {
    #[default]
    Findings,
    /// Where the clicks and the seconds went.
    Coach,
    /// The record is no game, but a way to clear its board in the fewest clicks.
    Way,
}

impl ModeState for Playback {
    const MODE: Mode = Mode {
        name: "review",
        cells: CellsTake::Nothing,
        restart: Restart::NewBoard,
        has_clock: true,
        leave: Some("replay-leave"),
        strip: Vec2::new(0.0, 66.0),
        ..Mode::STUDY
    };
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Steer {
    Toggle,
    Step(i32),
    Speed(i32),
    /// To a place from 0 to 1.
    Scrub(f32),
    /// To the position before a finding's move.
    Show(usize),
    /// Poses a finding as a puzzle, and then the later ones.
    Try(usize),
    TakeOver,
    Turn(Pane),
    /// To the worst case of a kind of wasted click.
    ShowDetour(usize),
    ShowWay,
}

fn length(record: &Record) -> Duration {
    time_of(record, record.moves.len()).max(Duration::from_millis(record.elapsed_ms.into()))
}

/// When `count` moves had been made.
pub fn time_of(record: &Record, count: usize) -> Duration {
    Duration::from_millis(record.moves[..count].last().map_or(0, |played| played.at_ms).into())
}

/// From 0 at the start to 1 at the end.
pub fn share_at(record: &Record, time: Duration) -> f32 {
    time.div_duration_f32(length(record).max(Duration::from_millis(1)))
}

fn made_by(record: &Record, time: Duration) -> usize {
    record.moves.partition_point(|played| u128::from(played.at_ms) <= time.as_millis())
}

/// Without a path, the pointer is on the last move.
fn pointer_at(record: &Record, time: Duration, made: usize) -> Option<Vec2> {
    let passed = record.path.partition_point(|point| u128::from(point.at_ms) <= time.as_millis());
    let last_move = record.moves[..made]
        .last()
        .filter(|played| record.layout.size().contains(played.made.cell()));
    match (record.path[..passed].last(), last_move) {
        (Some(point), last) if last.is_none_or(|played| played.at_ms < point.at_ms) => {
            Some(Vec2::new(point.x.into(), point.y.into()) / f32::from(STEPS_PER_CELL))
        }
        (_, last) => last
            .map(|played| played.made.cell())
            .map(|cell| Vec2::new(cell.col.into(), cell.row.into()) + 0.5),
    }
}

impl Playback {
    pub fn of_way() -> Self {
        Self { paused: true, pane: Pane::Way, ..default() }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: i32) {
        self.speed = (self.speed as i32 + by).rem_euclid(SPEEDS.len() as i32) as usize;
    }

    /// At the end, it plays from the start.
    pub fn toggle(&mut self, record: &Record) {
        self.paused ^= true;
        if !self.paused && self.made == record.moves.len() {
            (self.at, self.made) = (Duration::ZERO, 0);
        }
    }

    pub fn step(&mut self, record: &Record, by: i32) {
        self.made = self.made.saturating_add_signed(by as isize).min(record.moves.len());
        (self.at, self.paused) = (time_of(record, self.made), true);
    }

    pub fn list(&self) -> &[Finding] {
        self.findings.as_ref().map_or(&[], |findings| &findings.list)
    }

    /// The place among the findings of the one whose position is on the board.
    pub fn finding_shown(&self) -> Option<usize> {
        (self.paused
            && self.pane == Pane::Findings
            && self.list().get(self.chosen)?.index == self.made)
            .then_some(self.chosen)
    }

    pub fn show_finding(&mut self, record: &Record, place: usize) {
        if let Some(index) = self.list().get(place).map(|finding| finding.index) {
            (self.chosen, self.made, self.pane) = (place, index, Pane::Findings);
            self.step(record, 0);
        }
    }

    /// That whose position is on the board, with the place of its kind.
    pub fn detour_shown(&self) -> Option<(usize, &Detour)> {
        let place = self.detour.filter(|_| self.paused && self.pane == Pane::Coach)?;
        self.worst_detour(place).filter(|it| it.index == self.made).map(|detour| (place, detour))
    }

    pub fn show_detour(&mut self, record: &Record, place: usize) {
        if let Some(index) = self.worst_detour(place).map(|detour| detour.index) {
            (self.detour, self.made) = (Some(place), index);
            self.step(record, 0);
        }
    }

    /// The place of the next kind of wasted click that has a worst case, or of the one before.
    pub fn detour_after(&self, by: isize) -> Option<usize> {
        let (count, from) =
            (ClickWaste::ALL.len() as isize, self.detour.map_or(-1, |it| it as isize));
        let mut places = (1..=count).map(|step| (from + step * by).rem_euclid(count) as usize);
        places.find(|&place| self.worst_detour(place).is_some())
    }

    fn worst_detour(&self, place: usize) -> Option<&Detour> {
        self.findings.as_ref()?.clicks.get(place)?.worst.as_ref()
    }

    pub fn scrub_to(&mut self, record: &Record, share: f32) {
        self.paused = true;
        self.go_to(record, length(record).mul_f64(share.into()));
    }

    /// Moves on by the time since the last frame, unless it is paused or `held`.
    pub fn advance(&mut self, record: &Record, now: Duration, held: bool) {
        // A reload keeps only the count of moves.
        self.at = self.at.max(time_of(record, self.made));
        let running = !self.paused && !held;
        if let (Some(then), true) =
            (std::mem::replace(&mut self.last_frame, running.then_some(now)), running)
        {
            let time = self.at + (now - then).mul_f32(self.speed());
            self.go_to(record, time);
            self.paused = time >= length(record);
        }
    }

    /// In cells from the board's corner.
    pub fn pointer(&self, record: &Record) -> Option<Vec2> {
        pointer_at(record, self.at, self.made)
    }

    /// Where the pointer was, further and further back.
    pub fn trail(&self, record: &Record) -> Vec<Vec2> {
        let times = (1..=TRAIL_DOTS as u32).map_while(|dot| self.at.checked_sub(TRAIL_STEP * dot));
        times.filter_map(|time| pointer_at(record, time, made_by(record, time))).collect()
    }

    fn go_to(&mut self, record: &Record, time: Duration) {
        self.at = time.min(length(record));
        self.made = made_by(record, self.at);
    }
}
