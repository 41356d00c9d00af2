//! Reads a config in two steps, so that a browser can fetch the files that it names in between.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use strum::VariantArray;

use super::section::Section;
use super::text::ConfigText;
use super::value::ConfigValue;
use super::{
    BUILT_IN, CELL_SIZES, Config, ConfigError, Cue, Level, SheetImage, SheetKind, Sheets, Theme,
};
use super::{animation, built_in_art, font, level, skin, sound};
use crate::text_file;

/// What a new theme starts from unless it names a `base`.
const DEFAULT_BASE: &str = "dark";

/// A config that is checked and complete but for its sheets, skins, fonts and sounds.
#[derive(Clone, Debug)]
pub struct Draft {
    name: String,
    config: Config,
    wanted: Vec<WantedFile>,
}

#[derive(Clone, Debug)]
struct WantedFile {
    kind: FileKind,
    /// The index of the theme or of the cue that it is for.
    owner: usize,
    path: String,
    line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FileKind {
    Sheet(SheetKind),
    Skin,
    Font,
    Sound,
}

enum DecodedFile {
    Sheets(Sheets),
    Font(Arc<[u8]>),
    Sound(Arc<[u8]>),
}

impl WantedFile {
    fn decode(
        &self,
        bytes: impl FnOnce() -> Result<Vec<u8>, String>,
    ) -> Result<DecodedFile, String> {
        let sheet = |kind, image| DecodedFile::Sheets([(kind, Arc::new(image))].into());
        Ok(match (self.kind, self.path.strip_prefix(built_in_art::PREFIX)) {
            (FileKind::Sheet(kind), Some(name)) => sheet(kind, built_in_art::sheet(kind, name)?),
            (_, Some(_)) => return Err("only sheets are built in".into()),
            (FileKind::Sheet(kind), _) => sheet(kind, SheetImage::decode(kind, &bytes()?)?),
            (FileKind::Skin, _) => {
                DecodedFile::Sheets(skin::decode(&bytes()?).map_err(|it| it.to_string())?)
            }
            (FileKind::Font, _) => {
                DecodedFile::Font(bytes().and_then(|it| font::check_font(&it).map(|()| it))?.into())
            }
            (FileKind::Sound, _) => DecodedFile::Sound(sound::decode_wav(&bytes()?)?.into()),
        })
    }

    fn noun(&self) -> &'static str {
        match self.kind {
            FileKind::Sheet(kind) => kind.noun(),
            FileKind::Skin => "skin",
            FileKind::Font => "font",
            FileKind::Sound => "sound",
        }
    }
}

