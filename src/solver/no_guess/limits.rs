//! Which no-guess boards can be made from every first cell. The figures come from measurement.

use clap::ValueEnum;

use crate::rules::{Deal, Logic, Refusal, Rules, Size, Spec};

const SHORTEST_SIDE: u8 = 3;
const SMALLEST_AREA: usize = 16;

/// Why there is no board to play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undealable {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(
        "a no-guess board{} needs sides of at least {side} and at least {area} cells, not {}x{}",
        with(*logic), size.width, size.height
    )]
    TooSmall { size: Size, logic: Logic, side: u8, area: usize },
    #[error(
        "a {}x{} no-guess board{} takes at most {most} mines, not {}",
        spec.size().width, spec.size().height, with(*logic), spec.mines()
    )]
    TooManyMines { spec: Spec, logic: Logic, most: u32 },
    #[error(
        "a {}x{} no-guess board{} needs at least {fewest} mines, not {}",
        spec.size().width, spec.size().height, with(*logic), spec.mines()
    )]
    TooFewMines { spec: Spec, logic: Logic, fewest: u32 },
    #[error("no {spec} no-guess board was found for seed {seed}; try another seed")]
    NotFound { spec: Spec, seed: u64 },
}

fn with(logic: Logic) -> String {
    let name = logic.to_possible_value().filter(|_| logic != Logic::Any);
    name.map(|name| format!(" with {} logic", name.get_name())).unwrap_or_default()
}

/// Refuses at once whatever cannot be dealt reliably from every first cell.
pub fn check(deal: &Deal, rules: &Rules) -> Result<(), Undealable> {
    if let Deal::Random { spec, .. } = *deal
        && rules.no_guess
    {
        let (size, logic) = (spec.size(), rules.logic);
        let (fewest, most) = (fewest_mines(size, logic), most_mines(size, rules));
        if most == 0 {
            let (side, area) = smallest_board(logic);
            return Err(Undealable::TooSmall { size, logic, side, area });
        } else if spec.mines() > most {
            return Err(Undealable::TooManyMines { spec, logic, most });
        } else if spec.mines() < fewest {
            return Err(Undealable::TooFewMines { spec, logic, fewest });
        }
    }
    Ok(rules.check(deal)?)
}

/// The most mines that can be dealt, wherever the first click is: 0 if the board is too small.
pub fn most_mines(size: Size, rules: &Rules) -> u32 {
    if !rules.no_guess {
        return rules.most_mines(size);
    }
    let (side, area) = smallest_board(rules.logic);
    if size.width.min(size.height) < side || size.area() < area {
        return 0;
    }
    let area = size.area() as u32;
    let percent = match area {
        ..=100 => 45,
        101..=500 => 38,
        501..=2500 => 32,
        2501..=10_000 => 28,
        _ => 25,
    };
    (area * percent / 100).min(rules.most_mines(size))
}

/// The shortest side and the smallest area.
fn smallest_board(logic: Logic) -> (u8, usize) {
    match logic {
        Logic::Single | Logic::Any => (SHORTEST_SIDE, SMALLEST_AREA),
        Logic::Pairs | Logic::Hard => (4, 25),
    }
}

/// With fewer, the simpler kinds of logic nearly always suffice.
fn fewest_mines(size: Size, logic: Logic) -> u32 {
    let area = size.area() as u32;
    match logic {
        Logic::Single | Logic::Any => 1,
        Logic::Pairs => (area / 25).max(3),
        Logic::Hard => (area / 14).max(4),
    }
}
