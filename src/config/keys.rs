//! The `keys` section: which key gives which command.

use strum::{IntoStaticStr, VariantArray};

use super::ConfigError;
use super::section::Section;
use super::value::ConfigValue;

/// Beside F1 to F12.
const NAMED_KEYS: &str = "Space, Enter, Escape, Tab, Backspace, Delete, Insert, Home, End, \
    PageUp, PageDown, Up, Down, Left, Right";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum KeyCommand {
    Up,
    Down,
    Left,
    Right,
    Open,
    Flag,
    Chord,
    Hint,
    Why,
    StepBack,
    StepOn,
    Odds,
    MayGuess,
    Pencil,
    Tint,
    Wipe,
    Undo,
    NewGame,
    SameBoard,
    #[strum(serialize = "level_1")]
    Level1,
    #[strum(serialize = "level_2")]
    Level2,
    #[strum(serialize = "level_3")]
    Level3,
    Menu,
    Help,
    ZoomIn,
    ZoomOut,
    Fit,
    XRay,
    Coordinates,
    Mute,
}

/// Each key has at most one command.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(Vec<(String, KeyCommand)>);

impl Keys {
    /// `key` is one ASCII character or a name such as "Space" or "F2", in either case.
    pub fn command(&self, key: &str) -> Option<KeyCommand> {
        self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|&(_, command)| command)
    }

    /// The first key of each command, then the second, as in `[[Up, Down], [W, S]]`.
    pub fn sets(&self, commands: &[KeyCommand]) -> Vec<Vec<&str>> {
        let key = |command, rank| self.0.iter().filter(|(_, bound)| *bound == command).nth(rank);
        let set = |rank| {
            let keys = commands.iter().filter_map(|&command| key(command, rank));
            keys.map(|(name, _)| name.as_str()).collect::<Vec<_>>()
        };
        (0..).map(set).take_while(|set| !set.is_empty()).collect()
    }

    /// A command that `section` lists loses its old keys, and a key its old command.
    pub(super) fn rebind(&mut self, section: &mut Section) -> Result<(), ConfigError> {
        let mut given: Vec<(String, ConfigValue)> = Vec::new();
        for &command in KeyCommand::VARIANTS {
            let Some(list) = section.take(command.into()) else { continue };
            let keys = list
                .list()
                .ok_or_else(|| list.must_be("keys in square brackets, as in [\"F\"]"))?;
            self.0.retain(|(_, bound)| *bound != command);
            for key in keys {
                let name = key_name(key)?;
                if let Some((_, other)) = given.iter().find(|(other, _)| *other == name) {
                    return Err(bound_twice(&name, *other, key));
                }
                self.0.retain(|(bound, _)| *bound != name);
                self.0.push((name.clone(), command));
                given.push((name, key));
            }
        }
        Ok(())
    }
}

fn key_name(value: ConfigValue) -> Result<String, ConfigError> {
    let text = value.text()?;
    if matches!(text.as_bytes(), [character] if character.is_ascii_graphic()) {
        return Ok(text.to_ascii_uppercase());
    }
    let function_keys = (1..=12).map(|number| format!("F{number}"));
    let mut names = NAMED_KEYS.split(", ").map(String::from).chain(function_keys);
    let name = names.find(|name| name.eq_ignore_ascii_case(&text));
    name.ok_or_else(|| value.must_be(format!("one ASCII character, {NAMED_KEYS} or F1 to F12")))
}

fn bound_twice(name: &str, one: ConfigValue, other: ConfigValue) -> ConfigError {
    let (first, second) = if one.line() <= other.line() { (one, other) } else { (other, one) };
    let (field, line) = (first.field, first.line());
    second.mistake(format!("the key \"{name}\" is bound twice: first to {field} on line {line}"))
}
