//! What is said about the board, under it or beside it. It scrolls, so that the board never moves.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Bars, Card, Figure, Line, Voice, Words, live, scrub, tools};
use crate::app::art::{Icon, Skin};
use crate::app::layout::{FooterShape, Placement, WordsHeight};
use crate::app::services::{Notice, Pages};
use crate::app::ui::{Explain, GAP, SidePanel, Tone, Type, Ui, column, row};
use crate::config::{Colour, Theme};
use crate::messages::Phrase;

const NARROWEST_FIGURE: f32 = 76.0;
/// In less room than this, a card's small button goes under it.
const ROOMY_CARD: f32 = 260.0;

/// The status, for a screen reader. It changes only when the words do.
#[derive(Component)]
pub struct Spoken(pub String);

pub fn fill_words(
    mut commands: Commands,
    root: Single<(Entity, Option<&Spoken>, Ref<Words>)>,
    scrolled: Query<&ScrollPosition, With<SidePanel>>,
    bars: Res<Bars>,
    notice: Res<Notice>,
    pages: Res<Pages>,
    placement: Res<Placement>,
    skin: Res<Skin>,
    mut built_from: Local<Option<(FooterShape, Rect, bool)>>,
) {
    let ((entity, spoken, words), shape) = (&*root, placement.footer_shape);
    let from = Some((shape, placement.words, pages.is_open()));
    let has_news =
        words.is_added() || bars.is_changed() || notice.is_changed() || skin.is_changed();
    if std::mem::replace(&mut *built_from, from) == from && !has_news {
        return;
    }
    let written = || {
        let lines = bars.lines.iter().map(|Line(_, words)| words.clone());
        Phrase::join(". ", lines.chain(bars.caption.clone().filter(|_| bars.shows_caption)))
    };
    let status = skin.words(&bars.lettering.as_ref().map_or_else(written, |it| it.1.clone()));
    let is_news = spoken.is_none_or(|spoken| spoken.0 != status);
    let node = Node {
        flex_direction: FlexDirection::Column,
        align_items: if shape == FooterShape::Panel {
            AlignItems::Start
        } else {
            AlignItems::Center
        },
        ..placement.node_over(placement.words)
    };
    let room = placement.words.width() / placement.ui_unit;
    let mut root = Ui::refill(commands.entity(*entity), &skin, room)
        .with(node)
        .with_if(is_news, Spoken(status));
    if let Some(pager) = bars.pager.as_ref().filter(|_| shape != FooterShape::Row) {
        tools::add_pager(&mut root, pager, shape == FooterShape::Stack);
    }
    // New words begin at the top. The same ones stay where the player has scrolled them.
    let position = scrolled.iter().next().filter(|_| !is_news && !notice.is_changed());
    let node = Node { width: px(room), overflow: Overflow::scroll_y(), ..column(0.0) };
    let mut area = root.add((SidePanel, node, position.cloned().unwrap_or_default()));
    let padding =
        UiRect::axes(px(GAP), px(if shape == FooterShape::Compact { 0.0 } else { GAP / 2.0 }));
    let mut list = area.add((Content, Node { padding, flex_shrink: 0.0, ..column(GAP / 2.0) }));
    list.room -= 2.0 * GAP;
    if !pages.is_open() {
        list.notice(&notice);
    }
    add_all(&mut list, &bars, shape);
}

fn add_all(list: &mut Ui, bars: &Bars, shape: FooterShape) {
    let wraps = |Line(voice, words): &Line| {
        list.skin.width(words, style(*voice, shape, &list.skin.theme).0) > list.room
    };
    let is_beside = matches!(shape, FooterShape::Row | FooterShape::Panel);
    let side = if is_beside || bars.lines.iter().any(wraps) {
        AlignSelf::Start
    } else {
        AlignSelf::Center
    };
    let line = |gap| Node { align_self: side, max_width: percent(100), ..row(gap) };
    add_lines(list, bars, shape, line(GAP));
    if !bars.pictures.is_empty() {
        let (room, mut pictures) =
            (Vec2::new((list.room / 2.0 - 2.0 * GAP).min(150.0), 90.0), list.add(line(GAP)));
        for picture in &bars.pictures {
            pictures.board_picture(picture.clone(), room).with(Name::new("Example"));
        }
    }
    if !bars.figures.is_empty() {
        let width = |Figure { name, value, .. }: &Figure| {
            let words =
                list.skin.width(name, Type::Small).max(list.skin.width(value, Type::Strong));
            (words + 2.5 * GAP).max(NARROWEST_FIGURE) + GAP / 2.0
        };
        let is_one_row = bars.figures.iter().map(width).sum::<f32>() <= list.room;
        let mut figures = list.add(if is_one_row { line(GAP / 2.0) } else { column(2.0) });
        bars.figures.iter().for_each(|figure| add_figure(&mut figures, figure));
    }
    live::add_lanes(list, &bars.lanes);
    live::add_counters(list, &bars.counters);
    bars.cards.iter().for_each(|card| add_card(list, card));
    for words in &bars.afterword {
        list.text(words.clone(), Type::Body, list.skin.theme.text);
    }
    bars.scrub.iter().for_each(|bar| scrub::add_legend(list, bar));
    let is_here = matches!(shape, FooterShape::Stack | FooterShape::Column) && bars.shows_caption;
    if let Some(caption) = bars.caption.clone().filter(|_| is_here) {
        list.add(line(0.0)).note(caption);
    }
}

