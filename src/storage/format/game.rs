//! A saved game or a replay.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::codes::{OriginV1, RulesV1};
use super::line::{Stored, pack, unpack};
use crate::rules::{Cell, Layout, Move, PathPoint, Played, Record};

const QUESTION_MARKS: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot<'a> {
    pub saved_at_ms: u64,
    pub record: Cow<'a, Record>,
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
        let mut mines = vec![0; size.area().div_ceil(8)];
        for (index, cell) in size.cells().enumerate() {
            mines[index / 8] |= u8::from(record.layout.is_mine(cell)) << (index % 8);
        }
        pack(&GameV1 {
            saved_at_ms: self.saved_at_ms,
            id: record.id,
            started_at_ms: record.started_at_ms,
            width: size.width,
            height: size.height,
            mines,
            rules: RulesV1::new(record.rules),
            origin: OriginV1::new(record.origin),
            aided: record.aided,
            elapsed_ms: record.elapsed_ms,
            moves: pack_moves(&record.moves),
            path: pack_path(&record.path),
        })
    }

    fn from_payload(payload: &str) -> Option<Self> {
        let game: GameV1 = unpack(payload)?;
        let is_mine = |index: usize| Some(game.mines.get(index / 8)? >> (index % 8) & 1 == 1);
        let cells = 0..usize::from(game.width) * usize::from(game.height);
        let mined = cells.map(is_mine).collect::<Option<_>>()?;
        let record = Record {
            id: game.id,
            started_at_ms: game.started_at_ms,
            layout: Layout::of_replay(game.width.into(), game.height.into(), mined).ok()?,
            rules: game.rules.rules()?,
            origin: game.origin.origin(),
            aided: game.aided,
            moves: unpack_moves(&game.moves)?,
            path: unpack_path(&game.path),
            elapsed_ms: game.elapsed_ms,
        };
        Some(Self { saved_at_ms: game.saved_at_ms, record: Cow::Owned(record) })
    }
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
