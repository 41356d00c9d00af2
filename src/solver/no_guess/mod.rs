//! Boards that logic alone solves from the first click. `docs/solver.md` gives the method.

mod dice;
mod field;
mod limits;
mod repair;
mod rivals;
mod trial;
mod uniform;

use dice::Dice;
pub use limits::{Undealable, check, most_mines};
use trial::Trial;

use crate::rules::{Cell, Deal, Layout, Rules};

/// The mines of any deal, once `start` is opened. A fixed layout is played as it is.
pub async fn lay(deal: &Deal, rules: &Rules, start: Cell) -> Result<Layout, Undealable> {
    check(deal, rules)?;
    let (spec, seed) = match *deal {
        Deal::Random { spec, seed } if rules.no_guess => (spec, seed),
        _ => return Ok(deal.lay(rules, start)),
    };
    let (mut trial, mut dice) = (Trial::new(spec, rules.logic), Dice::new(seed));
    trial.meter.pause_if_due().await;
    let found = uniform::draw(&mut trial, rules, start, &mut dice).await
        || repair::repair(&mut trial, rules, start, &mut dice).await;
    if found { Ok(trial.field.layout()) } else { Err(Undealable::NotFound { spec, seed }) }
}

#[cfg(test)]
mod tests;
