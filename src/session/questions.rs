//! What the coach can be asked: a hint, a verdict, a cell, or a whole drawn position.

use std::time::Duration;

use super::{Explanation, Remark, Role, Session, Topic};
use crate::art::Mark;
use crate::messages::{self, Phrase, percent, say};
use crate::rules::{Cell, Guesses, Record, Tiles};
use crate::solver::{self, Advice, Answer, Verdict, Viewpoint};

impl Session {
    /// What the player sees on these tiles.
    pub fn viewpoint(&self, tiles: &impl Tiles) -> Viewpoint {
        let mut view = Viewpoint::of(tiles, 0);
        view.position.set_mines(self.stated_mines);
        view.last_move = self
            .moves
            .iter()
            .map(|played| played.made.cell())
            .rfind(|&cell| tiles.size().contains(cell));
        view
    }

    /// Begins a hint, or goes to the next step of the one that is showing.
    pub fn ask_for_hint(&mut self, view: Viewpoint) {
        if self.coach.topic() == Some(Topic::Hint) {
            self.coach.turn(1);
        } else if self.can_reason(Topic::Hint) {
            self.coach.think_about(Topic::Hint, hint(view, self.is_aided(), self.rules.guesses));
            self.aided = true;
        }
    }

    /// Asks about a cell of a game that is not lost. In play, that is aid.
    pub fn ask_about(&mut self, cell: Cell, view: Viewpoint) {
        if self.can_reason(Topic::Answer) {
            self.coach.think_about(Topic::Answer, answer(view, cell));
            self.aided = true;
        }
    }

    /// Asks about a cell of a lost board, as it was before the last move.
    pub fn ask_in_hindsight(&mut self, cell: Cell) {
        if let Some(record) = self.record(Duration::ZERO) {
            self.coach.think_about(Topic::Answer, async move {
                answer(before_last_move(&record).await, cell).await
            });
        }
    }

    /// Begins to work out whether the last move, which hit this mine, could have been avoided.
    pub fn seek_verdict(&mut self, hit: Cell) {
        if let Some(record) = self.record(Duration::ZERO) {
            self.coach.think_about(Topic::Verdict, verdict(record, hit));
        }
    }

    /// Begins to sum up a drawn position, with its simplest proof to follow.
    pub fn study(&mut self, view: Viewpoint) {
        self.coach.think_about(Topic::Hint, study(view));
    }

    /// Before the first reveal there is nothing to reason from, and the coach says so.
    fn can_reason(&mut self, topic: Topic) -> bool {
        let has_numbers = self.started || self.role == Role::Drawn;
        if !has_numbers {
            let words = if self.start.is_some() {
                say!("hint-start-cell")
            } else {
                say!("hint-before-start")
            };
            self.coach.say(topic, Remark::marking(words, self.start, Mark::Safe).into());
        }
        has_numbers
    }
}

fn impossible() -> Explanation {
    Remark::plain(say!("study-impossible")).into()
}

async fn hint(view: Viewpoint, asked_before: bool, guesses: Guesses) -> Explanation {
    let Ok(advice) = view.advise(asked_before).await else { return impossible() };
    let words = messages::tease(&advice);
    match advice {
        Advice::Deduction(proof) | Advice::WrongFlag(proof) => {
            Explanation { opening: Remark::with_clues(words, &proof), proof: Some(proof) }
        }
        Advice::Guess { guess, .. } if guesses.are_judged() => {
            Remark::marking(say!("may-guess-yes"), [guess.cell], Mark::Guess).into()
        }
        Advice::Guess { guess, .. } => Remark::marking(words, [guess.cell], Mark::Guess).into(),
        Advice::Done => Remark::plain(words).into(),
    }
}

async fn answer(view: Viewpoint, cell: Cell) -> Explanation {
    let Ok(answer) = view.why(cell).await else { return impossible() };
    let remark = Remark::marking(messages::answer(&answer), [cell], Mark::Named);
    match answer {
        Answer::Proved(proof) => Explanation::headed(remark.words, proof),
        Answer::Unknown { examples: Some(examples), .. } => {
            remark.with_examples(&examples, &view.position, cell).into()
        }
        _ => remark.into(),
    }
}

async fn before_last_move(record: &Record) -> Viewpoint {
    let mut game = record.game_after(0);
    solver::replay_in_steps(&mut game, &record.moves[..record.moves.len().saturating_sub(1)]).await;
    let last_move = record.moves.last().map(|played| played.made.cell());
    Viewpoint { last_move, ..Viewpoint::of(&game, record.layout.spec().mines()) }
}

async fn verdict(record: Record, hit: Cell) -> Explanation {
    let view = before_last_move(&record).await;
    let wrong: Vec<_> =
        view.flags.iter().copied().filter(|&flag| !record.layout.is_mine(flag)).collect();
    let Ok(loss) = view.judge(hit, &wrong).await else { return impossible() };
    let words = messages::loss(&loss, record.rules.guesses);
    let (mut opening, proof) = match loss.verdict {
        Verdict::ProvableMine(proof) => (Remark::with_clues(words, &proof), Some(proof)),
        Verdict::SafeMoveExisted(proof) => (Remark::with_conclusion(words, &proof), Some(proof)),
        Verdict::ForcedGuess { best, .. }
            if best.cell != hit && !record.rules.guesses.are_judged() =>
        {
            (Remark::marking(words, [best.cell], Mark::Guess), None)
        }
        _ => (Remark::plain(words), None),
    };
    opening.marks.retain(|(cell, _)| !loss.misled_by.contains(cell));
    opening.marks.extend(loss.misled_by.iter().map(|&flag| (flag, Mark::WrongFlag)));
    Explanation { opening, proof }
}

async fn study(view: Viewpoint) -> Explanation {
    let study = match view.study().await {
        Ok(study) => study,
        Err(conflict) => {
            return Remark::marking(
                messages::conflict(&conflict),
                conflict.numbers,
                Mark::Conflict,
            )
            .into();
        }
    };
    let (safe, mines) = (study.analysis.safe.len(), study.analysis.mines.len());
    let found = match study.best {
        Some(guess) if safe == 0 => say!("study-guess", mines = mines, risk = percent(guess.risk)),
        _ => say!("study-proved", safe = safe, mines = mines),
    };
    let caveat = view.position.mines().is_none().then(messages::any_count);
    Explanation {
        opening: Remark::plain(Phrase::join(" ", [found].into_iter().chain(caveat))),
        proof: study.hint,
    }
}
