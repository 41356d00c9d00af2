//! The spacing scale, the type scale, and the builder of nodes in the theme's colours.

use bevy::prelude::*;
use skrifa::MetadataProvider;
use skrifa::instance::LocationRef;

use super::tooltip::Wordless;
use super::{Focusable, Pressable, Tone};
use crate::app::art::{Icon, Picture, Skin};
use crate::app::services::IntoAction;
use crate::config::{Colour, TileStyle};
use crate::messages::Phrase;
use crate::session::Letter;

/// Spaces are halves and multiples of this.
pub const GAP: f32 = 8.0;
/// The least that a finger can hit reliably.
pub const TOUCH_TARGET: f32 = 44.0;

#[derive(Clone, Copy)]
pub enum Type {
    Small,
    Body,
    Strong,
    Lead,
    Headline,
    Heading,
    Display,
    Giant,
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap), ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn centred() -> Node {
    Node { justify_content: JustifyContent::Center, ..row(GAP) }
}

/// A column that takes the room that its row has left, and wraps its words to it.
pub fn rest(gap: f32) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        justify_content: JustifyContent::Center,
        ..column(gap)
    }
}

/// Equal columns.
pub fn grid(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::minmax(
            columns,
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Fraction(1.0),
        ),
        align_items: AlignItems::Stretch,
        ..row(GAP)
    }
}

/// The colour in which to draw text a second time. Blending in linear light thins dark strokes,
/// and this gives their weight back.
pub fn overprint(ink: Color) -> Color {
    if ink.luminance() < 0.2 { ink } else { Color::NONE }
}

impl Type {
    /// Its size, and whether it is bold.
    fn font(self) -> (f32, bool) {
        match self {
            Self::Small => (14.0, false),
            Self::Body => (16.0, false),
            Self::Strong => (16.0, true),
            Self::Lead => (18.0, false),
            Self::Headline => (19.0, true),
            Self::Heading => (24.0, true),
            Self::Display => (30.0, true),
            Self::Giant => (40.0, true),
        }
    }
}

impl Skin {
    /// Of these words on one line, and a little over.
    pub fn width(&self, words: &Phrase, kind: Type) -> f32 {
        self.measure(&self.words(words), kind)
    }

    /// The least width at which no word is broken.
    pub fn widest_word(&self, words: &Phrase, kind: Type) -> f32 {
        self.words(words).split(' ').map(|word| self.measure(word, kind)).fold(0.0, f32::max)
    }

    fn measure(&self, text: &str, kind: Type) -> f32 {
        let (size, bold) = kind.font();
        let Ok(face) = skrifa::FontRef::new(self.font_file(bold)) else { return 0.0 };
        let metrics = face.glyph_metrics(skrifa::instance::Size::new(size), LocationRef::default());
        let advance = |symbol| metrics.advance_width(face.charmap().map(symbol)?);
        // What this font lacks comes from the language's own, whose characters are square.
        let printed = text.chars().filter(|symbol| !symbol.is_control());
        printed.map(|symbol| advance(symbol).unwrap_or(size)).sum::<f32>().ceil() + 2.0
    }

    pub fn is_bevelled(&self) -> bool {
        self.theme.tile_style == TileStyle::Bevel
    }

    pub fn corners(&self, radius: f32) -> BorderRadius {
        BorderRadius::all(px(if self.is_bevelled() { 0.0 } else { radius }))
    }

    /// The edges of a bevelled box.
    pub fn edges(&self, raised: bool) -> BorderColor {
        let (light, dark) = (self.theme.tile_light.into(), self.theme.tile_dark.into());
        let (top, bottom) = if raised { (light, dark) } else { (dark, light) };
        BorderColor { top, left: top, bottom, right: bottom }
    }

    pub fn ink(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Primary => self.theme.on_accent,
            Tone::Normal => self.theme.text,
            Tone::Quiet if self.is_bevelled() => self.theme.text,
            Tone::Quiet => self.theme.text_dim,
        }
    }
}

/// A node that is being filled. Each widget adds a child, and returns that to be filled in turn.
pub struct Ui<'a> {
    node: EntityCommands<'a>,
    pub skin: &'a Skin,
    /// About the width that it has to fill.
    pub room: f32,
}

