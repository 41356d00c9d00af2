//! The ways of reasoning that the chapters teach, and the cells that each settles.
//!
//! They are the path's own measure, so that a change to the hints cannot change a chapter.

use serde::Deserialize;

use super::bit_board::{BitBoard, Bits, LiveNumber, MineSum, each};

const LONGEST_CHAIN: usize = 6;
const MOST_REGIONS: u32 = 6;
/// How many steps a player is asked to keep in mind while supposing.
const LONGEST_SUPPOSITION: u32 = 4;

/// In the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Idea {
    Single,
    /// Side by side, with no known mine beside either. The same holds for the next two.
    OneOne,
    OneTwo,
    /// A 1-2 that is part of a 1-2-1 or a 1-2-2-1.
    LongPattern,
    /// A 1-1 or a 1-2 once known mines are counted off.
    Reduced,
    /// All that any two numbers give.
    Pair,
    /// The mines that are left, against one or two numbers.
    Count,
    Triple,
    /// Four numbers or more, each of which hands the rest of its mines on to the next.
    Chain,
    /// The mines that are left, against three or more numbers that share no cell.
    Regions,
    /// A cell is tried as a mine or as safe, and single numbers lead to a contradiction.
    Supposing,
}

impl Idea {
    pub const ALL: [Self; 11] = [
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::LongPattern,
        Self::Reduced,
        Self::Pair,
        Self::Count,
        Self::Triple,
        Self::Chain,
        Self::Regions,
        Self::Supposing,
    ];

    /// The unknown cells that it proves to be safe or to be mines. `numbers` are the board's.
    pub fn settles(self, board: &BitBoard, numbers: &[LiveNumber]) -> Bits {
        let is_plain = |it: &LiveNumber, shown| it.shown == shown && it.rest.mines == shown;
        match self {
            Self::Single => union(numbers.iter().map(|it| compare(it.rest, NO_CELLS))),
            Self::OneOne => {
                side_by_side(numbers, |one, other| is_plain(one, 1) && is_plain(other, 1))
            }
            Self::OneTwo => side_by_side(numbers, |one, two| is_plain(one, 1) && is_plain(two, 2)),
            Self::LongPattern => side_by_side(numbers, |one, two| {
                let step = two.place - one.place;
                let further = |steps, shown| {
                    let place = two.place + steps * step;
                    (step.abs() == 8 || place / 8 == two.place / 8)
                        && numbers.iter().any(|it| it.place == place && is_plain(it, shown))
                };
                is_plain(one, 1)
                    && is_plain(two, 2)
                    && (further(1, 1) || further(1, 2) && further(2, 1))
            }),
            Self::Reduced => {
                side_by_side(numbers, |one, other| one.rest.mines == 1 && other.rest.mines <= 2)
            }
            Self::Pair => by_chains(numbers, 2),
            Self::Count => by_count(board, numbers, 2),
            Self::Triple => by_chains(numbers, 3) | two_against_one(numbers),
            Self::Chain => by_chains(numbers, LONGEST_CHAIN),
            Self::Regions => by_count(board, numbers, MOST_REGIONS),
            Self::Supposing => by_supposing(board, numbers),
        }
    }
}

const NO_CELLS: MineSum = MineSum { cells: 0, mines: 0 };

fn union(sets: impl Iterator<Item = Bits>) -> Bits {
    sets.fold(0, |all, set| all | set)
}

/// If one sum has so many more mines that it needs every cell of its own, then those are mines
/// and the other's own cells are safe.
fn compare(one: MineSum, other: MineSum) -> Bits {
    let needs_all = |more: MineSum, fewer: MineSum| {
        more.mines == fewer.mines + (more.cells & !fewer.cells).count_ones()
    };
    if needs_all(one, other) || needs_all(other, one) { one.cells ^ other.cells } else { 0 }
}

fn overlapping(numbers: &[LiveNumber], sum: MineSum) -> impl Iterator<Item = &LiveNumber> {
    numbers.iter().filter(move |it| it.rest.cells & sum.cells != 0)
}

