//! The custom board: three numbers, checked as they are typed.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::{Actions, IntoAction, Navigate, Page, Settings};
use crate::app::modes::StartGame;
use crate::app::ui::{
    AddPage, Adjustable, AutoFocus, Focusable, GAP, Keyed, Sheet, Tone, Type, Typed, Ui, centred,
    form_row, grid, rest, spoken_value,
};
use crate::messages::{self, Phrase, say};
use crate::rules::{Deal, MAX_SIDE, Rules, Size, Spec};
use crate::solver;

/// The characters that a field holds: enough for the most mines.
const LONGEST: usize = 5;

pub const CUSTOM: Page = Page("Custom");

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_page(CUSTOM, build)
        .rebuild_pages_on::<Form>()
        .add_observer(edit_form)
        .add_observer(select_first_field);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Width,
    Height,
    Mines,
}

#[derive(Event, Clone, Copy, PartialEq)]
enum Edit {
    Key(Field, Keyed),
    Add(Field, i32),
}

#[derive(Resource)]
struct Form {
    /// By [`Field`], as typed, so that "-5" or "2.5" is refused and not read as another number.
    texts: [String; 3],
    /// The field in which a digit adds to the number instead of replacing it.
    typing: Option<Field>,
    /// The field that the keypad types into.
    selected: Field,
}

impl Default for Form {
    fn default() -> Self {
        Self { texts: ["20", "14", "45"].map(String::from), typing: None, selected: Field::Width }
    }
}

impl Form {
    /// Zero for what is no whole number.
    fn value(&self, field: Field) -> u32 {
        self.texts[field as usize].parse().unwrap_or(0)
    }

    /// The board, or in words why it cannot be played.
    fn spec(&self, rules: &Rules) -> Result<Spec, Phrase> {
        let [width, height, mines] =
            [Field::Width, Field::Height, Field::Mines].map(|field| self.value(field));
        let spec = Spec::new(width, height, mines).map_err(|_| say!("custom-unplayable"))?;
        solver::check(&Deal::Random { spec, seed: 0 }, rules)
            .map_err(|refusal| messages::refusal(&refusal))?;
        Ok(spec)
    }

    /// The mines' range follows the sides, taken at their nearest allowed values.
    fn range(&self, field: Field, rules: &Rules) -> RangeInclusive<u32> {
        let side = |field: Field| self.value(field).clamp(1, MAX_SIDE) as u8;
        match field {
            Field::Mines => {
                1..=solver::most_mines(
                    Size { width: side(Field::Width), height: side(Field::Height) },
                    rules,
                )
            }
            Field::Width | Field::Height => 1..=MAX_SIDE,
        }
    }

    fn edit(&mut self, edit: Edit, rules: &Rules) {
        let (Edit::Key(field, _) | Edit::Add(field, _)) = edit;
        let (value, most) = (self.value(field), *self.range(field, rules).end());
        let (text, is_typing) = (&mut self.texts[field as usize], self.typing == Some(field));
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
        self.typing =
            matches!(edit, Edit::Key(_, Keyed::Character(_) | Keyed::Erase)).then_some(field);
    }
}

fn select_first_field(navigate: On<Navigate>, mut form: ResMut<Form>) {
    if *navigate == Navigate::To(CUSTOM) {
        (form.selected, form.typing) = (Field::Width, None);
    }
}

fn edit_form(
    edit: On<Edit>,
    mut form: ResMut<Form>,
    settings: Res<Settings>,
    mut actions: ResMut<Actions>,
) {
    match *edit {
        // The form may have changed since its button was built.
        Edit::Key(_, Keyed::Confirm) => actions.extend(form.spec(&settings.rules()).map(StartGame)),
        edit => form.edit(edit, &settings.rules()),
    }
}

fn build(mut sheet: Sheet, form: Res<Form>, settings: Res<Settings>) {
    let (mut page, screen) = sheet.open();
    let (rules, squat) = (settings.rules(), screen.is_squat());
    page.heading(say!("custom-title"));
    for (field, label) in [
        (Field::Width, say!("custom-width")),
        (Field::Height, say!("custom-height")),
        (Field::Mines, say!("custom-mines")),
    ] {
        field_row(&mut page, &form, field, label, &rules, if squat { 48.0 } else { 58.0 });
    }
    if screen.is_touched {
        keypad(
            &mut page,
            form.selected,
            if screen.size.x >= 620.0 && squat {
                11
            } else if screen.size.x >= 340.0 {
                6
            } else {
                4
            },
        );
    }
    let (note, tone) = match form.spec(&rules) {
        Ok(spec) => {
            let percent = 100.0 * f64::from(spec.mines()) / spec.size().area() as f64;
            (say!("custom-density", percent = messages::fixed(percent, 1)), Tone::Primary)
        }
        Err(reason) => (reason, Tone::Quiet),
    };
    let mut foot = page.add(grid(if squat { 2 } else { 1 }));
    let spaced = Node {
        margin: UiRect::vertical(px(GAP / 2.0)),
        align_self: AlignSelf::Center,
        ..default()
    };
    foot.note(note).centre_text().with(spaced);
    foot.button(say!("play"), Edit::Key(Field::Width, Keyed::Confirm), tone);
}

fn field_row(page: &mut Ui, form: &Form, field: Field, label: Phrase, rules: &Rules, height: f32) {
    let theme = &page.skin.theme;
    let (value, range) = (form.value(field), form.range(field, rules));
    let (least, most) = (*range.start(), *range.end());
    let (limits_ink, value_ink) = if range.contains(&value) {
        (theme.text_dim, theme.text)
    } else {
        (theme.danger, theme.danger)
    };
    let limits = match range.contains(&value) {
        true => say!("custom-range", least = least, most = most),
        false if !range.is_empty() => say!("custom-wrong", least = least, most = most),
        false if form.texts[..2] == ["1", "1"] => say!("custom-one-cell"),
        false => "".into(),
    };
    let text = form.texts[field as usize].as_str();
    let number = Phrase::from(if text.is_empty() { "–" } else { text });
    let spoken = spoken_value(&label, Phrase::join(", ", [number.clone(), limits.clone()]));
    let steps = Adjustable::new(|by| Edit::Add(field, by));
    let typed = Typed(Box::new(move |key| Edit::Key(field, key).into_action()));
    let node = Node { min_height: px(height), ..form_row() };
    let mut row = page.control(&spoken, Edit::Key(field, Keyed::Arrive), Tone::Normal, node);
    let mut words = row.add(rest(0.0));
    words.text(label, Type::Body, theme.text);
    words.text(limits, Type::Small, limits_ink);
    row.stepper([Icon::Minus, Icon::Plus], &steps, (number, Type::Heading, value_ink), 56.0);
    row.with((steps, typed, Focusable)).with_if(field == Field::Width, AutoFocus);
}

/// A canvas cannot call up the phone's own keyboard.
fn keypad(page: &mut Ui, field: Field, columns: u16) {
    let ink = page.skin.theme.text;
    let mut keys = page.add(grid(columns));
    for digit in "1234567890".chars() {
        let label = Phrase::from(digit.to_string());
        keys.control(&label, Edit::Key(field, Keyed::Character(digit)), Tone::Normal, centred())
            .text(label, Type::Strong, ink);
    }
    keys.icon_button(Icon::Erase, say!("erase"), Edit::Key(field, Keyed::Erase), Tone::Normal);
}
