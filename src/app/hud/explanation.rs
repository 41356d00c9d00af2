//! How any mode shows what is being explained, and the buttons that go with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Bars, Pager, Tool, Voice};
use crate::app::art::Icon;
use crate::app::board::ActiveSession;
use crate::app::game::{Asking, InHand, Nib, OpenLesson, Shortcut};
use crate::lessons;
use crate::messages::say;
use crate::session::Topic;

#[derive(SystemParam)]
pub struct Explained<'w> {
    session: Res<'w, ActiveSession>,
    asking: Res<'w, Asking>,
    hand: Res<'w, InHand>,
}

impl Explained<'_> {
    pub fn why_tool(&self) -> Tool {
        Tool::new(Icon::Ask, say!("why"), Shortcut::Why).lit(self.asking.0)
    }

    /// Whether all that shows is the verdict on a loss, and no step of it.
    pub fn is_at_verdict(&self) -> bool {
        !self.asking.0
            && self.session.explainer.topic() == Some(Topic::Verdict)
            && self.session.explainer.place().0 == 0
    }

    /// Whether nothing shows but how a drawn position stands.
    pub fn is_at_study(&self) -> bool {
        let explainer = &self.session.explainer;
        !self.asking.0
            && matches!(explainer.topic(), None | Some(Topic::Study))
            && explainer.place().0 == 0
    }

    /// Bars with only the explanation filled in. `None` while there is none.
    pub fn bars(&self) -> Option<Bars> {
        let explainer = &self.session.explainer;
        if self.asking.0 {
            return Some(Bars::saying(Voice::Plain, say!("why-choose")));
        }
        // A study only says how a drawn position stands, and gives way.
        if let (Some(nib), None | Some(Topic::Study)) = (self.hand.0, explainer.topic()) {
            let supposes = nib == Nib::Supposing;
            let how = if supposes { say!("pencil-suppose-how") } else { say!("pencil-tint-how") };
            return Some(Bars::saying(Voice::Plain, how));
        }
        let Some(remark) = explainer.remark() else {
            let is_awaited = explainer.job.is_some() && !self.is_at_verdict();
            return is_awaited.then(|| Bars::saying(Voice::Quiet, say!("status-thinking")));
        };
        let (step, steps) = explainer.place();
        let taught = lessons::all().iter().position(|it| Some(it.name.as_str()) == remark.lesson);
        let lesson = taught.map(|index| {
            let link = Tool::new(Icon::Book, lessons::all()[index].title(), OpenLesson(index));
            link.captioned(Some(say!("lesson-link")))
        });
        // These two are what the board says when nothing else is asked.
        let is_standing =
            step == 0 && matches!(explainer.topic(), Some(Topic::Verdict | Topic::Study));
        let close = (!is_standing).then_some(Shortcut::Dismiss);
        Some(Bars {
            lettering: (!remark.letters.is_empty())
                .then(|| (remark.letters.clone(), remark.spoken.clone())),
            pictures: remark.examples.clone(),
            pager: (steps > 0 || close.is_some()).then_some(Pager { step, steps, lesson, close }),
            ..Bars::saying(Voice::Proof, remark.words.clone())
        })
    }
}
