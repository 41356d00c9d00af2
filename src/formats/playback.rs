//! Plays a file's events through the game's own buttons and rules, and records the game.

use super::bytes::Cause;
use super::event::{CELL_PIXELS, MouseAction, MouseEvent, Pixel};
use super::mode::ReplayMode;
use super::start::StartTime;
use crate::rules::{
    Button, Buttons, Cell, Deal, Game, Layout, Move, PathPoint, Played, Record, Rules,
    STEPS_PER_CELL, Target, Tiles,
};

/// What a file's header says about how its events are to be played.
#[derive(Clone, Copy, Default)]
pub struct Setup {
    /// `None` for the usual size.
    pub cell_pixels: Option<u8>,
    pub mode: ReplayMode,
    pub question_marks: bool,
    pub click_chords: bool,
    pub start: StartTime,
}

pub struct EventPlayer {
    record: Record,
    game: Game,
    buttons: Buttons,
    cell_pixels: u8,
    question_marks: bool,
    left_was_used: bool,
    /// The file's time at the first reveal.
    clock_start: Option<i64>,
}

impl EventPlayer {
    pub fn new(layout: Layout, setup: Setup) -> Result<Self, Cause> {
        let Setup { cell_pixels, mode, question_marks, click_chords, start } = setup;
        let cell_pixels = cell_pixels.unwrap_or(CELL_PIXELS);
        if cell_pixels == 0 {
            return Err("its cells are 0 pixels wide".into());
        }
        let rules = Rules { question_marks, click_chords, ..mode.rules };
        Ok(Self {
            game: Game::new(Deal::Fixed(layout.clone()), rules),
            record: Record {
                id: 0,
                started_at_ms: start.ms,
                utc_offset: start.utc_offset,
                layout,
                rules,
                origin: mode.origin,
                aided: mode.aided,
                paused: false,
                moves: Vec::new(),
                start: None,
                path: Vec::new(),
                elapsed_ms: 0,
            },
            buttons: Buttons::default(),
            cell_pixels,
            question_marks,
            left_was_used: false,
            clock_start: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn finish(self) -> Record {
        self.record
    }

    /// Runs the clock, which never goes back.
    pub fn wait_until(&mut self, at_ms: i64) {
        if let Some(start) = self.clock_start.filter(|_| !self.is_over()) {
            let elapsed = (at_ms - start).clamp(self.record.elapsed_ms.into(), u32::MAX.into());
            self.record.elapsed_ms = elapsed as u32;
        }
    }

    /// A whole right click, for the flags that a file lists apart from its mouse events.
    pub fn flag(&mut self, at_ms: i64, at: Pixel) {
        for action in [MouseAction::Press(Button::Right), MouseAction::Release(Button::Right)] {
            self.feed(MouseEvent { at_ms, action, at });
        }
    }

    pub fn feed(&mut self, MouseEvent { at_ms, action, at }: MouseEvent) {
        if self.is_over() {
            return;
        }
        self.wait_until(at_ms);
        self.follow(at);
        let cell = at.cell(self.game.size(), self.cell_pixels);
        let target = cell.map(|cell| Target { cell, open: self.game.tile(cell).is_open() });
        if let MouseAction::Press(button) | MouseAction::Release(button) = action
            && matches!(button, Button::Left | Button::ShiftLeft)
            && !std::mem::replace(&mut self.left_was_used, true)
            && action == MouseAction::Release(button)
        {
            // RMV, and whatever is converted from it, starts with a release.
            self.buttons.press(button, target);
        }
        let made = match action {
            MouseAction::Point => None,
            // Other programs count a right click off the board as they do one on an open cell.
            MouseAction::Press(Button::Right) if target.is_none() => self
                .buttons
                .press(Button::Right, Some(Target { cell: Cell::OFF_BOARD, open: true })),
            MouseAction::Press(button) => self.buttons.press(button, target),
            MouseAction::Release(button) => {
                self.buttons.release(button, target, &self.record.rules)
            }
            MouseAction::ToggleMarks => {
                self.question_marks ^= true;
                None
            }
        };
        if let Some(made) = made {
            self.play(made, at_ms);
        }
    }

    fn play(&mut self, made: Move, at_ms: i64) {
        let played =
            Played { at_ms: self.record.elapsed_ms, made, question_marks: self.question_marks };
        self.game.replay(played);
        self.record.moves.push(played);
        if self.game.is_started() {
            self.clock_start.get_or_insert(at_ms);
        }
    }

    fn follow(&mut self, at: Pixel) {
        if at == Pixel::outside(self.game.size(), self.cell_pixels) {
            return;
        }
        let steps = |pixels: i32| {
            let steps = i64::from(pixels) * i64::from(STEPS_PER_CELL);
            steps.div_euclid(self.cell_pixels.into()).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        let point = PathPoint { at_ms: self.record.elapsed_ms, x: steps(at.x), y: steps(at.y) };
        match self.record.path.last_mut() {
            Some(last) if last.at_ms == point.at_ms => *last = point,
            Some(last) if (last.x, last.y) == (point.x, point.y) => {}
            _ => self.record.path.push(point),
        }
    }
}
