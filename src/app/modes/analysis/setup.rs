//! The page for a drawn position's size and mine count, and for taking one in or out.

use bevy::prelude::*;

use super::drawing::Drawing;
use crate::app::game::{Import, OpenAnalysis};
use crate::app::platform::exchange::{self, ExchangeRequest};
use crate::app::services::{IntoAction, Navigate, Page, Pages};
use crate::app::ui::{AddPage, Edit, FieldNote, Keyed, NumberForm, Sheet, Tone, Ui};
use crate::formats::Diagram;
use crate::messages::say;
use crate::rules::{MAX_SIDE, Size};
use crate::screenshot::STANDARD_BOARDS;

const MINES: usize = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<PositionForm>()
        .add_page(Page::Position, build)
        .rebuild_pages_on::<PositionForm>()
        .add_observer(fill_form)
        .add_observer(edit_form)
        .add_observer(copy);
}

#[derive(Resource, Default)]
struct PositionForm(NumberForm);

#[derive(Event, Clone, Copy, PartialEq)]
struct EditPosition(Edit);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum CopyPosition {
    AsText,
    AsLink,
}

impl PositionForm {
    fn most(&self, field: usize) -> u32 {
        let side = |field| self.0.value(field).unwrap_or(1).clamp(1, MAX_SIDE);
        if field == MINES { side(0) * side(1) } else { MAX_SIDE }
    }

    /// An empty mine count is an unknown one.
    fn is_right(&self, field: usize) -> bool {
        let range = u32::from(field != MINES)..=self.most(field);
        self.0
            .value(field)
            .map_or(field == MINES && self.0.is_empty(field), |value| range.contains(&value))
    }

    fn applied_to(&self, diagram: &Diagram) -> Option<Diagram> {
        let side = |field| self.0.value(field).map(|side| side as u8);
        (0..=MINES).all(|field| self.is_right(field)).then_some(())?;
        let mut applied = diagram.resized(Size { width: side(0)?, height: side(1)? });
        applied.mines = self.0.value(MINES);
        Some(applied)
    }
}

fn fill_form(navigate: On<Navigate>, drawing: If<Res<Drawing>>, mut form: ResMut<PositionForm>) {
    if *navigate == Navigate::To(Page::Position) {
        let size = drawing.diagram.size();
        form.0 = NumberForm::new([
            Some(size.width.into()),
            Some(size.height.into()),
            drawing.diagram.mines,
        ]);
    }
}

fn edit_form(
    edit: On<EditPosition>,
    mut commands: Commands,
    drawing: Res<Drawing>,
    mut form: ResMut<PositionForm>,
) {
    if let Edit::Key(_, Keyed::Confirm) = edit.0 {
        if let Some(diagram) = form.applied_to(&drawing.diagram) {
            commands.trigger(OpenAnalysis::Of(diagram));
        }
    } else {
        let most = form.most(edit.0.field());
        form.0.edit(edit.0, most);
    }
}

/// With the numbers as they are typed, though they are not applied yet.
fn copy(
    wanted: On<CopyPosition>,
    drawing: Res<Drawing>,
    form: Res<PositionForm>,
    pages: Res<Pages>,
    mut requests: MessageWriter<ExchangeRequest>,
) {
    let typed = form.applied_to(&drawing.diagram).filter(|_| pages.is_open());
    let diagram = typed.as_ref().unwrap_or(&drawing.diagram);
    let text = match *wanted {
        CopyPosition::AsText => Some(diagram.to_string()),
        CopyPosition::AsLink => exchange::link("position", &diagram.code()),
    };
    requests.write_batch(text.map(ExchangeRequest::Copy));
}

fn build(mut sheet: Sheet, form: Res<PositionForm>, drawing: Res<Drawing>) {
    let (mut page, screen) = sheet.open(say!("analyse-setup"));
    let mut numbers = |list: &mut Ui| {
        for (field, label) in [say!("custom-width"), say!("custom-height"), say!("custom-mines")]
            .into_iter()
            .enumerate()
        {
            let (least, most) = (u32::from(field != MINES), form.most(field));
            let note = match form.is_right(field) {
                true if field == MINES => FieldNote::Right(say!("analyse-mines-note")),
                true => FieldNote::Right(say!("custom-range", least = least, most = most)),
                false => FieldNote::Wrong(say!("custom-wrong", least = least, most = most)),
            };
            list.number_field(&form.0, field, label, note, EditPosition);
        }
        list.keypad(&form.0, screen, EditPosition);
        let tone =
            if (0..=MINES).all(|field| form.is_right(field)) { Tone::Primary } else { Tone::Quiet };
        list.button(say!("analyse-apply"), EditPosition(Edit::Key(0, Keyed::Confirm)), tone);
    };
    let mut exchange = |list: &mut Ui| {
        let standard = STANDARD_BOARDS.map(|(width, height, mines)| {
            let mut resized = drawing.diagram.resized(Size { width, height });
            resized.mines = Some(mines);
            (
                format!("{width}×{height} · {mines}").replace(' ', "\u{a0}").into(),
                OpenAnalysis::Of(resized).into_action(),
            )
        });
        list.note(say!("analyse-standard"));
        list.buttons(4, standard.into());
        let blank = Diagram::hidden(drawing.diagram.size(), drawing.diagram.mines);
        let mut buttons = vec![
            (say!("analyse-paste"), Import::Clipboard.into_action()),
            (say!("open-file"), Import::File.into_action()),
            (say!("analyse-copy"), CopyPosition::AsText.into_action()),
            (say!("copy-link"), CopyPosition::AsLink.into_action()),
            (say!("analyse-clear"), OpenAnalysis::Of(blank).into_action()),
        ];
        if exchange::link("position", "").is_none() {
            buttons.remove(3);
        }
        list.note(say!("analyse-in-out"));
        list.buttons(2, buttons);
        list.note(say!("analyse-keys"));
    };
    page.columns(screen.is_wide(), [&mut numbers, &mut exchange]);
}
