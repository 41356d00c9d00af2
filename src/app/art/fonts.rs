//! The built-in fonts, and the language's own for the characters that they lack.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::sprite::update_text2d_layout;
use bevy::text::{FontCx, load_font_assets_into_font_collection};
use bevy::ui::UiSystems;
use bevy_asset_loader::prelude::*;
use fontique::{Blob, FontInfoOverride, Script};

use super::Skin;
use crate::app::services::{Arrival, Downloads, Frame, Settings};
use crate::messages::{Language, english};

/// A page has Noto Sans without its rare letters, which `scripts/cut-fonts` takes out.
pub const FONTS: [(&str, &[u8]); 2] = cfg_select! {
    target_arch = "wasm32" => [
        ("fonts/regular.ttf", include_bytes!("../../../assets/fonts/web-regular.ttf")),
        ("fonts/bold.ttf", include_bytes!("../../../assets/fonts/web-bold.ttf")),
    ],
    _ => [("fonts/regular.ttf", notosans::REGULAR_TTF), ("fonts/bold.ttf", notosans::BOLD_TTF)],
};

/// Its fallback also serves kana and full-width punctuation.
const HAN: Script = Script::from_bytes(*b"Hani");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_language.in_set(Frame::Digest).before(super::apply_theme))
        .add_systems(
            PostUpdate,
            lend_characters
                .run_if(resource_exists::<Skin>)
                .after(load_font_assets_into_font_collection)
                .before(UiSystems::Content)
                .before(update_text2d_layout),
        );
}

#[derive(AssetCollection, Resource)]
pub struct Fonts {
    #[asset(path = "embedded://fonts/regular.ttf")]
    pub regular: Handle<Font>,
    #[asset(path = "embedded://fonts/bold.ttf")]
    pub bold: Handle<Font>,
}

/// The language of the settings once its files are here, or English if they cannot be had.
#[derive(Resource)]
pub struct ShownLanguage(pub &'static Language);

fn follow_language(
    mut commands: Commands,
    settings: Res<Settings>,
    mut downloads: Downloads,
    mut settled: Local<&'static str>,
) {
    let wanted = settings.language();
    if *settled == wanted.code {
        return;
    }
    commands.insert_resource(ShownLanguage(match downloads.ask_for(wanted.files()) {
        Arrival::Coming => return,
        Arrival::Here => wanted,
        Arrival::Failed => english(),
    }));
    *settled = wanted.code;
}

/// As a fallback, so that it serves beside a player's own font too. This looks in every frame,
/// because Bevy forgets all fallbacks whenever any font is dropped.
fn lend_characters(skin: Res<Skin>, mut fonts: ResMut<FontCx>) {
    let (language, collection) = (skin.language, &mut fonts.collection);
    if collection.family_id(language.code).is_none() {
        for file in language.fonts.iter().filter_map(|file| file.bytes()) {
            let named = FontInfoOverride { family_name: Some(language.code), ..default() };
            collection.register_fonts(Blob::new(Arc::new(file)), Some(named));
        }
    }
    let family = collection.family_id(language.code);
    if collection.fallback_families(HAN).next() != family {
        collection.set_fallbacks(HAN, family.into_iter());
    }
}
