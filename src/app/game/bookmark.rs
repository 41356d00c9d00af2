//! Where the player is, as one value, from which a reloaded page goes the same way again.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::registry::{AnyState, Modes};
use super::replace::WayBack;
use super::{Begin, Dealer, GameResult, ToTitle};
use crate::app::board::ActiveSession;
use crate::app::services::{Frame, Navigate, Page, Pages, Settings, Storage};
use crate::rules::Spec;
use crate::session::{Session, Summary};
use crate::storage::{Pencil, pack_record, unpack_record};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update.run_if(resource_exists::<Bookmark>).in_set(Frame::Draw));
}

/// Where the player is. An app that starts with one opens there, and keeps it up to date. It is
/// good only for the release that wrote it, and an empty one names no place.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Bookmark(pub String);

/// The bookmark lists these in JSON: the place behind each visit, and then the one on the screen.
#[derive(Serialize, Deserialize)]
struct Stop {
    /// `None` for the title screen.
    game: Option<MarkedGame>,
    pages: Vec<Page>,
}

#[derive(Serialize, Deserialize)]
struct MarkedGame {
    mode: String,
    state: String,
    width_height_mines: [u32; 3],
    /// `None` until the mines are laid.
    record: Option<String>,
    has_result: bool,
    pencil: Pencil,
}

impl Stop {
    fn new(game: Option<(&Session, &dyn AnyState, Option<&GameResult>)>, pages: &[Page]) -> Self {
        let game = game.map(|(session, state, result)| {
            let whole = result.map(|result| result.record.clone());
            let (spec, record) = (session.spec(), whole.or_else(|| session.dealt(Duration::ZERO)));
            MarkedGame {
                mode: state.mode().name.into(),
                state: state.json(),
                width_height_mines: [
                    spec.size().width.into(),
                    spec.size().height.into(),
                    spec.mines(),
                ],
                record: record.as_ref().map(pack_record),
                has_result: result.is_some(),
                pencil: session.pencil.clone(),
            }
        });
        Self { game, pages: pages.iter().copied().filter(|page| page.outlives_reload()).collect() }
    }
}

impl MarkedGame {
    fn begin(mut self, world: &mut World) -> Option<Begin> {
        let pencil = std::mem::take(&mut self.pencil);
        let mut begin = self.deal(world)?;
        begin.session.pencil = pencil;
        Some(begin)
    }

    fn deal(self, world: &mut World) -> Option<Begin> {
        let state = world.resource::<Modes>().read(&self.mode, &self.state)?;
        let Some(record) = self.record else {
            let [width, height, mines] = self.width_height_mines;
            let (spec, rules) =
                (Spec::of_replay(width, height, mines), world.resource::<Settings>().rules());
            return Some(Begin::with_state(
                world.resource_mut::<Dealer>().random(spec.ok()?, rules),
                state,
            ));
        };
        let (mut record, mut store) = (unpack_record(&record)?, world.resource_mut::<Storage>());
        if self.has_result {
            let mut summary = Summary::of(record.clone());
            store.loaded_history().into_iter().for_each(|games| summary.compare_with(games));
            return Some(
                Begin::with_state(Session::resumed(record), state).with_result(GameResult(summary)),
            );
        }
        // A game in play is saved as it goes, and may have been ended in another tab.
        if state.mode().is_scored && record.game().progress() > 0.0 {
            record = store.saved_games().into_iter().find(|saved| saved.id == record.id)?;
        }
        Some(Begin::with_state(Session::resumed(record), state))
    }
}

/// Says whether there was a bookmark to follow.
pub fn follow_bookmark(world: &mut World) -> bool {
    let json = world.get_resource::<Bookmark>().map_or("", |bookmark| &bookmark.0);
    let Ok(stops) = serde_json::from_str::<Vec<Stop>>(json) else { return false };
    for Stop { game, mut pages } in stops {
        match game.map(|game| game.begin(world)) {
            Some(Some(begin)) => begin.keeping_place(true).apply(world),
            Some(None) => break,
            None => world.trigger(ToTitle),
        }
        world.flush();
        pages.retain(|&page| page != Page::Title);
        for page in pages {
            world.trigger(Navigate::To(page));
            world.flush();
        }
    }
    true
}

/// All that makes a bookmark differ from the last. The moves of a scored game do not: it is saved.
type Signs = (Option<(u64, bool, usize, String, Pencil)>, bool, Vec<Page>);

fn update(world: &mut World, mut last: Local<Signs>) {
    let game = world.get_resource::<ActiveSession>().zip(Modes::current(world));
    let (result, pages) = (world.get_resource::<GameResult>(), &world.resource::<Pages>().0);
    let signs = game.map(|(session, state)| {
        let moves = if state.mode().is_scored { 0 } else { session.moves().len() };
        (session.id(), session.is_started(), moves, state.json(), session.pencil.clone())
    });
    let signs = (signs, result.is_some(), pages.clone());
    if *last == signs {
        return;
    }
    *last = signs;
    let behind = world.resource::<WayBack>().0.iter().map(|place| {
        let game = place.game.as_ref();
        Stop::new(
            game.and_then(|it| Some((&it.session, it.state.as_deref()?, it.result.as_ref()))),
            &place.pages,
        )
    });
    let here = Stop::new(game.map(|(session, state)| (&session.0, state, result)), pages);
    let stops: Vec<_> = behind.chain([here]).collect();
    world.insert_resource(Bookmark(serde_json::to_string(&stops).expect("stops are plain data")));
}
