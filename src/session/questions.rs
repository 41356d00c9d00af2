//! What the explainer can be asked: a hint, a verdict, a cell, or a whole drawn position.

use std::time::Duration;

use super::{Explanation, Remark, Session, Topic};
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

    /// Begins a hint, or goes on with the one that is showing.
    pub fn ask_for_hint(&mut self, view: Viewpoint) {
        if self.explainer.topic() == Some(Topic::Hint) {
            self.continue_hint();
        } else if self.can_reason(Topic::Hint) {
            self.explainer.think_about(Topic::Hint, hint(view, self.rules.guesses));
            self.aided = true;
        }
    }

    /// The next step. After the last comes the move to make, and then the first step again.
    fn continue_hint(&mut self) {
        let (step, steps) = self.explainer.place();
        match self.explainer.explanation().and_then(|explanation| explanation.proof.clone()) {
            Some(proof) if step == steps => {
                let mut opening = Remark::with_conclusion(messages::what_to_do(&proof), &proof);
                opening.marks.retain(|&(_, mark)| mark != Mark::Clue);
                self.explainer.say(Topic::Hint, Explanation { opening, proof: Some(proof) });
            }
            _ => self.explainer.turn(1),
        }
    }

    /// Asks about a cell of a game that is not lost. In play, that is aid.
    pub fn ask_about(&mut self, cell: Cell, view: Viewpoint) {
        if self.can_reason(Topic::Answer) {
            self.explainer.think_about(Topic::Answer, answer(view, cell));
            self.aided = true;
        }
    }

    /// Asks about a cell of a lost board, as it was before the last move.
    pub fn ask_in_hindsight(&mut self, cell: Cell) {
        if let Some(record) = self.record(Duration::ZERO) {
            self.explainer.think_about(Topic::Answer, async move {
                answer(before_last_move(&record).await, cell).await
            });
        }
    }

    /// Begins to work out whether the last move, which hit this mine, could have been avoided.
    pub fn seek_verdict(&mut self, hit: Cell) {
        if let Some(record) = self.record(Duration::ZERO) {
            self.explainer.think_about(Topic::Verdict, verdict(record, hit));
        }
    }

    /// Begins to sum up a drawn position, with its simplest proof to follow.
    pub fn study(&mut self, view: Viewpoint) {
        self.explainer.think_about(Topic::Study, study(view));
    }

    /// Before the first reveal there is nothing to reason from, and the explainer says so.
    fn can_reason(&mut self, topic: Topic) -> bool {
        // A drawn position has no mines, and never starts.
        let has_numbers = self.started || self.spec().mines() == 0;
        if !has_numbers {
            let words = if self.start.is_some() {
                say!("hint-start-cell")
            } else {
                say!("hint-before-start")
            };
            self.explainer.say(topic, Remark::marking(words, self.start, Mark::Safe).into());
        }
        has_numbers
    }
}

fn impossible() -> Explanation {
    Remark::plain(say!("study-impossible")).into()
}

async fn hint(view: Viewpoint, guesses: Guesses) -> Explanation {
    let Ok(advice) = view.advise().await else { return impossible() };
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
        Verdict::ProvableMine(proof) => {
            let mut opening = Remark::with_clues(words, &proof);
            let safe_cell = loss.safe_cell.filter(|_| record.rules.guesses.are_judged());
            opening.marks.extend(safe_cell.map(|cell| (cell, Mark::Safe)));
            (opening, Some(proof))
        }
        Verdict::SafeMoveExisted(proof) => (Remark::with_conclusion(words, &proof), Some(proof)),
        Verdict::ForcedGuess { best, .. }
            if best.cell != hit && !record.rules.guesses.are_judged() =>
        {
            (Remark::marking(words, [best.cell], Mark::Guess), None)
        }
        _ => (Remark::plain(words), None),
    };
    // A lost board shows all its mines anyway.
    opening.known_mines.clear();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Deal, Game, Layout, Move, Origin, Rules, Size};
    use crate::solver::{Position, finish};

    /// A session of this layout after these cells were opened, and its tiles.
    fn played(picture: &str, guesses: Guesses, cells: &[(u8, u8)]) -> (Session, Game) {
        let (layout, rules) = (Layout::drawn(picture), Rules { guesses, ..Rules::default() });
        let mut game = Game::new(Deal::Fixed(layout.clone()), rules);
        let mut session = Session::new(Deal::Fixed(layout.clone()), rules, Origin::Loaded);
        session.begin(layout);
        for made in cells.iter().map(|&(row, col)| Move::Open(Cell::new(row, col))) {
            session.log(session.stamp(made, Duration::ZERO));
            game.play(made);
        }
        (session, game)
    }

    #[test]
    fn each_press_of_hint_shows_something_else() {
        let (mut session, game) = played(".*..*", Guesses::Luck, &[(0, 0), (0, 2)]);
        let press = |()| {
            session.ask_for_hint(session.viewpoint(&game));
            if let Some(mut job) = session.explainer.job.take() {
                session
                    .explainer
                    .conclude(std::iter::repeat_with(|| job.step()).flatten().next().unwrap());
            }
            let remark = session.explainer.remark().unwrap();
            assert_eq!(remark.known_mines, [Cell::new(0, 1)]);
            remark.words.to_string()
        };
        let [tease, step, advice, again] = [(); 4].map(press);
        assert!(tease.contains("Look at the marked number."), "{tease}");
        assert_eq!(step, "[A] has all its mines, so [B] is safe.");
        assert_eq!((advice.as_str(), again), ("Now open the marked cell.", step));
    }

    #[test]
    fn a_step_inside_a_supposition_repeats_it_and_ticks_nothing() {
        let mut position = Position::hidden(Size { width: 5, height: 3 }, 3);
        for (row, col) in [(0, 1), (0, 3), (1, 0), (1, 4), (2, 1), (2, 3)] {
            position.set(Cell::new(row, col), Some(1));
        }
        let proof =
            finish(hint(Viewpoint::new(position, Vec::new()), Guesses::Luck)).proof.unwrap();
        let inside = Remark::of_step(&proof, 1);
        assert!(inside.words.to_string().starts_with("Still supposing that [A] is a mine. "));
        let has = |wanted| inside.marks.iter().any(|&(_, mark)| mark == wanted);
        assert_eq!([Mark::IfMine, Mark::IfSafe, Mark::Safe].map(has), [true, true, false]);
    }

    #[test]
    fn a_fair_loss_on_a_certain_mine_shows_the_safe_cell() {
        let (session, _) = played(".*..*", Guesses::Fair, &[(0, 0), (0, 2), (0, 1)]);
        let record = session.record(Duration::ZERO).unwrap();
        let remark = finish(verdict(record, Cell::new(0, 1))).opening;
        assert!(remark.marks.contains(&(Cell::new(0, 3), Mark::Safe)));
        assert!(remark.words.to_string().ends_with("There was a safe cell to open, at 1,4."));
    }
}
