//! The custom board: three numbers, checked as they are typed.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Context, form_row, grid, heading, stepper};
use crate::app::action::{Action, Edit, Field};
use crate::app::art::Icon;
use crate::app::settings::Settings;
use crate::app::state::{Page, Phase, Step};
use crate::app::ui::{Adjustable, AutoFocus, Focusable, GAP, Skin, Tone, Type, column};
use crate::messages::{self, say};
use crate::rules::{Deal, MAX_SIDE, Rules, Size, Spec};
use crate::solver;

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(Step, edit_form.after(Phase::Route).before(Phase::Act));
}

#[derive(Resource)]
pub struct Form {
    /// By [`Field`]. Zero is an empty field.
    values: [u32; 3],
    /// The field in which a digit adds to the number instead of replacing it.
    typing: Option<Field>,
    /// The field that the keypad types into.
    selected: Field,
}

impl Default for Form {
    fn default() -> Self {
        Self { values: [20, 14, 45], typing: None, selected: Field::Width }
    }
}

impl Form {
    /// The board, or in words why it cannot be played.
    fn spec(&self, rules: &Rules) -> Result<Spec, String> {
        let [width, height, mines] = self.values;
        let spec = Spec::new(width, height, mines).map_err(|_| say!("custom-unplayable"))?;
        solver::check(&Deal::Random { spec, seed: 0 }, rules)
            .map_err(|refusal| messages::refusal(&refusal))?;
        Ok(spec)
    }

    /// The mines' range follows the sides, taken at their nearest allowed values.
    fn range(&self, field: Field, rules: &Rules) -> RangeInclusive<u32> {
        let side = |field: Field| self.values[field as usize].clamp(1, MAX_SIDE) as u8;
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

    fn edit(&mut self, field: Field, edit: Edit, rules: &Rules) {
        let (value, range) = (self.values[field as usize], self.range(field, rules));
        self.values[field as usize] = match edit {
            Edit::Select => value,
            Edit::Digit(digit) if self.typing != Some(field) => digit,
            Edit::Digit(digit) if value < 10_000 => value * 10 + digit,
            Edit::Digit(_) => value,
            Edit::Erase => value / 10,
            Edit::Add(by) => value.saturating_add_signed(by).min(*range.end()).max(1),
        };
        self.selected = field;
        self.typing = matches!(edit, Edit::Digit(_) | Edit::Erase).then_some(field);
    }
}

fn edit_form(mut actions: MessageMutator<Action>, mut form: ResMut<Form>, settings: Res<Settings>) {
    let rules = settings.rules();
    for action in actions.read() {
        match (*action, form.spec(&rules)) {
            (Action::Edit(field, edit), _) => form.edit(field, edit, &rules),
            (Action::Open(Page::Custom), _) => form.edit(Field::Width, Edit::Select, &rules),
            // The form may have changed since its button was built.
            (Action::PlayCustom, Ok(spec)) => *action = Action::Start(spec),
            _ => {}
        }
    }
}

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let (skin, form) = (&*context.skin, &*context.form);
    let (theme, rules) = (&skin.theme, context.settings.rules());
    sheet.spawn(heading(skin, say!("custom-title")));
    for (field, label) in [
        (Field::Width, say!("custom-width")),
        (Field::Height, say!("custom-height")),
        (Field::Mines, say!("custom-mines")),
    ] {
        let (value, range) = (form.values[field as usize], form.range(field, &rules));
        let (least, most) = (*range.start(), *range.end());
        let (limits, limits_ink, value_ink) = if range.contains(&value) {
            (say!("custom-range", least = least, most = most), theme.text_dim, theme.text)
        } else if range.is_empty() {
            (
                if form.values[..2] == [1, 1] { say!("custom-one-cell") } else { String::new() },
                theme.danger,
                theme.danger,
            )
        } else {
            (say!("custom-wrong", least = least, most = most), theme.danger, theme.danger)
        };
        let adjustable = Adjustable::Field(field);
        let number = skin.text(
            if value == 0 { "–".to_owned() } else { value.to_string() },
            Type::Heading,
            value_ink,
        );
        let node = Node { min_height: px(if context.is_squat() { 48 } else { 58 }), ..form_row() };
        sheet
            .spawn((
                skin.control(
                    &format!("{label}: {value}, {limits}"),
                    Action::Edit(field, Edit::Select),
                    Tone::Normal,
                    node,
                ),
                (adjustable, Focusable),
                children![
                    (
                        column(0.0),
                        children![
                            skin.text(label, Type::Body, theme.text),
                            skin.text(limits, Type::Small, limits_ink)
                        ]
                    ),
                    stepper(
                        skin,
                        [Icon::Minus, Icon::Plus],
                        move |by| adjustable.step(by),
                        number,
                        72.0
                    ),
                ],
            ))
            .insert_if(AutoFocus, || field == Field::Width);
    }
    if context.touch_screen.0 {
        keypad(sheet, skin, form.selected, if context.is_squat() { 11 } else { 6 });
    }
    let (note, tone) = match form.spec(&rules) {
        Ok(spec) => {
            let percent = 100.0 * f64::from(spec.mines()) / spec.size().area() as f64;
            (say!("custom-density", percent = messages::fixed(percent, 1)), Tone::Primary)
        }
        Err(reason) => (reason, Tone::Quiet),
    };
    let spaced = Node {
        margin: UiRect::vertical(px(GAP / 2.0)),
        align_self: AlignSelf::Center,
        ..default()
    };
    let note = (
        skin.text(note, Type::Small, theme.text_dim),
        spaced,
        TextLayout::justify(Justify::Center),
    );
    sheet.spawn((
        grid(if context.is_squat() { 2 } else { 1 }),
        children![note, skin.button(say!("play"), Action::PlayCustom, tone)],
    ));
}

/// A canvas cannot call up the phone's own keyboard.
fn keypad(sheet: &mut ChildSpawnerCommands, skin: &Skin, field: Field, columns: u16) {
    sheet.spawn(grid(columns)).with_children(|keys| {
        for digit in (1..10).chain([0]) {
            let press = Action::Edit(field, Edit::Digit(digit));
            keys.spawn(skin.button(digit.to_string(), press, Tone::Normal)).remove::<Focusable>();
        }
        keys.spawn(skin.icon_button(
            Icon::Erase,
            say!("erase"),
            Action::Edit(field, Edit::Erase),
            Tone::Normal,
        ));
    });
}
