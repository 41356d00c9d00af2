//! Refuses an SVG that would hold up the window, since a sheet is drawn again at each cell size.
//!
//! Nothing is drawn to find out. The work is counted, and the count stops at the first limit.

use std::collections::HashMap;

use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::roxmltree::{self, Document};
use resvg::usvg::{Group, Node, Paint, Path, Rect, Transform, Tree};

pub const MAX_DEPTH: u32 = 64;
const MAX_WRITTEN_OUT_BYTES: usize = 2 << 20;
/// Even an empty element takes about as long to read as this much path data.
const LEAST_ELEMENT_BYTES: usize = 100;

/// A filter's step takes about this many times as long as a plain fill of the same area.
const FILTER_STEP: f32 = 10.0;
const MAX_SEGMENTS_IN_A_PATH: f32 = 5_000.0;

/// Checked before the SVG library reads the file, because it writes out every copy.
pub fn check_copies(document: &Document) -> Result<(), String> {
    let ids = document.descendants().filter_map(|it| Some((it.attribute("id")?, it))).collect();
    // Each element is compared with each rule of a style sheet.
    let element_bytes = LEAST_ELEMENT_BYTES + document.input_text().matches('{').count() / 10;
    let mut copies = Copies { ids, element_bytes, bytes_left: MAX_WRITTEN_OUT_BYTES };
    copies.write_out(document.root_element(), 1, 0).ok_or_else(|| {
        format!(
            "the SVG is nested over {MAX_DEPTH} deep, or is over 2 MB with its copies written out"
        )
    })
}

struct Copies<'a> {
    ids: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    element_bytes: usize,
    bytes_left: usize,
}

impl<'a> Copies<'a> {
    fn write_out(&mut self, element: roxmltree::Node, times: usize, depth: u32) -> Option<()> {
        let is_style = element.has_tag_name("style");
        let values = element.attributes().map(|it| (it.name(), it.value()));
        let values: Vec<_> =
            values.chain(element.text().filter(|_| is_style).map(|css| ("", css))).collect();
        let bytes = values.iter().map(|it| it.1.len()).sum::<usize>().max(self.element_bytes);
        self.bytes_left = self.bytes_left.checked_sub(bytes.checked_mul(times)?)?;
        let depth = Some(depth + 1).filter(|_| depth <= MAX_DEPTH)?;
        for id in values.iter().flat_map(|&(name, value)| ids_in(name, value)) {
            let Some(&target) = self.ids.get(id) else { continue };
            // A marker is copied to each point of the shapes, and a point takes 4 bytes or more.
            let shapes = if is_style { element.document().root() } else { element };
            let each = if target.has_tag_name("marker") { shapes.range().len() / 4 } else { 1 };
            self.write_out(target, times.checked_mul(each.max(1))?, depth)?;
        }
        let mut children = element.children().filter(roxmltree::Node::is_element);
        children.try_for_each(|child| self.write_out(child, times, depth))
    }
}

/// The ids that an attribute names, as `href="#id"` or as `url(#id)`.
fn ids_in<'a>(name: &str, value: &'a str) -> impl Iterator<Item = &'a str> {
    let urls = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    let links = urls.chain((name == "href").then_some(value));
    links.filter_map(|link| link.trim_matches([' ', '"', '\'']).strip_prefix('#'))
}

pub fn check_drawing(tree: &Tree) -> Result<(), String> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let mut work = DrawingWork { width, height, ..DrawingWork::default() };
    let counted = work.add_group(tree.root(), Transform::identity());
    counted.map_err(|excess| format!("the SVG {excess}: simplify it, or export the sheet as a PNG"))
}

#[derive(Default)]
struct DrawingWork {
    width: f32,
    height: f32,
    shapes: f32,
    segments: f32,
    /// Of all outlines, in heights of the sheet.
    length: f32,
    /// How many times the whole sheet is painted over.
    coats: f32,
}

type WithinLimits = Result<(), &'static str>;

impl DrawingWork {
    fn add_group(&mut self, group: &Group, outer: Transform) -> WithinLimits {
        let place = outer.pre_concat(group.transform());
        if group.should_isolate() {
            let steps = group.filters().iter().flat_map(|filter| filter.nodes());
            let passes = steps.map(|step| match &step.primitive {
                Primitive::ConvolveMatrix(matrix) => FILTER_STEP + matrix.kernel.len() as f32,
                _ => FILTER_STEP,
            });
            let layer = group.layer_bounding_box().map(|layer| layer.to_rect());
            self.coats += (2.0 + passes.sum::<f32>()) * self.share(layer, place);
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.add_group(clip.root(), place.pre_concat(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.add_group(mask.root(), place)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.add_group(inner, place),
            Node::Path(path) => self.add_path(path, place),
            _ => Ok(()),
        })?;
        self.check()
    }

    fn add_path(&mut self, path: &Path, place: Transform) -> WithinLimits {
        let length: f32 = path.data().points().windows(2).map(|it| it[0].distance(it[1])).sum();
        let dashes = path.stroke().and_then(|stroke| stroke.dasharray());
        let dashes = dashes.map_or(0.0, |it| length / it.iter().sum::<f32>() * it.len() as f32);
        let segments = path.data().len() as f32 + dashes;
        if segments > MAX_SEGMENTS_IN_A_PATH {
            return Err("has a path of over 5000 segments or dashes");
        }
        let (across, down) = place.get_scale();
        let dash_ends = dashes * path.stroke().map_or(0.0, |stroke| stroke.width().get());
        self.length += (length + dash_ends) * across.max(down) / self.height;
        self.coats += self.share(path.stroke_bounding_box(), place);
        (self.shapes, self.segments) = (self.shapes + 1.0, self.segments + segments);
        for paint in [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())] {
            if let Some(Paint::Pattern(pattern)) = paint {
                // A pattern's tile is drawn whole, however little of it shows.
                let place = place.pre_concat(pattern.transform());
                let ((across, down), tile) = (place.get_scale(), pattern.rect());
                self.coats += tile.width() * across * tile.height() * down / self.height.powi(2);
                self.add_group(pattern.root(), place)?;
            }
        }
        self.check()
    }

    /// How much of the sheet an area can cover.
    fn share(&self, area: Option<Rect>, place: Transform) -> f32 {
        area.and_then(|area| area.transform(place)).map_or(0.0, |area| {
            (area.width() / self.width).min(1.0) * (area.height() / self.height).min(1.0)
        })
    }

    fn check(&self) -> WithinLimits {
        let limits = [
            (self.shapes, 5_000.0, "has over 5000 shapes"),
            (self.segments, 25_000.0, "has over 25000 segments and dashes"),
            (self.length, 3_000.0, "has outlines over 3000 times as long as it is high"),
            (self.coats, 200.0, "is painted over 200 times by its shapes, filters and patterns"),
        ];
        limits.iter().find(|(count, most, _)| count > most).map_or(Ok(()), |limit| Err(limit.2))
    }
}
