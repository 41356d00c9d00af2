//! What each key means, and the shortcuts that work on every screen.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use winit::keyboard::ModifiersState;

use super::Route;
use super::double_press::DoublePress;
use crate::app::game::{AidsOffered, Import, Shortcut};
use crate::app::platform::IS_WEB;
use crate::app::services::{
    Actions, Adjust, CellsTake, Incoming, Mode, Navigate, Page, Pages, Settings, Step,
};
use crate::app::ui::{Controls, DismissNotice, Focus, Keyed};
use crate::config::{KeyCommand, Keys, Setting};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>()
        .add_systems(Step, (read_key, run_shortcut).chain().in_set(Route::Keys));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// With y pointing down.
    Arrow(IVec2),
    Tab,
    Confirm,
    Escape,
    Erase,
    /// Into the field that has the focus, or the cell of a drawn position.
    Typed(char),
    Flag,
    Chord,
    Why,
    Zoom(i32),
    Help,
    Paste,
    Fit,
    Mute,
    Anywhere(Shortcut),
    /// Means this on the board and nothing in a menu.
    OnBoard(Shortcut),
}

/// The keyboard as of this step. `ButtonInput` would tell only how the frame ends.
#[derive(Resource, Default)]
pub struct Keyboard {
    pub stroke: Option<Stroke>,
    pub modifiers: ModifiersState,
}

impl Keyboard {
    pub fn shift(&self) -> bool {
        self.modifiers.shift_key()
    }

    /// Ctrl, or a Mac's Command.
    pub fn control(&self) -> bool {
        self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER)
    }
}

fn modifier(key: &Key) -> Option<ModifiersState> {
    match key {
        Key::Shift => Some(ModifiersState::SHIFT),
        Key::Control => Some(ModifiersState::CONTROL),
        Key::Alt => Some(ModifiersState::ALT),
        Key::Super | Key::Meta => Some(ModifiersState::SUPER),
        _ => None,
    }
}

fn read_key(
    settings: Res<Settings>,
    pages: Res<Pages>,
    incoming: Res<Incoming>,
    controls: Controls,
    focus: Res<Focus>,
    mode: Res<Mode>,
    aids: AidsOffered,
    mut double_press: DoublePress,
    mut keyboard: ResMut<Keyboard>,
) {
    keyboard.stroke = None;
    let key = match &incoming.0 {
        Some(WindowEvent::WindowFocused(event)) if !event.focused => {
            return keyboard.modifiers = default();
        }
        Some(WindowEvent::KeyboardInput(key)) => key,
        _ => return,
    };
    if let Some(modifier) = modifier(&key.logical_key) {
        return keyboard.modifiers.set(modifier, key.state.is_pressed());
    }
    let typed = match &key.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    };
    let is_typing = || {
        controls
            .focused(&focus)
            .and_then(|control| controls.type_into(control, Keyed::Arrive))
            .is_some()
    };
    let is_drawing = !pages.is_open() && mode.cells == CellsTake::Drawing;
    let meaning = match typed {
        // Combinations with Alt or Ctrl belong to the desktop or the browser, but for copy, undo and
        // paste, of which a page hears by itself.
        _ if !key.state.is_pressed() || keyboard.modifiers.alt_key() => None,
        _ if keyboard.control() => match typed.and_then(|typed| latin(typed, key.key_code)) {
            Some('v') if !IS_WEB => Some(Stroke::Paste),
            Some('c') => Some(Stroke::OnBoard(Shortcut::Copy)),
            Some('z') => Some(Stroke::OnBoard(Shortcut::Undo)),
            _ => None,
        },
        Some(typed) if is_typing() => Some(Stroke::Typed(typed)),
        Some(digit @ '0'..='8') if is_drawing => Some(Stroke::Typed(digit)),
        None if is_drawing && matches!(key.logical_key, Key::Backspace | Key::Delete) => {
            Some(Stroke::Erase)
        }
        _ => stroke(key, &settings.config.keys, pages.is_open()),
    };
    keyboard.stroke = meaning.filter(|&stroke| match stroke {
        Stroke::Arrow(_) | Stroke::Tab | Stroke::Erase | Stroke::Zoom(_) if key.repeat => true,
        _ if key.repeat => false,
        Stroke::Why | Stroke::OnBoard(Shortcut::Hint | Shortcut::Odds | Shortcut::MayGuess)
            if !aids.now() =>
        {
            false
        }
        Stroke::Confirm => double_press.admits_confirm(),
        _ => {
            double_press.note_other_key(matches!(
                stroke,
                Stroke::Anywhere(_) | Stroke::OnBoard(Shortcut::Level(_))
            ));
            true
        }
    });
}