fn add_lines(list: &mut Ui, bars: &Bars, shape: FooterShape, line: Node) {
    let (skin, theme) = (list.skin, &list.skin.theme);
    let letters = bars.lettering.as_ref().map_or(&[][..], |(letters, _)| letters);
    // A low, wide place has its few short lines side by side.
    let is_result = bars.lines.iter().any(|it| it.0 == Voice::Huge) && shape == FooterShape::Row;
    let side_by_side = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), ..row(2.0 * GAP) };
    let mut lines = list.add(if is_result { side_by_side } else { column(2.0) });
    for Line(voice, words) in &bars.lines {
        let (kind, colour) = style(*voice, shape, theme);
        let align_self = if is_result { AlignSelf::Center } else { line.align_self };
        let mut line = lines.add(Node { align_self, ..line.clone() });
        if *voice == Voice::Cheer {
            let (padding, corners) = (UiRect::axes(px(1.5 * GAP), px(2)), skin.corners(14.0));
            line = line.with(BackgroundColor(theme.accent.into()));
            line = line.adjust(move |node| (node.padding, node.border_radius) = (padding, corners));
            line.icon(Icon::Star, colour);
        }
        line.lettered_text(words, kind, colour, letters)
            .with_if(*voice == Voice::Huge, TextLayout::no_wrap());
    }
}

fn style(voice: Voice, shape: FooterShape, theme: &Theme) -> (Type, Colour) {
    match (voice, shape) {
        (Voice::Cheer, _) => (Type::Strong, theme.on_accent),
        (Voice::Huge, FooterShape::Compact) => (Type::Heading, theme.text),
        (Voice::Huge, FooterShape::Panel) => (Type::Giant, theme.text),
        (Voice::Huge, _) => (Type::Display, theme.text),
        (Voice::Headline | Voice::Proof, FooterShape::Compact) => (Type::Body, theme.text),
        (Voice::Headline, FooterShape::Panel) => (Type::Headline, theme.text),
        (Voice::Headline | Voice::Proof, _) => (Type::Lead, theme.text),
        (Voice::Good, _) => (Type::Strong, theme.accent),
        (Voice::Bad, _) => (Type::Strong, theme.danger),
        (Voice::Plain, _) => (Type::Body, theme.text),
        (Voice::Quiet, _) => (Type::Small, theme.text_dim),
    }
}

fn add_figure(line: &mut Ui, Figure { name, value, meaning }: &Figure) {
    let node = Node {
        min_width: px(NARROWEST_FIGURE),
        padding: UiRect::horizontal(px(GAP)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    let mut tile = line.control(name, Explain(meaning), Tone::Normal, node);
    tile.text(value.clone(), Type::Strong, tile.skin.theme.text);
    tile.note(name.clone());
}

fn add_card(list: &mut Ui, Card { head, words, side }: &Card) {
    let tone = if head.tone == Tone::Primary { Tone::Primary } else { Tone::Normal };
    // A width that is left to the layout has its text measured before it is known how that wraps.
    let (is_beside, room) = (list.room >= ROOMY_CARD, list.room);
    let beside = side.iter().filter(|_| is_beside).map(|it| tools::width_of(it, list.skin));
    let width = px(room - beside.map(|width| width + GAP / 2.0).sum::<f32>());
    let mut both = list.add(match is_beside {
        true => Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) },
        false => column(2.0),
    });
    let node = Node { width, justify_content: JustifyContent::Center, ..column(0.0) };
    let mut card = both.card(&head.label, head.action.clone(), tone, node);
    card.text(head.label.clone(), Type::Strong, card.skin.ink(tone));
    card.text(words.clone(), Type::Small, card.skin.ink(tone));
    side.iter().for_each(|tool| {
        tools::add_tool(&mut both, super::Tool { tone: Tone::Normal, ..tool.clone() })
    });
}

/// All the words, however few of them show.
#[derive(Component)]
pub struct Content;

/// A compact window has no room for words until there are some.
pub fn measure_words(
    placement: If<Res<Placement>>,
    content: Single<(&ComputedNode, &UiGlobalTransform), With<Content>>,
    mut height: ResMut<WordsHeight>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let bottom = content.1.translation.y + content.0.size.y / 2.0;
    let is_compact = placement.footer_shape == FooterShape::Compact;
    let needed = if is_compact { (bottom - placement.words.min.y).round() } else { 0.0 };
    if height.set_if_neq(WordsHeight(needed)) {
        redraw.write(RequestRedraw);
    }
}
