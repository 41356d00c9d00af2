//! The one way in which a game is replaced: check the new one, retire the old one, deal.

use bevy::prelude::*;

use super::GameResult;
use crate::app::base::{
    AppState, InGame, Mode, Notice, Now, Pages, Phase, Settings, Step, Storage, apply_transition,
};
use crate::app::board::{self, ActiveSession, Board};
use crate::rules::{Deal, Origin, Rules, Spec};
use crate::session::{Role, Session};

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<ToTitle>, mut commands: Commands| commands.queue(leave_for_title))
        .add_systems(Step, follow_rules.run_if(in_state(InGame)).in_set(Phase::Rules));
}

/// Leaves the game, which is saved.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct ToTitle;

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

/// A command that puts a game on the board, or says why it cannot and changes nothing.
pub struct Begin {
    session: Session,
    mode: Mode,
    result: Option<GameResult>,
    gives_up: bool,
}

impl Begin {
    /// An unfinished game that this replaces is saved.
    pub fn new(session: Session, mode: Mode) -> Self {
        Self { session, mode, result: None, gives_up: false }
    }

    /// An unfinished game that this replaces is given up.
    pub fn restart(session: Session, mode: Mode) -> Self {
        Self { gives_up: true, ..Self::new(session, mode) }
    }

    /// For a game whose end is known.
    pub fn with_result(self, result: GameResult) -> Self {
        Self { result: Some(result), ..self }
    }
}

impl Command for Begin {
    type Out = ();

    fn apply(mut self, world: &mut World) {
        if let Some(reason) = self.session.refusal() {
            return world.insert_resource(Notice::refused(reason));
        }
        world.resource_mut::<Notice>().withdraw_refusal();
        if let Some(old) = retire(world, self.gives_up).filter(|_| self.gives_up) {
            self.session.displaces = old.session.displaces;
        }
        board::deal(world, self.session);
        if let Some(result) = self.result {
            world.insert_resource(result);
        }
        world.resource_mut::<Pages>().0.clear();
        NextState::set_if_neq(&mut world.resource_mut::<NextState<Mode>>(), self.mode);
        apply_transition(world);
    }
}

/// A game that was taken off the board, and can be put back as it was.
pub struct Parked(Begin);

impl Parked {
    /// Another game must begin in the same command.
    pub fn take(world: &mut World) -> Option<Self> {
        retire(world, false).map(Self)
    }

    pub fn put_back(self, world: &mut World) {
        self.0.apply(world);
    }
}

/// Saves or gives up the game if it is unfinished, and returns what would begin it again.
fn retire(world: &mut World, gives_up: bool) -> Option<Begin> {
    let ActiveSession(mut session) = world.remove_resource()?;
    let now = **world.resource::<Now>();
    session.clock.set_running(false, now);
    if world.resource::<Board>().ending().is_none() {
        let mut storage = world.resource_mut::<Storage>();
        if gives_up { session.abandon(&mut storage, now) } else { session.save(&mut storage, now) }
    }
    let mode = **world.resource::<State<Mode>>();
    Some(Begin { result: world.remove_resource(), ..Begin::new(session, mode) })
}

fn leave_for_title(world: &mut World) {
    retire(world, false);
    world.resource_mut::<NextState<AppState>>().set(AppState::Menu);
    apply_transition(world);
}

fn follow_rules(
    settings: Res<Settings>,
    board: Res<Board>,
    mut session: ResMut<ActiveSession>,
    mut notice: ResMut<Notice>,
) {
    if !settings.is_changed() || board.ending().is_some() || session.role() != Role::Scored {
        return;
    }
    session.adopt_controls(settings.rules());
    if !session.is_started() && !board.is_laying() {
        match session.adopt_rules(settings.rules()) {
            Ok(()) => notice.withdraw_refusal(),
            Err(cause) => *notice = Notice::undealable(&cause),
        }
    }
}