fn side_by_side(numbers: &[LiveNumber], fits: impl Fn(&LiveNumber, &LiveNumber) -> bool) -> Bits {
    union(numbers.iter().map(|one| {
        let is_beside = |other: &&LiveNumber| matches!((one.place - other.place).abs(), 1 | 8);
        let partners = overlapping(numbers, one.rest).filter(is_beside).filter(|it| fits(one, it));
        union(partners.map(|other| compare(one.rest, other.rest)))
    }))
}

/// A sum that lies within a number leaves a new sum: the rest of that number.
fn by_chains(numbers: &[LiveNumber], most_numbers: usize) -> Bits {
    let mut sums: Vec<MineSum> = numbers.iter().map(|it| it.rest).collect();
    let (mut settled, mut done) = (0, 0);
    for length in 2..=most_numbers {
        for index in std::mem::replace(&mut done, sums.len())..done {
            let sum = sums[index];
            for &LiveNumber { rest: next, .. } in overlapping(numbers, sum) {
                settled |= compare(sum, next);
                if length < most_numbers && sum.cells & !next.cells == 0 {
                    let rest =
                        MineSum { cells: next.cells ^ sum.cells, mines: next.mines - sum.mines };
                    sums.extend(Some(rest).filter(|rest| !sums.contains(rest)));
                }
            }
        }
    }
    settled
}

fn two_against_one(numbers: &[LiveNumber]) -> Bits {
    let mut settled = 0;
    for middle in numbers {
        for one in overlapping(numbers, middle.rest).map(|it| it.rest) {
            let others = overlapping(numbers, middle.rest).map(|it| it.rest);
            for other in others.filter(|other| other.cells & one.cells == 0) {
                let both =
                    MineSum { cells: one.cells | other.cells, mines: one.mines + other.mines };
                settled |= compare(both, middle.rest);
            }
        }
    }
    settled
}

/// Numbers that share no cell and hold every mine that is left, or every safe cell, settle the rest.
/// The layout only steers the search for them: a player sees that their sum is the count.
fn by_count(board: &BitBoard, numbers: &[LiveNumber], most_numbers: u32) -> Bits {
    fn outside(numbers: &[LiveNumber], wanted: Bits, free: Bits, most_numbers: u32) -> Bits {
        let Some(cell) = each(wanted & free).next() else { return free };
        let fits = |cells: &Bits| most_numbers > 0 && cells & cell != 0 && cells & !free == 0;
        let regions = numbers.iter().map(|it| it.rest.cells).filter(fits);
        union(regions.map(|cells| outside(numbers, wanted, free ^ cells, most_numbers - 1)))
    }
    // A counter at 0 takes no thought, so no board is left to end that way.
    let kinds = [board.mines, !board.mines].into_iter().filter(|kind| kind & board.unknown != 0);
    union(kinds.map(|kind| outside(numbers, kind, board.unknown, most_numbers)))
}

/// Only the wrong value of a cell can lead to a contradiction, so only that one is tried.
fn by_supposing(board: &BitBoard, numbers: &[LiveNumber]) -> Bits {
    let is_refuted = |&cell: &Bits| {
        let (mut mines, mut safe, mut news) = (cell & !board.mines, cell & board.mines, cell);
        for _ in 0..=LONGEST_SUPPOSITION {
            let (mines_before, safe_before) = (mines, safe);
            for sum in numbers.iter().map(|it| it.rest).filter(|sum| sum.cells & news != 0) {
                let least = (sum.cells & mines_before).count_ones();
                let most = (sum.cells & !safe_before).count_ones();
                if !(least..=most).contains(&sum.mines) {
                    return true;
                } else if sum.mines == least {
                    safe |= sum.cells & !mines_before;
                } else if sum.mines == most {
                    mines |= sum.cells & !safe_before;
                }
            }
            if mines & safe != 0 {
                return true;
            }
            news = (mines | safe) & !(mines_before | safe_before);
        }
        false
    };
    union(each(union(numbers.iter().map(|it| it.rest.cells))).filter(is_refuted))
}
