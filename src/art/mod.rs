//! A theme's pictures, rasterised at the very size at which they are shown.
//!
//! Each comes from the theme's own sheet, or where it has none, from the stock art in its colours.

mod canvas;
mod counter;
mod frame;
#[cfg(test)]
mod manual;
mod pictures;
mod ring;
mod sheets;
mod sketch;
mod source;
mod stock;
#[cfg(test)]
mod tests;
mod tile;

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

pub use frame::FramePart;
pub use pictures::{Face, Icon, Mark, TileArt};
pub use sketch::Sketch;
pub use stock::{STOCK_FILES, app_icon};

use crate::config::{SheetKind, Theme};
use canvas::{blank, finish, is_empty};
use source::Source;

#[derive(Debug, thiserror::Error)]
#[error("cannot use the art for {sheet}: {cause}")]
pub struct ArtError {
    sheet: &'static str,
    cause: String,
}

/// Sizes are in physical pixels, and images have straight alpha.
pub struct Art {
    theme: Theme,
    own: Vec<(SheetKind, Source)>,
    stock: Vec<(SheetKind, Source)>,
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
        let tagged = |kind: SheetKind, source: Result<Source, String>| match source {
            Ok(source) => Ok((kind, source)),
            Err(cause) => Err(ArtError { sheet: kind.field(), cause }),
        };
        let own = SheetKind::ALL
            .into_iter()
            .filter_map(|kind| Some(tagged(kind, Source::new(kind, theme.sheet(kind)?, &css))));
        let stock = stock::KINDS.into_iter().zip(STOCK_FILES).map(|(kind, (path, _))| {
            let bytes = read(path).ok_or_else(|| format!("{path} is not loaded"));
            tagged(kind, bytes.and_then(|bytes| Source::svg(kind, bytes, &css)))
        });
        Ok(Self {
            theme: theme.clone(),
            own: own.collect::<Result<_, _>>()?,
            stock: stock.collect::<Result<_, _>>()?,
        })
    }

    pub fn face(&self, face: Face, side: u32) -> RgbaImage {
        let shown =
            if face == Face::Pressed && !self.faces_are_buttons() { Face::Calm } else { face };
        finish(self.picture(SheetKind::Faces, shown as u32, (side, side)))
    }

    /// Whether each face is the whole button, as a skin's is, or goes on one.
    pub fn faces_are_buttons(&self) -> bool {
        self.own(SheetKind::Faces).is_some_and(|faces| faces.columns > Face::Pressed as u32)
    }

    /// To go over a cell.
    pub fn mark(&self, mark: Mark, side: u32) -> RgbaImage {
        finish(self.picture(SheetKind::Marks, mark.place(), (side, side)))
    }

    /// White, to be tinted.
    pub fn icon(&self, icon: Icon, side: u32) -> RgbaImage {
        finish(self.picture(SheetKind::Icons, icon as u32, (side, side)))
    }

    fn own(&self, kind: SheetKind) -> Option<&Source> {
        find(&self.own, kind)
    }

    /// The sheet that sets the proportions of this kind of picture.
    fn source(&self, kind: SheetKind) -> Option<&Source> {
        self.own(kind).or_else(|| find(&self.stock, kind))
    }

    fn picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Pixmap {
        self.own_picture(kind, place, size).unwrap_or_else(|| self.stock_picture(kind, place, size))
    }

    /// `None` also for a place that the theme's sheet leaves empty.
    fn own_picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Option<Pixmap> {
        Some(self.own(kind)?.cut(place, 0, size)).filter(|picture| !is_empty(picture))
    }

    fn stock_picture(&self, kind: SheetKind, place: u32, size: (u32, u32)) -> Pixmap {
        find(&self.stock, kind).map_or_else(|| blank(size), |sheet| sheet.cut(place, 0, size))
    }
}

fn find(sheets: &[(SheetKind, Source)], kind: SheetKind) -> Option<&Source> {
    Some(&sheets.iter().find(|sheet| sheet.0 == kind)?.1)
}
