use bevy::ecs::system::RunSystemOnce;
use bevy::state::app::StatesPlugin;
use proptest::prelude::*;

use super::*;
use crate::app::settings::Settings;
use crate::app::state::{AppState, Step};
use crate::app::{action, pacing, state, thinking};
use crate::config::{Config, Overrides};
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Game, Layout, Origin, Tile, Tiles};

fn start(deal: Deal, rules: Rules) -> App {
    let mut config = Config::built_in();
    config.rules = rules;

    let mut app = App::new();
    app.add_plugins((
        StatesPlugin,
        state::plugin,
        action::plugin,
        pacing::plugin,
        thinking::plugin,
        plugin,
    ))
    .insert_resource(Settings::new(config, &Overrides::default(), Overrides::default()))
    .init_resource::<crate::app::Notice>()
    .insert_resource(Dealer { first: Some(Setup::new(deal, rules, Origin::Fresh)), seed: None });
    app.world_mut().resource_mut::<NextState<AppState>>().set(AppState::Playing);
    app.world_mut().run_schedule(StateTransition);
    app
}

fn play(app: &mut App, moves: &[Move]) {
    app.world_mut().write_message_batch(moves.iter().copied().map(MoveMade));
    app.world_mut().run_schedule(Step);
}

fn snapshot(tiles: &impl Tiles) -> Vec<Tile> {
    tiles.size().cells().map(|cell| tiles.tile(cell)).collect()
}

#[test]
fn depth_counts_the_steps_from_the_click() {
    let mut app = start(Deal::Fixed(Layout::drawn("....*.")), Rules::default());
    play(&mut app, &[Move::Open(Cell::new(0, 1))]);
    let mut revealed = app.world_mut().resource_mut::<Messages<TileRevealed>>();
    let order: Vec<_> = revealed.drain().map(|tile| (tile.cell.col, tile.depth)).collect();
    assert_eq!(order, [(1, 0), (0, 1), (2, 1), (3, 2)]);
}

proptest! {
    #![proptest_config(seeded(128))]
    #[test]
    fn the_entities_and_the_flat_board_agree((spec, rules, seed, moves) in any_game(), batch in 1..5_usize) {
        let deal = Deal::Random { spec, seed };
        let (mut app, mut flat) = (start(deal.clone(), rules), Game::new(deal, rules));
        for moves in moves.chunks(batch) {
            play(&mut app, moves);
            moves.iter().for_each(|&played| flat.play(played));
            let tiles = app.world_mut().run_system_once(|tiles: TileView| snapshot(&tiles)).unwrap();
            prop_assert_eq!(tiles, snapshot(&flat));
            let board = app.world().resource::<Board>();
            prop_assert_eq!((board.outcome(), board.mines_left()), (flat.outcome(), flat.mines_left()));
        }
    }
}