/// Menus keep their usual keys however the board's are bound.
fn stroke(key: &KeyboardInput, keys: &Keys, in_menu: bool) -> Option<Stroke> {
    let name = match &key.logical_key {
        Key::Character(text) => latin(text.chars().next()?, key.key_code)?.to_string(),
        named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
    };
    let usual = match name.as_str() {
        "Up" => Some(Stroke::Arrow(IVec2::NEG_Y)),
        "Down" => Some(Stroke::Arrow(IVec2::Y)),
        "Left" => Some(Stroke::Arrow(IVec2::NEG_X)),
        "Right" => Some(Stroke::Arrow(IVec2::X)),
        "Tab" => Some(Stroke::Tab),
        "Enter" | "Space" => Some(Stroke::Confirm),
        "Escape" => Some(Stroke::Escape),
        "Backspace" | "Delete" => Some(Stroke::Erase),
        _ => None,
    };
    usual.filter(|_| in_menu).or_else(|| keys.command(&name).map(bound))
}

fn bound(command: KeyCommand) -> Stroke {
    match command {
        KeyCommand::Up => Stroke::Arrow(IVec2::NEG_Y),
        KeyCommand::Down => Stroke::Arrow(IVec2::Y),
        KeyCommand::Left => Stroke::Arrow(IVec2::NEG_X),
        KeyCommand::Right => Stroke::Arrow(IVec2::X),
        KeyCommand::Open => Stroke::Confirm,
        KeyCommand::Flag => Stroke::Flag,
        KeyCommand::Chord => Stroke::Chord,
        KeyCommand::Menu => Stroke::Escape,
        KeyCommand::Help => Stroke::Help,
        KeyCommand::ZoomIn => Stroke::Zoom(1),
        KeyCommand::ZoomOut => Stroke::Zoom(-1),
        KeyCommand::Fit => Stroke::Fit,
        KeyCommand::Hint => Stroke::OnBoard(Shortcut::Hint),
        KeyCommand::Why => Stroke::Why,
        KeyCommand::MayGuess => Stroke::OnBoard(Shortcut::MayGuess),
        KeyCommand::StepBack => Stroke::OnBoard(Shortcut::ProofStep(-1)),
        KeyCommand::StepOn => Stroke::OnBoard(Shortcut::ProofStep(1)),
        KeyCommand::Odds => Stroke::OnBoard(Shortcut::Odds),
        KeyCommand::Pencil => Stroke::OnBoard(Shortcut::Pencil),
        KeyCommand::Tint => Stroke::OnBoard(Shortcut::Tint),
        KeyCommand::Wipe => Stroke::OnBoard(Shortcut::Wipe),
        KeyCommand::Undo => Stroke::OnBoard(Shortcut::Undo),
        KeyCommand::XRay => Stroke::OnBoard(Shortcut::XRay),
        KeyCommand::Coordinates => Stroke::OnBoard(Shortcut::Coordinates),
        KeyCommand::NewGame => Stroke::Anywhere(Shortcut::NewGame),
        KeyCommand::SameBoard => Stroke::Anywhere(Shortcut::SameBoard),
        KeyCommand::Level1 => Stroke::OnBoard(Shortcut::Level(0)),
        KeyCommand::Level2 => Stroke::OnBoard(Shortcut::Level(1)),
        KeyCommand::Level3 => Stroke::OnBoard(Shortcut::Level(2)),
        KeyCommand::Mute => Stroke::Mute,
    }
}

/// The character typed, or on a layout without Latin letters the one at that place on a US keyboard.
fn latin(typed: char, place: KeyCode) -> Option<char> {
    if typed.is_ascii() {
        return Some(typed.to_ascii_lowercase());
    }
    format!("{place:?}").strip_prefix("Key")?.to_ascii_lowercase().parse().ok()
}

fn run_shortcut(keyboard: Res<Keyboard>, pages: Res<Pages>, mut actions: ResMut<Actions>) {
    match keyboard.stroke {
        Some(Stroke::OnBoard(shortcut)) if !pages.is_open() => actions.push(shortcut),
        Some(Stroke::OnBoard(level @ Shortcut::Level(_))) if pages.top() == Some(Page::Title) => {
            actions.push(level)
        }
        Some(Stroke::Anywhere(shortcut)) => actions.push(shortcut),
        Some(Stroke::Paste) => actions.push(Import::Clipboard),
        Some(Stroke::Mute) => actions.push(Adjust(Setting::named("muted"), 1)),
        Some(Stroke::Help) if pages.top() == Some(Page::Help) => actions.push(Navigate::Back),
        Some(Stroke::Help) => actions.push(Navigate::To(Page::Help)),
        Some(Stroke::Escape) => {
            actions.push(DismissNotice);
            actions.push(if pages.is_open() { Navigate::Back } else { Navigate::To(Page::Pause) });
        }
        _ => {}
    }
}
