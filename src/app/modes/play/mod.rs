//! An ordinary game, or one from a code, a file or a replay.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::board::ActiveSession;
use crate::app::game::{
    AddMode, Begin, Dealer, GameResult, ModeState, SavedGames, Shortcut, StartGame,
    find_saved_games,
};
use crate::app::hud::Bars;
use crate::app::scored::{Status, loss_line};
use crate::app::services::{Frame, Mode, Phase, Settings, Step};
use crate::messages::{Phrase, say};
use crate::rules::Origin;

pub fn plugin(app: &mut App) {
    app.add_mode::<Play>()
        .add_observer(start_game)
        .add_observer(start_level)
        .add_systems(Step, restart_at_once.after(Phase::Transition).before(Phase::Rules))
        .add_systems(Update, describe.in_set(Frame::Describe));
}

#[derive(Resource, Default, Serialize, Deserialize)]
struct Play {
    /// How the game went that this one followed at once.
    #[serde(skip)]
    last_loss: Option<Phrase>,
}

impl ModeState for Play {
    const MODE: Mode = Mode::GAME;

    fn for_game(origin: Origin) -> Option<Self> {
        origin.day().is_none().then(Self::default)
    }
}

fn start_game(
    start: On<StartGame>,
    mut commands: Commands,
    settings: Res<Settings>,
    saved: Res<SavedGames>,
    mut dealer: ResMut<Dealer>,
) {
    let mut session = dealer.random(start.0, settings.rules());
    session.displaces = saved.ordinary().map(|saved| saved.id);
    commands.queue(Begin::game(session));
}

/// Over a game of this mode, a level's key does what a restart does.
fn start_level(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    play: Option<Res<Play>>,
    settings: Res<Settings>,
    mut dealer: ResMut<Dealer>,
) {
    let Shortcut::Level(place) = *shortcut else { return };
    let Some(level) = settings.config.levels.get(place) else { return };
    if play.is_some() {
        commands.queue(Begin::game(dealer.random(level.spec, settings.rules())).giving_up());
    } else {
        commands.run_system_cached(find_saved_games);
        commands.trigger(StartGame(level.spec));
    }
}

/// Not after help, nor on a chosen board: there the player wants to see what went wrong.
fn restart_at_once(
    _: If<Res<Play>>,
    mut commands: Commands,
    settings: Res<Settings>,
    result: If<Res<GameResult>>,
    mut dealer: ResMut<Dealer>,
) {
    let game = &result.record;
    let is_plain = matches!(game.origin, Origin::Fresh | Origin::Seeded) && !game.aided;
    if result.is_added() && settings.instant_restart && is_plain && !result.is_won() {
        let next = dealer.random(game.layout.spec(), settings.rules());
        commands.queue(Begin::in_mode(next, Play { last_loss: Some(loss_line(&result)) }));
    }
}

fn describe(
    play: If<Res<Play>>,
    status: If<Status>,
    session: If<Res<ActiveSession>>,
    mut bars: ResMut<Bars>,
) {
    let repeated = (session.origin() == Origin::Repeated).then(|| say!("status-repeated"));
    let last_loss = play.last_loss.clone().filter(|_| !session.is_started());
    bars.set_if_neq(status.bars(repeated.or(last_loss)));
}
