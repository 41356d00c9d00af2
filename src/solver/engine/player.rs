//! The solver at play: cheap deductions first, then counting, and a guess only when it must.

use super::board::{SolverBoard, State};
use super::survey::Survey;
use super::{Impossible, guess};
use crate::rules::{Cell, Deal, Game, Layout, Move, Outcome, Rules, Tiles};
use crate::solver::meter::Meter;
use crate::solver::{Position, Referee, finish};

/// The cells to open next: safe ones, or else one guess. Empty when only mines are left.
#[cfg(test)]
pub async fn next_moves(position: &Position) -> Result<Vec<Cell>, Impossible> {
    let meter = &mut Meter::for_counting();
    moves_on(&mut SolverBoard::new(position, meter).await, meter).await
}

/// Plays a layout from `start` to its end, and says whether it was won. `seed` is for redraws.
pub fn play_out(mut layout: Layout, rules: Rules, start: Cell, seed: u64) -> bool {
    let (mut game, mines) = (Game::new(Deal::Fixed(layout.clone()), rules), layout.spec().mines());
    let referee = Referee { guesses: rules.guesses, seed };
    let meter = &mut Meter::for_counting();
    let mut board = finish(SolverBoard::new(&Position::hidden(game.size(), mines), meter));
    let mut moves = vec![start];
    while !moves.is_empty() {
        if rules.guesses.are_judged()
            && board.state(board.spot(moves[0])) != State::Safe
            && let (_, Some(redrawn)) = referee.call(&Position::of(&game, mines), &layout, &moves)
        {
            game.lay_mines(&redrawn);
            layout = redrawn;
        }
        moves.iter().for_each(|&cell| game.play(Move::Open(cell)));
        if let Some(outcome) = game.outcome() {
            return outcome == Outcome::Won;
        }
        read_opened(&game, moves, &mut board);
        moves = finish(moves_on(&mut board, meter)).expect("the game's own layout fits");
    }
    for cell in game.size().cells().filter(|&cell| board.state(board.spot(cell)) == State::Mine) {
        game.play(Move::Mark(cell));
    }
    game.outcome() == Some(Outcome::Won)
}

/// Copies the numbers that showed at `cells`, and as far as each cascade went.
fn read_opened(game: &Game, mut cells: Vec<Cell>, board: &mut SolverBoard) {
    while let Some(cell) = cells.pop() {
        let (tile, spot) = (game.tile(cell), board.spot(cell));
        if tile.is_open() && board.state(spot) != State::Open {
            board.open(spot, tile.adjacent);
            cells.extend(board.unknown_neighbours(spot).map(|spot| board.cell(spot)));
        }
    }
}

async fn moves_on(board: &mut SolverBoard, meter: &mut Meter) -> Result<Vec<Cell>, Impossible> {
    loop {
        board.settle(meter).await?;
        let safe = board.take_safe();
        if !safe.is_empty() || board.unknown_count() == 0 {
            return Ok(safe);
        }
        let survey = Survey::of(board, meter).await?;
        if !survey.prove(board, meter).await {
            let guess = guess::choose(board, &survey, meter).await;
            return Ok(guess.map(|spot| board.cell(spot)).into_iter().collect());
        }
    }
}
