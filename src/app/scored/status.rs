//! What the bars say and offer while a scored game is played.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::counters::ShownCounters;
use super::result::{self, WantsFigures};
use crate::app::art::Icon;
use crate::app::board::{ActiveSession, Board};
use crate::app::game::{Aids, AidsOffered, GameResult, Odds, OpenAnalysis, Shortcut};
use crate::app::hud::{Bars, Explained, Line, Pager, Tool, Voice};
use crate::app::layout::Placement;
use crate::app::services::{Mode, Restart, Screen, Settings};
use crate::messages::{Phrase, describe, percent, say};
use crate::rules::{FirstClick, Guesses, Logic, Rules, Win};

#[derive(SystemParam)]
pub struct Status<'w> {
    placement: Option<Res<'w, Placement>>,
    board: Res<'w, Board>,
    session: Res<'w, ActiveSession>,
    result: Option<Res<'w, GameResult>>,
    screen: Res<'w, Screen>,
    mode: Res<'w, Mode>,
    settings: Res<'w, Settings>,
    aids: Res<'w, Aids>,
    offered: AidsOffered<'w>,
    odds: Res<'w, Odds>,
    wants_figures: Res<'w, WantsFigures>,
    counters: Res<'w, ShownCounters>,
    explained: Explained<'w>,
}

impl Status<'_> {
    pub fn has_ended(&self) -> bool {
        self.result.is_some()
    }

    /// `rule` is what the mode says of its game.
    pub fn bars(&self, rule: Option<Phrase>) -> Bars {
        let is_new_board = self.mode.restart == Restart::NewBoard;
        let next = if is_new_board { say!("new-game") } else { say!("try-again") };
        let next = Tool::new(Icon::Again, next, Shortcut::NewGame);
        let mut bars = match &self.result {
            Some(result) => {
                let saved = self.session.saved_guesses().len();
                let wants_figures = self.wants_figures.0 || self.settings.live_counters;
                result::bars(result, saved, wants_figures, &self.explained, next.clone())
            }
            None => self.in_play(rule),
        };
        let same = Tool::new(Icon::Undo, say!("same-board"), Shortcut::SameBoard);
        bars.menu.splice(..0, [next].into_iter().chain(is_new_board.then_some(same)));
        Bars { caption: Some(self.caption()), shows_caption: true, ..bars }
    }

    fn in_play(&self, rule: Option<Phrase>) -> Bars {
        let said = self.explained.bars().unwrap_or_else(|| match self.board.is_laying() {
            true => Bars::saying(Voice::Good, say!("status-laying")),
            false => Bars {
                lines: rule
                    .into_iter()
                    .chain(self.note())
                    .map(|it| Line(Voice::Quiet, it))
                    .collect(),
                counters: self.counters.0.clone(),
                pager: self
                    .aids
                    .autoplay
                    .then_some(Pager { close: Some(Shortcut::Dismiss), ..default() }),
                ..default()
            },
        });
        let mut menu = vec![
            Tool::new(Icon::Play, say!("watch-solver"), Shortcut::Autoplay),
            Tool::new(Icon::Lens, say!("analyse-this"), OpenAnalysis::ThisGame),
        ];
        menu.retain(|_| self.offered.now());
        menu.push(Tool::pencil());
        Bars { tools: self.tools(), menu, ..said }
    }

    fn tools(&self) -> Vec<Tool> {
        let mut tools = vec![
            self.explained.why_tool(),
            Tool::new(Icon::Bulb, say!("hint"), Shortcut::Hint),
            Tool::new(Icon::Percent, say!("odds"), Shortcut::Odds).lit(self.aids.odds),
        ];
        if self.session.may_have_to_guess() {
            let ask = Tool::new(Icon::Shield, say!("may-guess"), Shortcut::MayGuess);
            tools.insert(0, ask.captioned(Some(say!("may-guess-short"))));
        }
        tools.retain(|_| self.offered.now());
        let cheats = [
            Tool::new(Icon::Hash, say!("coordinates"), Shortcut::Coordinates)
                .lit(self.aids.coordinates),
            Tool::new(Icon::Eye, say!("x-ray"), Shortcut::XRay).lit(self.aids.x_ray),
        ];
        tools.splice(..0, cheats.into_iter().filter(|_| self.session.rules().cheat));
        tools
    }

    fn caption(&self) -> Phrase {
        let level = || self.settings.level_title(self.session.spec());
        let name = self.mode.title.map_or_else(level, |title| say!(title));
        let parts =
            [name, describe(self.session.spec())].into_iter().chain(dealing(self.session.rules()));
        result::with_aid(Phrase::join(" · ", parts), self.session.is_aided())
    }

    fn first_click_odds(&self) -> Phrase {
        let (spec, rules) = (self.session.spec(), self.session.rules());
        if self.session.layout().is_none()
            && (rules.no_guess || rules.first_click != FirstClick::Any)
            || rules.guesses.are_judged()
        {
            return say!("odds-first-safe");
        }
        say!("odds-first-any", risk = percent(f64::from(spec.mines()) / spec.size().area() as f64))
    }

    fn note(&self) -> Option<Phrase> {
        Some(match &self.odds.0 {
            Some(odds) => odds.note(),
            None if self.aids.odds
                && self.session.awaited_start().is_none()
                && !self.session.is_started() =>
            {
                self.first_click_odds()
            }
            None if self.aids.autoplay => say!("status-autoplay"),
            None if self.session.awaited_start().is_some() => say!("status-start"),
            None if self.session.rules().win == Win::Flags => say!("status-win-by-flags"),
            None if !self.placement.as_ref()?.overflows() => return None,
            None if self.screen.is_touched => say!("status-big-board-touch"),
            None => say!("status-big-board"),
        })
    }
}

/// How the board was dealt, unless it is a classic one.
fn dealing(rules: &Rules) -> impl Iterator<Item = Phrase> {
    let logic = match rules.logic {
        Logic::Any => None,
        Logic::Single => Some(say!("logic-single")),
        Logic::Pairs => Some(say!("logic-pairs")),
        Logic::Hard => Some(say!("logic-hard")),
    };
    let guesses = match rules.guesses {
        Guesses::Luck => None,
        Guesses::Fair => Some(say!("guesses-fair")),
        Guesses::Strict => Some(say!("guesses-strict")),
        Guesses::Forgiving => Some(say!("guesses-forgiving")),
    };
    let no_guess = rules.no_guess.then(|| [say!("guessing-none")].into_iter().chain(logic));
    no_guess.into_iter().flatten().chain(guesses)
}
