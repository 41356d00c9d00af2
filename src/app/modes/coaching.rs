//! How any mode shows what the coach says, and the buttons that go with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::lesson::StartLesson;
use crate::app::art::Icon;
use crate::app::board::{ActiveSession, TileView};
use crate::app::game::{Asking, Shortcut};
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::layout::Viewfinder;
use crate::app::ui::Tone;
use crate::lessons;
use crate::messages::say;
use crate::session::{Role, Topic};
use crate::solver::Taught;

/// Begins a hint, or goes on with the one that is showing.
pub fn ask_for_hint(
    In(taught): In<Taught>,
    mut game: ParamSet<(TileView, ResMut<ActiveSession>)>,
    mut view: Viewfinder,
) {
    let mut viewpoint = game.p0().viewpoint();
    viewpoint.taught = taught;
    let mut session = game.p1();
    session.ask_for_hint(viewpoint);
    view.show_remark(session.coach.remark());
}

#[derive(SystemParam)]
pub struct Coaching<'w> {
    session: Res<'w, ActiveSession>,
    asking: Res<'w, Asking>,
}

impl Coaching<'_> {
    pub fn why_tool(&self) -> Tool {
        Tool::new(Icon::Ask, say!("why"), Shortcut::Why).lit(self.asking.0)
    }

    /// Whether all that the coach shows is the verdict on a loss, and no step of it.
    pub fn is_at_verdict(&self) -> bool {
        !self.asking.0
            && self.session.coach.topic() == Some(Topic::Verdict)
            && self.session.coach.place().0 == 0
    }

    /// Bars with only the coach's part filled in. `None` while it has nothing to say.
    pub fn bars(&self) -> Option<Bars> {
        let coach = &self.session.coach;
        let saying = |words| Bars { lines: vec![Line(Voice::Plain, words)], ..default() };
        if self.asking.0 {
            return Some(saying(say!("why-choose")));
        }
        let Some(remark) = coach.remark() else {
            return coach
                .job
                .as_ref()
                .filter(|_| !self.is_at_verdict())
                .map(|_| saying(say!("status-thinking")));
        };
        let lettering =
            (!remark.letters.is_empty()).then(|| (remark.letters.clone(), remark.spoken.clone()));
        Some(Bars {
            lettering,
            pictures: remark.examples.clone(),
            pager: self.pager(remark.lesson),
            ..saying(remark.words.clone())
        })
    }

    fn pager(&self, lesson: Option<&str>) -> Vec<Tool> {
        let button = |icon, label, by| Tool {
            tone: Tone::Normal,
            ..Tool::new(icon, label, Shortcut::ProofStep(by))
        };
        let mut pager = match self.session.coach.place() {
            (_, 0) => Vec::new(),
            (0, _) => vec![button(Icon::Right, say!("show-proof"), 1)],
            (_, 1) => vec![button(Icon::Left, say!("step-back"), -1).captioned(None)],
            (step, steps) => {
                let on = button(Icon::Right, say!("step-on"), 1).captioned(Some(say!(
                    "step-place",
                    step = step,
                    steps = steps
                )));
                vec![
                    button(Icon::Left, say!("step-back"), -1).captioned(None),
                    Tool { tone: if step < steps { Tone::Normal } else { Tone::Quiet }, ..on },
                ]
            }
        };
        let index = lessons::all().iter().position(|known| Some(known.name.as_str()) == lesson);
        if let Some(index) = index.filter(|_| self.session.role() != Role::Exercise) {
            let link = Tool::new(Icon::Book, lessons::all()[index].title(), StartLesson(index));
            pager.push(link.captioned(Some(say!("lesson-link"))));
        }
        pager
    }
}
