//! Starting games, and taking them up from a list of moves.

use std::time::Duration;

use bevy::prelude::*;

use super::play::play_pending;
use super::{
    AdjacentCount, Board, BoardDealt, Flagged, GameClock, GridCell, TileMarked, TileRevealed,
    TileView,
};
use crate::app::action::Action;
use crate::app::settings::Settings;
use crate::app::state::{AppState, InGame, Phase, Step};
use crate::app::ui::Notice;
use crate::rules::{Cell, Cover, Deal, Layout, Outcome, Played, Rules, Spec, Tally, Tile};
use crate::solver;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(AppState::Loading), deal_first_game)
        .add_systems(OnExit(InGame), clear_board)
        .add_systems(Step, deal_on_request.in_set(Phase::Act))
        .add_systems(Step, follow_rules.run_if(in_state(InGame)).in_set(Phase::Settle));
}

/// Hands out games.
#[derive(Resource)]
pub struct Dealer {
    /// The game that skips the title screen.
    pub first: Option<Deal>,
    pub next_seed: u64,
}

impl Dealer {
    fn random(&mut self, spec: Spec) -> Deal {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        Deal::Random { spec, seed }
    }
}

/// A command that replaces the board with this game.
#[derive(Clone)]
pub struct Setup {
    pub deal: Deal,
    pub rules: Rules,
    pub repeated: bool,
    pub aided: bool,
    /// Played at once, with no animation.
    pub moves: Vec<Played>,
    pub elapsed: Duration,
}

impl Setup {
    pub fn new(deal: Deal, rules: Rules) -> Self {
        let rules = fit_rules(rules, &deal);
        Self {
            deal,
            rules,
            repeated: false,
            aided: false,
            moves: Vec::new(),
            elapsed: Duration::ZERO,
        }
    }

    /// The game on the board as it stands.
    pub fn of(tiles: &TileView, elapsed: Duration) -> Self {
        let board = &tiles.board;
        Self {
            deal: if board.started { Deal::Fixed(Layout::of(tiles)) } else { board.deal.clone() },
            rules: board.rules,
            repeated: board.repeated,
            aided: board.aided,
            moves: board.log.clone(),
            elapsed,
        }
    }
}

/// Nothing is known of a board that was not made here.
fn fit_rules(rules: Rules, deal: &Deal) -> Rules {
    Rules { no_guess: rules.no_guess && matches!(deal, Deal::Random { .. }), ..rules }
}

impl Command for Setup {
    type Out = ();

    fn apply(self, world: &mut World) {
        clear_board(world);
        let Self { deal, rules, repeated, aided, moves, elapsed } = self;
        let spec = deal.spec();
        let blank = |Cell { row, col }| (GridCell { row, col }, AdjacentCount(0));
        let tiles = world.spawn_batch(spec.size().cells().map(blank)).collect();
        world.insert_resource(Board {
            deal,
            rules,
            tiles,
            tally: Tally::new(spec, rules.win),
            started: false,
            repeated,
            aided,
            pending: moves.into(),
            laying: None,
            log: Vec::new(),
            ending: None,
        });
        world.insert_resource(GameClock::stopped_at(elapsed));
        world.resource_mut::<NextState<AppState>>().set(AppState::Playing);
        play_pending(world);
        forget_news(world);
        world.write_message(BoardDealt);
    }
}

fn deal_first_game(mut commands: Commands, mut dealer: ResMut<Dealer>, settings: Res<Settings>) {
    let deal = match dealer.first.take() {
        Some(Deal::Random { spec, .. }) => dealer.random(spec),
        Some(fixed) => fixed,
        None => return,
    };
    commands.queue(Setup::new(deal, settings.rules()));
    // The loading state is already on its way there.
    commands.queue(|world: &mut World| world.resource_mut::<NextState<AppState>>().reset());
}

fn deal_on_request(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut dealer: ResMut<Dealer>,
    tiles: Option<TileView>,
    clock: Res<GameClock>,
    settings: Res<Settings>,
    mut notice: ResMut<Notice>,
) {
    for action in actions.read() {
        let rules = settings.rules();
        let setup = match (action, &tiles) {
            (Action::Start(spec), _) => Setup::new(dealer.random(*spec), rules),
            (Action::NewGame, Some(tiles)) => Setup::new(dealer.random(tiles.board.spec()), rules),
            (Action::SameBoard, Some(tiles)) => Setup {
                repeated: tiles.board.started || tiles.board.repeated,
                ..Setup::new(Setup::of(tiles, Duration::ZERO).deal, rules)
            },
            (Action::Undo, Some(tiles)) if tiles.board.outcome() == Some(Outcome::Lost) => {
                let mut setup = Setup { aided: true, ..Setup::of(tiles, clock.time()) };
                setup.moves.pop();
                setup
            }
            _ => continue,
        };
        match solver::check(&setup.deal, &setup.rules) {
            Ok(()) => {
                notice.withdraw_refusal();
                commands.queue(setup);
            }
            Err(refusal) => *notice = Notice::refused(&refusal),
        }
    }
}

fn clear_board(world: &mut World) {
    for tile in world.remove_resource::<Board>().into_iter().flat_map(|board| board.tiles) {
        world.despawn(tile);
    }
    forget_news(world);
}

/// A board that is dealt is drawn whole, so what led up to it is no news.
fn forget_news(world: &mut World) {
    world.resource_mut::<Messages<TileRevealed>>().clear();
    world.resource_mut::<Messages<TileMarked>>().clear();
}

/// How the controls behave changes at once. What makes the game changes only before its first reveal.
fn follow_rules(
    settings: Res<Settings>,
    mut board: ResMut<Board>,
    flags: Query<(), With<Flagged>>,
    mut notice: ResMut<Notice>,
) {
    if !settings.is_changed() || board.ending.is_some() {
        return;
    }
    let new = fit_rules(settings.rules(), &board.deal);
    board.aided |= board.started && board.rules.cheat;
    board.rules = Rules {
        question_marks: new.question_marks,
        click_chords: new.click_chords,
        cheat: new.cheat,
        ..board.rules
    };
    if board.started || board.is_laying() {
        return;
    }
    match solver::check(&board.deal, &new) {
        Ok(()) => {
            notice.withdraw_refusal();
            (board.rules, board.tally) = (new, Tally::new(board.spec(), new.win));
            flags.iter().for_each(|()| board.tally.record(Tile::default(), Cover::Flag));
        }
        Err(refusal) => *notice = Notice::refused(&refusal),
    }
}
