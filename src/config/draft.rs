//! Reads a config in two steps, so that a browser can fetch the files that it names in between.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use super::section::{Section, named_entries};
use super::syntax::Source;
use super::value::Value;
use super::{Accessibility, Animation, Config, ConfigError, Cue, Keys, Level, Sound, Theme};
use super::{BUILT_IN, CELL_SIZES, VOLUMES, art, level, settings, sound};
use crate::rules::Rules;
use crate::text_file;

/// What a new theme starts from unless it names a `base`.
const DEFAULT_BASE: &str = "dark";

/// A config that is checked and complete but for its sprite sheets, fonts and sounds.
#[derive(Clone, Debug)]
pub struct Draft {
    name: String,
    config: Config,
    wanted: Vec<WantedFile>,
}

#[derive(Clone, Debug)]
struct WantedFile {
    kind: FileKind,
    path: String,
    line: usize,
}

#[derive(Clone, Copy, Debug)]
enum FileKind {
    Sprites { theme: usize },
    Font { theme: usize },
    Sound(Cue),
}

impl Draft {
    /// `name` is what messages call the file.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        Self::over(&BUILT_IN, name, bytes)
    }

    /// The paths of the sprite sheets, fonts and sounds, as written, each once.
    pub fn files(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for file in &self.wanted {
            if !paths.contains(&file.path) {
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
        let (mut sheets, mut fonts) = (HashMap::new(), HashMap::new());
        for WantedFile { kind, path, line } in &self.wanted {
            let mistake = |what: &str, cause: String| {
                let cause = format!("cannot use the {what} \"{path}\": {cause}");
                ConfigError::new(&self.name, Some(*line), cause)
            };
            let mut bytes = || read(path).map_err(|error| text_file::describe(&error).to_string());
            match *kind {
                FileKind::Sprites { theme } => {
                    if !sheets.contains_key(path) {
                        let sheet = bytes().and_then(|bytes| art::decode_sheet(&bytes));
                        sheets.insert(
                            path,
                            Arc::new(sheet.map_err(|cause| mistake("sprite sheet", cause))?),
                        );
                    }
                    self.config.themes[theme].sprites = sheets.get(path).cloned();
                }
                FileKind::Font { theme } => {
                    if !fonts.contains_key(path) {
                        let font =
                            bytes().and_then(|bytes| art::check_font(&bytes).map(|()| bytes));
                        fonts
                            .insert(path, Arc::from(font.map_err(|cause| mistake("font", cause))?));
                    }
                    self.config.themes[theme].font = fonts.get(path).cloned();
                }
                FileKind::Sound(cue) => {
                    let wav = bytes().and_then(|bytes| sound::decode_wav(&bytes));
                    let wav = wav.map_err(|cause| mistake("sound", cause))?;
                    self.config.sound.files[cue as usize] = Some(wav.into());
                }
            }
        }
        Ok(self.config)
    }

    /// Reads the one config that has no other beneath it, and so gives every field.
    pub(super) fn built_in(text: &str) -> Config {
        let blank = Config {
            themes: vec![Theme { name: DEFAULT_BASE.into(), ..Theme::default() }],
            levels: Vec::new(),
            cell_size: *CELL_SIZES.start(),
            animation: Animation::default(),
            rules: Rules::default(),
            language: String::new(),
            sound: Sound::default(),
            accessibility: Accessibility::default(),
            keys: Keys::default(),
            selected_theme: 0,
        };
        Self::over(&blank, "assets/config.ron", text.as_bytes())
            .expect("valid built-in config")
            .config
    }

    fn over(defaults: &Config, name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        let source = Source::new(name, &text_file::decode(name, bytes)?)?;
        let mut draft = Self { name: name.into(), config: defaults.clone(), wanted: Vec::new() };
        if let Some(root) = Value::root(&source)? {
            draft.read_root(root, defaults)?;
        }
        Ok(draft)
    }

    fn read_root(&mut self, root: Value, defaults: &Config) -> Result<(), ConfigError> {
        let mut section = Section::new(root)?;
        let selected = section.take("theme");
        section.read("cell_size", &mut self.config.cell_size, |size| size.number(CELL_SIZES))?;
        if let Some(levels) = section.take("levels") {
            named_entries(levels)?.into_iter().try_for_each(|entry| self.read_level(entry))?;
        }
        if let Some(rules) = section.take("rules") {
            settings::read_rules(rules, &mut self.config.rules)?;
        }
        if let Some(animation) = section.take("animation") {
            settings::read_animation(animation, &mut self.config.animation)?;
        }
        section.read("language", &mut self.config.language, Value::text)?;
        if let Some(sound) = section.take("sound") {
            self.read_sound(sound)?;
        }
        if let Some(accessibility) = section.take("accessibility") {
            settings::read_accessibility(accessibility, &mut self.config.accessibility)?;
        }
        if let Some(keys) = section.take("keys") {
            self.config.keys.rebind(keys)?;
        }
        if let Some(themes) = section.take("themes") {
            named_entries(themes)?
                .into_iter()
                .try_for_each(|entry| self.read_theme(entry, defaults))?;
        }
        // A misspelt `themes` is the true cause of the unknown theme that would follow from it.
        section.finish()?;
        if let Some(name) = selected {
            let index = self.config.theme_index(&name.text()?);
            self.config.selected_theme = index.map_err(|error| name.mistake(error))?;
        }
        Ok(())
    }

    fn read_sound(&mut self, value: Value) -> Result<(), ConfigError> {
        let mut section = Section::new(value)?;
        section.read("volume", &mut self.config.sound.volume, |volume| volume.number(VOLUMES))?;
        section.read("muted", &mut self.config.sound.muted, Value::switch)?;
        for cue in Cue::ALL {
            self.want(section.take(cue.field()), FileKind::Sound(cue))?;
        }
        section.finish()
    }

    fn want(&mut self, path: Option<Value>, kind: FileKind) -> Result<(), ConfigError> {
        if let Some(value) = path {
            self.wanted.push(WantedFile { kind, path: file_path(value)?, line: value.line() });
        }
        Ok(())
    }

    fn read_level(&mut self, entry: Value) -> Result<(), ConfigError> {
        if let Ok(index) = self.config.level_index(entry.field()) {
            let spec = &mut self.config.levels[index].spec;
            *spec = level::read_spec(entry, Some(*spec))?;
        } else {
            let spec = level::read_spec(entry, None)?;
            self.config.levels.push(Level { name: entry.field().into(), spec });
        }
        Ok(())
    }

    fn read_theme(&mut self, entry: Value, defaults: &Config) -> Result<(), ConfigError> {
        let mut section = Section::new(entry)?;
        let built_in = defaults.theme_index(entry.field()).ok();
        let base = match (section.take("base"), built_in) {
            (Some(base), _) => defaults
                .theme_named(&base.text()?)
                .map_err(|error| base.mistake(format!("base must be a built-in theme; {error}")))?,
            (None, Some(index)) => &defaults.themes[index],
            (None, None) => {
                defaults.theme_named(DEFAULT_BASE).map_err(|error| entry.mistake(error))?
            }
        };
        let name = built_in.map_or(entry.field(), |index| &defaults.themes[index].name);
        let mut theme = Theme { name: name.into(), ..base.clone() };
        theme.restyle(&mut section)?;

        let index = built_in.unwrap_or(self.config.themes.len());
        self.want(section.take("sprites"), FileKind::Sprites { theme: index })?;
        self.want(section.take("font"), FileKind::Font { theme: index })?;
        match built_in {
            Some(index) => self.config.themes[index] = theme,
            None => self.config.themes.push(theme),
        }
        section.finish()
    }
}

fn file_path(value: Value) -> Result<String, ConfigError> {
    let path = value.text()?;
    // In "art\tiles.png", `\t` has become a tab.
    if path.contains(char::is_control) {
        return Err(value.mistake("write `/` or `\\\\` in place of `\\`"));
    }
    if path.trim().is_empty() {
        return Err(value.must_be("the name of a file"));
    }
    Ok(path)
}
