//! Turns a record into the plain mouse events that make any program play the same game.

use super::event::{CELL_PIXELS, MouseAction, MouseEvent, Pixel};
use crate::rules::Button::{Left, Right};
use crate::rules::{Cell, Cover, Move, PathPoint, Played, Record, STEPS_PER_CELL, Size, Tiles};

/// The first event is a press, as some programs demand, and the last is at the end of the game.
pub fn events(record: &Record, moves: &[Played]) -> Vec<MouseEvent> {
    let mut hand = Hand { size: record.layout.size(), events: Vec::new(), at: Pixel::default() };
    let mut path = record.path.iter().peekable();
    let mut question_marks = starts_with_question_marks(moves);
    for played in moves {
        while let Some(point) = path.next_if(|point| point.at_ms <= played.at_ms) {
            hand.point(point);
        }
        if played.question_marks != question_marks {
            question_marks = played.question_marks;
            hand.act(played.at_ms, MouseAction::ToggleMarks);
        }
        hand.click(played);
    }
    if record.game().outcome().is_none() {
        path.take_while(|point| point.at_ms <= record.elapsed_ms).for_each(|at| hand.point(at));
        if hand.now() < record.elapsed_ms.into() {
            hand.act(record.elapsed_ms, MouseAction::Point);
        }
    }
    hand.events
}

pub fn starts_with_question_marks(moves: &[Played]) -> bool {
    moves.first().is_some_and(|played| played.question_marks)
}

/// The same game for a format without question marks. Such a cell acts as a blank one, so only
/// the clicks that clear one have to go.
pub fn without_question_marks(record: &Record) -> Vec<Played> {
    let mut game = record.game_after(0);
    let mut moves = Vec::new();
    for &played in &record.moves {
        let clears_one = matches!(played.made, Move::Mark(cell)
            if game.size().contains(cell) && game.tile(cell).cover == Cover::Question);
        game.replay(played);
        moves.extend((!clears_one).then_some(Played { question_marks: false, ..played }));
    }
    moves
}

struct Hand {
    size: Size,
    events: Vec<MouseEvent>,
    at: Pixel,
}

impl Hand {
    fn now(&self) -> i64 {
        self.events.last().map_or(0, |event| event.at_ms)
    }

    fn act(&mut self, at_ms: u32, action: MouseAction) {
        self.events.push(MouseEvent { at_ms: self.now().max(at_ms.into()), action, at: self.at });
    }

    fn point(&mut self, point: &PathPoint) {
        let pixels = |steps: i16| steps.div_euclid(STEPS_PER_CELL / i16::from(CELL_PIXELS));
        self.at = Pixel::new(pixels(point.x), pixels(point.y));
        if !self.events.is_empty() {
            self.act(point.at_ms, MouseAction::Point);
        }
    }

    /// Moves the pointer to the cell, unless the recorded path has already put it there.
    fn reach(&mut self, cell: Cell) {
        if self.at.cell(self.size, CELL_PIXELS) != Some(cell) {
            self.at = Pixel::centre(cell, CELL_PIXELS);
        }
    }

    fn click(&mut self, played: &Played) {
        let (cell, buttons) = match played.made {
            Move::Open(cell) => (cell, &[Left][..]),
            Move::Mark(cell) => (cell, &[Right][..]),
            Move::Chord(cell) => (cell, &[Left, Right][..]),
        };
        if self.size.contains(cell) {
            self.reach(cell);
        } else if buttons.len() == 1 {
            self.at = Pixel::outside(self.size, CELL_PIXELS);
        } else {
            // A chord off the board is no click at all.
            return;
        }
        for action in [MouseAction::Press, MouseAction::Release] {
            buttons.iter().for_each(|&button| self.act(played.at_ms, action(button)));
        }
    }
}
