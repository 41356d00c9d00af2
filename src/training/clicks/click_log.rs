//! What each click of a game did, and which flags each chord leaned on.

use crate::rules::{Cell, Cover, Game, Move, Record, Tiles, step};
use crate::solver::{MOVES_PER_STEP, pause};
use crate::training::pace::does_nothing;

/// A move is named by its index in the record, and a flag by its index in `flags`.
pub struct ClickLog {
    pub idle: Vec<usize>,
    pub flags: Vec<LoggedFlag>,
    /// Those that opened something, and no mine.
    pub chords: Vec<LoggedChord>,
    /// For each cell, the plain click that opened it.
    pub clicked_by: Vec<Option<usize>>,
    pub end: Game,
}

pub struct LoggedFlag {
    pub cell: Cell,
    /// The one that set it, and any that took it away again.
    pub moves: Vec<usize>,
    /// The moves that chorded by it.
    pub chords: Vec<usize>,
}

pub struct LoggedChord {
    pub index: usize,
    pub opened: Vec<Cell>,
    pub flags: Vec<usize>,
}

impl ClickLog {
    pub async fn of(record: &Record) -> Self {
        let (size, mut game) = (record.layout.size(), record.game_after(0));
        let (mut idle, mut flags, mut chords) = (Vec::new(), Vec::<LoggedFlag>::new(), Vec::new());
        let (mut clicked_by, mut flag_at) =
            (vec![None; size.area()], vec![None::<usize>; size.area()]);
        for (index, &played) in record.moves.iter().enumerate() {
            if index % MOVES_PER_STEP == 0 {
                pause().await;
            }
            if game.outcome().is_some() {
                break;
            }
            if does_nothing(&game, played.made) {
                idle.push(index);
                continue;
            }
            let (cell, opened) = (played.made.cell(), step::targets(&game, played.made));
            match played.made {
                Move::Open(_) => {
                    opened.iter().for_each(|&it| clicked_by[size.index(it)] = Some(index))
                }
                Move::Mark(_) => match flag_at[size.index(cell)] {
                    Some(flag) if game.tile(cell).cover != Cover::Hidden => {
                        flags[flag].moves.push(index);
                    }
                    _ => {
                        flag_at[size.index(cell)] = Some(flags.len());
                        flags.push(LoggedFlag { cell, moves: vec![index], chords: Vec::new() });
                    }
                },
                Move::Chord(_) if opened.is_empty() => {}
                Move::Chord(_) => {
                    let around =
                        size.neighbours(cell).filter(|&it| game.tile(it).cover == Cover::Flag);
                    let used: Vec<usize> =
                        around.filter_map(|it| flag_at[size.index(it)]).collect();
                    used.iter().for_each(|&flag| flags[flag].chords.push(index));
                    if opened.iter().all(|&it| !record.layout.is_mine(it)) {
                        chords.push(LoggedChord { index, opened, flags: used });
                    }
                }
            }
            game.replay(played);
        }
        Self { idle, flags, chords, clicked_by, end: game }
    }
}
