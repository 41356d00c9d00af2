//! Hints and verdicts at the terminal, where the marked cells are also listed.

use super::picture::Painter;
use crate::messages::{advice, explain, say, tease, verdict};
use crate::rules::{Cell, Cover, Game, Tiles};
use crate::solver::{Advice, Position, Verdict, advise, finish, judge};

pub fn seek(game: &Game, position: &Position, asked_before: bool) -> Option<Advice> {
    let is_flag = |&cell: &Cell| game.tile(cell).cover == Cover::Flag;
    let flags: Vec<_> = game.size().cells().filter(is_flag).collect();
    finish(advise(position, &flags, asked_before)).ok()
}

/// The board with the clues marked, and with `in_full` the cells and the reason too.
pub fn hint(painter: Painter, game: &Game, given: &Advice, in_full: bool) -> String {
    let (clues, cells): (&[Cell], &[Cell]) = match given {
        Advice::Deduction(step) | Advice::WrongFlag(step) if in_full => (&step.clues, &step.cells),
        Advice::Deduction(step) | Advice::WrongFlag(step) => (&step.clues, &[]),
        Advice::Guess { guess, .. } => (&[], &[guess.cell]),
        Advice::Done => (&[], &[]),
    };
    let words = if in_full { advice(given) } else { tease(given) };
    format!("{}\n{}", painter.marked(game, clues, cells), with_lists(words, clues, cells))
}

/// Whether the loss could have been avoided. `before` is the position that the last move met.
pub fn review(before: &Position, hit: Cell) -> Option<String> {
    let found = finish(judge(before, hit)).ok()?;
    let words = verdict(&found);
    Some(match found {
        Verdict::ProvableMine(step) | Verdict::SafeMoveExisted(step) => {
            with_lists(format!("{words}\n{}", explain(&step)), &step.clues, &step.cells)
        }
        Verdict::ForcedGuess { .. } | Verdict::Unsettled => words,
    })
}

fn with_lists(words: String, clues: &[Cell], cells: &[Cell]) -> String {
    let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let mut lines = vec![words];
    if !clues.is_empty() {
        lines.push(say!("text-marked-numbers", count = clues.len(), list = list(clues)));
    }
    if !cells.is_empty() {
        lines.push(say!("text-marked-cells", count = cells.len(), list = list(cells)));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::super::table::Table;
    use super::*;
    use crate::rules::{Deal, Layout, Move, Rules, Spec};

    fn table(deal: Deal) -> Table {
        Table::new(Game::new(deal, Rules::default()), Painter { colour: false })
    }

    /// The 1-2-1 of the bottom row is open.
    fn one_two_one() -> Table {
        let mut table = table(Deal::Fixed(Layout::drawn("*.*\n...\n...")));
        table.play(Move::Open(Cell::new(2, 1))).unwrap();
        table
    }

    #[test]
    fn a_hint_gives_the_clues_first_and_makes_the_game_aided() {
        let mut table = one_two_one();
        let first = table.hint().unwrap();
        assert!(first.contains("2 >1>2>1") && !first.contains('!'), "{first}");
        let second = table.hint().unwrap();
        assert!(second.contains("1  _!_ _") && second.ends_with("Marked cell: 1,2"), "{second}");
        assert!(table.play(Move::Open(Cell::new(0, 1))).unwrap().contains("aided"));
    }

    #[test]
    fn a_move_starts_the_hint_afresh() {
        let mut table = one_two_one();
        table.hint().unwrap();
        table.play(Move::Mark(Cell::new(0, 1))).unwrap();
        assert!(table.hint().unwrap().contains("prove a flag wrong"));
    }

    #[test]
    fn a_loss_gets_its_verdict_and_is_not_aided_by_it() {
        let ending = one_two_one().play(Move::Open(Cell::new(0, 0))).unwrap();
        assert!(ending.contains("provably a mine") && !ending.contains("aided"), "{ending}");
    }

    #[test]
    fn there_is_no_hint_before_the_first_cell() {
        let spec = Spec::new(9, 9, 10).unwrap();
        assert_eq!(table(Deal::Random { spec, seed: 1 }).hint(), Err(say!("hint-before-start")));
    }
}
