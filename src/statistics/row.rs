//! What a list says of each game.

use super::Measure;
use crate::messages::{Phrase, say};
use crate::rules::Origin;
use crate::storage::Entry;

/// As in "3BV 120 · 2.31 3BV/s · 87%". Of a game that was not won, the 3BV is solved over total.
pub fn figures(game: &Entry) -> Phrase {
    let bbbv = game.metrics.bbbv;
    let bbbv = match game.won() {
        true => format!("3BV {}", bbbv.total),
        false => format!("3BV {}/{}", bbbv.solved, bbbv.total),
    };
    let show = |measure: Measure| measure.show_of(&game.metrics);
    let speed = Phrase::join(" ", [show(Measure::Speed), Measure::Speed.name()]);
    Phrase::join(" · ", [bbbv.into(), speed, show(Measure::Efficiency)])
}

/// Whichever hold of "no flags", "paused", "imported" and "unknown mode".
pub fn marks(game: &Entry) -> Vec<Phrase> {
    let marks = [
        game.used_no_flags().then(|| say!("mark-no-flags")),
        game.paused.then(|| say!("mark-paused")),
        game.origin.is_imported().then(|| say!("mark-imported")),
        (game.origin == Origin::ImportedUnknown).then(|| say!("mark-unknown-mode")),
    ];
    marks.into_iter().flatten().collect()
}
