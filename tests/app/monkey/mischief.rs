//! What the monkey does in a frame.

use std::fs;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gestures::PinchGesture;
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded, WindowResized};
use minesweeper::AppState;
use rand::RngExt;

use super::Monkey;
use crate::harness::*;

pub const BUTTONS: [MouseButton; 3] = [Left, Right, Middle];
pub const FINGERS: u64 = 3;
pub const MODIFIERS: [(KeyCode, Key); 2] =
    [(KeyCode::ShiftLeft, Key::Shift), (KeyCode::ControlLeft, Key::Control)];

const KEYS: &str =
    "Up Down Left Right Down Right Enter Space Tab Backspace f f c h p u x l m v g y + - 0 1 7 é";
/// These leave the screen, so they come rarely enough for a game to get somewhere.
const LEAVING_KEYS: [&str; 6] = ["Esc", "Esc", "Esc", "F1", "F2", "F3"];
const SIDES: [f32; 10] = [1.0, 40.0, 300.0, 360.0, 640.0, 730.0, 900.0, 1080.0, 1920.0, 7680.0];
const CONFIGS: [&str; 13] = [
    "()",
    "(rules: (guesses: strict, click_flags: true), routine: (dim_numbers: true))",
    "(rules: (guesses: fair), routine: (keys_at_pointer: true, live_counters: true))",
    "(routine: (hide_clock: true, hide_aids: true, instant_restart: true))",
    "",
    "(theem: ",
    r#"(theme: "classic", rules: (question_marks: true, cheat: true))"#,
    r#"(theme: "light", rules: (win: either, first_click: any, click_chords: false))"#,
    r#"(rules: (no_guess: true), animation: (enabled: false))"#,
    r#"(rules: (win: flags, open_neighbours: true, no_enclosed_mines: true))"#,
    r#"(accessibility: (swap_buttons: true, ui_scale: 150), cell_size: 12)"#,
    r#"(levels: {"pair": (width: 1, height: 2, mines: 1)}, keys: (flag: ["C"]))"#,
    r#"(levels: {"beginner": (width: 40, height: 3, mines: 9)})"#,
];
/// A board of 4 by 3, one of 1 by 2, and a file that is cut short.
const FILES: [&[u8]; 3] = [&[4, 3, 0, 2, 2, 0, 0, 1], &[1, 2, 0, 1, 0, 0], &[4]];

impl Monkey {
    pub(super) fn make_mischief(&mut self) {
        let on_board = self.player.page().is_none();
        match self.dice.random_range(0..10) {
            0..2 if on_board && self.player.state() == AppState::Playing => self.play_well(),
            0..2 if on_board => _ = self.player.keys("u"),
            2 if on_board => _ = self.player.keys("Esc"),
            0..6 => self.try_a_control(),
            _ => {
                let controls = self.player.controls();
                for _ in 0..self.pick(&[3, 10, 40, 120]) {
                    let point = self.somewhere(&controls);
                    self.flail(point);
                }
            }
        }
        if self.one_in(12) {
            self.disturb();
        }
    }

    /// It knows where the mines are.
    fn play_well(&mut self) {
        let (mines, board) = (self.player.mines(), self.player.board());
        let width = mines.split(' ').next().unwrap().len();
        let cells = mines.chars().zip(board.chars()).filter(|&(cell, _)| cell != ' ').enumerate();
        let closed = cells.filter(|&(_, (_, known))| matches!(known, '_' | 'F'));
        let effort = if mines.contains('*') { self.pick(&[5, 300]) } else { 1 };
        for (index, (truth, known)) in closed.take(effort) {
            let (row, col) = ((index / width + 1) as u8, (index % width + 1) as u8);
            if (truth == '*') != (known == 'F') {
                self.player.flag(row, col);
            }
            if truth == '.' {
                self.player.open(row, col);
            }
        }
    }

    pub(super) fn lose(&mut self) {
        let mines = self.player.open(1, 1).frame().mines();
        let mine = (1..).zip(mines.split(' ')).find_map(|(row, line)| Some((row, line.find('*')?)));
        if let Some((row, col)) = mine {
            self.player.open(row, col as u8 + 1).wait(500);
        }
    }

