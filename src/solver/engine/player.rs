//! The solver at play: a whole game, with a guess only when it must.

use super::Follower;
use crate::rules::{Cell, Deal, Game, Layout, Move, Outcome, Rules};
use crate::solver::padded::SpotState;
use crate::solver::{Position, Referee, finish};

/// Plays a layout from `start` to its end, and says whether it was won. `seed` is for redraws.
pub fn play_out(mut layout: Layout, rules: Rules, start: Cell, seed: u64) -> bool {
    let (mut game, mines) = (Game::new(Deal::Fixed(layout.clone()), rules), layout.spec().mines());
    let referee = Referee { guesses: rules.guesses, seed };
    let mut follower = finish(Follower::new(layout.spec()));
    let mut moves = vec![start];
    while !moves.is_empty() {
        if rules.guesses.are_judged()
            && follower.board.state(follower.board.spot(moves[0])) != SpotState::Safe
            && let (_, Some(redrawn)) = referee.call(&Position::of(&game, mines), &layout, &moves)
        {
            game.lay_mines(&redrawn);
            layout = redrawn;
        }
        moves.iter().for_each(|&cell| game.play(Move::Open(cell)));
        if let Some(outcome) = game.outcome() {
            return outcome == Outcome::Won;
        }
        finish(follower.see(&game, moves));
        moves = finish(follower.next_moves()).expect("the game's own layout fits");
    }
    follower.board.mines().into_iter().for_each(|cell| game.play(Move::Mark(cell)));
    game.outcome() == Some(Outcome::Won)
}
