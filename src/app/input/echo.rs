//! What has just appeared ignores the echo of the input that brought it: the second half of a
//! double click, a double tap or a key pressed twice. A repeat on what was already there counts.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::base::{Action, Now, Page, Pages};
use crate::app::board::{ActiveSession, Board};
use crate::app::ui::Controls;

const ECHO_TIME: Duration = Duration::from_millis(400);

/// The last click or tap, and the last press of the key that confirms.
#[derive(Resource, Default)]
pub struct Echoes {
    click: Option<Click>,
    key: Option<(Duration, KeyTarget)>,
}

struct Click {
    at: Duration,
    point: Vec2,
    page: Option<Page>,
    /// `None` for the board, or the background.
    control: Option<Action>,
}

#[derive(PartialEq)]
enum KeyTarget {
    Page(Page),
    Board { game: u64, has_ended: bool },
}

#[derive(SystemParam)]
pub struct EchoFilter<'w, 's> {
    echoes: ResMut<'w, Echoes>,
    now: Res<'w, Now>,
    pages: Res<'w, Pages>,
    board: Option<Res<'w, Board>>,
    session: Option<Res<'w, ActiveSession>>,
    controls: Controls<'w, 's>,
}

impl EchoFilter<'_, '_> {
    /// Call as a button or a finger lifts, before what it does takes effect.
    pub fn note_click(&mut self, point: Vec2) {
        let (page, control) = (self.pages.top(), self.controls.action_at(point));
        self.echoes.click = Some(Click { at: **self.now, point, page, control });
    }

    /// Whether a press is within `reach` of the last click, on something that has appeared since.
    pub fn is_echo(&self, point: Vec2, reach: f32) -> bool {
        self.echoes.click.as_ref().is_some_and(|last| {
            **self.now < last.at + ECHO_TIME
                && point.distance(last.point) < reach
                && (self.pages.top() != last.page
                    || self.controls.action_at(last.point) != last.control)
        })
    }

    /// Whether a press of the key that confirms counts.
    pub fn admits_confirm(&mut self) -> bool {
        let Some(target) = self.key_target() else { return true };
        let is_echo =
            |(at, last): &(Duration, KeyTarget)| **self.now < *at + ECHO_TIME && *last != target;
        if self.echoes.key.as_ref().is_some_and(is_echo) {
            return false;
        }
        self.echoes.key = Some((**self.now, target));
        true
    }

    /// Another key shows that the player has seen what appeared. A game's end is different: a fast
    /// player's next keys were on their way before it.
    pub fn note_other_key(&mut self, starts_game: bool) {
        if starts_game
            || !matches!(self.key_target(), Some(KeyTarget::Board { has_ended: true, .. }))
        {
            self.echoes.key = None;
        }
    }

    fn key_target(&self) -> Option<KeyTarget> {
        self.pages.top().map(KeyTarget::Page).or_else(|| {
            let has_ended = self.board.as_ref()?.ending().is_some();
            Some(KeyTarget::Board { game: self.session.as_ref()?.id(), has_ended })
        })
    }
}
