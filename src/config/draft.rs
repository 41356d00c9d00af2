//! Reads a config in two steps, so that a browser can fetch the files that it names in between.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::io;
use std::sync::Arc;

use super::section::{Section, named_entries};
use super::syntax::Source;
use super::value::Value;
use super::{
    Accessibility, Animation, Config, ConfigError, Cue, Keys, Level, Routine, Sound, Theme,
};
use super::{BUILT_IN, CELL_SIZES, Sheet, SheetKind, VOLUMES};
use super::{built_in_art, font, level, settings, skin, sound};
use crate::rules::Rules;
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
    path: String,
    line: usize,
}

#[derive(Clone, Copy, Debug)]
enum FileKind {
    Sheet { theme: usize, kind: SheetKind },
    Skin { theme: usize },
    Font { theme: usize },
    Sound(Cue),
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
            if !built_in_art::is_named_by(&file.path) && !paths.contains(&file.path) {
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
        let (mut sheets, mut skins, mut fonts) = (HashMap::new(), HashMap::new(), HashMap::new());
        for WantedFile { kind, path, line } in &self.wanted {
            let mistake = |what: &str, cause: String| {
                let cause = format!("cannot use the {what} \"{path}\": {cause}");
                ConfigError::new(&self.name, Some(*line), cause)
            };
            let mut bytes = || {
                if built_in_art::is_named_by(path) {
                    return Err("only sheets are built in".to_owned());
                }
                read(path).map_err(|error| text_file::describe(&error).to_string())
            };
            match *kind {
                FileKind::Sheet { theme, kind } => {
                    let sheet = shared(&mut sheets, (path, kind), || {
                        built_in_art::sheet(kind, path)
                            .unwrap_or_else(|| Sheet::decode(kind, &bytes()?))
                            .map(Arc::new)
                    });
                    self.config.themes[theme].sheets[kind as usize] =
                        Some(sheet.map_err(|cause| mistake(kind.noun(), cause))?);
                }
                FileKind::Skin { theme } => {
                    let skin = shared(&mut skins, path, || {
                        skin::Skin::decode(&bytes()?).map_err(|error| error.to_string())
                    });
                    let skin = skin.map_err(|cause| mistake("skin", cause))?;
                    skin.dress(&mut self.config.themes[theme]);
                }
                FileKind::Font { theme } => {
                    let font = shared(&mut fonts, path, || {
                        bytes()
                            .and_then(|bytes| font::check_font(&bytes).map(|()| Arc::from(bytes)))
                    });
                    self.config.themes[theme].font =
                        Some(font.map_err(|cause| mistake("font", cause))?);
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
            routine: Routine::default(),
            language: String::new(),
            sound: Sound::default(),
            accessibility: Accessibility::default(),
            keys: Keys::default(),
            selected_theme: 0,
        };
        Self::over(&blank, "assets/config.ron", text.as_bytes())
            .and_then(|draft| draft.finish(|_| Err(io::ErrorKind::NotFound.into())))
            .expect("valid built-in config")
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
        if let Some(routine) = section.take("routine") {
            settings::read_routine(routine, &mut self.config.routine)?;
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
        let name = built_in.map_or(entry.field(), |index| &defaults.themes[index].name);
        let mut theme = Theme { name: name.into(), ..base.clone() };
        if skin.is_some() {
            skin::take_proportions(&mut theme);
        }
        theme.restyle(&mut section)?;

        let index = built_in.unwrap_or(self.config.themes.len());
        // The skin goes on first, so that a sheet beside it replaces that part of it.
        self.want(skin, FileKind::Skin { theme: index })?;
        for kind in SheetKind::ALL {
            self.want(section.take(kind.field()), FileKind::Sheet { theme: index, kind })?;
        }
        self.want(section.take("font"), FileKind::Font { theme: index })?;
        match built_in {
            Some(index) => self.config.themes[index] = theme,
            None => self.config.themes.push(theme),
        }
        section.finish()
    }
}

/// What `make` gives, made once for each key.
fn shared<K: Eq + Hash, V: Clone>(
    made: &mut HashMap<K, V>,
    key: K,
    make: impl FnOnce() -> Result<V, String>,
) -> Result<V, String> {
    Ok(match made.entry(key) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => entry.insert(make()?).clone(),
    })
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
