//! Loading the art and the fonts, and dressing them in the theme.

mod painter;
mod tile;

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use painter::app_icon;
pub use painter::{Face, Icon, Painter, Picture, RING_STEPS};
pub use tile::TileArt;

use crate::app::base::{AppState, Frame, Settings};
use crate::config::Theme;
use crate::messages::Phrase;

const BUILT_IN: [(&str, &[u8]); 6] = [
    ("art/tiles.svg", include_bytes!("../../../assets/art/tiles.svg")),
    ("art/faces.svg", include_bytes!("../../../assets/art/faces.svg")),
    ("art/segments.svg", include_bytes!("../../../assets/art/segments.svg")),
    ("art/icons.svg", include_bytes!("../../../assets/art/icons.svg")),
    ("fonts/regular.ttf", notosans::REGULAR_TTF),
    ("fonts/bold.ttf", notosans::BOLD_TTF),
];

pub fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for (path, bytes) in BUILT_IN {
        registry.insert_asset(PathBuf::new(), Path::new(path), bytes);
    }
    app.init_asset::<SvgSheet>()
        .register_asset_loader(SvgLoader)
        .add_loading_state(
            LoadingState::new(AppState::Loading)
                .load_collection::<Sheets>()
                .load_collection::<Fonts>(),
        )
        .add_systems(
            Update,
            apply_theme
                .run_if(resource_exists::<Sheets>.and_then(resource_exists::<Fonts>))
                .after(Frame::Input)
                .before(Frame::Describe),
        );
}

/// The theme, the fonts and the language in which everything is drawn. It exists once the art has
/// loaded, and whatever shows words or colours is drawn again when it changes.
#[derive(Resource)]
pub struct Skin {
    pub theme: Theme,
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
    language: &'static str,
}

impl Skin {
    pub fn words(&self, phrase: &Phrase) -> String {
        phrase.worded(self.language)
    }
}

/// A row of frames, each 100 by 100. It stays source text until a theme gives it colours.
#[derive(Asset, TypePath)]
struct SvgSheet(Vec<u8>);

#[derive(TypePath)]
struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = SvgSheet;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<SvgSheet> {
        let mut source = Vec::new();
        reader.read_to_end(&mut source).await?;
        Ok(SvgSheet(source))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

#[derive(AssetCollection, Resource)]
struct Sheets {
    #[asset(path = "embedded://art/tiles.svg")]
    tiles: Handle<SvgSheet>,
    #[asset(path = "embedded://art/faces.svg")]
    faces: Handle<SvgSheet>,
    #[asset(path = "embedded://art/segments.svg")]
    segments: Handle<SvgSheet>,
    #[asset(path = "embedded://art/icons.svg")]
    icons: Handle<SvgSheet>,
}

#[derive(AssetCollection, Resource)]
struct Fonts {
    #[asset(path = "embedded://fonts/regular.ttf")]
    regular: Handle<Font>,
    #[asset(path = "embedded://fonts/bold.ttf")]
    bold: Handle<Font>,
}

fn apply_theme(
    mut commands: Commands,
    settings: Res<Settings>,
    skin: Option<Res<Skin>>,
    sheets: Res<Sheets>,
    sources: Res<Assets<SvgSheet>>,
    built_in: Res<Fonts>,
    mut fonts: ResMut<Assets<Font>>,
) -> Result {
    let (theme, language) = (settings.theme(), settings.language_code());
    if skin.is_some_and(|skin| {
        !settings.is_changed() || (skin.theme == *theme && skin.language == language)
    }) {
        return Ok(());
    }
    let own_font = theme.font.as_ref().map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
    commands.insert_resource(Skin {
        theme: theme.clone(),
        language,
        regular: own_font.clone().unwrap_or_else(|| built_in.regular.clone()),
        bold: own_font.unwrap_or_else(|| built_in.bold.clone()),
    });
    commands.insert_resource(ClearColor(theme.background.into()));
    commands.insert_resource(Painter::new(theme, &sheets, &sources)?);
    Ok(())
}

impl From<crate::config::Colour> for Color {
    fn from(crate::config::Colour([red, green, blue]): crate::config::Colour) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}
