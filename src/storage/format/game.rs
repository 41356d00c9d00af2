//! A saved game or a replay.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::codes::{OriginV1, RulesV1};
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

/// Times and pointer positions are differences from the one before, which mostly fit in a byte.
#[derive(Serialize, Deserialize)]
struct GameV1 {
    saved_at_ms: u64,
    id: u64,
    started_at_ms: u64,
    width: u8,
    height: u8,
    /// A bit per cell, row by row, lowest bit first.
    mines: Vec<u8>,
    rules: RulesV1,
    origin: OriginV1,
    aided: bool,
    elapsed_ms: u32,
    /// Time, kind, row and column.
    moves: Vec<(u32, u8, u8, u8)>,
    /// Time, x and y.
    path: Vec<(u32, i16, i16)>,
}

impl Stored for Snapshot<'_> {
    fn payload(&self) -> String {
        let record = &*self.record;
        let size = record.layout.size();
        let game = GameV1 {
            saved_at_ms: self.saved_at_ms,
            id: record.id,
            started_at_ms: record.started_at_ms,
            width: size.width,
            height: size.height,
            mines: pack_mines(&record.layout),
            rules: RulesV1::new(record.rules),
            origin: OriginV1::new(record.origin),
            aided: record.aided,
            elapsed_ms: record.elapsed_ms,
            moves: pack_moves(&record.moves),
            path: pack_path(&record.path),
        };
        let start = record.start.map(|cell| (cell.row, cell.col));
        let (retried_day, imported) =
            (OriginV1::retried_day(record.origin), record.origin.is_imported());
        pack(&(game, retried_day, start, self.tag, record.paused, imported))
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut values = Unpacker::new(payload)?;
        let game: GameV1 = values.required()?;
        let (retried_day, start, tag) = (values.added()?, values.added()?, values.added()?);
        let (paused, imported) = (values.added()?, values.added()?);
        let is_mine = |index: usize| Some(game.mines.get(index / 8)? >> (index % 8) & 1 == 1);
        let cells = 0..usize::from(game.width) * usize::from(game.height);
        let mined = cells.map(is_mine).collect::<Option<_>>()?;
        let record = Record {
            id: game.id,
            started_at_ms: game.started_at_ms,
            layout: Layout::of_replay(game.width.into(), game.height.into(), mined).ok()?,
            rules: game.rules.rules()?,
            origin: game.origin.origin(retried_day, imported),
            aided: game.aided,
            paused,
            start: Option::map(start, |(row, col)| Cell::new(row, col)),
            moves: unpack_moves(&game.moves)?,
            path: unpack_path(&game.path),
            elapsed_ms: game.elapsed_ms,
        };
        let on_board = record.start.is_none_or(|cell| record.layout.size().contains(cell));
        on_board.then_some(Self { saved_at_ms: game.saved_at_ms, record: Cow::Owned(record), tag })
    }
}

impl Stored for Continuation {
    fn payload(&self) -> String {
        pack(&(self.saved_at_ms, self.elapsed_ms, pack_moves(&self.moves), pack_path(&self.path)))
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let mut values = Unpacker::new(payload)?;
        Some(Self {
            saved_at_ms: values.required()?,
            elapsed_ms: values.required()?,
            moves: unpack_moves(&values.required::<Vec<_>>()?)?,
            path: unpack_path(&values.required::<Vec<_>>()?),
        })
    }
}

/// Tells apart layouts of the same size. It is stored, so it must never change.
pub fn fingerprint(layout: &Layout) -> u32 {
    crc32fast::hash(&pack_mines(layout))
}

fn pack_mines(layout: &Layout) -> Vec<u8> {
    let mut mines = vec![0; layout.size().area().div_ceil(8)];
    for (index, cell) in layout.size().cells().enumerate() {
        mines[index / 8] |= u8::from(layout.is_mine(cell)) << (index % 8);
    }
    mines
}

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

fn unpack_moves(moves: &[(u32, u8, u8, u8)]) -> Option<Vec<Played>> {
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

fn pack_path(path: &[PathPoint]) -> Vec<(u32, i16, i16)> {
    let step = |(from, to): (&PathPoint, &PathPoint)| {
        (to.at_ms.wrapping_sub(from.at_ms), to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y))
    };
    [PATH_START].iter().chain(path).zip(path).map(step).collect()
}

fn unpack_path(steps: &[(u32, i16, i16)]) -> Vec<PathPoint> {
    let advance = |point: &mut PathPoint, &(delay, x, y): &(u32, i16, i16)| {
        point.at_ms = point.at_ms.wrapping_add(delay);
        (point.x, point.y) = (point.x.wrapping_add(x), point.y.wrapping_add(y));
        Some(*point)
    };
    steps.iter().scan(PATH_START, advance).collect()
}
