//! The game's own art, which takes its colours from the theme.

use image::RgbaImage;

use super::ArtError;
use super::canvas::finish;
use super::source::SheetCutter;
use crate::config::{SheetKind, Theme};

/// Each file's path under `assets`, and its bytes.
pub const STOCK_FILES: [(&str, &[u8]); 5] = [
    ("art/tiles.svg", include_bytes!("../../assets/art/tiles.svg")),
    ("art/faces.svg", include_bytes!("../../assets/art/faces.svg")),
    ("art/segments.svg", include_bytes!("../../assets/art/segments.svg")),
    ("art/marks.svg", include_bytes!("../../assets/art/marks.svg")),
    ("art/icons.svg", include_bytes!("../../assets/art/icons.svg")),
];

/// In the order of [`STOCK_FILES`]. The other kinds are drawn in code.
pub(super) const KINDS: [SheetKind; 5] =
    [SheetKind::Sprites, SheetKind::Faces, SheetKind::Counter, SheetKind::Marks, SheetKind::Icons];

/// For each colour, a class that fills with it and one that strokes.
pub(super) fn style_sheet(theme: &Theme) -> String {
    let named = theme.colours().map(|(field, colour)| (field.replace('_', "-"), colour));
    let digits = (1..).zip(theme.digits).map(|(n, colour)| (format!("digit-{n}"), colour));
    let groups = (1..).zip(theme.groups).map(|(n, colour)| (format!("group-{n}"), colour));
    let rules = named.chain(digits).chain(groups).map(|(name, colour)| {
        format!(".{name} {{ fill: {colour} }} .{name}-line {{ stroke: {colour} }}\n")
    });
    rules.collect()
}

/// The program's icon, which no theme changes.
pub fn app_icon(side: u32) -> Result<RgbaImage, ArtError> {
    let icon = SheetCutter::svg(SheetKind::Icons, include_bytes!("../../assets/art/icon.svg"), "");
    let icon = icon.map_err(|cause| ArtError { sheet: "the program's icon", cause })?;
    Ok(finish(icon.cut(0, 0, (side, side))))
}
