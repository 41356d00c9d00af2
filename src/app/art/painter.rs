//! Turns the theme's art into textures, each at the very size at which it is shown.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{RgbaImage, imageops};

use crate::art::{Art, Face, FramePart, Icon, Mark, Sketch, TileArt};

pub const RING_STEPS: u32 = 24;
/// Zooming and resizing leave sizes behind that will not be asked for again.
const MOST_CACHED: usize = 256;

/// On a UI node, fills it with this art.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub enum Picture {
    Tile(TileArt),
    Mark(Mark),
    /// Filled to this many of [`RING_STEPS`].
    Ring(u32),
    Face(Face),
    /// A whole display, showing this number or dashes.
    Counter(Option<i64>),
    Icon(Icon),
    /// One of the three by three pieces of a frame whose corners have the size `border`.
    Frame {
        part: FramePart,
        piece: UVec2,
        border: UVec2,
    },
}

/// On a UI node of the sketch's proportions, fills it.
#[derive(Component)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub struct BoardPicture(pub Sketch);

#[derive(Resource)]
pub struct Painter {
    pub art: Art,
    cache: HashMap<(Picture, UVec2), Handle<Image>>,
}

impl Painter {
    pub(super) fn new(art: Art) -> Self {
        Self { art, cache: default() }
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
        let handle = images.add(to_image(&[self.paint(picture, size.max(UVec2::ONE))]));
        self.cache.insert((picture, size), handle.clone());
        handle
    }

    /// Every tile as a layer of an array texture, which cannot bleed into its neighbours.
    /// With `balanced`, the layers of [`TileArt::balanced_layer`] follow.
    pub fn tileset(&self, side: u32, balanced: bool) -> Image {
        let mut layers =
            Vec::from_iter(TileArt::all().map(|tile| self.art.tile_on_grid(tile, side)));
        if balanced {
            layers.extend(self.art.balanced_numbers(side));
        }
        to_image(&layers)
    }

    /// About `width` physical pixels wide.
    pub fn sketch(&self, sketch: &Sketch, width: f32) -> Image {
        let side = (width / f32::from(sketch.size.width)).round() as u32;
        to_image(&[self.art.sketch(sketch, side.max(1))])
    }

    fn paint(&self, picture: Picture, size: UVec2) -> RgbaImage {
        match picture {
            Picture::Tile(tile) => self.art.tile(tile, size.y),
            Picture::Mark(mark) => self.art.mark(mark, size.y),
            Picture::Ring(steps) => self.art.ring(steps as f32 / RING_STEPS as f32, size.y),
            Picture::Face(face) => self.art.face(face, size.y),
            Picture::Counter(value) => self.art.counter(value, size.y),
            Picture::Icon(icon) => self.art.icon(icon, size.y),
            Picture::Frame { part, piece, border } => {
                let (nine, corner) = (self.art.frame(part, border.into()), piece * border);
                // The GPU stretches an edge to its length.
                imageops::crop_imm(&nine, corner.x, corner.y, border.x, border.y).to_image()
            }
        }
    }
}

fn to_image(layers: &[RgbaImage]) -> Image {
    let (width, height) = layers[0].dimensions();
    let size = Extent3d { width, height, depth_or_array_layers: layers.len() as u32 };
    let bytes = layers.iter().map(|layer| layer.as_raw().as_slice()).collect::<Vec<_>>().concat();
    let image = Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    Image { sampler: ImageSampler::nearest(), ..image }
}
