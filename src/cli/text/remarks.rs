//! Hints and verdicts at the terminal, where the marked cells are also listed.

use super::picture::TextPainter;
use crate::art::Mark;
use crate::messages::{proof_lines, say};
use crate::rules::{Cell, Game};
use crate::session::{Explainer, Explanation, Remark};

/// The board with the explainer's marks, and then its words. A terminal cannot step through a proof, so
/// it has all of one from the second asking.
pub fn on_board(painter: TextPainter, game: &Game, explainer: &Explainer) -> Option<String> {
    let Explanation { opening, proof } = explainer.explanation()?;
    let remark = match proof.as_ref().filter(|_| explainer.place().0 > 0) {
        Some(proof) => Remark::with_conclusion(proof_lines(proof), proof),
        None => opening.clone(),
    };
    let (clues, cells) = marked(&remark);
    Some(format!(
        "{}\n{}",
        painter.marked(game, &clues, &cells, &remark.known_mines),
        with_lists(&remark)
    ))
}

/// The opening and the whole proof.
pub fn in_words(explainer: &Explainer) -> String {
    match explainer.explanation() {
        Some(Explanation { opening, proof: Some(proof) }) => {
            format!(
                "{}\n{}",
                opening.words,
                with_lists(&Remark::with_conclusion(proof_lines(proof), proof))
            )
        }
        Some(Explanation { opening, .. }) => opening.words.to_string(),
        None => String::new(),
    }
}

fn with_lists(remark: &Remark) -> String {
    let (clues, cells) = marked(remark);
    let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let mut lines = vec![remark.words.to_string()];
    if !clues.is_empty() {
        lines.push(
            say!("text-marked-numbers", count = clues.len(), list = list(&clues)).to_string(),
        );
    }
    if !cells.is_empty() {
        lines.push(say!("text-marked-cells", count = cells.len(), list = list(&cells)).to_string());
    }
    lines.join("\n")
}

/// The numbers, and the cells.
fn marked(remark: &Remark) -> (Vec<Cell>, Vec<Cell>) {
    let cells = |clues| {
        let marks = remark.marks.iter().filter(|(_, mark)| (*mark == Mark::Clue) == clues);
        marks.map(|&(cell, _)| cell).collect()
    };
    (cells(true), cells(false))
}

#[cfg(test)]
mod tests {
    use super::super::table::TerminalGame;
    use super::*;
    use crate::rules::{Deal, Layout, Move, Origin, Rules, Spec};
    use crate::session::Session;

    fn table(deal: Deal) -> TerminalGame {
        TerminalGame::new(
            Session::new(deal, Rules::default(), Origin::Fresh),
            TextPainter { colour: false },
        )
    }

    /// The 1-2-1 of the bottom row is open.
    fn one_two_one() -> TerminalGame {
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
        assert!(ending.contains("opened was a mine") && !ending.contains("aided"), "{ending}");
    }

    #[test]
    fn there_is_no_hint_before_the_first_cell() {
        let spec = Spec::new(9, 9, 10).unwrap();
        let refusal = table(Deal::Random { spec, seed: 1 }).hint().unwrap_err();
        assert_eq!(refusal.to_string(), say!("hint-before-start").to_string());
    }
}
