//! The built-in languages, and choosing one.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::locale;
use crate::data_file::DataFile;

pub const ENGLISH: &str = "en";

// `LANGUAGES`: one for each folder in `assets/messages`, as `build.rs` lists them.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static COMMAND_LINE_LANGUAGE: OnceLock<&str> = OnceLock::new();

pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// For the characters that the built-in font lacks.
    pub fonts: &'static [DataFile],
    messages: DataFile,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    const fn new(
        code: &'static str,
        name: &'static str,
        messages: DataFile,
        fonts: &'static [DataFile],
    ) -> Self {
        Self { code, name, fonts, messages, bundle: OnceLock::new() }
    }

    /// All that a window needs to show it.
    pub fn files(&self) -> impl Iterator<Item = &DataFile> {
        self.fonts.iter().chain([&self.messages])
    }

    /// Its name, or its code for as long as that cannot be drawn.
    pub fn drawable_name(&self) -> &'static str {
        let is_here = self.files().all(|file| file.bytes().is_some());
        if is_here || self.fonts.is_empty() { self.name } else { self.code }
    }

    pub(super) fn source(&self) -> Option<Cow<'_, str>> {
        self.messages.bytes().map(String::from_utf8_lossy)
    }

    pub(super) fn format(&self, name: &str, values: &FluentArgs) -> Option<String> {
        if self.bundle.get().is_none() {
            _ = self.bundle.set(self.parse()?);
        }
        let bundle = self.bundle.get()?;
        let pattern = bundle.get_message(name)?.value()?;
        Some(bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned())
    }

    /// A message that does not parse is left out, and so falls back to English.
    fn parse(&self) -> Option<FluentBundle<FluentResource>> {
        let messages = FluentResource::try_new(self.source()?.into_owned());
        let mut bundle = FluentBundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
        // Direction marks would show as boxes in terminals and in some fonts.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Some(bundle)
    }
}

/// In the order of their codes.
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

pub fn english() -> &'static Language {
    language_for(ENGLISH).expect("English is built in")
}

/// Without a code, or with an unknown one, the system or the browser chooses.
pub fn choose_language(code: Option<&str>) -> &'static Language {
    let chosen = code.and_then(language_for).or_else(|| first_known(&locale::preferred()));
    chosen.unwrap_or_else(english)
}

/// Settles the language of all that the process prints, on any thread. Only the first call counts.
pub fn set_command_line_language(code: Option<&str>) {
    COMMAND_LINE_LANGUAGE.get_or_init(|| choose_language(code).code);
}

pub(super) fn command_line_language() -> &'static str {
    COMMAND_LINE_LANGUAGE.get().unwrap_or(&ENGLISH)
}

/// The language that serves a locale, such as `pt-BR` or `uk_UA.UTF-8`.
pub fn language_for(locale: &str) -> Option<&'static Language> {
    let tag = locale.split(['.', '@']).next()?.replace('_', "-");
    if matches!(tag.as_str(), "C" | "POSIX") {
        return Some(english());
    }
    let known = |tag: &str| LANGUAGES.iter().find(|it| it.code.eq_ignore_ascii_case(tag));
    known(&tag).or_else(|| known(tag.split('-').next()?))
}

fn first_known(locales: &[String]) -> Option<&'static Language> {
    locales.iter().find_map(|locale| language_for(locale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language_however_it_is_spelt() {
        let code_for = |locale| language_for(locale).map(|language| language.code);
        let found = ["pt-BR", "uk_UA.UTF-8", "pl_PL@euro", "RU", "zh-Hans-CN", "C.UTF-8", "POSIX"];
        assert_eq!(found.map(code_for), ["pt", "uk", "pl", "ru", "zh", "en", "en"].map(Some));
        assert_eq!(["", "-", "tlh", "rus"].map(code_for), [None; 4]);
    }

    #[test]
    fn the_first_known_preference_wins() {
        assert_eq!(first_known(&["tlh", "uk-UA", "ru"].map(String::from)).unwrap().code, "uk");
        assert_eq!(first_known(&["C", "ru-RU"].map(String::from)).unwrap().code, "en");
    }

    #[test]
    fn a_language_that_has_not_arrived_has_no_words_and_goes_by_its_code() {
        static FONTS: [DataFile; 1] = [DataFile::new("fonts/ja-bold.otf", None)];
        let awaited = Language::new("ja", "日本語", DataFile::new("messages/ja.ftl", None), &FONTS);
        assert_eq!(awaited.format("settings", &FluentArgs::new()), None);
        assert_eq!(awaited.drawable_name(), "ja");
        assert_eq!(language_for("ja").unwrap().drawable_name(), "日本語");
    }

    #[test]
    fn a_phrase_from_another_thread_is_worded_in_any_language() {
        let phrase = std::thread::spawn(|| crate::messages::say!("settings")).join().unwrap();
        assert_eq!(["pl", "en"].map(|code| phrase.worded(code)), ["Ustawienia", "Settings"]);
    }
}
