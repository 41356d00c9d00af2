use bevy::ecs::system::RunSystemOnce;
use bevy::state::app::StatesPlugin;
use proptest::prelude::*;

use super::*;
use crate::app::services::{self, Step, apply_transition};
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Deal, Game, Guesses, Move, Origin, Rules, Spec, Tile, Tiles};

fn start(game: Deal, rules: Rules) -> App {
    let mut app = App::new();
    app.add_plugins((StatesPlugin, services::plugin, plugin));
    deal(app.world_mut(), Session::new(game, rules, Origin::Fresh));
    apply_transition(app.world_mut());
    app
}

fn play(app: &mut App, moves: &[Move]) {
    let session = app.world().resource::<ActiveSession>();
    let played: Vec<_> = moves.iter().map(|&made| session.stamp(made, default())).collect();
    app.world_mut().resource_mut::<Board>().queue(played);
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

#[test]
fn the_last_layout_and_the_moves_replay_a_strict_game() {
    let rules = Rules { guesses: Guesses::Strict, ..Rules::default() };
    let mut redraws = 0;
    for seed in 0..40 {
        let mut app = start(Deal::Random { spec: Spec::new(4, 4, 5).unwrap(), seed }, rules);
        let layout = |app: &App| app.world().resource::<ActiveSession>().layout().cloned();
        for cell in (0..16).map(|place| Cell::new(place * 7 % 4, place * 7 % 16 / 4)) {
            let before = layout(&app);
            play(&mut app, &[Move::Open(cell)]);
            redraws += u32::from(before.is_some() && before != layout(&app));
        }
        let record = app.world().resource::<ActiveSession>().record(default()).unwrap();
        let look = |app: &mut App| {
            let saved = app.world().resource::<ActiveSession>().saved_guesses().to_vec();
            (app.world_mut().run_system_once(|tiles: TileView| snapshot(&tiles)).unwrap(), saved)
        };
        let played = look(&mut app);
        assert_eq!(played.0, snapshot(&record.game()));
        deal(app.world_mut(), Session::resumed(record));
        assert_eq!(look(&mut app), played);
    }
    assert!(redraws > 10, "{redraws}");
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
