//! The position on the analysis board.

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::Json;
use crate::formats::Diagram;

const KEY: &str = "analysis/position";

#[derive(Serialize, Deserialize)]
struct DrawingV1 {
    code: String,
    /// Whether the analysis board was on the screen, so that a reload comes back to it.
    open: bool,
}

impl Store {
    /// The position, and whether it was on the screen.
    pub fn drawing(&mut self) -> Option<(Diagram, bool)> {
        let Json(DrawingV1 { code, open }) = self.files.get(KEY)?;
        Some((Diagram::from_code(&code).ok()?, open))
    }

    pub fn save_drawing(&mut self, diagram: &Diagram, open: bool) {
        self.files.put(KEY, &Json(DrawingV1 { code: diagram.code(), open }));
    }
}
