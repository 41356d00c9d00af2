//! Lays out the footer: a few lines of status, and the buttons that suit the moment.

use bevy::prelude::*;

use super::Footer;
use super::status::{Line, Situation, Tool, Voice};
use crate::app::ui::{GAP, Skin, Tone, Type, column, row};

#[derive(Component, PartialEq)]
pub struct Shown {
    lines: Vec<Line>,
    tools: Vec<Tool>,
    stacked: bool,
}

pub fn show_status(
    mut commands: Commands,
    footer: Single<(Entity, Option<&Shown>), With<Footer>>,
    situation: Situation,
    skin: Res<Skin>,
) {
    let new = Shown {
        lines: situation.lines(),
        tools: situation.tools(),
        stacked: situation.placement.stacked_footer,
    };
    let (entity, shown) = *footer;
    if shown != Some(&new) || skin.is_changed() {
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|footer| fill(footer, &new, &skin))
            .insert(new);
    }
}

fn fill(footer: &mut ChildSpawnerCommands, shown: &Shown, skin: &Skin) {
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
                Voice::Plain => (Type::Small, theme.text),
                Voice::Quiet => (Type::Small, theme.text_dim),
            };
            words.spawn((skin.text(text.clone(), kind, colour), TextLayout::justify(justify)));
        }
    });
    let bar = Node {
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(GAP)
    };
    footer.spawn(bar).with_children(|bar| {
        for tool in &shown.tools {
            // A few buttons have room for their names; of many, only the main one has.
            if shown.tools.len() <= 2 || (tool.tone == Tone::Primary && !tool.toggles) {
                bar.spawn(skin.labelled_icon_button(
                    tool.icon,
                    tool.label.clone(),
                    tool.action,
                    tool.tone,
                ));
            } else {
                bar.spawn(skin.icon_button(tool.icon, tool.label.clone(), tool.action, tool.tone));
            }
        }
    });
}
