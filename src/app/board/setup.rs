//! Replacing the board: with a new game, or with one taken up from its moves.

use std::time::Duration;

use bevy::prelude::*;

use super::play::play_pending;
use super::{
    AdjacentCount, Board, BoardDealt, GameClock, GridCell, MoveMade, TileMarked, TileRevealed,
    TileView,
};
use crate::app::pacing::Now;
use crate::app::state::AppState;
use crate::calendar;
use crate::formats::Shared;
use crate::rules::{Cell, Deal, Layout, Origin, PathPoint, Played, Record, Rules, Tally};

/// Which game this is.
#[derive(Clone, Copy)]
pub struct Identity {
    pub id: u64,
    pub started_at_ms: u64,
    pub origin: Origin,
    /// The cell to open first, on a board that was made for one.
    pub start: Option<Cell>,
    /// A replay: it takes no moves from the player, and is not stored again.
    pub watched: bool,
    /// The number of the lesson that this is, from 0.
    pub lesson: Option<usize>,
}

impl Identity {
    pub fn new(origin: Origin) -> Self {
        Self {
            id: rand::random(),
            started_at_ms: calendar::now_ms(),
            origin,
            start: None,
            watched: false,
            lesson: None,
        }
    }

    /// Whether the player plays it for real, so that it is timed and stored.
    pub fn is_own_game(self) -> bool {
        !self.watched && self.lesson.is_none()
    }
}

/// Where the pointer has been in this game.
#[derive(Resource, Default)]
pub struct Trail(pub Vec<PathPoint>);

/// A command that replaces the board with this game.
#[derive(Clone)]
pub struct Setup {
    pub deal: Deal,
    pub rules: Rules,
    pub identity: Identity,
    pub aided: bool,
    /// Played at once, with no animation.
    pub moves: Vec<Played>,
    pub path: Vec<PathPoint>,
    pub elapsed: Duration,
}

impl Setup {
    pub fn new(deal: Deal, rules: Rules, origin: Origin) -> Self {
        let rules = fit_rules(rules, &deal);
        let identity = Identity::new(origin);
        Self {
            deal,
            rules,
            identity,
            aided: false,
            moves: Vec::new(),
            path: Vec::new(),
            elapsed: Duration::ZERO,
        }
    }

    /// A board that comes with its first cell and its rules.
    pub fn shared(shared: Shared, own_rules: Rules, origin: Origin) -> Self {
        let rules = shared.rules_over(own_rules);
        let identity = Identity { start: Some(shared.start), ..Identity::new(origin) };
        Self { rules, identity, ..Self::new(Deal::Fixed(shared.layout), rules, origin) }
    }

    /// A game as it stood when it was recorded.
    pub fn resumed(record: Record) -> Self {
        let Record { id, started_at_ms, layout, rules, origin, aided, moves, path, elapsed_ms } =
            record;
        let identity =
            Identity { id, started_at_ms, origin, start: None, watched: false, lesson: None };
        let elapsed = Duration::from_millis(elapsed_ms.into());
        Self { deal: Deal::Fixed(layout), rules, identity, aided, moves, path, elapsed }
    }

    /// A new game that begins with the first `count` moves of an old one.
    pub fn practice(mut record: Record, count: usize) -> Self {
        record.moves.truncate(count);
        record.path.retain(|point| point.at_ms <= record.elapsed_ms);
        Self { identity: Identity::new(Origin::Practice), aided: true, ..Self::resumed(record) }
    }
}

/// Nothing is known of a board that was not made here.
pub(super) fn fit_rules(rules: Rules, deal: &Deal) -> Rules {
    Rules { no_guess: rules.no_guess && matches!(deal, Deal::Random { .. }), ..rules }
}

impl Command for Setup {
    type Out = ();

    fn apply(self, world: &mut World) {
        clear_board(world);
        let Self { deal, rules, identity, aided, moves, path, elapsed } = self;
        let spec = deal.spec();
        let blank = |Cell { row, col }| (GridCell { row, col }, AdjacentCount(0));
        let tiles = world.spawn_batch(spec.size().cells().map(blank)).collect();
        world.insert_resource(Board {
            deal,
            rules,
            identity,
            tiles,
            tally: Tally::new(spec, rules.win),
            started: false,
            aided,
            pending: moves.into(),
            laying: None,
            log: Vec::new(),
            ending: None,
        });
        world.insert_resource(GameClock::stopped_at(elapsed));
        world.insert_resource(Trail(path));
        world.resource_mut::<NextState<AppState>>().set(AppState::Playing);
        play_pending(world);
        forget_news(world);
        world.write_message(BoardDealt);
    }
}

/// Makes a record of the game on the board.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Recorder<'w, 's> {
    pub tiles: TileView<'w, 's>,
    pub clock: Res<'w, GameClock>,
    now: Res<'w, Now>,
    trail: Res<'w, Trail>,
}

impl Recorder<'_, '_> {
    /// `None` before the first reveal.
    pub fn record(&self) -> Option<Record> {
        let board = &self.tiles.board;
        let Identity { id, started_at_ms, origin, .. } = board.identity;
        board.started.then(|| Record {
            id,
            started_at_ms,
            layout: Layout::of(&self.tiles),
            rules: board.rules,
            origin,
            aided: board.is_aided(),
            moves: board.log.clone(),
            path: self.trail.0.clone(),
            elapsed_ms: self.clock.elapsed(**self.now).as_millis() as u32,
        })
    }
}

pub(super) fn clear_board(world: &mut World) {
    for tile in world.remove_resource::<Board>().into_iter().flat_map(|board| board.tiles) {
        world.despawn(tile);
    }
    // A move that is still on its way must not fall on the next board.
    world.resource_mut::<Messages<MoveMade>>().clear();
    forget_news(world);
}

/// A board that is dealt is drawn whole, so what led up to it is no news.
fn forget_news(world: &mut World) {
    world.resource_mut::<Messages<TileRevealed>>().clear();
    world.resource_mut::<Messages<TileMarked>>().clear();
}
