//! A replay, a puzzle and the analysis board are visits: closing one returns to where it was opened.

use bevy::prelude::*;

use crate::app::base::{AppState, Mode, Page, Pages};
use crate::app::game::{Parked, ToTitle};

pub fn plugin(app: &mut App) {
    app.init_resource::<WayBack>()
        .add_observer(|_: On<GoBack>, mut commands: Commands| commands.queue(go_back))
        .add_systems(OnEnter(AppState::Menu), forget);
    for mode in [Mode::Play, Mode::Daily, Mode::Lesson, Mode::Race] {
        app.add_systems(OnEnter(mode), forget);
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct GoBack;

/// What was on the screen when each visit began, the latest last.
#[derive(Resource, Default)]
struct WayBack(Vec<Place>);

struct Place {
    mode: Option<Mode>,
    game: Option<Parked>,
    pages: Vec<Page>,
}

/// Call before the visit's game begins. It ends any earlier visit of its own kind, since a mode
/// has resources for only one.
pub fn remember(world: &mut World, visit: Mode) {
    let mode = world.get_resource::<State<Mode>>().map(|mode| **mode);
    if mode != Some(visit) {
        let pages = world.resource::<Pages>().0.clone();
        let game = Parked::take(world);
        let mut way_back = world.resource_mut::<WayBack>();
        way_back.0.retain(|place| place.mode != Some(visit));
        way_back.0.push(Place { mode, game, pages });
    }
}

fn forget(mut way_back: ResMut<WayBack>) {
    way_back.0.clear();
}

fn go_back(world: &mut World) {
    let Some(Place { game, pages, .. }) = world.resource_mut::<WayBack>().0.pop() else { return };
    match game {
        Some(game) => game.put_back(world),
        None => world.trigger(ToTitle),
    }
    world.flush();
    if !pages.is_empty() {
        world.resource_mut::<Pages>().0 = pages;
    }
}
