//! The pieces that pages have in common.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::art::Icon;
use crate::app::ui::{Focusable, GAP, Skin, Tone, Type, row};
use crate::messages::say;

/// A page's name, after the way back.
pub fn heading(skin: &Skin, name: String) -> impl Bundle + use<> {
    (
        row(1.5 * GAP),
        children![
            (skin.icon_button(Icon::Left, say!("back"), Action::Back, Tone::Quiet), Focusable),
            skin.text(name, Type::Heading, skin.theme.text),
        ],
    )
}

/// Equal columns.
pub fn grid(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        align_items: AlignItems::Stretch,
        ..row(GAP)
    }
}

/// A row of a form: words on the left and a value on the right.
pub fn form_row() -> Node {
    Node {
        padding: UiRect::left(px(2.0 * GAP)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(GAP)
    }
}

pub fn switch(skin: &Skin, on: bool) -> impl Bundle + use<> {
    let theme = &skin.theme;
    let (track, knob, side) = if on {
        (theme.accent, theme.on_accent, JustifyContent::End)
    } else {
        (theme.background, theme.text_dim, JustifyContent::Start)
    };
    let shape = |width, height: f32| Node {
        width: px(width),
        height: px(height),
        border_radius: skin.corners(height),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    (
        Node {
            padding: UiRect::all(px(4)),
            margin: UiRect::right(px(1.5 * GAP)),
            justify_content: side,
            ..shape(46.0, 26.0)
        },
        BackgroundColor(track.into()),
        children![(shape(18.0, 18.0), BackgroundColor(knob.into()))],
    )
}

/// A value between the two buttons that step it.
pub fn stepper(
    skin: &Skin,
    icons: [Icon; 2],
    step: impl Fn(i32) -> Action,
    value: impl Bundle,
    width: f32,
) -> impl Bundle {
    (
        Node { flex_shrink: 0.0, ..row(0.0) },
        children![
            skin.icon_button(icons[0], say!("step-down"), step(-1), Tone::Quiet),
            (
                Node { min_width: px(width), justify_content: JustifyContent::Center, ..row(0.0) },
                children![value]
            ),
            skin.icon_button(icons[1], say!("step-up"), step(1), Tone::Quiet),
        ],
    )
}

/// A panel of names and values.
pub fn table(
    sheet: &mut ChildSpawnerCommands,
    skin: &Skin,
    name: String,
    rows: impl IntoIterator<Item = (String, String)>,
) {
    let panel = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::px(128.0), GridTrack::flex(1.0)],
        column_gap: px(GAP),
        row_gap: px(GAP / 2.0),
        padding: UiRect::axes(px(1.5 * GAP), px(GAP)),
        border_radius: skin.corners(10.0),
        ..default()
    };
    sheet.spawn((panel, BackgroundColor(skin.theme.panel.into()))).with_children(|table| {
        table.spawn((
            skin.text(name, Type::Strong, skin.theme.accent),
            Node { grid_column: GridPlacement::span(2), ..default() },
        ));
        for (what, how) in rows {
            table.spawn(skin.text(what, Type::Small, skin.theme.text_dim));
            table.spawn(skin.text(how, Type::Small, skin.theme.text));
        }
    });
}

pub fn subheading(skin: &Skin, name: String) -> impl Bundle + use<> {
    (
        skin.text(name, Type::Strong, skin.theme.accent),
        Node { margin: UiRect::top(px(GAP)), ..default() },
    )
}

/// What a screen reader calls a row with a switch.
pub fn switch_label(name: &str, on: bool) -> String {
    format!("{name}: {}", if on { say!("on") } else { say!("off") })
}
