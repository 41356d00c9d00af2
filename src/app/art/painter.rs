//! Rasterises the art at the very size at which it is shown, so it is never scaled.

use std::f32::consts::TAU;
use std::fmt::Write;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::{self, LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash};
use resvg::usvg::{Options, Tree};

use super::tile::{self, TileArt};
use super::{Sheets, SvgSheet};
use crate::config::Theme;
use crate::session::Mark;

/// In `tiles.svg`, after the symbols and before the marks.
const BLAST_FRAME: u32 = 13;
pub const RING_STEPS: u32 = 24;
/// Zooming and resizing leave sizes behind that will not be asked for again.
const MOST_CACHED: usize = 256;

/// In the order of `faces.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Calm,
    Tense,
    Dead,
    Cool,
}

/// In the order of `icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Menu,
    Help,
    Left,
    Right,
    Minus,
    Plus,
    Again,
    Close,
    Dig,
    Flag,
    Eye,
    Hash,
    Erase,
    Bulb,
    Percent,
    Undo,
    Pause,
    Play,
    Chart,
    Pointer,
    Tick,
}

/// On a UI node, fills it with this art.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub enum Picture {
    Tile(TileArt),
    Blast,
    Mark(Mark),
    /// Filled to this many of [`RING_STEPS`].
    Ring(u32),
    Face(Face),
    /// A digit, or 10 for the minus sign.
    Segments(u32),
    Icon(Icon),
}

#[derive(Resource)]
pub struct Painter {
    theme: Theme,
    tiles: Tree,
    faces: Tree,
    segments: Tree,
    icons: Tree,
    cache: HashMap<(Picture, UVec2), Handle<Image>>,
}

impl Painter {
    pub(super) fn new(theme: &Theme, sheets: &Sheets, sources: &Assets<SvgSheet>) -> Result<Self> {
        let options = Options { style_sheet: Some(style_sheet(theme)), ..default() };
        let parse = |handle: &Handle<SvgSheet>| -> Result<Tree> {
            Ok(Tree::from_data(
                &sources.get(handle).ok_or("the art is not loaded")?.0,
                &options,
                &default(),
            )?)
        };
        Ok(Self {
            theme: theme.clone(),
            tiles: parse(&sheets.tiles)?,
            faces: parse(&sheets.faces)?,
            segments: parse(&sheets.segments)?,
            icons: parse(&sheets.icons)?,
            cache: default(),
        })
    }

    pub fn image(
        &mut self,
        picture: Picture,
        size: UVec2,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        if let Some(handle) = self.cache.get(&(picture, size)) {
            return handle.clone();
        }
        if self.cache.len() >= MOST_CACHED {
            self.cache.clear();
        }
        let mut pixmap = blank(size);
        self.paint(picture, &mut pixmap);
        let handle = images.add(to_image(&[pixmap]));
        self.cache.insert((picture, size), handle.clone());
        handle
    }

    /// Every tile as a layer of an array texture, which cannot bleed into its neighbours.
    pub fn tileset(&self, side: u32) -> Image {
        let layer = |art| {
            let mut pixmap = blank(UVec2::splat(side));
            pixmap.fill(tile::skia(self.theme.grid));
            self.paint(Picture::Tile(art), &mut pixmap);
            pixmap
        };
        let layers: Vec<Pixmap> = TileArt::all().map(layer).collect();
        Image { sampler: ImageSampler::nearest(), ..to_image(&layers) }
    }

    fn paint(&self, picture: Picture, pixmap: &mut Pixmap) {
        let (sheet, frame) = match picture {
            Picture::Tile(art) => match tile::paint_ground(art, &self.theme, pixmap) {
                Some(frame) => (&self.tiles, frame),
                None => return,
            },
            Picture::Ring(steps) => return self.paint_ring(steps, pixmap),
            Picture::Mark(mark) => (&self.tiles, BLAST_FRAME + 1 + mark as u32),
            Picture::Blast => (&self.tiles, BLAST_FRAME),
            Picture::Face(face) => (&self.faces, face as u32),
            Picture::Segments(digit) => (&self.segments, digit),
            Picture::Icon(icon) => (&self.icons, icon as u32),
        };
        paint_frame(sheet, frame, pixmap);
    }

    fn paint_ring(&self, steps: u32, pixmap: &mut Pixmap) {
        let side = pixmap.height() as f32;
        let (middle, radius) = (side / 2.0, side * 0.44);
        let Some(circle) = PathBuilder::from_circle(middle, middle, radius) else { return };
        let filled = TAU * radius * steps as f32 / RING_STEPS as f32;
        let from_top = tiny_skia::Transform::from_rotate_at(-90.0, middle, middle);
        let arc = StrokeDash::new(vec![filled, TAU * radius], 0.0);
        for (colour, width, dash) in
            [(self.theme.background, 0.11, None), (self.theme.accent, 0.07, arc)]
        {
            let mut paint = Paint::default();
            paint.set_color(tile::skia(colour));
            let stroke =
                Stroke { width: side * width, line_cap: LineCap::Round, dash, ..default() };
            pixmap.stroke_path(&circle, &paint, &stroke, from_top, None);
        }
    }
}

fn paint_frame(sheet: &Tree, frame: u32, pixmap: &mut Pixmap) {
    let side = pixmap.height() as f32;
    let place = tiny_skia::Transform::from_scale(side / 100.0, side / 100.0)
        .post_translate(-side * frame as f32, 0.0);
    resvg::render(sheet, place, &mut pixmap.as_mut());
}

/// As rows of RGBA.
#[cfg(not(target_arch = "wasm32"))]
pub fn app_icon(side: u32) -> Result<Vec<u8>> {
    let icon =
        Tree::from_data(include_bytes!("../../../assets/art/icon.svg"), &default(), &default())?;
    let mut pixmap = blank(UVec2::splat(side));
    paint_frame(&icon, 0, &mut pixmap);
    Ok(pixmap.take_demultiplied())
}

fn style_sheet(theme: &Theme) -> String {
    let named = [
        ("background", theme.background),
        ("accent", theme.accent),
        ("on-accent", theme.on_accent),
        ("danger", theme.danger),
        ("flag", theme.flag),
        ("flag-pole", theme.flag_pole),
        ("question", theme.question),
        ("mine", theme.mine),
        ("mine-shine", theme.mine_shine),
        ("hit", theme.hit),
        ("hit-mine", theme.hit_mine),
        ("cross", theme.cross),
        ("segment-on", theme.segment_on),
        ("segment-off", theme.segment_off),
        ("face", theme.face),
        ("face-ink", theme.face_ink),
    ];
    let digits = (1..).zip(theme.digits).map(|(digit, colour)| (format!("digit-{digit}"), colour));
    let mut css = String::new();
    for (name, colour) in
        named.map(|(name, colour)| (name.to_owned(), colour)).into_iter().chain(digits)
    {
        let _ = writeln!(css, ".{name} {{ fill: {colour} }} .{name}-line {{ stroke: {colour} }}");
    }
    css
}

fn blank(size: UVec2) -> Pixmap {
    Pixmap::new(size.x.max(1), size.y.max(1)).expect("the size is not zero")
}

fn to_image(layers: &[Pixmap]) -> Image {
    let size = Extent3d {
        width: layers[0].width(),
        height: layers[0].height(),
        depth_or_array_layers: layers.len() as u32,
    };
    let bytes = layers.iter().flat_map(|layer| layer.clone().take_demultiplied()).collect();
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
