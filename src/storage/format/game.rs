//! A saved game or a replay.

use std::borrow::Cow;

use super::codes::{RulesV1, StoredOrigin, migrated_origin};
use super::line::{Stored, Unpacker, pack};
use crate::rules::{Cell, Layout, Move, PathPoint, Played, Record};

const QUESTION_MARKS: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot<'a> {
    pub saved_at_ms: u64,
    pub record: Cow<'a, Record>,
    /// In the names of the files that continue a long saved game.
    pub tag: Option<u64>,
}

/// More of a saved game than its snapshot holds.
#[derive(Debug, PartialEq)]
pub struct Continuation {
    pub saved_at_ms: u64,
    pub elapsed_ms: u32,
    pub moves: Vec<Played>,
    pub path: Vec<PathPoint>,
}

impl<'a> Snapshot<'a> {
    pub fn new(saved_at_ms: u64, record: &'a Record) -> Self {
        Self { saved_at_ms, record: Cow::Borrowed(record), tag: None }
    }

    pub fn extend(&mut self, more: Continuation) {
        let record = self.record.to_mut();
        (self.saved_at_ms, record.elapsed_ms) = (more.saved_at_ms, more.elapsed_ms);
        record.moves.extend(more.moves);
        record.path.extend(more.path);
    }
}

impl Stored for Snapshot<'_> {
    fn payload(&self) -> String {
        let record = &*self.record;
        let size = record.layout.size();
        let start = record.start.map(|cell| (cell.row, cell.col));
        pack(&(
            (self.saved_at_ms, record.id, record.started_at_ms),
            (size.width, size.height, pack_mines(&record.layout)),
            (RulesV1::new(record.rules), StoredOrigin(record.origin), record.aided),
            (record.elapsed_ms, pack_moves(&record.moves), pack_path(&record.path)),
            (None::<u32>, start, self.tag, record.paused, false, record.utc_offset),
        ))
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut values = Unpacker::new(payload)?;
        let (saved_at_ms, id, started_at_ms) = values.required()?;
        let (width, height, mines): (u8, u8, Vec<u8>) = values.required()?;
        let (rules, origin, aided): (RulesV1, _, _) = values.required()?;
        let (elapsed_ms, moves, path) = values.required()?;
        let (retried_day, start, tag) = (values.added()?, values.added()?, values.added()?);
        let (paused, imported, utc_offset) = (values.added()?, values.added()?, values.added()?);
        let is_mine = |index: usize| Some(mines.get(index / 8)? >> (index % 8) & 1 == 1);
        let cells = 0..usize::from(width) * usize::from(height);
        let mined = cells.map(is_mine).collect::<Option<_>>()?;
        let record = Record {
            id,
            started_at_ms,
            utc_offset,
            layout: Layout::of_replay(width.into(), height.into(), mined).ok()?,
            rules: rules.rules()?,
            origin: migrated_origin(origin, retried_day, imported),
            aided,
            paused,
            start: Option::map(start, |(row, col)| Cell::new(row, col)),
            moves: unpack_moves(moves)?,
            path: unpack_path(path),
            elapsed_ms,
        };
        let on_board = record.start.is_none_or(|cell| record.layout.size().contains(cell));
        on_board.then_some(Self { saved_at_ms, record: Cow::Owned(record), tag })
    }
}

impl Stored for Continuation {
    fn payload(&self) -> String {
        pack(&(self.saved_at_ms, self.elapsed_ms, pack_moves(&self.moves), pack_path(&self.path)))
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let (saved_at_ms, elapsed_ms, moves, path) = Unpacker::new(payload)?.required()?;
        Some(Self { saved_at_ms, elapsed_ms, moves: unpack_moves(moves)?, path: unpack_path(path) })
    }
}

/// A game as one line of text.
pub fn pack_record(record: &Record) -> String {
    Snapshot::new(0, record).payload()
}

pub fn unpack_record(text: &str) -> Option<Record> {
    Some(Snapshot::from_payload(text)?.record.into_owned())
}

/// Tells apart layouts of the same size. It is stored, so it must never change.
pub fn fingerprint(layout: &Layout) -> u32 {
    crc32fast::hash(&pack_mines(layout))
}

/// A bit per cell, row by row, lowest bit first.
fn pack_mines(layout: &Layout) -> Vec<u8> {
    let mut mines = vec![0; layout.size().area().div_ceil(8)];
    for (index, cell) in layout.size().cells().enumerate() {
        mines[index / 8] |= u8::from(layout.is_mine(cell)) << (index % 8);
    }
    mines
}

/// Time, kind, row and column. A time counts from the move before, so it mostly fits in a byte.
fn pack_moves(moves: &[Played]) -> Vec<(u32, u8, u8, u8)> {
    let mut last_ms = 0;
    let pack = |played: &Played| {
        let (kind, cell) = match played.made {
            Move::Open(cell) => (0, cell),
            Move::Mark(cell) => (1, cell),
            Move::Chord(cell) => (2, cell),
        };
        let delay = played.at_ms.wrapping_sub(std::mem::replace(&mut last_ms, played.at_ms));
        (delay, kind | if played.question_marks { QUESTION_MARKS } else { 0 }, cell.row, cell.col)
    };
    moves.iter().map(pack).collect()
}

fn unpack_moves(moves: Vec<(u32, u8, u8, u8)>) -> Option<Vec<Played>> {
    let mut at_ms = 0_u32;
    let unpack = |&(delay, kind, row, col): &(u32, u8, u8, u8)| {
        let cell = Cell::new(row, col);
        let made = match kind & !QUESTION_MARKS {
            0 => Move::Open(cell),
            1 => Move::Mark(cell),
            2 => Move::Chord(cell),
            _ => return None,
        };
        at_ms = at_ms.wrapping_add(delay);
        Some(Played { at_ms, made, question_marks: kind & QUESTION_MARKS != 0 })
    };
    moves.iter().map(unpack).collect()
}

const PATH_START: PathPoint = PathPoint { at_ms: 0, x: 0, y: 0 };

/// Time, x and y, each as the difference from the point before.
fn pack_path(path: &[PathPoint]) -> Vec<(u32, i16, i16)> {
    let step = |(from, to): (&PathPoint, &PathPoint)| {
        (to.at_ms.wrapping_sub(from.at_ms), to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y))
    };
    [PATH_START].iter().chain(path).zip(path).map(step).collect()
}

fn unpack_path(steps: Vec<(u32, i16, i16)>) -> Vec<PathPoint> {
    let advance = |point: &mut PathPoint, &(delay, x, y): &(u32, i16, i16)| {
        point.at_ms = point.at_ms.wrapping_add(delay);
        (point.x, point.y) = (point.x.wrapping_add(x), point.y.wrapping_add(y));
        Some(*point)
    };
    steps.iter().scan(PATH_START, advance).collect()
}
