//! The one way in which a game is replaced: check the new one, retire the old one, deal. A visit
//! keeps the old one as it stands, to come back to.

use bevy::prelude::*;

use super::registry::{AnyState, ModeState, Modes};
use super::{Aids, GameResult};
use crate::app::board::{self, ActiveSession, Board};
use crate::app::layout::Lens;
use crate::app::services::{AppState, Mode, Notice, Now, Page, Pages, Storage, apply_transition};
use crate::rules::{Deal, Origin, Rules, Spec};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.init_resource::<WayBack>()
        .init_resource::<Modes>()
        .add_observer(|_: On<ToTitle>, mut commands: Commands| commands.queue(leave_for_title))
        .add_observer(|_: On<EndVisit>, mut commands: Commands| commands.queue(end_visit));
}

/// Leaves the game, which is saved.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct ToTitle;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct EndVisit;

/// Hands out random games.
#[derive(Resource)]
pub struct Dealer {
    /// The next game's seed, if the player chose the first.
    pub seed: Option<u64>,
}

impl Dealer {
    pub fn random(&mut self, spec: Spec, rules: Rules) -> Session {
        let chosen = self.seed;
        self.seed = chosen.map(|seed| seed.wrapping_add(1));
        let deal = Deal::Random { spec, seed: chosen.unwrap_or_else(rand::random) };
        Session::new(deal, rules, if chosen.is_some() { Origin::Seeded } else { Origin::Fresh })
    }
}

/// Where the player was when each visit began, the latest last.
#[derive(Resource, Default)]
pub(super) struct WayBack(pub Vec<Place>);

pub(super) struct Place {
    /// `None` for the title screen.
    pub game: Option<Begin>,
    pub pages: Vec<Page>,
    aids: Aids,
    lens: Lens,
}

/// A command that puts a game on the board, or says why it cannot and changes nothing. An
/// unfinished game that it replaces is saved.
pub struct Begin {
    pub(super) session: Session,
    /// `None` leaves the mode to the game's origin.
    pub(super) state: Option<Box<dyn AnyState>>,
    pub(super) result: Option<GameResult>,
    gives_up: bool,
    /// Whether the place that it replaces is one to come back to. `None` leaves that to the modes:
    /// it is, unless both are of one mode.
    keeps_place: Option<bool>,
}

impl Begin {
    pub fn game(session: Session) -> Self {
        Self { session, state: None, result: None, gives_up: false, keeps_place: None }
    }

    pub fn in_mode(session: Session, state: impl ModeState) -> Self {
        Self::with_state(session, Box::new(state))
    }

    pub(super) fn with_state(session: Session, state: Box<dyn AnyState>) -> Self {
        Self { state: Some(state), ..Self::game(session) }
    }

    /// The unfinished game that this replaces is given up, and not saved.
    pub fn giving_up(self) -> Self {
        Self { gives_up: true, ..self }
    }

    /// For a visit that goes on from another, or one that is opened over its own mode.
    pub fn keeping_place(self, keeps: bool) -> Self {
        Self { keeps_place: Some(keeps), ..self }
    }

    /// For a game whose end is known.
    pub fn with_result(self, result: GameResult) -> Self {
        Self { result: Some(result), ..self }
    }

    fn deal(mut self, world: &mut World) {
        self.state.into_iter().for_each(|state| state.insert(world));
        world
            .insert_resource(Aids { odds: world.resource::<Mode>().starts_with_odds, ..default() });
        // Playing the moves again would silence it.
        let explainer = std::mem::take(&mut self.session.explainer);
        board::deal(world, self.session);
        if explainer.topic().is_some() {
            world.resource_mut::<ActiveSession>().explainer = explainer;
        }
        self.result.into_iter().for_each(|result| world.insert_resource(result));
        world.resource_mut::<Pages>().0.clear();
        apply_transition(world);
    }
}

impl Command for Begin {
    type Out = ();

    fn apply(mut self, world: &mut World) {
        let modes = world.resource::<Modes>();
        let mode = self.state.get_or_insert_with(|| modes.for_game(self.session.origin())).mode();
        if let Some(reason) = mode.is_scored.then(|| self.session.refusal()).flatten() {
            return world.insert_resource(Notice::refused(reason));
        }
        let keeps_place = self.keeps_place.unwrap_or(*world.resource::<Mode>() != mode);
        let left = leave(world, self.gives_up);
        if let Some(old) = left.game.as_ref().filter(|_| self.gives_up) {
            self.session.displaces = old.session.displaces;
        }
        let way_back = &mut world.resource_mut::<WayBack>().0;
        match mode.leave.is_some() {
            true => way_back.extend(keeps_place.then_some(left)),
            false => way_back.clear(),
        }
        self.deal(world);
    }
}

/// Takes the game off the board, saved or given up if it is unfinished.
fn leave(world: &mut World, gives_up: bool) -> Place {
    Notice::withdraw(world.resource_mut());
    let (pages, aids, lens) =
        (world.resource::<Pages>().0.clone(), *world.resource(), *world.resource());
    let (now, is_scored) = (**world.resource::<Now>(), world.resource::<Mode>().is_scored);
    let game = world.remove_resource().map(|ActiveSession(mut session)| {
        session.clock.set_running(false, now);
        if is_scored && world.resource::<Board>().ending().is_none() {
            let store = &mut world.resource_mut::<Storage>();
            if gives_up { session.abandon(store, now) } else { session.save(store, now) }
        }
        let (state, result) = (Modes::take_current(world), world.remove_resource());
        Begin { state, result, ..Begin::game(session) }
    });
    Place { game, pages, aids, lens }
}

fn leave_for_title(world: &mut World) {
    leave(world, false);
    world.resource_mut::<WayBack>().0.clear();
    world.resource_mut::<NextState<AppState>>().set(AppState::Menu);
    apply_transition(world);
}

fn end_visit(world: &mut World) {
    let Some(Place { game, pages, aids, lens }) = world.resource_mut::<WayBack>().0.pop() else {
        return;
    };
    if let Some(game) = game {
        leave(world, false);
        game.deal(world);
        world.insert_resource(aids);
        world.insert_resource(lens);
    } else {
        leave_for_title(world);
    }
    if !pages.is_empty() {
        world.resource_mut::<Pages>().0 = pages;
    }
}
