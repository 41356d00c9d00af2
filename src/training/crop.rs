//! Cuts a missed position down to a board that fits a phone.
//!
//! A cut changes the numbers on its rim and the mine count, so nothing is taken on trust: each cut
//! is solved afresh, and kept only if it still asks the same question.

use std::cmp::Reverse;

use super::suspects::CLEARLY_RISKIER;
use super::{Pattern, Puzzle};
use crate::lessons::Scene;
use crate::rules::{Cell, Cover, Patch, Size, Tiles};
use crate::solver::pause;

pub const LONGEST_SIDE: u8 = 9;
/// Beyond the cells that matter, on each side.
const WIDEST_MARGIN: u8 = 4;

/// `played` is the cell that the player chose. `None` if no small board asks the same.
pub async fn crop(whole: &Puzzle, played: Cell) -> Option<Scene> {
    let board = whole.scene.size();
    // What the earlier steps of a proof find, a smaller board may show in another way.
    let matters: Vec<Cell> = match whole.judge.step.as_ref().and_then(|proof| proof.steps.last()) {
        Some(step) => (step.clues().flat_map(|clue| whole.scene.hidden_around(clue)))
            .chain(step.clues().chain(step.cells.iter().copied()))
            .collect(),
        None => board.block(played).collect(),
    };
    for patch in windows(Patch::holding(&matters)?, board) {
        if let Some(scene) = try_window(whole, played, patch).await {
            return Some(scene);
        }
        pause().await;
    }
    None
}

/// Those that hold `core` and are small enough, the largest first.
fn windows(core: Patch, board: Size) -> Vec<Patch> {
    let choices = u32::from(WIDEST_MARGIN) + 1;
    let margins = |code: u32| [0, 1, 2, 3].map(|side| (code / choices.pow(side) % choices) as u8);
    let mut windows: Vec<Patch> = (0..choices.pow(4))
        .map(|code| core.grown(margins(code), board))
        .filter(|patch| patch.size.width.max(patch.size.height) <= LONGEST_SIDE)
        .collect();
    windows.sort_by_key(|it| (Reverse(it.size.area()), it.size.width, it.corner));
    windows.dedup();
    windows
}

async fn try_window(whole: &Puzzle, played: Cell, patch: Patch) -> Option<Scene> {
    let (mut scene, is_single) = (whole.scene.cut(patch)?, whole.pattern() == Pattern::Single);
    let inside = |cells: Vec<Cell>| Vec::from_iter(cells.iter().flat_map(|&it| patch.place_of(it)));
    let subjects =
        inside(whole.judge.step.as_ref().map_or(vec![played], |proof| proof.cells.clone()));
    let (flags, safe) = (inside(whole.scene.flags()), inside(whole.judge.analysis.safe.clone()));
    // Other steps, as on the new rim, are taken for the player until one like the missed is next.
    loop {
        if !is_single {
            scene.settle();
        }
        let &subject = subjects.iter().find(|&&cell| scene.tile(cell).cover == Cover::Hidden)?;
        flags.iter().for_each(|&flag| scene.solve(flag));
        let cut = Puzzle::new(scene, is_single.then_some(subject)).await?;
        let Some(proof) = &cut.judge.step else {
            let is_poor =
                whole.judge.step.is_none() && cut.judge.excess_risk(subject) >= CLEARLY_RISKIER;
            return is_poor.then_some(cut.scene);
        };
        if cut.pattern() == whole.pattern() && proof.cells.iter().any(|cell| safe.contains(cell)) {
            return Some(cut.scene);
        }
        scene = cut.scene;
        proof.cells.iter().for_each(|&cell| scene.solve(cell));
        pause().await;
    }
}
