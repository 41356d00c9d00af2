//! Decides what the footer says and offers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::aids::{Aids, Coach, Odds};
use crate::app::art::Icon;
use crate::app::board::{Board, Ending, GameClock};
use crate::app::layout::{Placement, TouchScreen};
use crate::app::settings::Settings;
use crate::app::ui::Tone;
use crate::messages::{describe, say, title};
use crate::rules::{Outcome, Win};

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Good,
    Bad,
    Plain,
    Quiet,
}

#[derive(PartialEq)]
pub struct Line(pub Voice, pub String);

#[derive(PartialEq)]
pub struct Tool {
    pub icon: Icon,
    pub label: String,
    pub action: Action,
    pub tone: Tone,
    pub toggles: bool,
}

impl Tool {
    fn new(icon: Icon, label: String, action: Action, tone: Tone) -> Self {
        Self { icon, label, action, tone, toggles: false }
    }

    fn toggle(icon: Icon, label: String, action: Action, on: bool) -> Self {
        Self {
            icon,
            label,
            action,
            tone: if on { Tone::Primary } else { Tone::Quiet },
            toggles: true,
        }
    }
}

#[derive(SystemParam)]
pub struct Situation<'w> {
    pub placement: Res<'w, Placement>,
    board: Res<'w, Board>,
    clock: Res<'w, GameClock>,
    settings: Res<'w, Settings>,
    touch_screen: Res<'w, TouchScreen>,
    aids: Res<'w, Aids>,
    coach: Res<'w, Coach>,
    odds: Res<'w, Odds>,
}

impl Situation<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let remark = self.coach.remark().map(|remark| Line(Voice::Plain, remark.words.clone()));
        match (self.board.ending(), remark) {
            (Some(ending), remark) => self.result(ending).into_iter().chain(remark).collect(),
            (None, Some(remark)) => vec![remark],
            _ if self.board.is_laying() => vec![Line(Voice::Good, say!("status-laying"))],
            _ if self.coach.is_thinking() => vec![Line(Voice::Plain, say!("status-thinking"))],
            _ => [Some(self.caption()), self.note()]
                .into_iter()
                .flatten()
                .map(|words| Line(Voice::Quiet, words))
                .collect(),
        }
    }

    pub fn tools(&self) -> Vec<Tool> {
        let new_game = || Tool::new(Icon::Again, say!("new-game"), Action::NewGame, Tone::Primary);
        let mut tools = match self.board.outcome() {
            Some(Outcome::Won) => return vec![new_game()],
            Some(Outcome::Lost) => {
                return vec![
                    Tool::new(Icon::Undo, say!("undo"), Action::Undo, Tone::Quiet),
                    new_game(),
                ];
            }
            None if self.aids.autoplay => {
                vec![Tool::new(Icon::Pause, say!("stop"), Action::Autoplay, Tone::Normal)]
            }
            None => vec![Tool::new(Icon::Bulb, say!("hint"), Action::Hint, Tone::Quiet)],
        };
        tools.push(Tool::toggle(Icon::Percent, say!("odds"), Action::Odds, self.aids.odds));
        if self.board.rules().cheat {
            tools.push(Tool::toggle(Icon::Eye, say!("x-ray"), Action::XRay, self.aids.x_ray));
            tools.push(Tool::toggle(
                Icon::Hash,
                say!("coordinates"),
                Action::Coordinates,
                self.aids.coordinates,
            ));
        }
        tools
    }

    fn with_aid(&self, status: String) -> String {
        if self.board.is_aided() { say!("status-aided", status = status) } else { status }
    }

    fn caption(&self) -> String {
        let spec = self.board.spec();
        let level = self.settings.config.levels.iter().find(|level| level.spec == spec);
        let name = level.map_or_else(|| say!("custom"), |level| title("level", &level.name));
        let caption = format!("{name} · {}", describe(spec));
        self.with_aid(if self.board.rules().no_guess {
            say!("status-no-guess", status = caption)
        } else {
            caption
        })
    }

    fn note(&self) -> Option<String> {
        Some(match &self.odds.0 {
            Some(odds) if odds.exact => say!("status-odds"),
            Some(_) => say!("status-odds-estimated"),
            None if self.aids.autoplay => say!("status-autoplay"),
            None if self.board.is_repeated() => say!("status-repeated"),
            None if self.board.rules().win == Win::Flags => say!("status-win-by-flags"),
            None if !self.placement.overflows() => return None,
            None if self.touch_screen.0 => say!("status-big-board-touch"),
            None => say!("status-big-board"),
        })
    }

    fn result(&self, Ending { outcome, bbbv, .. }: Ending) -> Vec<Line> {
        let millis = self.clock.time().as_millis() as u64;
        let (voice, headline, work) = match outcome {
            Outcome::Won => (Voice::Good, say!("won"), bbbv.total.to_string()),
            Outcome::Lost => (Voice::Bad, say!("lost"), format!("{}/{}", bbbv.solved, bbbv.total)),
        };
        let seconds = format!("{}.{:03}", millis / 1000, millis % 1000);
        let speed = bbbv.per_second(millis).map_or("–".to_owned(), |speed| format!("{speed:.2}"));
        vec![
            Line(voice, self.with_aid(headline)),
            Line(Voice::Plain, say!("result", seconds = seconds, bbbv = work, speed = speed)),
        ]
    }
}
