//! What has just appeared ignores the echo of the input that brought it: the second half of a
//! double click, a double tap or a key pressed twice. A repeat on what was already there counts.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::board::{ActiveSession, Board};
use crate::app::services::{Action, Now, Page, Pages};
use crate::app::ui::Controls;

const DOUBLE_TIME: Duration = Duration::from_millis(400);

/// The last click or tap, and the last press of the key that confirms.
#[derive(Resource, Default)]
pub struct LastPresses {
    click: Option<Click>,
    key: Option<(Duration, KeyTarget)>,
}

struct Click {
    at: Duration,
    point: Vec2,
    page: Option<Page>,
    game: Option<u64>,
    /// `None` for the board, or the background.
    control: Option<Action>,
}

#[derive(PartialEq)]
enum KeyTarget {
    Page(Page),
    Board { game: u64, has_ended: bool },
}

#[derive(SystemParam)]
pub struct DoublePress<'w, 's> {
    last: ResMut<'w, LastPresses>,
    now: Res<'w, Now>,
    pages: Res<'w, Pages>,
    board: Option<Res<'w, Board>>,
    session: Option<Res<'w, ActiveSession>>,
    controls: Controls<'w, 's>,
}

impl DoublePress<'_, '_> {
    /// Call as a button or a finger lifts, before what it does takes effect.
    pub fn note_click(&mut self, point: Vec2) {
        let (page, control) = (self.pages.top(), self.controls.action_at(point));
        self.last.click = Some(Click { at: **self.now, point, page, game: self.game(), control });
    }

    /// Whether a press is within `reach` of the last click, on something that has appeared since.
    pub fn is_second_half(&self, point: Vec2, reach: f32) -> bool {
        self.last.click.as_ref().is_some_and(|last| {
            **self.now < last.at + DOUBLE_TIME
                && point.distance(last.point) < reach
                && ((self.pages.top(), self.game()) != (last.page, last.game)
                    || self.controls.action_at(last.point) != last.control)
        })
    }

    /// Whether a press of the key that confirms counts.
    pub fn admits_confirm(&mut self) -> bool {
        let Some(target) = self.key_target() else { return true };
        let is_second_half =
            |(at, last): &(Duration, KeyTarget)| **self.now < *at + DOUBLE_TIME && *last != target;
        if self.last.key.as_ref().is_some_and(is_second_half) {
            return false;
        }
        self.last.key = Some((**self.now, target));
        true
    }

    /// Another key shows that the player has seen what appeared. A game's end is different: a fast
    /// player's next keys were on their way before it.
    pub fn note_other_key(&mut self, starts_game: bool) {
        self.last.click.take_if(|_| starts_game);
        if starts_game
            || !matches!(self.key_target(), Some(KeyTarget::Board { has_ended: true, .. }))
        {
            self.last.key = None;
        }
    }

    fn game(&self) -> Option<u64> {
        self.session.as_ref().map(|session| session.id())
    }

    fn key_target(&self) -> Option<KeyTarget> {
        self.pages.top().map(KeyTarget::Page).or_else(|| {
            let has_ended = self.board.as_ref()?.ending().is_some();
            Some(KeyTarget::Board { game: self.game()?, has_ended })
        })
    }
}
