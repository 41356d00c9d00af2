//! The position on the analysis board, and the edits that led to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::board::{self, ActiveSession, Board};
use crate::app::game::{Aids, Begin, ModeState};
use crate::app::services::{CellsTake, Mode, Pages, Storage};
use crate::formats::Diagram;
use crate::rules::Look;
use crate::session::Session;
use crate::storage::{DRAWING_ID, Pencil};

const UNDO_STEPS: usize = 500;

/// The position itself is in the store, so there is nothing for a reload to keep.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Analysing {
    #[serde(skip)]
    pub brush: Option<Look>,
}

impl ModeState for Analysing {
    const MODE: Mode = Mode {
        name: "analysis",
        cells: CellsTake::Drawing,
        starts_with_odds: true,
        has_pencil: true,
        leave: Some("analyse-leave"),
        strip: Vec2::new(264.0, 92.0),
        ..Mode::STUDY
    };
}

impl Analysing {
    pub fn brush(&self) -> Look {
        self.brush.unwrap_or(Look::Number(1))
    }
}

#[derive(Resource)]
pub struct Drawing {
    pub diagram: Diagram,
    /// For undo, the latest last, and whether each was replaced whole. Those are stored too, so
    /// that no link or paste costs the player a drawing.
    earlier: Vec<(Diagram, bool)>,
}

impl Drawing {
    pub fn stored(storage: &mut Storage) -> Self {
        let mut all = storage.drawings();
        let diagram = all.pop().unwrap_or_else(Diagram::blank);
        Self { diagram, earlier: all.into_iter().map(|replaced| (replaced, true)).collect() }
    }

    /// One more edit. It is `whole` if the position comes from elsewhere.
    pub fn change(&mut self, diagram: Diagram, whole: bool) {
        let old = std::mem::replace(&mut self.diagram, diagram);
        if old != self.diagram {
            let oldest_edit = self.earlier.iter().position(|&(_, whole)| !whole);
            if self.earlier.len() >= UNDO_STEPS {
                self.earlier.remove(oldest_edit.unwrap_or(0));
            }
            self.earlier.push((old, whole));
        }
    }

    /// Part of the last edit, as the later cells of a drag are.
    pub fn amend(&mut self, diagram: Diagram) {
        self.diagram = diagram;
    }

    pub fn undo(&mut self) {
        if let Some((earlier, _)) = self.earlier.pop() {
            self.diagram = earlier;
        }
    }
}

/// Opens the analysis board if need be, and puts the drawing on it.
pub fn show_drawing(world: &mut World) {
    let size = world.resource::<Drawing>().diagram.size();
    let brush = world.get_resource::<Analysing>().map(|analysing| analysing.brush);
    if brush.is_some() && world.resource::<Board>().size() == size {
        world.resource_mut::<Pages>().0.clear();
        return put_on_tiles(world);
    }
    let mut session = Session::drawn(size);
    session.pencil = world.resource_mut::<Storage>().pencil(DRAWING_ID);
    Begin::in_mode(session, Analysing { brush: brush.flatten() }).apply(world);
}

pub fn put_on_tiles(world: &mut World) {
    let Drawing { diagram, earlier } = world.resource();
    let replaced = earlier.iter().filter(|it| it.1).map(|it| &it.0);
    let (codes, diagram) =
        (replaced.chain([diagram]).map(Diagram::code).collect(), diagram.clone());
    world.resource_mut::<Storage>().save_drawings(codes);
    // This has the odds worked out again.
    world.resource_mut::<Aids>().set_changed();
    world.commands().run_system_cached_with(board::draw, diagram);
    world.flush();
}

pub fn store_pencil(
    session: Res<ActiveSession>,
    mut storage: ResMut<Storage>,
    mut stored: Local<Option<Pencil>>,
) {
    if stored.as_ref() != Some(&session.pencil) {
        storage.save_pencil(DRAWING_ID, stored.insert(session.pencil.clone()));
    }
}

/// It is read when it is first needed.
pub fn load_drawing(world: &mut World) -> Mut<'_, Drawing> {
    if !world.contains_resource::<Drawing>() {
        let stored = Drawing::stored(&mut world.resource_mut::<Storage>());
        world.insert_resource(stored);
    }
    world.resource_mut()
}

/// Shows a position that comes from elsewhere. Says whether it has other cells than the last,
/// whose pencil marks then go.
pub fn replace_drawing(world: &mut World, diagram: Diagram) -> bool {
    let mut drawing = load_drawing(world);
    let mut recounted = drawing.diagram.clone();
    recounted.mines = diagram.mines;
    let is_other = recounted != diagram;
    drawing.change(diagram, is_other);
    if is_other {
        world.resource_mut::<Storage>().save_pencil(DRAWING_ID, &Pencil::default());
        if world.contains_resource::<Analysing>() {
            world.resource_mut::<ActiveSession>().pencil = Pencil::default();
        }
    }
    show_drawing(world);
    is_other
}
