//! Loading the art and the fonts, and dressing them in the theme.

mod fonts;
mod painter;

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

pub use painter::{BoardPicture, Painter, Picture, RING_STEPS};

pub use crate::art::{Face, Icon, Mark, Sketch, TileArt};

use self::fonts::{FONTS, Fonts, ShownLanguage};
use crate::app::services::{AppState, Frame, Settings};
use crate::art::{Art, STOCK_FILES};
use crate::config::Theme;
use crate::messages::{Language, Phrase};

pub fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for (path, bytes) in STOCK_FILES.into_iter().chain(FONTS) {
        registry.insert_asset(PathBuf::new(), Path::new(path), bytes);
    }
    app.add_plugins(fonts::plugin)
        .init_asset::<SvgSheet>()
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
                .in_set(Frame::Digest),
        );
}

/// The theme, the fonts and the language in which everything is drawn. It exists once the art has
/// loaded, and whatever shows words or colours is drawn again when it changes.
#[derive(Resource)]
pub struct Skin {
    pub theme: Theme,
    pub language: &'static Language,
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl Skin {
    pub fn text_font(&self, size: f32, bold: bool) -> TextFont {
        // The weight chooses among the language's fonts. A player's own font has only one.
        let is_heavy = bold && self.theme.font.is_none();
        let weight = if is_heavy { FontWeight::BOLD } else { FontWeight::NORMAL };
        let font = if bold { &self.bold } else { &self.regular };
        TextFont { weight, ..TextFont::from_font_size(size).with_font(font.clone()) }
    }

    pub fn font_file(&self, bold: bool) -> &[u8] {
        self.theme.font.as_deref().unwrap_or(FONTS[usize::from(bold)].1)
    }

    pub fn words(&self, phrase: &Phrase) -> String {
        phrase.worded(self.language.code)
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
    #[asset(
        paths(
            "embedded://art/tiles.svg",
            "embedded://art/faces.svg",
            "embedded://art/segments.svg",
            "embedded://art/marks.svg",
            "embedded://art/icons.svg"
        ),
        collection(typed, mapped)
    )]
    by_path: HashMap<String, Handle<SvgSheet>>,
}

fn apply_theme(
    mut commands: Commands,
    settings: Res<Settings>,
    language: If<Res<ShownLanguage>>,
    skin: Option<Res<Skin>>,
    sheets: Res<Sheets>,
    sources: Res<Assets<SvgSheet>>,
    built_in: Res<Fonts>,
    mut fonts: ResMut<Assets<Font>>,
) -> Result {
    let (theme, &ShownLanguage(language)) = (settings.theme(), &**language);
    if skin.is_some_and(|skin| {
        skin.language.code == language.code && (!settings.is_changed() || skin.theme == *theme)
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
    let read = |path: &str| {
        let (_, sheet) = sheets.by_path.iter().find(|(loaded, _)| loaded.ends_with(path))?;
        Some(sources.get(sheet)?.0.as_slice())
    };
    commands.insert_resource(Painter::new(Art::with_stock(theme, read)?));
    Ok(())
}

impl From<crate::config::Colour> for Color {
    fn from(crate::config::Colour([red, green, blue]): crate::config::Colour) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}
