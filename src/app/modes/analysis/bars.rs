//! What the bars say and offer on the analysis board.

use bevy::prelude::*;

use super::drawing::{Analysing, Drawing};
use super::palette::{LOOKS, name_of};
use super::picture::Scanned;
use crate::app::art::Icon;
use crate::app::game::{HoldPencil, Import, InHand, Odds, OpenAnalysis, Shortcut};
use crate::app::hud::{Bars, Card, Explained, Line, Tool, Voice};
use crate::app::services::{Navigate, Page};
use crate::formats::Diagram;
use crate::messages::{percent, say};
use crate::rules::Look;
use crate::screenshot::Reading;

pub fn plugin(app: &mut App) {
    app.add_observer(
        |brush: On<ChooseBrush>, mut analysing: If<ResMut<Analysing>>, mut commands: Commands| {
            analysing.brush = Some(brush.0);
            commands.trigger(HoldPencil(None));
        },
    );
}

#[derive(Event, Clone, Copy, PartialEq)]
struct ChooseBrush(Look);

pub fn describe(
    drawing: Res<Drawing>,
    analysing: Res<Analysing>,
    explained: Explained,
    odds: Res<Odds>,
    hand: Res<InHand>,
    scanned: Option<Res<Scanned>>,
    mut bars: ResMut<Bars>,
) {
    let (diagram, mut said) = (&drawing.diagram, explained.bars().unwrap_or_default());
    if hand.0.is_none() && diagram.size().cells().all(|cell| diagram.look(cell) == Look::Hidden) {
        said = Bars::saying(Voice::Plain, say!("analyse-empty"));
        let open = Tool::new(Icon::Lens, say!("picture-open"), Import::File);
        said.cards.push(Card { head: open, words: say!("picture-open-note"), side: None });
    } else if said.lettering.is_none() && said.pictures.is_empty() {
        let beyond = odds.0.as_ref().and_then(|odds| odds.beyond);
        said.lines.extend(
            beyond.map(|risk| Line(Voice::Quiet, say!("analyse-beyond", risk = percent(risk)))),
        );
    }
    let reading = scanned.as_ref().filter(|it| it.is_drawn).map(|it| &it.reading);
    let reading = reading.filter(|reading| reading.cells.size() == diagram.size());
    if let Some(reading) = reading.filter(|_| explained.is_at_study()) {
        add_about_picture(&mut said, reading, diagram);
    }
    let compare =
        reading.map(|_| Tool::new(Icon::Eye, say!("picture"), Navigate::To(Page::Picture)));
    let brush = |look| {
        (
            look,
            Tool::new(Icon::Pointer, name_of(look), ChooseBrush(look))
                .lit(hand.0.is_none() && analysing.brush() == look),
        )
    };
    let setup = Tool::new(Icon::Sliders, say!("analyse-setup"), Navigate::To(Page::Position));
    bars.set_if_neq(Bars {
        caption: Some(say!("analyse")),
        palette: LOOKS.map(brush).into(),
        menu: [setup.clone()].into_iter().chain(compare).collect(),
        tools: vec![
            Tool::pencil(),
            explained.why_tool(),
            Tool::new(Icon::Undo, say!("undo"), Shortcut::Undo),
            setup,
        ],
        ..said
    });
}

fn add_about_picture(said: &mut Bars, reading: &Reading, diagram: &Diagram) {
    if let Some(mines) = reading.offered_mines() {
        let (mut toggled, is_used) = (diagram.clone(), diagram.mines == Some(mines));
        toggled.mines = (!is_used).then_some(mines);
        let head =
            Tool::new(Icon::Tick, say!("picture-mines", mines = mines), OpenAnalysis::Of(toggled));
        said.cards.push(Card {
            head: head.lit(is_used),
            words: say!("picture-mines-note"),
            side: None,
        });
    }
    let compare = Tool::new(Icon::Eye, say!("picture-compare"), Navigate::To(Page::Picture));
    let size = diagram.size();
    let words = match reading.cut_off.is_empty() {
        true => say!("picture-size", width = size.width, height = size.height),
        false => say!("picture-cut-off"),
    };
    said.cards.push(Card { head: compare, words, side: None });
}
