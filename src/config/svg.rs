//! Reads an SVG, and refuses one that could not be drawn as its author sees it.

use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree};

use super::svg_limits::{MAX_DEPTH, check_copies, check_drawing};
use crate::text_file;

pub(super) const NOT_AN_IMAGE: &str = "it is not a PNG or SVG image";

const MAX_BYTES: usize = 1 << 20;

/// `css` is laid under the drawing's own styles.
pub fn parse_svg(bytes: &[u8], css: Option<String>) -> Result<Tree, usvg::Error> {
    // A drawing never makes the game open another file.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = Options { style_sheet: css, max_depth: MAX_DEPTH, ..Options::default() };
    Tree::from_data(bytes, &options, &Resolvers { image_href })
}

/// The text of a drawing that is fit to use, and its width and height.
pub(super) fn check(bytes: &[u8]) -> Result<(String, (f32, f32)), String> {
    if bytes.len() > MAX_BYTES {
        return Err("it is not a PNG image, and is too large for an SVG: the limit is 1 MB".into());
    }
    let text = text_file::decode("", bytes).map_err(|_| NOT_AN_IMAGE)?;
    if !text.contains("<svg") {
        return Err(NOT_AN_IMAGE.into());
    }
    let damaged = |cause: &dyn std::fmt::Display| format!("the SVG image is damaged: {cause}");
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, options).map_err(|error| damaged(&error))?;
    for element in document.descendants() {
        let advice = match element.tag_name().name() {
            "text" | "flowRoot" => "text: convert it to paths",
            "image" | "feImage" => "an image: export the sheet as a PNG",
            _ => continue,
        };
        let line = document.text_pos_at(element.range().start).row;
        return Err(format!("line {line} of the SVG holds {advice}"));
    }
    check_copies(&document)?;
    let tree = parse_svg(text.as_bytes(), None).map_err(|error| damaged(&error))?;
    check_drawing(&tree)?;
    Ok((text, (tree.size().width(), tree.size().height())))
}
