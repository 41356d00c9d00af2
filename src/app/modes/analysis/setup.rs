//! The page for a drawn position's size and mine count, and for taking one in or out.

use bevy::prelude::*;

use super::{Drawing, analyse};
use crate::app::base::{Navigate, Page};
use crate::app::game::{Import, Shortcut};
use crate::app::platform::exchange::{self, Request};
use crate::app::ui::{AddPage, Edit, FieldNote, Keyed, NumberForm, Sheet, Tone, Ui, grid};
use crate::formats::Diagram;
use crate::messages::say;
use crate::rules::{MAX_SIDE, Size};

pub const SETUP: Page = Page("Position");

const MINES: usize = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_page(SETUP, build)
        .rebuild_pages_on::<Form>()
        .add_observer(fill_form)
        .add_observer(edit_form)
        .add_observer(copy);
}

#[derive(Resource, Default)]
struct Form(NumberForm);

#[derive(Event, Clone, Copy, PartialEq)]
struct EditForm(Edit);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum CopyPosition {
    AsText,
    AsLink,
}

impl Form {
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

fn fill_form(navigate: On<Navigate>, drawing: Res<Drawing>, mut form: ResMut<Form>) {
    if *navigate == Navigate::To(SETUP) {
        let size = drawing.diagram.size();
        form.0 = NumberForm::new([
            Some(size.width.into()),
            Some(size.height.into()),
            drawing.diagram.mines,
        ]);
    }
}

fn edit_form(
    edit: On<EditForm>,
    mut commands: Commands,
    drawing: Res<Drawing>,
    mut form: ResMut<Form>,
) {
    if let Edit::Key(_, Keyed::Confirm) = edit.0 {
        if let Some(diagram) = form.applied_to(&drawing.diagram) {
            commands.queue(|world: &mut World| analyse(world, diagram));
        }
    } else {
        let most = form.most(edit.0.field());
        form.0.edit(edit.0, most);
    }
}

fn copy(form: On<CopyPosition>, drawing: Res<Drawing>, mut requests: MessageWriter<Request>) {
    let text = match *form {
        CopyPosition::AsText => Some(drawing.diagram.to_string()),
        CopyPosition::AsLink => exchange::link("position", &drawing.diagram.code()),
    };
    requests.write_batch(text.map(Request::Copy));
}

fn build(mut sheet: Sheet, form: Res<Form>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("analyse-setup"));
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
            list.number_field(&form.0, field, label, note, EditForm);
        }
        list.keypad(&form.0, screen, EditForm);
        let tone =
            if (0..=MINES).all(|field| form.is_right(field)) { Tone::Primary } else { Tone::Quiet };
        list.button(say!("analyse-apply"), EditForm(Edit::Key(0, Keyed::Confirm)), tone);
    };
    let mut exchange = |list: &mut Ui| {
        let mut buttons = list.add(grid(2));
        buttons.small_button(say!("analyse-paste"), Import::Clipboard, Tone::Normal);
        buttons.small_button(say!("open-file"), Import::File, Tone::Normal);
        buttons.small_button(say!("analyse-copy"), CopyPosition::AsText, Tone::Normal);
        if exchange::link("position", "").is_some() {
            buttons.small_button(say!("copy-link"), CopyPosition::AsLink, Tone::Normal);
        }
        buttons.small_button(say!("analyse-clear"), Shortcut::NewGame, Tone::Normal);
        list.note(say!("analyse-keys"));
    };
    page.columns(screen.is_wide(), [&mut numbers, &mut exchange]);
}
