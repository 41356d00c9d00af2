//! Three whole numbers that are typed, stepped, or tapped in on a keypad.

use bevy::prelude::*;

use super::{
    Adjustable, AutoFocus, Focusable, Keyed, Tone, Type, Typed, Ui, centred, form_row, grid, rest,
    spoken_value,
};
use crate::app::art::Icon;
use crate::app::services::{IntoAction, Screen};
use crate::messages::{Phrase, say};

/// The characters that a field holds: enough for the most mines.
const LONGEST: usize = 5;

#[derive(Default)]
pub struct NumberForm {
    /// As typed, so that "-5" or "2.5" is refused and not read as another number.
    texts: [String; 3],
    /// The field that the keypad types into.
    selected: usize,
    /// A character adds to that field, instead of replacing what it holds.
    typing: bool,
}

/// To the field with this index.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Key(usize, Keyed),
    Add(usize, i32),
}

/// The line under a field's name.
pub enum FieldNote {
    Right(Phrase),
    Wrong(Phrase),
}

impl Edit {
    pub fn field(self) -> usize {
        let (Self::Key(field, _) | Self::Add(field, _)) = self;
        field
    }
}

impl NumberForm {
    pub fn new(values: [Option<u32>; 3]) -> Self {
        Self {
            texts: values.map(|value| value.map(|value| value.to_string()).unwrap_or_default()),
            ..default()
        }
    }

    /// `None` for what is no whole number.
    pub fn value(&self, field: usize) -> Option<u32> {
        self.texts[field].parse().ok()
    }

    pub fn is_empty(&self, field: usize) -> bool {
        self.texts[field].is_empty()
    }

    /// A step stays between 1 and `most`.
    pub fn edit(&mut self, edit: Edit, most: u32) {
        let (field, value) = (edit.field(), self.value(edit.field()).unwrap_or(0));
        let (text, is_typing) = (&mut self.texts[field], self.typing && self.selected == field);
        match edit {
            // A stray letter leaves the number alone.
            Edit::Key(_, Keyed::Character(typed)) if typed.is_alphabetic() && !is_typing => return,
            Edit::Key(_, Keyed::Character(typed)) if !is_typing => *text = typed.into(),
            Edit::Key(_, Keyed::Character(typed)) if text.chars().count() < LONGEST => {
                text.push(typed)
            }
            Edit::Key(_, Keyed::Erase) => _ = text.pop(),
            Edit::Key(..) => {}
            Edit::Add(_, by) => {
                *text = value.saturating_add_signed(by).min(most).max(1).to_string()
            }
        }
        self.selected = field;
        // A number that can take no more digits is selected, so that the next one begins anew.
        let is_full =
            self.value(field).is_some() && self.texts[field].len() >= most.to_string().len();
        self.typing = match edit {
            Edit::Key(_, Keyed::Character(_)) => !is_full,
            Edit::Key(_, key) => key == Keyed::Erase,
            Edit::Add(..) => false,
        };
    }
}

impl Ui<'_> {
    /// `event` makes an edit into the action of the form's owner.
    pub fn number_field<A: IntoAction + 'static>(
        &mut self,
        form: &NumberForm,
        field: usize,
        label: Phrase,
        note: FieldNote,
        event: fn(Edit) -> A,
    ) {
        let theme = &self.skin.theme;
        let (note, note_ink, value_ink) = match note {
            FieldNote::Right(note) => (note, theme.text_dim, theme.text),
            FieldNote::Wrong(note) => (note, theme.danger, theme.danger),
        };
        let number = Phrase::from(if form.is_empty(field) { "–" } else { &form.texts[field] });
        let spoken = spoken_value(&label, Phrase::join(", ", [number.clone(), note.clone()]));
        let steps = Adjustable::new(|by| event(Edit::Add(field, by)));
        let typed = Typed(Box::new(move |key| event(Edit::Key(field, key)).into_action()));
        let mut row = self.control(
            &spoken,
            event(Edit::Key(field, Keyed::Arrive)),
            Tone::Normal,
            Node { min_height: px(52), ..form_row() },
        );
        let mut words = row.add(rest(0.0));
        words.text(label, Type::Body, theme.text);
        words.text(note, Type::Small, note_ink);
        row.stepper([Icon::Minus, Icon::Plus], &steps, 72.0, |middle| {
            // What a digit would replace is selected, and a caret shows where one would be added.
            let (is_current, accent) =
                (form.selected == field, BackgroundColor(theme.accent.into()));
            let is_selected = is_current && !form.typing;
            middle
                .add(Node { padding: UiRect::horizontal(px(2)), ..default() })
                .with_if(is_selected, (Name::new("Selection"), accent))
                .text(
                    number,
                    Type::Headline,
                    if is_selected { theme.on_accent } else { value_ink },
                );
            let caret =
                (Name::new("Caret"), Node { width: px(2), height: px(24), ..default() }, accent);
            (is_current && form.typing).then(|| middle.add(caret));
        });
        row.with((steps, typed, Focusable)).with_if(field == 0, AutoFocus);
    }

    /// Only for fingers: a canvas cannot call up the phone's own keyboard.
    pub fn keypad<A: IntoAction>(
        &mut self,
        form: &NumberForm,
        screen: Screen,
        event: fn(Edit) -> A,
    ) {
        if !screen.is_touched {
            return;
        }
        let (ink, key) = (self.skin.theme.text, |key| event(Edit::Key(form.selected, key)));
        let mut keys = self.add(grid(if screen.size.x >= 340.0 { 6 } else { 4 }));
        for digit in "1234567890".chars() {
            let label = Phrase::from(digit.to_string());
            keys.control(&label, key(Keyed::Character(digit)), Tone::Normal, centred()).text(
                label,
                Type::Strong,
                ink,
            );
        }
        keys.icon_button(Icon::Erase, say!("erase"), key(Keyed::Erase), Tone::Normal);
    }
}
