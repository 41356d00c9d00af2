//! The built-in languages, and choosing one.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::locale;

pub const ENGLISH: &str = "en";

/// The code and text of each folder in `assets/messages`, as `build.rs` lists them.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| FILES.iter().map(|&(code, source)| Language::new(code, source)).collect());

static COMMAND_LINE_LANGUAGE: OnceLock<&str> = OnceLock::new();

pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: String,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    fn new(code: &'static str, source: &'static str) -> Self {
        // Read as a plain line, so that listing the languages parses none of them.
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        Self { code, name: name.unwrap_or(code).to_owned(), source, bundle: OnceLock::new() }
    }

    pub(super) fn format(&self, name: &str, values: &FluentArgs) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.parse());
        let pattern = bundle.get_message(name)?.value()?;
        Some(bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned())
    }

    /// A message that does not parse is left out, and so falls back to English.
    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
        // Direction marks would show as boxes in terminals and in some fonts.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(self.source.to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        bundle
    }
}

/// In the order of their codes.
pub fn languages() -> &'static [Language] {
    &LANGUAGES
}

/// Without a code, or with an unknown one, the system or the browser chooses.
pub fn choose_language(code: Option<&str>) -> &'static str {
    code.and_then(language_for).or_else(|| first_known(&locale::preferred())).unwrap_or(ENGLISH)
}

/// Settles the language of all that the process prints, on any thread. Only the first call counts.
pub fn set_command_line_language(code: Option<&str>) {
    COMMAND_LINE_LANGUAGE.get_or_init(|| choose_language(code));
}

pub(super) fn command_line_language() -> &'static str {
    COMMAND_LINE_LANGUAGE.get().unwrap_or(&ENGLISH)
}

/// The code of the language that serves a locale, such as `pt-BR` or `uk_UA.UTF-8`.
pub fn language_for(locale: &str) -> Option<&'static str> {
    let tag = locale.split(['.', '@']).next()?.replace('_', "-");
    if matches!(tag.as_str(), "C" | "POSIX") {
        return Some(ENGLISH);
    }
    let known = |tag: &str| FILES.iter().map(|file| file.0).find(|c| c.eq_ignore_ascii_case(tag));
    known(&tag).or_else(|| known(tag.split('-').next()?))
}

fn first_known(locales: &[String]) -> Option<&'static str> {
    locales.iter().find_map(|locale| language_for(locale))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language_however_it_is_spelt() {
        let found = ["pt-BR", "uk_UA.UTF-8", "pl_PL@euro", "RU", "C.UTF-8", "POSIX"];
        assert_eq!(found.map(language_for), ["pt", "uk", "pl", "ru", "en", "en"].map(Some));
        assert_eq!(["", "-", "tlh", "rus"].map(language_for), [None; 4]);
    }

    #[test]
    fn the_first_known_preference_wins() {
        assert_eq!(first_known(&["tlh", "uk-UA", "ru"].map(String::from)), Some("uk"));
        assert_eq!(first_known(&["C", "ru-RU"].map(String::from)), Some("en"));
    }

    #[test]
    fn a_phrase_from_another_thread_is_worded_in_any_language() {
        let phrase = std::thread::spawn(|| crate::messages::say!("settings")).join().unwrap();
        assert_eq!(["pl", "en"].map(|code| phrase.worded(code)), ["Ustawienia", "Settings"]);
    }
}
