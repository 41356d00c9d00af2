//! Decides what the footer says and offers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::{Action, Playback};
use crate::app::aids::{Aids, Coach, Odds};
use crate::app::art::Icon;
use crate::app::board::Board;
use crate::app::keeping::Summary;
use crate::app::layout::{Placement, TouchScreen};
use crate::app::learning::{Progress, after_lesson};
use crate::app::settings::Settings;
use crate::app::state::Page;
use crate::app::ui::Tone;
use crate::app::viewer::Viewer;
use crate::lessons;
use crate::messages::{decimal, describe, percent, say, seconds};
use crate::rules::{Origin, Outcome, Win};
use crate::solver::MomentKind;

/// A footer this wide, in units of UI nodes, holds the longest hint in full-size type.
const ROOMY: f32 = 900.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Good,
    Bad,
    Clear,
    Plain,
    Quiet,
}

#[derive(PartialEq)]
pub struct Line(pub Voice, pub String);

#[derive(PartialEq)]
pub struct Tool {
    pub icon: Option<Icon>,
    pub label: String,
    pub action: Action,
    pub tone: Tone,
    pub toggles: bool,
}

impl Tool {
    fn new(icon: Icon, label: String, action: Action, tone: Tone) -> Self {
        Self { icon: Some(icon), label, action, tone, toggles: false }
    }

    fn toggle(icon: Icon, label: String, action: Action, on: bool) -> Self {
        Self {
            icon: Some(icon),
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
    summary: Option<Res<'w, Summary>>,
    pub viewer: Option<Res<'w, Viewer>>,
    settings: Res<'w, Settings>,
    touch_screen: Res<'w, TouchScreen>,
    aids: Res<'w, Aids>,
    coach: Res<'w, Coach>,
    odds: Res<'w, Odds>,
    progress: Res<'w, Progress>,
}

impl Situation<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let remark = self.coach.remark().map(|remark| Line(Voice::Plain, remark.words.clone()));
        if let Some(viewer) = &self.viewer {
            return vec![replay_line(viewer)];
        }
        if let Some(index) = self.board.identity().lesson {
            let lesson = &lessons::all()[index];
            let title =
                Line(Voice::Good, say!("lesson-place", number = index + 1, title = lesson.title()));
            let words = match remark {
                _ if self.progress.finished => Line(Voice::Plain, lesson.praise()),
                Some(remark) => remark,
                None => Line(Voice::Plain, lesson.intro()),
            };
            return vec![title, words];
        }
        let roomy = self.placement.footer.width() >= ROOMY * self.placement.ui_unit;
        match (&self.summary, remark) {
            (Some(summary), remark) => self.result(summary, remark),
            (None, Some(Line(_, words))) if roomy => vec![Line(Voice::Clear, words)],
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
        let odds = Tool::toggle(Icon::Percent, say!("odds"), Action::Odds, self.aids.odds);
        if let Some(viewer) = &self.viewer {
            return replay_tools(viewer, odds);
        }
        if let Some(index) = self.board.identity().lesson {
            let list =
                Tool::new(Icon::Menu, say!("lesson-list"), Action::Open(Page::Learn), Tone::Quiet);
            return match after_lesson(index) {
                _ if !self.progress.finished => {
                    vec![list, Tool::new(Icon::Bulb, say!("hint"), Action::Hint, Tone::Quiet)]
                }
                Action::ToTitle => {
                    vec![Tool::new(Icon::Play, say!("play"), Action::ToTitle, Tone::Primary)]
                }
                next => vec![Tool::new(Icon::Right, say!("lesson-next"), next, Tone::Primary)],
            };
        }
        if let Some(outcome) = self.board.outcome() {
            let undo = (outcome == Outcome::Lost)
                .then(|| Tool::new(Icon::Undo, say!("undo"), Action::Undo, Tone::Quiet));
            let after = [
                Tool::new(
                    Icon::Play,
                    say!("watch-replay"),
                    Action::Watch(self.board.identity().id),
                    Tone::Quiet,
                ),
                Tool::new(Icon::Chart, say!("details"), Action::Open(Page::Result), Tone::Quiet),
                Tool::new(Icon::Again, say!("new-game"), Action::NewGame, Tone::Primary),
            ];
            return undo.into_iter().chain(after).collect();
        }
        let first = match self.aids.autoplay {
            true => Tool::new(Icon::Pause, say!("stop"), Action::Autoplay, Tone::Normal),
            false => Tool::new(Icon::Bulb, say!("hint"), Action::Hint, Tone::Quiet),
        };
        let mut tools = vec![first, odds];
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
        let name = match self.board.identity().origin {
            Origin::Daily(_) => say!("daily"),
            _ => self.settings.level_title(spec),
        };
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
            None if self.board.identity().start.is_some() && !self.board.is_started() => {
                say!("status-start")
            }
            None if self.board.identity().origin == Origin::Repeated => say!("status-repeated"),
            None if self.board.rules().win == Win::Flags => say!("status-win-by-flags"),
            None if !self.placement.overflows() => return None,
            None if self.touch_screen.0 => say!("status-big-board-touch"),
            None => say!("status-big-board"),
        })
    }

    /// The verdict on a loss takes the room of the finer figures.
    fn result(&self, summary: &Summary, verdict: Option<Line>) -> Vec<Line> {
        let Summary { metrics, luck, .. } = *summary;
        let (bbbv, won) = (metrics.bbbv, metrics.outcome == Some(Outcome::Won));
        let headline = match summary.daily_streak {
            _ if !won => Line(Voice::Bad, self.with_aid(say!("lost"))),
            Some(days) if !summary.record.aided => {
                Line(Voice::Good, say!("won-daily", days = days))
            }
            _ if summary.is_best => Line(Voice::Good, say!("won-best")),
            _ => Line(Voice::Good, self.with_aid(say!("won"))),
        };
        let work =
            if won { bbbv.total.to_string() } else { format!("{}/{}", bbbv.solved, bbbv.total) };
        let speed = decimal(bbbv.per_second(metrics.time_ms.into()));
        let main = Line(
            Voice::Plain,
            say!("result", time = seconds(metrics.time_ms), bbbv = work, speed = speed),
        );
        let finer = say!(
            "result-finer",
            clicks = metrics.clicks(),
            efficiency = decimal(metrics.efficiency()),
            zini = metrics.zini
        );
        let luck = luck.filter(|_| won || !self.placement.stacked_footer).map(|luck| {
            match luck.forced + luck.needless {
                0 => say!("luck-none"),
                _ => say!(
                    "luck",
                    forced = luck.forced,
                    needless = luck.needless,
                    chance = percent(luck.survival)
                ),
            }
        });
        let rest =
            won.then_some(finer).into_iter().chain(luck).map(|words| Line(Voice::Quiet, words));
        [headline, main].into_iter().chain(verdict).chain(rest).collect()
    }
}

