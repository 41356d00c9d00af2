//! The pieces that pages have in common.

use bevy::prelude::*;

use super::{Adjustable, Focusable, GAP, Tone, Type, Ui, column, grid, rest, row};
use crate::app::art::Icon;
use crate::app::services::IntoAction;
use crate::messages::{Phrase, say};

/// A row of a form: words on the left and a value on the right.
pub fn form_row() -> Node {
    Node {
        padding: UiRect::left(px(2.0 * GAP)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(GAP)
    }
}

/// What a screen reader calls a control that has a value.
pub fn spoken_value(name: &Phrase, value: Phrase) -> Phrase {
    Phrase::join(": ", [name.clone(), value])
}

impl Ui<'_> {
    pub fn subheading(&mut self, name: Phrase) {
        self.text(name, Type::Strong, self.skin.theme.accent)
            .with(Node { margin: UiRect::top(px(GAP)), ..default() });
    }

    /// Columns side by side where the page is wide, and one under another where it is not.
    pub fn columns<const COUNT: usize>(
        &mut self,
        wide: bool,
        fill: [&mut dyn FnMut(&mut Ui); COUNT],
    ) {
        let node = Node {
            column_gap: px(3.0 * GAP),
            align_items: AlignItems::Start,
            ..grid(if wide { COUNT as u16 } else { 1 })
        };
        let mut columns = self.add(node);
        if wide {
            columns.room = (columns.room + 3.0 * GAP) / COUNT as f32 - 3.0 * GAP;
        }
        fill.into_iter().for_each(|fill| fill(&mut columns.add(column(GAP))));
    }

    pub fn switch(&mut self, on: bool) {
        let (skin, theme) = (self.skin, &self.skin.theme);
        let (track, knob, side) = if on {
            (theme.accent, theme.on_accent, JustifyContent::End)
        } else {
            (theme.track, theme.background, JustifyContent::Start)
        };
        let shape = |width, height: f32| Node {
            width: px(width),
            height: px(height),
            border_radius: skin.corners(height),
            flex_shrink: 0.0,
            ..row(0.0)
        };
        let node = Node {
            padding: UiRect::all(px(4)),
            margin: UiRect::right(px(1.5 * GAP)),
            justify_content: side,
            ..shape(46.0, 26.0)
        };
        self.add((node, BackgroundColor(track.into())))
            .add((shape(18.0, 18.0), BackgroundColor(knob.into())));
    }

    /// A value between the two buttons that step it. They stay put, however wide it is.
    pub fn stepper(
        &mut self,
        icons: [Icon; 2],
        steps: &Adjustable,
        width: f32,
        fill: impl FnOnce(&mut Ui),
    ) {
        let mut line = self.add(Node { flex_shrink: 0.0, ..row(0.0) });
        line.icon_button(icons[0], say!("step-down"), steps.step(-1), Tone::Quiet);
        fill(&mut line.add(Node {
            width: px(width),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        }));
        line.icon_button(icons[1], say!("step-up"), steps.step(1), Tone::Quiet);
    }

    /// Something between the two arrows that turn it.
    pub fn pager<A: IntoAction>(
        &mut self,
        turn: impl Fn(i32) -> A,
        fill_middle: impl FnOnce(&mut Ui),
    ) {
        let mut line = self.add(row(GAP));
        line.icon_button(Icon::Left, say!("step-down"), turn(-1), Tone::Normal).with(Focusable);
        fill_middle(&mut line.add(Node { align_items: AlignItems::Center, ..rest(0.0) }));
        line.icon_button(Icon::Right, say!("step-up"), turn(1), Tone::Normal).with(Focusable);
    }

    /// A panel of names and values.
    pub fn table(&mut self, name: Phrase, rows: impl IntoIterator<Item = (Phrase, Phrase)>) {
        let theme = &self.skin.theme;
        let names = 0.4 * (self.room - 4.0 * GAP);
        let panel = Node {
            display: Display::Grid,
            grid_template_columns: vec![GridTrack::px(names), GridTrack::flex(1.0)],
            column_gap: px(GAP),
            row_gap: px(GAP / 2.0),
            align_content: AlignContent::Start,
            // Stretched text is measured at its column's exact width but drawn at a rounded one,
            // so a line that just fits would wrap over the next row.
            justify_items: JustifyItems::Start,
            ..default()
        };
        let mut table = self.panel(panel);
        table
            .text(name, Type::Strong, theme.accent)
            .with(Node { grid_column: GridPlacement::span(2), ..default() });
        for (what, how) in rows {
            table.note(what);
            table.text(how, Type::Small, theme.text);
        }
    }
}
