//! What the bars say and offer on the analysis board.

use bevy::prelude::*;

use super::setup::SETUP;
use super::{ChooseBrush, Drawing};
use crate::app::art::Icon;
use crate::app::base::Navigate;
use crate::app::game::{Odds, Shortcut};
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::modes::coaching::Coaching;
use crate::app::modes::way_back::GoBack;
use crate::messages::{percent, say};
use crate::rules::Look;

pub fn describe(
    drawing: Res<Drawing>,
    coaching: Coaching,
    odds: Res<Odds>,
    mut bars: ResMut<Bars>,
) {
    let (diagram, mut said) = (&drawing.diagram, coaching.bars().unwrap_or_default());
    if diagram.size().cells().all(|cell| diagram.look(cell) == Look::Hidden) {
        said = Bars { lines: vec![Line(Voice::Plain, say!("analyse-empty"))], ..default() };
    } else if said.lettering.is_none() && said.pictures.is_empty() {
        let beyond = odds.0.as_ref().and_then(|odds| odds.beyond);
        said.lines.extend(
            beyond.map(|risk| Line(Voice::Quiet, say!("analyse-beyond", risk = percent(risk)))),
        );
    }
    let brush = |look| {
        let name = match look {
            Look::Number(number) => number.into(),
            Look::Flag => say!("spoken-flag"),
            _ => say!("spoken-hidden"),
        };
        (look, Tool::new(Icon::Pointer, name, ChooseBrush(look)).lit(drawing.brush == look))
    };
    let setup = Tool::new(Icon::Sliders, say!("analyse-setup"), Navigate::To(SETUP));
    let close = Tool::new(Icon::Close, say!("analyse-leave"), GoBack);
    bars.set_if_neq(Bars {
        palette: (0..=8).map(Look::Number).chain([Look::Flag, Look::Hidden]).map(brush).collect(),
        tools: vec![
            coaching.why_tool(),
            Tool::new(Icon::Undo, say!("undo"), Shortcut::Undo),
            setup.clone(),
        ],
        corner: Some(close.clone()),
        menu: vec![close, setup, Tool::new(Icon::Erase, say!("analyse-clear"), Shortcut::NewGame)],
        ..said
    });
}
