//! Which no-guess boards can be made from every first cell. The figures come from measurement.

use clap::ValueEnum;

use crate::rules::{Deal, Logic, Refusal, Rules, Size, Spec};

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
    let percent = most_percent(size, rules.logic);
    (size.area() as u32 * percent / 100).min(rules.most_mines(size))
}

fn most_percent(size: Size, logic: Logic) -> u32 {
    let percent = match (size.width.min(size.height), size.area()) {
        // A few mines in a line cut a narrow board in two.
        (3, ..=36) => 25,
        (_, ..=36) => 45,
        (3, _) => 15,
        (4, _) => 20,
        (5, _) => 25,
        (_, ..=100) => 45,
        (6 | 7, _) => 30,
        (_, ..=500) => 40,
        (_, ..=10_000) => 35,
        _ => 30,
    };
    let is_cramped = size.width.min(size.height) < 8;
    if logic == Logic::Hard && is_cramped { percent.min(30) } else { percent }
}

/// The shortest side and the smallest area.
fn smallest_board(logic: Logic) -> (u8, usize) {
    match logic {
        Logic::Single | Logic::Any => (3, 16),
        Logic::Pairs | Logic::Hard => (4, 25),
    }
}

/// With fewer, the simpler kinds of logic nearly always suffice.
fn fewest_mines(size: Size, logic: Logic) -> u32 {
    let area = size.area() as u32;
    match (logic, area) {
        (Logic::Single | Logic::Any, _) => 1,
        (Logic::Pairs, ..=500) => (area / 25).max(3),
        (Logic::Pairs, _) => area / 20,
        (Logic::Hard, ..=500) => (area / 14).max(4),
        (Logic::Hard, _) => area / 8,
    }
}
