//! One game at the terminal: commands in, words and pictures out.

use super::picture::Painter;
use crate::messages::say;
use crate::rules::{Cover, Game, Move, Outcome, Tiles, Win, step};

/// Text for standard output, or why the command did nothing.
pub type Reply = Result<String, String>;

pub struct Table {
    game: Game,
    painter: Painter,
    rounds: u32,
}

impl Table {
    pub fn new(game: Game, painter: Painter) -> Self {
        Self { game, painter, rounds: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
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
        let hit = self.game.size().cells().find(|&cell| {
            let tile = self.game.tile(cell);
            tile.mine && tile.is_open()
        });
        let status = match (self.game.outcome(), hit) {
            (_, Some(cell)) => say!("text-lost", rounds = self.rounds, cell = cell.to_string()),
            (Some(Outcome::Won), _) => say!("text-won", rounds = self.rounds),
            _ => say!("text-round", round = self.rounds + 1, mines = self.game.mines_left()),
        };
        let aided = self.is_over() && self.game.rules().cheat;
        let status = if aided { say!("text-aided", ending = status) } else { status };
        format!("{}\n{status}", self.painter.game(&self.game))
    }

    pub fn farewell(&self) -> String {
        say!("text-quit", rounds = self.rounds)
    }

    pub fn play(&mut self, played: Move) -> Reply {
        self.refuse_idle_move(played)?;
        self.game.play(played);
        self.rounds += 1;
        Ok(self.show())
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
