//! The position on the analysis board, and those that a link, a paste or a game replaced.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::formats::Diagram;

pub const DRAWING: &str = "analysis/position";
const MOST_REPLACED: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct DrawingV1 {
    code: String,
    /// The latest last.
    #[serde(default)]
    replaced: Vec<String>,
}

impl DrawingV1 {
    fn codes(self) -> Vec<String> {
        self.replaced.into_iter().chain([self.code]).collect()
    }
}

impl Store {
    /// The one on the board is last.
    pub fn drawings(&mut self) -> Vec<Diagram> {
        let codes = self.files.get(DRAWING).into_iter().flat_map(DrawingV1::codes);
        codes.filter_map(|code| Diagram::from_code(&code).ok()).collect()
    }

    /// By their codes, in the order of [`Self::drawings`].
    pub fn save_drawings(&mut self, mut codes: Vec<String>) {
        let Some(code) = codes.pop() else { return };
        let replaced = codes.split_off(codes.len().saturating_sub(MOST_REPLACED));
        self.files.put(DRAWING, &DrawingV1 { code, replaced });
    }

    /// Those of a backup go behind what is drawn here, where Undo finds them.
    pub(super) fn merge_drawing(&mut self, theirs: DrawingV1) {
        let drawn = self.drawings().into_iter().filter(|ours| *ours != Diagram::blank());
        let ours: Vec<_> = drawn.map(|ours| ours.code()).collect();
        let new = theirs.codes().into_iter().filter(|code| !ours.contains(code));
        self.save_drawings(new.chain(ours.clone()).collect())
    }
}
