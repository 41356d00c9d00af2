//! Lays out the footer: a few lines of status, and the buttons that suit the moment.

use bevy::prelude::*;

use super::status::{Line, Situation, Tool, Voice};
use super::{Footer, scrub};
use crate::app::action::{Action, Playback};
use crate::app::ui::{GAP, Skin, Tone, Type, column, row};
use crate::app::viewer::Viewer;

#[derive(Component, PartialEq)]
pub struct Shown {
    lines: Vec<Line>,
    tools: Vec<Tool>,
    stacked: bool,
    /// The replay's id and how many marks its bar has.
    bar: Option<(u64, usize)>,
}

/// The status, for a screen reader. It changes only when the words do.
#[derive(Component)]
pub struct Spoken(pub String);

pub fn show_status(
    mut commands: Commands,
    footer: Single<(Entity, Option<&Shown>), With<Footer>>,
    situation: Situation,
    skin: Res<Skin>,
) {
    let viewer = situation.viewer.as_deref();
    let new = Shown {
        lines: situation.lines(),
        tools: situation.tools(),
        stacked: situation.placement.stacked_footer,
        bar: viewer.map(|viewer| (viewer.record.id, viewer.moments.len())),
    };
    let (entity, shown) = *footer;
    if viewer.is_none() && shown.is_none_or(|shown| shown.lines != new.lines) {
        let words: Vec<_> = new.lines.iter().map(|Line(_, words)| words.as_str()).collect();
        commands.entity(entity).insert(Spoken(words.join(". ")));
    }
    if shown != Some(&new) || skin.is_changed() {
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|footer| fill(footer, &new, &skin, viewer))
            .insert(new);
    }
}

fn fill(footer: &mut ChildSpawnerCommands, shown: &Shown, skin: &Skin, viewer: Option<&Viewer>) {
    let theme = &skin.theme;
    let (align_items, justify) = if shown.stacked {
        (AlignItems::Center, Justify::Center)
    } else {
        (AlignItems::Start, Justify::Left)
    };
    let words = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        justify_content: JustifyContent::Center,
        align_items,
        ..column(0.0)
    };
    footer.spawn(words).with_children(|words| {
        for Line(voice, text) in &shown.lines {
            let (kind, colour) = match voice {
                Voice::Good => (Type::Strong, theme.accent),
                Voice::Bad => (Type::Strong, theme.danger),
                Voice::Clear => (Type::Body, theme.text),
                Voice::Plain => (Type::Small, theme.text),
                Voice::Quiet => (Type::Small, theme.text_dim),
            };
            words.spawn((skin.text(text.clone(), kind, colour), TextLayout::justify(justify)));
        }
        if let Some(viewer) = viewer {
            scrub::spawn_bar(words, skin, viewer);
        }
    });
    let bar = Node {
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(if viewer.is_some() { 0.0 } else { GAP })
    };
    footer.spawn(bar).with_children(|bar| {
        for tool in &shown.tools {
            let (label, action, tone) = (tool.label.clone(), tool.action, tool.tone);
            // A few buttons have room for their names; of many, only the main one has.
            let named = shown.tools.len() <= 2
                || (!shown.stacked
                    && matches!(action, Action::Undo | Action::Playback(Playback::TakeOver)))
                || (tone == Tone::Primary && !tool.toggles);
            match tool.icon {
                Some(icon) if named => {
                    bar.spawn(skin.labelled_icon_button(icon, label, action, tone))
                }
                Some(icon) => bar.spawn(skin.icon_button(icon, label, action, tone)),
                None => bar.spawn(skin.small_button(label, action, tone)),
            };
        }
    });
}
