//! What the bars say and offer while a scored game is played.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::counters::ShownCounters;
use super::result;
use crate::app::art::Icon;
use crate::app::base::Screen;
use crate::app::board::{ActiveSession, Board};
use crate::app::game::{Aids, AidsOffered, Chances, GameResult, Odds, Shortcut};
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::layout::Placement;
use crate::app::modes::analysis::analyse_tool;
use crate::app::modes::coaching::Coaching;
use crate::app::ui::Tone;
use crate::messages::{Phrase, describe, percent, say};
use crate::rules::{FirstClick, Guesses, Win};

#[derive(SystemParam)]
pub struct Status<'w> {
    placement: Option<Res<'w, Placement>>,
    board: Res<'w, Board>,
    session: Res<'w, ActiveSession>,
    result: Option<Res<'w, GameResult>>,
    screen: Res<'w, Screen>,
    aids: Res<'w, Aids>,
    offered: AidsOffered<'w>,
    odds: Res<'w, Odds>,
    counters: Res<'w, ShownCounters>,
    coaching: Coaching<'w>,
}

impl Status<'_> {
    pub fn has_ended(&self) -> bool {
        self.result.is_some()
    }

    /// `name` is that of the game, `rule` what the mode says of it, and `next` the label of the
    /// button that follows it with another.
    pub fn bars(&self, name: Phrase, rule: Option<Phrase>, next: Phrase) -> Bars {
        let said = self.coaching.bars();
        if let Some(result) = &self.result {
            return result::bars(result, self.session.saved_guesses().len(), &self.coaching, next);
        }
        let lines = if self.board.is_laying() {
            vec![Line(Voice::Good, say!("status-laying"))]
        } else {
            let notes = rule.into_iter().chain(self.note()).map(|words| Line(Voice::Quiet, words));
            [Line(Voice::Caption, self.caption(name))].into_iter().chain(notes).collect()
        };
        let mut menu =
            vec![Tool::new(Icon::Play, say!("watch-solver"), Shortcut::Autoplay), analyse_tool()];
        menu.retain(|_| self.offered.now());
        Bars {
            tools: self.tools(),
            menu,
            ..said.unwrap_or(Bars { lines, counters: self.counters.0.clone(), ..default() })
        }
    }

    fn tools(&self) -> Vec<Tool> {
        let first = match self.aids.autoplay {
            true => Tool {
                tone: Tone::Normal,
                ..Tool::new(Icon::Pause, say!("stop"), Shortcut::Autoplay)
            },
            false => Tool::new(Icon::Bulb, say!("hint"), Shortcut::Hint),
        };
        let mut tools = vec![
            self.coaching.why_tool(),
            first,
            Tool::new(Icon::Percent, say!("odds"), Shortcut::Odds).lit(self.aids.odds),
        ];
        if self.session.rules().guesses.are_judged() {
            let ask = Tool::new(Icon::Shield, say!("may-guess"), Shortcut::MayGuess);
            tools.insert(0, ask.captioned(Some(say!("may-guess-short"))));
        }
        tools.retain(|_| self.offered.now());
        if self.session.rules().cheat {
            tools.push(Tool::new(Icon::Eye, say!("x-ray"), Shortcut::XRay).lit(self.aids.x_ray));
            tools.push(
                Tool::new(Icon::Hash, say!("coordinates"), Shortcut::Coordinates)
                    .lit(self.aids.coordinates),
            );
        }
        tools
    }

    fn caption(&self, name: Phrase) -> Phrase {
        let guesses = match self.session.rules().guesses {
            Guesses::Luck => None,
            Guesses::Fair => Some(say!("guesses-fair")),
            Guesses::Strict => Some(say!("guesses-strict")),
        };
        let mut caption =
            Phrase::join(" · ", [name, describe(self.session.spec())].into_iter().chain(guesses));
        if self.session.rules().no_guess {
            caption = say!("status-no-guess", status = caption);
        }
        result::with_aid(caption, self.session.is_aided())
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
            Some(odds) => odds_note(odds),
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

pub fn odds_note(odds: &Chances) -> Phrase {
    let what =
        if odds.analysis.exact { say!("status-odds") } else { say!("status-odds-estimated") };
    let beyond = odds.beyond.map(|risk| say!("odds-beyond", risk = percent(risk)));
    Phrase::join(" · ", [what].into_iter().chain(beyond))
}
