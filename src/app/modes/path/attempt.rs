//! The board of the path that is being played, and what is stored of it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::board::TileView;
use crate::app::game::{Begin, ModeState};
use crate::app::services::{Mode, Storage};
use crate::calendar::now_ms;
use crate::lessons::Scene;
use crate::path::{Chapter, Grade, Station, chapters, note_grade};
use crate::storage::{Attempt, Pencil};

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
pub struct OnPath {
    pub station: Station,
    /// A drawing of the board as it began.
    start: String,
    pub refusals: u32,
    pub hints: u32,
}

impl ModeState for OnPath {
    const MODE: Mode = Mode {
        name: "path",
        leave: Some("path-leave"),
        has_flag_switch: true,
        has_pencil: true,
        ..Mode::STUDY
    };
}

impl OnPath {
    pub fn anew(station: Station, scene: &Scene) -> Begin {
        let state = Self { station, start: scene.to_string(), refusals: 0, hints: 0 };
        Begin::in_mode(scene.session(), state)
    }

    /// `None` unless the player left this station's board half done.
    pub fn continued(station: Station, storage: &mut Storage) -> Option<Begin> {
        let Attempt { start, now, refusals, hints, pencil, .. } = storage.attempt(station.id())?;
        let mut session = Scene::read(&start).and(Scene::read(&now))?.session();
        session.pencil = pencil;
        Some(Begin::in_mode(session, Self { station, start, refusals, hints }))
    }

    pub fn scene(&self) -> Scene {
        Scene::read(&self.start).expect("a scene reads its own drawing")
    }

    pub fn chapter(&self) -> &'static Chapter {
        &chapters()[self.station.chapter()]
    }

    pub fn grade(&self) -> Grade {
        if self.refusals + self.hints == 0 { Grade::Best } else { Grade::Done }
    }
}

/// At each change, so that the player can leave at any moment. A board that is only looked at is
/// not kept.
pub fn store(
    state: Res<OnPath>,
    tiles: TileView,
    mut storage: ResMut<Storage>,
    mut stored: Local<Option<(OnPath, usize, Pencil)>>,
) {
    let (moves, pencil) = (tiles.session.moves().len(), tiles.session.pencil.clone());
    let signs = Some((state.clone(), moves, pencil.clone()));
    if *stored == signs {
        return;
    }
    *stored = signs;
    let OnPath { station, start, refusals, hints } = state.clone();
    let (id, now) = (station.id(), state.scene().as_on(&tiles).to_string());
    if tiles.board.ending().is_some() {
        note_grade(&mut storage, station, state.grade());
    } else if now == start && state.grade() == Grade::Best && pencil.is_empty() {
        storage.discard_attempt(id);
    } else {
        let saved_at_ms = now_ms();
        storage.save_attempt(&Attempt { id, start, now, refusals, hints, pencil, saved_at_ms });
    }
}
