//! Starting games, and laying their mines.

use bevy::prelude::*;

use super::{
    AdjacentCount, Board, BoardDealt, Flagged, GameClock, GridCell, Mine, TileMarked, TileRevealed,
    TileView,
};
use crate::app::action::Action;
use crate::app::settings::Settings;
use crate::app::state::{AppState, InGame, Phase, Step};
use crate::app::ui::Notice;
use crate::rules::{Cell, Cover, Deal, Layout, Rules, Spec, Tally, Tile};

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

fn deal_first_game(mut commands: Commands, mut dealer: ResMut<Dealer>) {
    let deal = match dealer.first.take() {
        Some(Deal::Random { spec, .. }) => dealer.random(spec),
        Some(fixed) => fixed,
        None => return,
    };
    commands.run_system_cached_with(set_up_board, (deal, false));
}

fn deal_on_request(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut dealer: ResMut<Dealer>,
    mut next: ResMut<NextState<AppState>>,
    tiles: Option<TileView>,
    settings: Res<Settings>,
    mut notice: ResMut<Notice>,
) {
    for action in actions.read() {
        let game = match (action, &tiles) {
            (Action::Start(spec), _) => (dealer.random(*spec), false),
            (Action::NewGame, Some(tiles)) => (dealer.random(tiles.board.spec()), false),
            (Action::SameBoard, Some(tiles)) if tiles.board.started => {
                (Deal::Fixed(Layout::of(tiles)), true)
            }
            (Action::SameBoard, Some(tiles)) => (tiles.board.deal.clone(), tiles.board.repeated),
            _ => continue,
        };
        if let Err(refusal) = settings.rules().check(&game.0) {
            *notice = Notice::refused(&refusal);
            continue;
        }
        notice.withdraw_refusal();
        commands.run_system_cached_with(set_up_board, game);
        next.set(AppState::Playing);
    }
}

pub(super) fn set_up_board(In((deal, repeated)): In<(Deal, bool)>, world: &mut World) {
    clear_board(world);
    let spec = deal.spec();
    let blank = |Cell { row, col }| (GridCell { row, col }, AdjacentCount(0));
    let tiles = world.spawn_batch(spec.size().cells().map(blank)).collect();
    let rules = world.resource::<Settings>().rules();
    world.insert_resource(Board {
        deal,
        rules,
        tiles,
        tally: Tally::new(spec, rules.win),
        started: false,
        repeated,
        aided: false,
        ending: None,
    });
    world.insert_resource(GameClock::default());
    world.write_message(BoardDealt);
}

fn clear_board(world: &mut World) {
    for tile in world.remove_resource::<Board>().into_iter().flat_map(|board| board.tiles) {
        world.despawn(tile);
    }
    // Their readers would take these for news of the next board.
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
    let new = settings.rules();
    board.aided |= board.started && board.rules.cheat;
    board.rules = Rules {
        question_marks: new.question_marks,
        click_chords: new.click_chords,
        cheat: new.cheat,
        ..board.rules
    };
    if board.started {
        return;
    }
    match new.check(&board.deal) {
        Ok(()) => {
            notice.withdraw_refusal();
            (board.rules, board.tally) = (new, Tally::new(board.spec(), new.win));
            flags.iter().for_each(|()| board.tally.record(Tile::default(), Cover::Flag));
        }
        Err(refusal) => *notice = Notice::refused(&refusal),
    }
}

pub(super) fn lay_mines(
    In(start): In<Cell>,
    mut commands: Commands,
    mut board: ResMut<Board>,
    mut tiles: Query<(Entity, &GridCell, &mut AdjacentCount)>,
) {
    let layout = board.deal.lay(&board.rules, start);
    let mut mines = Vec::new();
    for (entity, &GridCell { row, col }, mut count) in &mut tiles {
        let cell = Cell { row, col };
        count.0 = layout.adjacent(cell);
        if layout.is_mine(cell) {
            mines.push((entity, Mine));
        }
    }
    commands.insert_batch(mines);
    board.started = true;
}