    fn try_a_control(&mut self) {
        let screen = Rect::from_corners(Vec2::ZERO, self.player.window_size());
        let mut controls = self.player.controls();
        controls.retain(|(_, middle)| screen.contains(*middle));
        let wear = |(label, _): &(String, Vec2)| {
            self.clicks.get(label).unwrap_or(&0) + self.dice.random_range(0..3)
        };
        let Some((label, point)) = controls.into_iter().min_by_key(wear) else {
            return self.reshape();
        };
        *self.clicks.entry(label).or_default() += 1;
        if self.one_in(4) {
            self.player.touch(0, Started, point).touch(0, Ended, point);
        } else {
            self.player.point(point).down(Left).up(Left);
        }
    }

    fn somewhere(&mut self, controls: &[(String, Vec2)]) -> Vec2 {
        let share = Vec2::new(self.dice.random(), self.dice.random());
        match self.dice.random_range(0..12) {
            0 if !controls.is_empty() => self.pick(controls).1 + (share - 0.5) * 60.0,
            1..9 if self.player.state() != AppState::Menu => {
                let (corner, cell) = self.player.placement();
                corner + share * cell * self.pick(&[3.0, 9.0, 30.0])
            }
            _ => (share * 1.2 - 0.1) * self.player.window_size(),
        }
    }

    fn flail(&mut self, point: Vec2) {
        let (window, button) = (self.player.window, self.pick(&BUTTONS));
        let (finger, either) = (self.dice.random_range(0..FINGERS), self.one_in(2));
        let amount = self.dice.random_range(-4.0..4.0_f32);
        let key = if self.one_in(16) {
            self.pick(&LEAVING_KEYS)
        } else {
            self.pick(&Vec::from_iter(KEYS.split(' ')))
        };
        let phase = self.pick(&[Started, Started, Moved, Moved, Ended, Ended, Canceled]);
        let (code, modifier) = self.pick(&MODIFIERS);
        let state = self.pick(&[Pressed, Released, Released, Released]);
        let player = &mut self.player;
        match self.dice.random_range(0..40) {
            0..8 => player.point(point),
            8..12 => player.down(button),
            12..17 => player.up(button),
            17..19 => player.point(point).down(button).up(button),
            19..26 => player.touch(finger, phase, point),
            26..32 => player.keys(key),
            32..34 => player.key_event(code, modifier, state),
            34..36 => {
                let unit = if either { MouseScrollUnit::Line } else { MouseScrollUnit::Pixel };
                player.send(MouseWheel { unit, x: amount, y: amount.powi(3), window, phase })
            }
            36 => player.send(PinchGesture(amount / 8.0)),
            37 => player.send(WindowFocused { window, focused: either }),
            38 => player.send(WindowOccluded { window, occluded: either }),
            _ => player.send(CursorLeft { window }),
        };
    }

    /// What comes from outside the window.
    fn disturb(&mut self) {
        let (window, folder) = (self.player.window, self.player.folder.path().to_owned());
        match self.dice.random_range(0..5) {
            0 | 1 => self.reshape(),
            2 | 3 => {
                fs::write(folder.join("config"), self.pick(&CONFIGS)).unwrap();
                self.events += 1;
            }
            _ => {
                let path_buf = folder.join("dropped.mbf");
                fs::write(&path_buf, self.pick(&FILES)).unwrap();
                self.player.send(FileDragAndDrop::DroppedFile { window, path_buf });
            }
        }
    }

    fn reshape(&mut self) {
        let (window, width, height) = (self.player.window, self.pick(&SIDES), self.pick(&SIDES));
        let scale = self.one_in(3).then(|| self.pick(&[1.0, 1.0, 1.25, 1.5, 2.0]));
        let world = self.player.app.world_mut();
        let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale.unwrap_or(resolution.scale_factor()));
        resolution.set(width, height);
        self.player.send(WindowResized { window, width, height });
    }
}
