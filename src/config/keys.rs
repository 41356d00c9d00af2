//! The `keys` section: which key gives which command.

use super::ConfigError;
use super::section::Section;
use super::value::Value;

const NAMED_KEYS: [&str; 27] = [
    "Space",
    "Enter",
    "Escape",
    "Tab",
    "Backspace",
    "Delete",
    "Insert",
    "Home",
    "End",
    "PageUp",
    "PageDown",
    "Up",
    "Down",
    "Left",
    "Right",
    "F1",
    "F2",
    "F3",
    "F4",
    "F5",
    "F6",
    "F7",
    "F8",
    "F9",
    "F10",
    "F11",
    "F12",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Undo,
    NewGame,
    SameBoard,
    /// By its place among the levels, from 0.
    Level(usize),
    Menu,
    Help,
    ZoomIn,
    ZoomOut,
    Fit,
    XRay,
    Coordinates,
    Mute,
}

const FIELDS: [(&str, KeyCommand); 27] = [
    ("up", KeyCommand::Up),
    ("down", KeyCommand::Down),
    ("left", KeyCommand::Left),
    ("right", KeyCommand::Right),
    ("open", KeyCommand::Open),
    ("flag", KeyCommand::Flag),
    ("chord", KeyCommand::Chord),
    ("hint", KeyCommand::Hint),
    ("why", KeyCommand::Why),
    ("step_back", KeyCommand::StepBack),
    ("step_on", KeyCommand::StepOn),
    ("odds", KeyCommand::Odds),
    ("may_guess", KeyCommand::MayGuess),
    ("undo", KeyCommand::Undo),
    ("new_game", KeyCommand::NewGame),
    ("same_board", KeyCommand::SameBoard),
    ("level_1", KeyCommand::Level(0)),
    ("level_2", KeyCommand::Level(1)),
    ("level_3", KeyCommand::Level(2)),
    ("menu", KeyCommand::Menu),
    ("help", KeyCommand::Help),
    ("zoom_in", KeyCommand::ZoomIn),
    ("zoom_out", KeyCommand::ZoomOut),
    ("fit", KeyCommand::Fit),
    ("x_ray", KeyCommand::XRay),
    ("coordinates", KeyCommand::Coordinates),
    ("mute", KeyCommand::Mute),
];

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

    /// A command that `value` lists loses its old keys, and a key its old command.
    pub(super) fn rebind(&mut self, value: Value) -> Result<(), ConfigError> {
        let mut section = Section::new(value)?;
        let mut given: Vec<(String, Value)> = Vec::new();
        for (field, command) in FIELDS {
            let Some(list) = section.take(field) else { continue };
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
        section.finish()
    }
}

fn key_name(value: Value) -> Result<String, ConfigError> {
    let text = value.text()?;
    if matches!(text.as_bytes(), [character] if character.is_ascii_graphic()) {
        return Ok(text.to_ascii_uppercase());
    }
    match NAMED_KEYS.into_iter().find(|name| name.eq_ignore_ascii_case(&text)) {
        Some(name) => Ok(name.into()),
        None => {
            let words: Vec<_> = NAMED_KEYS.into_iter().take_while(|&name| name != "F1").collect();
            Err(value.must_be(format!("one ASCII character, {} or F1 to F12", words.join(", "))))
        }
    }
}

fn bound_twice(name: &str, one: Value, other: Value) -> ConfigError {
    let (first, second) = if one.line() <= other.line() { (one, other) } else { (other, one) };
    let (field, line) = (first.field(), first.line());
    second.mistake(format!("the key \"{name}\" is bound twice: first to {field} on line {line}"))
}
