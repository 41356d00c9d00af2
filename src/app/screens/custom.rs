//! The custom board: three numbers, checked as they are typed.

use bevy::prelude::*;

use crate::app::game::StartGame;
use crate::app::services::{Actions, Navigate, Page, Settings};
use crate::app::ui::{AddPage, Edit, FieldNote, Keyed, NumberForm, Sheet, Tone};
use crate::messages::{self, Phrase, say};
use crate::rules::{Deal, MAX_SIDE, Rules, Size, Spec};
use crate::solver;

const MINES: usize = 2;

pub fn plugin(app: &mut App) {
    app.insert_resource(BoardForm(NumberForm::new([20, 14, 45].map(Some))))
        .add_page(Page::Custom, build)
        .rebuild_pages_on::<BoardForm>()
        .add_observer(edit_form)
        .add_observer(select_first_field);
}

#[derive(Resource)]
struct BoardForm(NumberForm);

#[derive(Event, Clone, Copy, PartialEq)]
struct EditBoard(Edit);

impl BoardForm {
    fn values(&self) -> [u32; 3] {
        [0, 1, MINES].map(|field| self.0.value(field).unwrap_or(0))
    }

    /// The board, or in words why it cannot be played.
    fn spec(&self, rules: &Rules) -> Result<Spec, Phrase> {
        let [width, height, mines] = self.values();
        let spec = Spec::new(width, height, mines).map_err(|_| say!("custom-unplayable"))?;
        solver::check(&Deal::Random { spec, seed: 0 }, rules)
            .map_err(|refusal| messages::refusal(&refusal))?;
        Ok(spec)
    }

    /// The mines' limit follows the sides, taken at their nearest allowed values.
    fn most(&self, field: usize, rules: &Rules) -> u32 {
        let [width, height, _] = self.values().map(|side| side.clamp(1, MAX_SIDE) as u8);
        if field == MINES { solver::most_mines(Size { width, height }, rules) } else { MAX_SIDE }
    }

    fn note(&self, field: usize, rules: &Rules) -> FieldNote {
        match (self.values(), self.most(field, rules)) {
            (values, most) if (1..=most).contains(&values[field]) => {
                FieldNote::Right(say!("custom-range", least = 1, most = most))
            }
            ([1, 1, _], 0) => FieldNote::Wrong(say!("custom-one-cell")),
            (_, 0) => FieldNote::Wrong("".into()),
            (_, most) => FieldNote::Wrong(say!("custom-wrong", least = 1, most = most)),
        }
    }
}

fn select_first_field(navigate: On<Navigate>, mut form: ResMut<BoardForm>) {
    if *navigate == Navigate::To(Page::Custom) {
        form.0.edit(Edit::Key(0, Keyed::Arrive), MAX_SIDE);
    }
}

fn edit_form(
    edit: On<EditBoard>,
    mut form: ResMut<BoardForm>,
    settings: Res<Settings>,
    mut actions: ResMut<Actions>,
) {
    let most = form.most(edit.0.field(), &settings.rules());
    match edit.0 {
        // The form may have changed since its button was built.
        Edit::Key(_, Keyed::Confirm) => actions.extend(form.spec(&settings.rules()).map(StartGame)),
        edit => form.0.edit(edit, most),
    }
}

fn build(mut sheet: Sheet, form: Res<BoardForm>, settings: Res<Settings>) {
    let ((mut page, screen), rules) = (sheet.open_narrow(say!("custom-title")), settings.rules());
    for (field, label) in
        [say!("custom-width"), say!("custom-height"), say!("custom-mines")].into_iter().enumerate()
    {
        page.number_field(&form.0, field, label, form.note(field, &rules), EditBoard);
    }
    page.keypad(&form.0, screen, EditBoard);
    let (note, tone) = match form.spec(&rules) {
        Ok(spec) => {
            let percent = 100.0 * f64::from(spec.mines()) / spec.size().area() as f64;
            (say!("custom-density", percent = messages::fixed(percent, 1)), Tone::Primary)
        }
        Err(reason) => (reason, Tone::Quiet),
    };
    page.button(say!("play"), EditBoard(Edit::Key(0, Keyed::Confirm)), tone);
    page.note(note);
}
