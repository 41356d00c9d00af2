//! One game at the terminal: commands in, words and pictures out.

use super::coach;
use super::picture::Painter;
use crate::messages::{refusal, say};
use crate::rules::{Cell, Cover, Deal, Game, Move, Outcome, Tiles, Win, step};
use crate::solver::{Advice, Position};
use crate::solver::{finish, lay};

/// Text for standard output, or why the command did nothing.
pub type Reply = Result<String, String>;

pub struct Table {
    game: Game,
    painter: Painter,
    mines: u32,
    rounds: u32,
    /// The hint given since the last move.
    advice: Option<Advice>,
    hinted: bool,
}

impl Table {
    pub fn new(game: Game, painter: Painter) -> Self {
        let mines = game.mines_left().unsigned_abs();
        Self { game, painter, mines, rounds: 0, advice: None, hinted: false }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_aided(&self) -> bool {
        self.hinted || self.game.rules().cheat
    }

    pub fn help(&self) -> String {
        let rules = self.game.rules();
        let goal = match rules.win {
            Win::Reveal => say!("text-goal-reveal"),
            Win::Flags => say!("text-goal-flags"),
            Win::Either => say!("text-goal-either"),
        };
        let cheats = rules.cheat.then(|| say!("text-help-cheat"));
        [goal, say!("text-help")].into_iter().chain(cheats).collect::<Vec<_>>().join("\n")
    }

    /// The board, and under it the round or the ending.
    pub fn show(&self) -> String {
        let status = match (self.game.outcome(), self.hit()) {
            (_, Some(cell)) => say!("text-lost", rounds = self.rounds, cell = cell.to_string()),
            (Some(Outcome::Won), _) => say!("text-won", rounds = self.rounds),
            _ => say!("text-round", round = self.rounds + 1, mines = self.game.mines_left()),
        };
        let aided = self.is_over() && self.is_aided();
        let status = if aided { say!("text-aided", ending = status) } else { status };
        format!("{}\n{status}", self.painter.game(&self.game))
    }

    pub fn farewell(&self) -> String {
        say!("text-quit", rounds = self.rounds)
    }

    pub fn play(&mut self, played: Move) -> Reply {
        self.refuse_idle_move(played)?;
        if let Move::Open(start) = played {
            self.lay_mines(start)?;
        }
        let before = self.position();
        self.game.play(played);
        self.rounds += 1;
        self.advice = None;
        let verdict = self.hit().and_then(|hit| coach::review(&before, hit));
        Ok([self.show()].into_iter().chain(verdict).collect::<Vec<_>>().join("\n"))
    }

    /// The clues at first; the cells and the reason when asked again.
    pub fn hint(&mut self) -> Reply {
        if !self.game.size().cells().any(|cell| self.game.tile(cell).is_open()) {
            return Err(say!("hint-before-start"));
        }
        let again = self.advice.is_some();
        if !again {
            self.advice = coach::seek(&self.game, &self.position(), self.hinted);
        }
        let advice = self.advice.as_ref().ok_or_else(|| say!("advice-done"))?;
        self.hinted = true;
        Ok(coach::hint(self.painter, &self.game, advice, again))
    }

    pub fn x_ray(&self) -> Reply {
        self.require_cheat()?;
        let layout = self.game.layout().ok_or_else(|| say!("text-no-mines-yet"))?;
        Ok(self.painter.x_ray(&layout))
    }

    pub fn coordinates(&self) -> Reply {
        self.require_cheat()?;
        Ok(self.painter.coordinates(self.game.size()))
    }

    /// A game by itself lays only classic boards.
    fn lay_mines(&mut self, start: Cell) -> Result<(), String> {
        let rules = self.game.rules();
        if let Some(deal) = self.game.deal_to_lay() {
            let layout = finish(lay(deal, &rules, start)).map_err(|error| refusal(&error))?;
            *deal = Deal::Fixed(layout);
        }
        Ok(())
    }

    fn position(&self) -> Position {
        Position::of(&self.game, self.mines)
    }

    fn hit(&self) -> Option<Cell> {
        self.game.size().cells().find(|&cell| {
            let tile = self.game.tile(cell);
            tile.mine && tile.is_open()
        })
    }

    fn require_cheat(&self) -> Result<(), String> {
        if self.game.rules().cheat { Ok(()) } else { Err(say!("text-needs-cheat")) }
    }

    /// A move that would change nothing costs no round.
    fn refuse_idle_move(&self, played: Move) -> Result<(), String> {
        let cell = played.cell().to_string();
        Err(match (played, self.game.tile(played.cell()).cover) {
            (Move::Open(_) | Move::Mark(_), Cover::Open) => say!("text-already-open", cell = cell),
            (Move::Open(_), Cover::Flag) => say!("text-flagged", cell = cell),
            (Move::Chord(_), _) if step::targets(&self.game, played).is_empty() => {
                say!("text-idle-chord", cell = cell)
            }
            _ => return Ok(()),
        })
    }
}
