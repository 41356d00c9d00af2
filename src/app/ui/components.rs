//! The few components that the screens are made of.

use bevy::prelude::*;

use super::tooltip::Wordless;
use super::{Focusable, GAP, Tone, Type, Ui, centred, column, rest, row};
use crate::app::art::{BoardPicture, Icon, Picture, Sketch};
use crate::app::services::{Action, IntoAction};
use crate::messages::Phrase;
use crate::rules::Look;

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
        let mut panel =
            self.add((node, BackgroundColor(skin.theme.panel.into()), skin.edges(false)));
        panel.room -= 3.5 * GAP;
        panel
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
        self.entry(label, action, tone, node)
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
            padding: UiRect::axes(px(GAP / 2.0), px(0)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(0.0)
        };
        let mut tile = self
            .control(label, action, tone, node)
            .with(Focusable)
            .with_if(caption != *label, Wordless);
        tile.icon(icon, tile.skin.ink(tone));
        tile.text(caption, Type::Small, tile.skin.ink(tone)).centre_text();
        tile
    }

    /// A few choices, side by side if they fit: each one's caption, its full name, its action, and
    /// whether it is in force.
    pub fn choice_row(&mut self, choices: &[(Phrase, Phrase, Action, bool)]) {
        let (skin, room, count) = (self.skin, self.room, choices.len() as f32);
        let widths = choices.iter().map(|it| skin.widest_word(&it.0, Type::Strong) + 1.5 * GAP);
        let spare = room - widths.clone().sum::<f32>() - (count - 1.0) * GAP / 2.0;
        let fits = spare >= 0.0;
        let mut line = self.add(if fits {
            Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) }
        } else {
            column(0.0)
        });
        for ((caption, label, action, chosen), width) in choices.iter().cloned().zip(widths) {
            let tone = if chosen { Tone::Normal } else { Tone::Quiet };
            // A width that is left to the layout has its text measured a letter to a line.
            let width = px(if fits { width + (spare / count).floor() } else { room });
            let node = Node { width, min_height: px(48), ..centred() };
            let mut choice =
                line.entry(&label, action, tone, node).with_if(chosen, skin.edges(false));
            choice.text(caption, Type::Strong, skin.ink(tone)).centre_text();
            let underline = Node {
                position_type: PositionType::Absolute,
                bottom: px(0),
                width: percent(40),
                height: px(3),
                ..default()
            };
            chosen.then(|| choice.add((underline, BackgroundColor(skin.theme.accent.into()))));
        }
    }

    /// Quiet ways to other screens, icon over label.
    pub fn links(&mut self, links: Vec<(Icon, Phrase, Action)>) {
        let labels: Vec<_> = links.iter().map(|link| link.1.clone()).collect();
        let mut line = match self.fits_in_a_row(&labels, Type::Small, 1.5 * GAP) {
            true => self.add(Node { justify_content: JustifyContent::SpaceEvenly, ..row(0.0) }),
            false => self.fitting_grid(3, &labels, Type::Small, 1.5 * GAP),
        };
        for (icon, label, action) in links {
            line.icon_tile(icon, label.clone(), &label, action, Tone::Quiet);
        }
    }

    /// Plain buttons in equal columns.
    pub fn buttons(&mut self, most_columns: u16, buttons: Vec<(Phrase, Action)>) {
        let labels: Vec<_> = buttons.iter().map(|button| button.0.clone()).collect();
        let mut grid = self.fitting_grid(most_columns, &labels, Type::Body, 1.5 * GAP);
        buttons
            .into_iter()
            .for_each(|(label, action)| _ = grid.small_button(label, action, Tone::Normal));
    }

    /// Figures in two columns: each one's name, its value, and what it means if that is not plain.
    pub fn figures(&mut self, figures: Vec<(Phrase, Phrase, Option<Phrase>)>) {
        let texts =
            figures.iter().flat_map(|(name, _, meaning)| [Some(name.clone()), meaning.clone()]);
        let mut grid = self.fitting_grid(
            figures.len().min(2) as u16,
            &Vec::from_iter(texts.flatten()),
            Type::Small,
            3.5 * GAP,
        );
        figures.into_iter().for_each(|(name, value, meaning)| grid.figure(name, value, meaning));
    }

    /// A card that leads somewhere: an icon, a name and a line about it.
    pub fn link_card(&mut self, icon: Icon, name: Phrase, detail: Phrase, action: impl IntoAction) {
        let mut card = self.card(&name, action, Tone::Normal, row(1.5 * GAP));
        card.icon(icon, card.skin.theme.accent);
        card.card_words(name, detail, Tone::Normal);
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

    /// A cell's picture. The line round it shows one that has the background's colour.
    pub fn tile(&mut self, look: Look) {
        let edge = BackgroundColor(self.skin.theme.text_dim.into());
        self.add((Node { padding: UiRect::all(px(1)), ..column(0.0) }, edge))
            .add((Node { width: px(32), height: px(32), ..default() }, Picture::Tile(look.into())));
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
