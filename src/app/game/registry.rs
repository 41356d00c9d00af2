//! The modes that there are, and the state that each has beside its game.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::EndVisit;
use crate::app::board::BoardDealt;
use crate::app::services::{Mode, Navigate};
use crate::rules::{Origin, Record};
use crate::storage::Store;

/// A resource that exists only while its mode's game is on the board. It goes wherever that game
/// goes: behind a visit, through a reload, and into a saved game.
pub trait ModeState: Resource + Serialize + DeserializeOwned {
    const MODE: Mode;

    /// The state for a game that comes with none, if such games are this mode's.
    fn for_game(_: Origin) -> Option<Self> {
        None
    }
}

/// Any [`ModeState`].
pub trait AnyState: Send + Sync {
    fn mode(&self) -> Mode;
    fn json(&self) -> String;
    fn insert(self: Box<Self>, world: &mut World);
}

impl<S: ModeState> AnyState for S {
    fn mode(&self) -> Mode {
        S::MODE
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("a mode's state is plain data")
    }

    fn insert(self: Box<Self>, world: &mut World) {
        world.insert_resource(S::MODE);
        world.insert_resource(*self);
    }
}

type MaybeState = Option<Box<dyn AnyState>>;

#[derive(Clone, Copy)]
struct Registered {
    name: &'static str,
    get: for<'w> fn(&'w World) -> Option<&'w dyn AnyState>,
    take: fn(&mut World) -> MaybeState,
    read: fn(&str) -> MaybeState,
    for_game: fn(Origin) -> MaybeState,
}

#[derive(Resource, Clone, Default)]
pub struct Modes(Vec<Registered>);

pub trait AddMode {
    fn add_mode<S: ModeState>(&mut self) -> &mut Self;

    /// For work that is to open a board. It is reset when the player goes anywhere else.
    fn init_pending<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self;
}

impl AddMode for App {
    fn add_mode<S: ModeState>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Modes>().0.push(Registered {
            name: S::MODE.name,
            get: |world| Some(world.get_resource::<S>()?),
            take: |world| Some(Box::new(world.remove_resource::<S>()?)),
            read: |json| Some(Box::new(serde_json::from_str::<S>(json).ok()?)),
            for_game: |origin| Some(Box::new(S::for_game(origin)?)),
        });
        self
    }

    fn init_pending<R: Resource<Mutability = Mutable> + Default>(&mut self) -> &mut Self {
        self.init_resource::<R>()
            .add_observer(|_: On<Navigate>, mut pending: ResMut<R>| *pending = default())
            .add_observer(|_: On<EndVisit>, mut pending: ResMut<R>| *pending = default())
            .add_observer(|_: On<BoardDealt>, mut pending: ResMut<R>| *pending = default())
    }
}

impl Modes {
    pub fn current(world: &World) -> Option<&dyn AnyState> {
        world.resource::<Self>().0.iter().find_map(|mode| (mode.get)(world))
    }

    pub fn take_current(world: &mut World) -> MaybeState {
        world.insert_resource(Mode::default());
        world.resource::<Self>().clone().0.iter().find_map(|mode| (mode.take)(world))
    }

    pub fn read(&self, name: &str, json: &str) -> MaybeState {
        (self.0.iter().find(|mode| mode.name == name)?.read)(json)
    }

    pub fn for_game(&self, origin: Origin) -> Box<dyn AnyState> {
        self.0.iter().find_map(|mode| (mode.for_game)(origin)).expect("some mode takes any game")
    }

    pub fn for_saved(&self, saved: &Record, store: &mut Store) -> Box<dyn AnyState> {
        let stored = store.mode_of(saved.id).and_then(|(name, json)| self.read(&name, &json));
        stored.unwrap_or_else(|| self.for_game(saved.origin))
    }
}
