//! Lays out the footer: a few lines of status, and the buttons that suit the moment.

use bevy::prelude::*;

use super::{Bars, Footer, Line, Voice, scrub};
use crate::app::art::Skin;
use crate::app::layout::Placement;
use crate::app::ui::{GAP, Tone, Type, Ui, column, row};

/// The status, for a screen reader. It changes only when the words do.
#[derive(Component)]
pub struct Spoken(pub String);

/// Whether the footer was last built with its words above its buttons.
#[derive(Component, PartialEq)]
pub struct Stacked(bool);

pub fn fill_footer(
    mut commands: Commands,
    footer: Single<(Entity, Option<&Stacked>, Option<&Spoken>), With<Footer>>,
    bars: Res<Bars>,
    placement: Res<Placement>,
    skin: Res<Skin>,
) {
    let ((entity, shown, spoken), stacked) = (*footer, placement.stacked_footer);
    if shown == Some(&Stacked(stacked)) && !bars.is_changed() && !skin.is_changed() {
        return;
    }
    let status =
        bars.lines.iter().map(|Line(_, words)| skin.words(words)).collect::<Vec<_>>().join(". ");
    // A status beside a scrub bar changes too fast to be read out.
    let is_news = bars.scrub.is_none() && spoken.is_none_or(|spoken| spoken.0 != status);
    let mut footer = Ui::refill(commands.entity(entity), &skin)
        .with(Stacked(stacked))
        .with_if(is_news, Spoken(status));
    add_words(&mut footer, &bars, stacked);
    add_tools(&mut footer, &bars, stacked);
}

fn add_words(footer: &mut Ui, bars: &Bars, stacked: bool) {
    let theme = &footer.skin.theme;
    let (align_items, justify) = if stacked {
        (AlignItems::Center, Justify::Center)
    } else {
        (AlignItems::Start, Justify::Left)
    };
    let mut words = footer.add(Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        justify_content: JustifyContent::Center,
        align_items,
        ..column(0.0)
    });
    for Line(voice, text) in &bars.lines {
        let (kind, colour) = match voice {
            Voice::Good => (Type::Strong, theme.accent),
            Voice::Bad => (Type::Strong, theme.danger),
            Voice::Plain => (Type::Small, theme.text),
            Voice::Quiet => (Type::Small, theme.text_dim),
        };
        words.text(text.clone(), kind, colour).with(TextLayout::justify(justify));
    }
    if let Some(bar) = &bars.scrub {
        scrub::add_bar(&mut words, bar);
    }
}

fn add_tools(footer: &mut Ui, bars: &Bars, stacked: bool) {
    let gap = if bars.scrub.is_some() { 0.0 } else { GAP };
    let mut bar = footer.add(Node {
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(gap)
    });
    for tool in bars.tools.iter().cloned() {
        // A few buttons have room for their names; of many, only the main one has.
        let named =
            bars.tools.len() <= 2 || (tool.needs_label && (!stacked || tool.tone == Tone::Primary));
        match tool.icon {
            Some(icon) if named => {
                bar.labelled_icon_button(icon, tool.label, tool.action, tool.tone)
            }
            Some(icon) => bar.icon_button(icon, tool.label, tool.action, tool.tone),
            None => bar.small_button(tool.label, tool.action, tool.tone),
        };
    }
}
