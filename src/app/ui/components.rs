//! The few components that the screens are made of.

use bevy::prelude::*;

use super::tooltip::Wordless;
use super::{Focusable, GAP, Tone, Type, Ui, centred, column, grid, rest};
use crate::app::art::{BoardPicture, Icon, Sketch};
use crate::app::base::{Action, IntoAction, Screen};
use crate::messages::Phrase;

impl Ui<'_> {
    /// A box on the panel's colour, laid out by `node`.
    pub fn panel(&mut self, node: Node) -> Ui<'_> {
        let skin = self.skin;
        let border = UiRect::all(px(if skin.is_bevelled() { 2 } else { 0 }));
        let node = Node {
            padding: UiRect::all(px(1.5 * GAP)),
            border,
            border_radius: skin.corners(12.0),
            ..node
        };
        self.add((node, BackgroundColor(skin.theme.panel.into()), skin.edges(false)))
    }

    /// A large control, laid out by `node`, for a picture and a few words.
    pub fn card(
        &mut self,
        label: &Phrase,
        action: impl IntoAction,
        tone: Tone,
        node: Node,
    ) -> Ui<'_> {
        let node =
            Node { padding: UiRect::axes(px(1.5 * GAP), px(GAP)), min_height: px(60), ..node };
        self.control(label, action, tone, node).with(Focusable)
    }

    /// The words of a card: a name, and a line under it.
    pub fn card_words(&mut self, name: Phrase, detail: Phrase, tone: Tone) {
        let skin = self.skin;
        let mut words = self.add(rest(0.0));
        words.text(name, Type::Strong, skin.ink(tone));
        words.text(
            detail,
            Type::Small,
            skin.ink(if tone == Tone::Primary { tone } else { Tone::Quiet }),
        );
    }

    /// A button with its icon over its caption. `label` is its full name.
    pub fn icon_tile(
        &mut self,
        icon: Icon,
        caption: Phrase,
        label: &Phrase,
        action: impl IntoAction,
        tone: Tone,
    ) -> Ui<'_> {
        let node = Node {
            padding: UiRect::axes(px(0.75 * GAP), px(GAP / 2.0)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(2.0)
        };
        let mut tile = self
            .control(label, action, tone, node)
            .with(Focusable)
            .with_if(caption != *label, Wordless);
        tile.icon(icon, tile.skin.ink(tone));
        tile.text(caption, Type::Small, tile.skin.ink(tone)).centre_text();
        tile
    }

    /// A few choices side by side: each one's caption, its full name, its action, and whether it is in force.
    pub fn choice_row(
        &mut self,
        choices: impl ExactSizeIterator<Item = (Phrase, Phrase, Action, bool)>,
    ) {
        let skin = self.skin;
        let mut line = self.add(Node {
            column_gap: px(GAP / 2.0),
            flex_grow: 1.0,
            ..grid(choices.len() as u16)
        });
        for (caption, label, action, chosen) in choices {
            let tone = if chosen { Tone::Normal } else { Tone::Quiet };
            let node = Node { padding: UiRect::horizontal(px(GAP)), ..centred() };
            let mut choice = line
                .control(&label, action, tone, node)
                .with(Focusable)
                .with_if(chosen, skin.edges(false));
            if chosen {
                choice.icon(Icon::Tick, skin.theme.accent);
            }
            choice
                .text(caption, if chosen { Type::Strong } else { Type::Body }, skin.ink(tone))
                .centre_text();
        }
    }

    /// A figure under its name, and what it means if that is not plain.
    pub fn figure(&mut self, name: Phrase, value: Phrase, meaning: Option<Phrase>) {
        let mut tile = self.panel(column(0.0));
        tile.note(name);
        tile.text(value, Type::Headline, tile.skin.theme.text);
        if let Some(meaning) = meaning {
            tile.note(meaning);
        }
    }

    /// The board at the largest whole cell that fits in `room`, or scaled down to it.
    pub fn board_picture(&mut self, picture: Sketch, room: Vec2) -> Ui<'_> {
        let cells = Vec2::new(picture.size.width.into(), picture.size.height.into());
        let cell = (room / cells).min_element();
        let size = (cells * if cell >= 1.0 { cell.floor() } else { cell }).max(Vec2::ONE);
        self.add((
            Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() },
            BoardPicture(picture),
        ))
    }

    /// A board's picture at the start of a card.
    pub fn thumbnail(&mut self, picture: Sketch, screen: &Screen) {
        let room =
            if screen.size.x < 340.0 { Vec2::new(84.0, 60.0) } else { Vec2::new(119.0, 85.0) };
        self.add(Node { width: px(room.x), height: px(room.y), flex_shrink: 0.0, ..centred() })
            .board_picture(picture, room);
    }

    /// Filled to `share`, from 0 to 1.
    pub fn progress_bar(&mut self, share: f32) {
        let (theme, border_radius) = (&self.skin.theme, self.skin.corners(4.0));
        let bar = |share: f32| Node {
            width: percent(100.0 * share),
            height: px(8),
            border_radius,
            ..default()
        };
        self.add((bar(1.0), BackgroundColor(theme.track.into())))
            .add((bar(share), BackgroundColor(theme.accent.into())));
    }
}
