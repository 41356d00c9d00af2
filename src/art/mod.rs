//! A theme's pictures, rasterised at the very size at which they are shown.
//!
//! Each comes from the theme's own sheet, or where it has none, from the stock art in its colours.

mod canvas;
mod counter;
mod frame;
mod pictures;
mod ring;
mod sheets;
mod sketch;
mod source;
mod stock;
#[cfg(test)]
mod tests;
mod tile;

use std::collections::HashMap;

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use strum::VariantArray;

pub use frame::FramePart;
pub use pictures::{Face, Icon, Mark, TileArt};
pub use sketch::Sketch;
pub use stock::{STOCK_FILES, app_icon};

use crate::config::{SheetKind, Theme};
use canvas::{blank, finish, is_empty};
use source::SheetCutter;

#[derive(Debug, thiserror::Error)]
#[error("cannot use the art for {sheet}: {cause}")]
pub struct ArtError {
    sheet: &'static str,
    cause: String,
}

/// Sizes are in physical pixels, and images have straight alpha.
pub struct Art {
    theme: Theme,
    own: HashMap<SheetKind, SheetCutter>,
    stock: HashMap<SheetKind, SheetCutter>,
}

impl Art {
    pub fn new(theme: &Theme) -> Result<Self, ArtError> {
        Self::with_stock(theme, |path| Some(STOCK_FILES.iter().find(|file| file.0 == path)?.1))
    }

    /// `read` gives the bytes of one of [`STOCK_FILES`], for a caller that loads them itself.
    pub fn with_stock<'a>(
        theme: &Theme,
        read: impl Fn(&str) -> Option<&'a [u8]>,
    ) -> Result<Self, ArtError> {
        let css = stock::style_sheet(theme);
        let (mut own, mut stock) = (HashMap::new(), HashMap::new());
        for &kind in SheetKind::VARIANTS {
            let unusable = |cause| ArtError { sheet: kind.into(), cause };
            if let Some(sheet) = theme.sheet(kind) {
                own.insert(kind, SheetCutter::new(kind, sheet, &css).map_err(unusable)?);
            }
        }
        for (kind, (path, _)) in stock::KINDS.into_iter().zip(STOCK_FILES) {
            let unusable = |cause| ArtError { sheet: kind.into(), cause };
            let bytes = read(path).ok_or_else(|| unusable(format!("{path} is not loaded")))?;
            stock.insert(kind, SheetCutter::svg(kind, bytes, &css).map_err(unusable)?);
        }
        Ok(Self { theme: theme.clone(), own, stock })
    }

    pub fn face(&self, face: Face, side: u32) -> RgbaImage {
        let shown =
            if face == Face::Pressed && !self.faces_are_buttons() { Face::Calm } else { face };
        finish(self.picture(SheetKind::Faces, shown as u32, (side, side)))
    }

    /// Whether each face is the whole button, as a skin's is, or goes on one.
    pub fn faces_are_buttons(&self) -> bool {
        self.own.get(&SheetKind::Faces).is_some_and(|faces| faces.columns > Face::Pressed as u32)
    }

    /// To go over a cell.
    pub fn mark(&self, mark: Mark, side: u32) -> RgbaImage {
        finish(self.picture(SheetKind::Marks, mark.place(), (side, side)))
    }

    /// White, to be tinted.
    pub fn icon(&self, icon: Icon, side: u32) -> RgbaImage {
        finish(self.picture(SheetKind::Icons, icon as u32, (side, side)))
    }

    /// The sheet that sets the proportions of this kind of picture.
    fn source(&self, kind: SheetKind) -> Option<&SheetCutter> {
        self.own.get(&kind).or_else(|| self.stock.get(&kind))
    }

    fn picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Pixmap {
        self.own_picture(kind, place, size).unwrap_or_else(|| self.stock_picture(kind, place, size))
    }

    /// `None` if the theme has no such sheet, or leaves this place in it empty.
    fn own_picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Option<Pixmap> {
        Some(self.own.get(&kind)?.cut(place, 0, size)).filter(|picture| !is_empty(picture))
    }

    fn stock_picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Pixmap {
        self.stock.get(&kind).map_or_else(|| blank(size), |sheet| sheet.cut(place, 0, size))
    }
}