impl Draft {
    /// `name` is what messages call the file.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        Self::over(&BUILT_IN, name, bytes)
    }

    /// The paths of the sheets, skins, fonts and sounds, as written, each once.
    pub fn files(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for file in &self.wanted {
            if !file.path.starts_with(built_in_art::PREFIX) && !paths.contains(&file.path) {
                paths.push(file.path.clone());
            }
        }
        paths
    }

    /// `read` gives the bytes of one of [`Self::files`].
    pub fn finish(
        mut self,
        mut read: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Config, ConfigError> {
        // Themes that name the same file share one copy.
        let mut decoded = HashMap::new();
        let Config { themes, sounds, .. } = &mut self.config;
        for file @ WantedFile { kind, owner, path, line } in &self.wanted {
            let bytes = || read(path).map_err(|error| text_file::describe(&error).to_string());
            match decoded.entry((path, kind)).or_insert_with(|| file.decode(bytes)) {
                Ok(DecodedFile::Sheets(sheets)) => themes[*owner].sheets.extend(sheets.clone()),
                Ok(DecodedFile::Font(font)) => themes[*owner].font = Some(font.clone()),
                Ok(DecodedFile::Sound(wav)) => {
                    _ = sounds.insert(Cue::VARIANTS[*owner], wav.clone())
                }
                Err(cause) => {
                    let cause = format!("cannot use the {} \"{path}\": {cause}", file.noun());
                    return Err(ConfigError::new(&self.name, Some(*line), cause));
                }
            }
        }
        Ok(self.config)
    }

    /// Reads the one config that has no other beneath it, and so gives every field.
    pub(super) fn built_in(text: &str) -> Config {
        let themes = vec![Theme { name: DEFAULT_BASE.into(), ..Theme::default() }];
        let blank = Config { themes, ..Config::default() };
        Self::over(&blank, "assets/config.ron", text.as_bytes())
            .and_then(|draft| draft.finish(|_| Err(io::ErrorKind::NotFound.into())))
            .expect("valid built-in config")
    }

    fn over(defaults: &Config, name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        let text = ConfigText::new(name, &text_file::decode(name, bytes)?);
        let mut draft = Self { name: name.into(), config: defaults.clone(), wanted: Vec::new() };
        let Some(root) = ConfigValue::root(&text)? else { return Ok(draft) };
        // Looked up last: a misspelt `themes` is the true cause of the unknown theme that follows.
        if let Some(name) = Section::with(root, |section| draft.read_root(section, defaults))? {
            let theme = draft.config.theme_named(&name.text()?).map_err(|it| name.mistake(it))?;
            draft.config.preferences.theme = theme.name.clone();
        }
        Ok(draft)
    }

    /// Gives the name of the selected theme.
    fn read_root<'a>(
        &mut self,
        root: &mut Section<'a>,
        defaults: &Config,
    ) -> Result<Option<ConfigValue<'a>>, ConfigError> {
        let selected = root.take("theme");
        let Config { preferences, animation, keys, .. } = &mut self.config;
        root.read("cell_size", &mut preferences.cell_size, |size| size.number(CELL_SIZES))?;
        root.read("language", &mut preferences.language, ConfigValue::text)?;
        root.inner("rules", |it| preferences.read("rules", it))?;
        root.inner("routine", |it| preferences.read("routine", it))?;
        root.inner("animation", |it| animation::read_animation(it, animation))?;
        preferences.animation = animation.enabled;
        root.inner("accessibility", |it| preferences.read("accessibility", it))?;
        root.inner("keys", |it| keys.rebind(it))?;
        root.inner("sound", |it| self.read_sound(it))?;
        root.named_entries("levels")?.into_iter().try_for_each(|entry| self.read_level(entry))?;
        for entry in root.named_entries("themes")? {
            Section::with(entry, |section| self.read_theme(entry, section, defaults))?;
        }
        Ok(selected)
    }

    fn read_sound(&mut self, section: &mut Section) -> Result<(), ConfigError> {
        self.config.preferences.read("sound", section)?;
        let mut cues = Cue::VARIANTS.iter().enumerate();
        cues.try_for_each(|(index, cue)| {
            self.want(section.take(cue.into()), FileKind::Sound, index)
        })
    }

    fn want(
        &mut self,
        path: Option<ConfigValue>,
        kind: FileKind,
        owner: usize,
    ) -> Result<(), ConfigError> {
        let Some(value) = path else { return Ok(()) };
        let path = value.text()?;
        // In "art\tiles.png", `\t` has become a tab.
        if path.contains(char::is_control) {
            return Err(value.mistake("write `/` or `\\\\` in place of `\\`"));
        }
        if path.trim().is_empty() {
            return Err(value.must_be("the name of a file"));
        }
        self.wanted.push(WantedFile { kind, owner, path, line: value.line() });
        Ok(())
    }

    fn read_level(&mut self, entry: ConfigValue) -> Result<(), ConfigError> {
        if let Ok(index) = self.config.level_index(entry.field) {
            let spec = &mut self.config.levels[index].spec;
            *spec = level::read_spec(entry, Some(*spec))?;
        } else {
            let spec = level::read_spec(entry, None)?;
            self.config.levels.push(Level { name: entry.field.into(), spec });
        }
        Ok(())
    }

    fn read_theme(
        &mut self,
        entry: ConfigValue,
        section: &mut Section,
        defaults: &Config,
    ) -> Result<(), ConfigError> {
        let built_in = defaults.theme_index(entry.field).ok();
        let skin = section.take("skin");
        let base = match (section.take("base"), built_in) {
            (Some(base), _) => defaults
                .theme_named(&base.text()?)
                .map_err(|error| base.mistake(format!("base must be a built-in theme; {error}")))?,
            (None, Some(index)) => &defaults.themes[index],
            (None, None) => {
                let base = if skin.is_some() { skin::BASE } else { DEFAULT_BASE };
                defaults.theme_named(base).map_err(|error| entry.mistake(error))?
            }
        };
        let name = built_in.map_or(entry.field, |index| &defaults.themes[index].name);
        let mut theme = Theme { name: name.into(), ..base.clone() };
        if skin.is_some() {
            skin::take_proportions(&mut theme);
        }
        theme.restyle(section)?;

        let index = built_in.unwrap_or(self.config.themes.len());
        // The skin goes on first, so that a sheet beside it replaces that part of it.
        self.want(skin, FileKind::Skin, index)?;
        for &kind in SheetKind::VARIANTS {
            self.want(section.take(kind.into()), FileKind::Sheet(kind), index)?;
        }
        self.want(section.take("font"), FileKind::Font, index)?;
        match built_in {
            Some(index) => self.config.themes[index] = theme,
            None => self.config.themes.push(theme),
        }
        Ok(())
    }
}