impl<'a> Ui<'a> {
    /// Empties the node first.
    pub fn refill(mut node: EntityCommands<'a>, skin: &'a Skin, room: f32) -> Self {
        node.despawn_children();
        Self { node, skin, room }
    }

    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.node.insert(bundle);
        self
    }

    pub fn with_if(self, wanted: bool, bundle: impl Bundle) -> Self {
        if wanted { self.with(bundle) } else { self }
    }

    pub fn adjust(mut self, change: impl FnOnce(&mut Node) + Send + Sync + 'static) -> Self {
        self.node.entry::<Node>().and_modify(|mut node| change(&mut node));
        self
    }

    /// Whether these fit side by side, each with so much around it.
    pub fn fits_in_a_row(&self, labels: &[Phrase], kind: Type, around: f32) -> bool {
        labels.iter().map(|label| self.skin.width(label, kind) + around).sum::<f32>() <= self.room
    }

    /// As many equal columns, up to `most`, as leave each word of these whole.
    pub fn fitting_grid(
        &mut self,
        most: u16,
        labels: &[Phrase],
        kind: Type,
        around: f32,
    ) -> Ui<'_> {
        let widest = labels.iter().map(|it| self.skin.widest_word(it, kind)).fold(0.0, f32::max);
        let columns = ((self.room + GAP) / (widest + around + GAP)) as u16;
        self.add(grid(columns.clamp(1, most)))
    }

    /// The name that a screen reader gives this node.
    pub fn called(self, label: &Phrase) -> Self {
        let label = AccessibleLabel(self.skin.words(label));
        self.with(label)
    }

    pub fn add(&mut self, bundle: impl Bundle) -> Ui<'_> {
        let parent = ChildOf(self.node.id());
        Ui {
            node: self.node.commands_mut().spawn((bundle, parent)),
            skin: self.skin,
            room: self.room,
        }
    }

    pub fn text(&mut self, words: impl Into<Phrase>, kind: Type, colour: Colour) -> Ui<'_> {
        let (skin, (size, bold)) = (self.skin, kind.font());
        let ink = Color::from(colour);
        self.add((
            Text(skin.words(&words.into())),
            // A word that is longer than its box must break, or it would run over its neighbour.
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            skin.text_font(size, bold),
            TextColor(ink),
            TextShadow { offset: Vec2::ZERO, color: overprint(ink) },
        ))
    }

    /// Text in which a letter in brackets, as in `[A]`, is bold and has the colour of its group.
    pub fn lettered_text(
        &mut self,
        words: &Phrase,
        kind: Type,
        colour: Colour,
        letters: &[Letter],
    ) -> Ui<'_> {
        let (skin, (size, bold)) = (self.skin, kind.font());
        let words = skin.words(words);
        let mut parts = words.split(|symbol| !letters.is_empty() && matches!(symbol, '[' | ']'));
        let mut text = self.text(parts.next().unwrap_or_default(), kind, colour);
        for (part, is_letter) in parts.zip([true, false].into_iter().cycle()) {
            let group = letters
                .iter()
                .find(|letter| is_letter && part.starts_with(letter.letter))
                .and_then(|letter| letter.colour);
            let ink = group.map_or(colour, |group| skin.theme.groups[usize::from(group)]);
            let font = skin.text_font(size, bold || is_letter);
            text.add((TextSpan::new(part), font, TextColor(ink.into())));
        }
        text
    }

    /// Small, quiet text.
    pub fn note(&mut self, words: impl Into<Phrase>) -> Ui<'_> {
        self.text(words, Type::Small, self.skin.theme.text_dim)
    }

    pub fn centre_text(self) -> Self {
        self.with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))
    }

    pub fn icon(&mut self, icon: Icon, colour: Colour) -> Ui<'_> {
        self.add((
            Node { width: px(22), height: px(22), flex_shrink: 0.0, ..default() },
            Picture::Icon(icon),
            ImageNode { color: colour.into(), image_mode: NodeImageMode::Stretch, ..default() },
        ))
    }

    /// A control laid out by `node`, with nothing in it yet.
    pub fn control(
        &mut self,
        label: &Phrase,
        action: impl IntoAction,
        tone: Tone,
        node: Node,
    ) -> Ui<'_> {
        let skin = self.skin;
        let bevelled = skin.is_bevelled();
        let at_least = |given: Val| if given == Val::Auto { px(TOUCH_TARGET) } else { given };
        let node = Node {
            min_width: at_least(node.min_width),
            min_height: at_least(node.min_height),
            flex_shrink: 0.0,
            border: UiRect::all(px(if bevelled { 2 } else { 0 })),
            border_radius: skin.corners(10.0),
            ..node
        };
        self.add((node, skin.edges(true), Pressable { action: action.into_action(), tone }))
            .called(label)
    }

    /// A control that the keyboard can reach.
    pub fn entry(
        &mut self,
        label: &Phrase,
        action: impl IntoAction,
        tone: Tone,
        node: Node,
    ) -> Ui<'_> {
        self.control(label, action, tone, node).with(Focusable)
    }

    pub fn button(&mut self, label: Phrase, action: impl IntoAction, tone: Tone) -> Ui<'_> {
        let node = Node { padding: UiRect::horizontal(px(2.0 * GAP)), ..centred() };
        let mut button = self.entry(&label, action, tone, node);
        button.text(label, Type::Strong, button.skin.ink(tone)).centre_text();
        button
    }

    pub fn small_button(&mut self, label: Phrase, action: impl IntoAction, tone: Tone) -> Ui<'_> {
        let node = Node { padding: UiRect::horizontal(px(GAP / 2.0)), ..centred() };
        let mut button = self.entry(&label, action, tone, node);
        button.text(label, Type::Body, button.skin.ink(tone)).centre_text();
        button
    }

    pub fn icon_button(
        &mut self,
        icon: Icon,
        label: Phrase,
        action: impl IntoAction,
        tone: Tone,
    ) -> Ui<'_> {
        let mut button = self.control(&label, action, tone, centred()).with(Wordless);
        button.icon(icon, button.skin.ink(tone));
        button
    }

    pub fn labelled_icon_button(
        &mut self,
        icon: Icon,
        label: Phrase,
        action: impl IntoAction,
        tone: Tone,
    ) -> Ui<'_> {
        let node = Node { padding: UiRect::horizontal(px(1.5 * GAP)), ..centred() };
        let mut button = self.entry(&label, action, tone, node);
        button.icon(icon, button.skin.ink(tone));
        button.text(label, Type::Strong, button.skin.ink(tone));
        button
    }
}