fn replay_line(viewer: &Viewer) -> Line {
    let place = say!("replay-place", made = viewer.made, count = viewer.record.moves.len());
    let moment = viewer.moments.iter().find(|moment| moment.index + 1 == viewer.made);
    let remark = moment.map(|moment| match moment.kind {
        MomentKind::ForcedGuess => say!("moment-forced"),
        MomentKind::NeedlessGuess => say!("moment-needless"),
        MomentKind::Mistake => say!("moment-mistake"),
    });
    Line(Voice::Plain, [Some(place), remark].into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn replay_tools(viewer: &Viewer, odds: Tool) -> Vec<Tool> {
    let tool =
        |icon, label, command| Tool::new(icon, label, Action::Playback(command), Tone::Quiet);
    let (icon, label) =
        if viewer.playing { (Icon::Pause, say!("pause")) } else { (Icon::Play, say!("play")) };
    vec![
        tool(Icon::Left, say!("move-back"), Playback::Step(-1)),
        Tool { tone: Tone::Normal, ..tool(icon, label, Playback::Toggle) },
        tool(Icon::Right, say!("move-on"), Playback::Step(1)),
        Tool { icon: None, ..tool(icon, format!("{}×", viewer.speed()), Playback::Speed(1)) },
        odds,
        tool(Icon::Pointer, say!("take-over"), Playback::TakeOver),
    ]
}
