//! One game at the terminal: commands in, words and pictures out.

use std::time::{Duration, Instant};

use super::picture::TextPainter;
use super::remarks;
use crate::messages::{Phrase, refusal, say};
use crate::rules::{Cell, Cover, Deal, Game, Move, Outcome, Tiles, Win, step};
use crate::session::{Explainer, Session, Summary};
use crate::solver::{Job, finish};
use crate::storage::Store;

/// The prompt must come back. A game that takes longer to review is stored without its luck.
const REVIEW_TIME: Duration = Duration::from_secs(1);

/// Text for standard output, or why the command did nothing.
pub type Reply = Result<String, Phrase>;

pub struct TerminalGame {
    session: Session,
    game: Game,
    painter: TextPainter,
    /// The session's clock counts from here.
    dealt_at: Instant,
    summary: Option<Summary>,
}

impl TerminalGame {
    pub fn new(session: Session, painter: TextPainter) -> Self {
        // The session supplies the mines at the first reveal.
        let game = Game::new(Deal::Random { spec: session.spec(), seed: 0 }, *session.rules());
        Self { session, game, painter, dealt_at: Instant::now(), summary: None }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn store_ending(&mut self, store: &mut Store) {
        if self.is_over() {
            self.summary = self.session.finish(store, self.dealt_at.elapsed());
        }
    }

    /// Gives up a game that is not over, or adds the luck to one that is.
    pub fn leave(mut self, store: &mut Store) {
        let Some(mut summary) = self.summary else {
            return self.session.abandon(store, self.dealt_at.elapsed());
        };
        let deadline = Instant::now() + REVIEW_TIME;
        while Instant::now() < deadline {
            if let Some(review) = summary.reviewing.as_mut().and_then(Job::step) {
                return summary.conclude(review, store);
            }
        }
    }

    pub fn help(&self) -> String {
        let rules = self.game.rules();
        let goal = match rules.win {
            Win::Reveal => say!("text-goal-reveal"),
            Win::Flags => say!("text-goal-flags"),
            Win::Either => say!("text-goal-either"),
        };
        let mut lines = vec![goal, say!("text-help")];
        lines.extend(rules.guesses.are_judged().then(|| say!("text-help-fair")));
        lines.extend(rules.cheat.then(|| say!("text-help-cheat")));
        Phrase::join("\n", lines).to_string()
    }

    /// The board, and under it the round or the ending.
    pub fn show(&self) -> String {
        let status = match (self.game.outcome(), self.hit()) {
            (_, Some(cell)) => {
                say!("text-lost", rounds = self.rounds(), cell = cell.to_string())
            }
            (Some(Outcome::Won), _) => say!("text-won", rounds = self.rounds()),
            _ => say!("text-round", round = self.rounds() + 1, mines = self.game.mines_left()),
        };
        let status = match self.session.saved_guesses().len() {
            count @ 1.. if self.is_over() => {
                format!("{status} {}.", say!("guesses-saved", count = count)).into()
            }
            _ => status,
        };
        let aided = self.is_over() && self.session.is_aided();
        let status = if aided { say!("text-aided", ending = status) } else { status };
        format!("{}\n{status}", self.painter.game(&self.game))
    }

    pub fn farewell(&self) -> Phrase {
        say!("text-quit", rounds = self.rounds())
    }

    pub fn play(&mut self, made: Move) -> Reply {
        let made = self.session.aim(made);
        if let (Some(start), Cell::OFF_BOARD) = (self.session.awaited_start(), made.cell()) {
            return Err(say!("text-start-at", cell = start.to_string()));
        }
        self.refuse_idle_move(made)?;
        if let Move::Open(cell) = made {
            self.lay_mines(cell)?;
        }
        let (now, saved_before) = (self.dealt_at.elapsed(), self.session.saved_guesses().len());
        let position = self.session.viewpoint(&self.game).position;
        if let Some(layout) = self.session.referee(&position, &step::targets(&self.game, made)) {
            self.game.lay_mines(&layout);
        }
        self.session.log(self.session.stamp(made, now));
        self.game.play(made);
        self.session.clock.set_running(self.session.is_started() && !self.is_over(), now);
        self.session.explainer = Explainer::default();
        if self.session.saved_guesses().len() > saved_before {
            return Ok(format!("{}\n{}", say!("guess-saved"), self.show()));
        }
        let Some(hit) = self.hit() else { return Ok(self.show()) };
        self.session.seek_verdict(hit);
        self.think();
        Ok(format!("{}\n{}", self.show(), remarks::in_words(&self.session.explainer)))
    }

    /// The clues at first; the cells and the reason when asked again.
    pub fn hint(&mut self) -> Reply {
        self.session.ask_for_hint(self.session.viewpoint(&self.game));
        self.think();
        let explainer = &self.session.explainer;
        let has_picture = self.session.is_started() || self.session.awaited_start().is_some();
        remarks::on_board(self.painter, &self.game, explainer)
            .filter(|_| has_picture)
            .ok_or_else(|| remarks::in_words(explainer).into())
    }

    pub fn may_guess(&mut self) -> Reply {
        if !self.game.rules().guesses.are_judged() {
            return Err(say!("text-needs-fair"));
        }
        self.session.ask_leave_to_guess(self.session.viewpoint(&self.game).position);
        self.think();
        Ok(remarks::in_words(&self.session.explainer))
    }

    pub fn x_ray(&self) -> Reply {
        self.require_cheat()?;
        let layout = self.session.layout().ok_or_else(|| say!("text-no-mines-yet"))?;
        Ok(self.painter.x_ray(layout))
    }

    pub fn coordinates(&self) -> Reply {
        self.require_cheat()?;
        Ok(self.painter.coordinates(self.game.size()))
    }

    fn lay_mines(&mut self, cell: Cell) -> Result<(), Phrase> {
        if !self.session.is_started() {
            let layout = finish(self.session.find_layout(cell)).map_err(|cause| refusal(&cause))?;
            self.game.lay_mines(&layout);
            self.session.begin(layout);
        }
        Ok(())
    }

    fn think(&mut self) {
        while let Some(job) = &mut self.session.explainer.job {
            if let Some(explanation) = job.step() {
                self.session.explainer.conclude(explanation);
            }
        }
    }

    fn rounds(&self) -> usize {
        self.session.moves().len()
    }

    fn hit(&self) -> Option<Cell> {
        self.game.size().cells().find(|&cell| {
            let tile = self.game.tile(cell);
            tile.mine && tile.is_open()
        })
    }

    fn require_cheat(&self) -> Result<(), Phrase> {
        if self.game.rules().cheat { Ok(()) } else { Err(say!("text-needs-cheat")) }
    }

    /// A move that would change nothing costs no round.
    fn refuse_idle_move(&self, played: Move) -> Result<(), Phrase> {
        if !step::routine_flags(&self.game, played, &self.game.rules()).is_empty() {
            return Ok(());
        }
        let cell = played.cell().to_string();
        Err(match (played, self.game.tile(played.cell()).cover) {
            (Move::Open(_) | Move::Mark(_), Cover::Open) => {
                say!("text-already-open", cell = cell)
            }
            (Move::Open(_), Cover::Flag) => say!("text-flagged", cell = cell),
            (Move::Chord(_), _) if step::targets(&self.game, played).is_empty() => {
                say!("text-idle-chord", cell = cell)
            }
            _ => return Ok(()),
        })
    }
}
