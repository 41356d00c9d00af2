//! What must hold whatever the monkey has done.

use bevy::input::ButtonState::Released;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use minesweeper::{AppState, Flagged, GridCell, Mine, Revealed};

use super::mischief::{BUTTONS, FINGERS, MODIFIERS};
use super::sight::translations;
use crate::harness::*;
use crate::view::drawn;

/// Longer than any animation.
const REST_MS: u64 = 10_000;
/// Longer than any game.
const DAY_MS: u64 = 86_400_000;

impl Player {
    /// Lets go of everything, off the board so that it makes no move.
    fn let_go(&mut self) -> &mut Self {
        self.send(CursorLeft { window: self.window });
        for button in BUTTONS {
            self.up(button);
        }
        for id in 0..FINGERS {
            self.touch(id, TouchPhase::Canceled, Vec2::ZERO);
        }
        for (code, key) in MODIFIERS {
            self.key_event(code, key, Released);
        }
        self.frame()
    }

    fn close_pages(&mut self) -> &mut Self {
        for _ in 0..100 {
            if matches!(self.page(), None | Some("Title")) {
                return self;
            }
            self.keys("Esc").frame();
        }
        panic!("Esc does not close {:?}", self.page());
    }

    fn readout(&mut self, name: &str) -> i64 {
        let number = self.hud(name).replace(|c: char| c != '-' && !c.is_ascii_digit(), "");
        number.parse().unwrap()
    }

    pub(super) fn check_counter(&mut self) {
        assert_eq!(self.count::<GridCell>() == 0, self.state() == AppState::Menu);
        let world = self.app.world_mut();
        let mut both = world.query_filtered::<(), (With<Flagged>, With<Revealed>)>();
        assert_eq!(both.iter(world).count(), 0, "an open cell has a flag");
        let (mines, flags) = (self.count::<Mine>() as i64, self.count::<Flagged>() as i64);
        if mines > 0 {
            assert_eq!(self.readout("MinesLeft"), mines - flags, "{}", self.board());
        }
    }

    /// Once everything is released and at rest, nothing is pressed and the tiles are what is drawn.
    pub(super) fn check_picture(&mut self) {
        if self.let_go().state() == AppState::Menu {
            return;
        }
        let middle = self.window_size() / 2.0;
        let before = self.point(middle).frame().board();
        self.wait(REST_MS);
        assert!(
            !translations("face-tense").iter().any(|it| self.has_control(it)),
            "a press is stuck"
        );
        // A replay or the solver may be playing.
        if self.board() != before {
            return;
        }
        let (mines, lost) = (self.mines(), before.contains('!'));
        let look = |(known, truth)| match (known, truth) {
            ('_', '*') if lost => '*',
            ('F', '.') if lost => 'X',
            _ => known,
        };
        let plain: String = before.chars().zip(mines.chars()).map(look).collect();
        let picture = drawn(self).replace('?', "_");
        if picture != self.x_rayed() {
            assert_eq!(picture, plain);
        }
    }

    /// The board as the cheat key shows it.
    fn x_rayed(&mut self) -> String {
        self.draw(|count, mine, _, _| if mine { '!' } else { (b'0' + count).into() })
    }

    /// Watches the game that has ended, and says whether there was one to watch.
    pub(super) fn check_replay(&mut self) -> bool {
        if self.let_go().close_pages().find("review").is_none() {
            return false;
        }
        let game = |player: &mut Self| {
            (player.state(), player.mines(), player.board(), player.readout("Seconds"))
        };
        let played = game(self);
        self.keys("Esc").frame().choose("review").frame();
        assert!(self.find("scrub").is_some(), "no replay in {:?}", self.text());
        assert_eq!(game(self.wait(DAY_MS)), played, "another game, under {:?}", self.text());
        true
    }

    /// Goes to a page that is the same whatever has been played, and counts the entities.
    pub(super) fn entities_at_rest(&mut self) -> usize {
        if self.let_go().frame().close_pages().state() != AppState::Menu {
            self.keys("Esc").frame().choose("title-screen");
        }
        self.keys("Esc").frame().choose("more").wait(REST_MS);
        // A config that was saved a moment ago may bring a notice.
        while self.shows_notice() {
            self.keys("Esc").frame().choose("more");
        }
        assert_eq!(self.page(), Some("More"));
        self.entities()
    }
}
