//! The spacing scale, the type scale, and widgets in the theme's colours.

use bevy::prelude::*;

use super::tooltip::Wordless;
use super::{Focusable, Pressable, Tone};
use crate::app::action::Action;
use crate::app::art::{Icon, Picture};
use crate::config::{Colour, Theme, TileStyle};

/// Spaces are halves and multiples of this.
pub const GAP: f32 = 8.0;
/// The least that a finger can hit reliably.
pub const TOUCH_TARGET: f32 = 44.0;

#[derive(Clone, Copy)]
pub enum Type {
    Small,
    Body,
    Strong,
    Heading,
    Logo,
}

#[derive(Resource)]
pub struct Skin {
    pub theme: Theme,
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap), ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Blending in linear light thins dark strokes; drawing them twice gives their weight back.
pub fn second_coat(ink: Color) -> Color {
    if ink.luminance() < 0.2 { ink } else { Color::NONE }
}

impl Skin {
    pub fn text(&self, words: String, kind: Type, colour: Colour) -> impl Bundle + use<> {
        let (size, font) = match kind {
            Type::Small => (13.0, &self.regular),
            Type::Body => (16.0, &self.regular),
            Type::Strong => (16.0, &self.bold),
            Type::Heading => (24.0, &self.bold),
            Type::Logo => (30.0, &self.bold),
        };
        let ink = Color::from(colour);
        (
            Text(words),
            TextFont::from_font_size(size).with_font(font.clone()),
            TextColor(ink),
            TextShadow { offset: Vec2::ZERO, color: second_coat(ink) },
        )
    }

    pub fn icon(&self, icon: Icon, colour: Colour) -> impl Bundle + use<> {
        (
            Node { width: px(22), height: px(22), flex_shrink: 0.0, ..default() },
            Picture::Icon(icon),
            ImageNode { color: colour.into(), image_mode: NodeImageMode::Stretch, ..default() },
        )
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
            Tone::Quiet => self.theme.text_dim,
        }
    }

    /// A control laid out by `node`, with nothing in it yet.
    pub fn control(
        &self,
        label: &str,
        action: Action,
        tone: Tone,
        node: Node,
    ) -> impl Bundle + use<> {
        let bevelled = self.is_bevelled() && tone != Tone::Quiet;
        (
            Node {
                min_width: px(TOUCH_TARGET),
                min_height: if node.min_height == Val::Auto {
                    px(TOUCH_TARGET)
                } else {
                    node.min_height
                },
                flex_shrink: 0.0,
                border: UiRect::all(px(if bevelled { 2 } else { 0 })),
                border_radius: self.corners(10.0),
                ..node
            },
            self.edges(true),
            Pressable { action, tone },
            AccessibleLabel::new(label),
        )
    }

    pub fn button(&self, label: String, action: Action, tone: Tone) -> impl Bundle + use<> {
        let node = Node { padding: UiRect::horizontal(px(2.0 * GAP)), ..centred() };
        (
            self.control(&label, action, tone, node),
            Focusable,
            children![self.text(label, Type::Strong, self.ink(tone))],
        )
    }

    /// For a short word, or a row of many.
    pub fn small_button(&self, label: String, action: Action, tone: Tone) -> impl Bundle + use<> {
        let node = Node { padding: UiRect::horizontal(px(GAP / 2.0)), ..centred() };
        let words = (
            self.text(label.clone(), Type::Body, self.ink(tone)),
            TextLayout::justify(Justify::Center),
        );
        (self.control(&label, action, tone, node), Focusable, children![words])
    }

    pub fn icon_button(
        &self,
        icon: Icon,
        label: String,
        action: Action,
        tone: Tone,
    ) -> impl Bundle + use<> {
        (
            self.control(&label, action, tone, centred()),
            Wordless,
            children![self.icon(icon, self.ink(tone))],
        )
    }

    pub fn labelled_icon_button(
        &self,
        icon: Icon,
        label: String,
        action: Action,
        tone: Tone,
    ) -> impl Bundle + use<> {
        let node = Node { padding: UiRect::horizontal(px(1.5 * GAP)), ..centred() };
        (
            self.control(&label, action, tone, node),
            Focusable,
            children![
                self.icon(icon, self.ink(tone)),
                self.text(label, Type::Strong, self.ink(tone))
            ],
        )
    }
}

fn centred() -> Node {
    Node { justify_content: JustifyContent::Center, ..row(GAP) }
}
