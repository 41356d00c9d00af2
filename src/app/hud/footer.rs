//! Lays out the footer, under the board or beside it: words, figures and buttons.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::header::EndButtons;
use super::{Bars, Figure, Footer, Line, Tool, Voice, live, scrub};
use crate::app::art::{Icon, Picture, Skin};
use crate::app::layout::{FooterOverflow, FooterShape, Placement};
use crate::app::ui::{Explain, GAP, TOUCH_TARGET, Tone, Type, Ui, centred, column, rest, row};
use crate::messages::Phrase;
use crate::rules::Look;

/// The status, for a screen reader. It changes only when the words do.
#[derive(Component)]
pub struct Spoken(pub String);

/// What the footer was last built from, besides the [`Bars`].
#[derive(Component, Clone, PartialEq)]
pub struct Built {
    shape: FooterShape,
    /// In the units of UI nodes.
    width: f32,
    ends: Option<(Tool, Option<Tool>)>,
}

pub fn place_footer(
    placement: Res<Placement>,
    skin: Res<Skin>,
    footer: Single<(&mut Node, &mut BorderColor), With<Footer>>,
) {
    let ((mut node, mut edges), place) =
        (footer.into_inner(), placement.node_over(placement.footer));
    let under = Node {
        flex_direction: FlexDirection::Column,
        min_height: place.height,
        height: Val::Auto,
        ..place.clone()
    };
    let padding = UiRect::all(px(GAP / 2.0));
    edges.set_if_neq(if skin.is_bevelled() {
        skin.edges(true)
    } else {
        BorderColor::all(skin.theme.panel)
    });
    node.set_if_neq(match placement.footer_shape {
        FooterShape::Compact => under,
        FooterShape::Stack => Node { padding, row_gap: px(GAP / 2.0), ..under },
        FooterShape::Row => Node {
            padding,
            flex_direction: FlexDirection::Row,
            align_items: AlignItems::Center,
            column_gap: px(2.0 * GAP),
            ..under
        },
        FooterShape::Panel => Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(GAP),
            padding: UiRect::all(px(GAP)),
            border: UiRect::all(px(2)),
            border_radius: skin.corners(14.0),
            overflow: Overflow::scroll_y(),
            ..place
        },
    });
}

/// What does not fit under the board makes the layout find room for it.
pub fn measure_footer(
    placement: If<Res<Placement>>,
    footer: Single<&ComputedNode, With<Footer>>,
    mut overflow: ResMut<FooterOverflow>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let over = (footer.size.y - placement.footer.height()).round();
    // A pixel is only rounding.
    let matters = over > 1.0 && placement.footer_shape != FooterShape::Panel;
    if overflow.set_if_neq(FooterOverflow(if matters { over } else { 0.0 })) {
        redraw.write(RequestRedraw);
    }
}

pub fn fill_footer(
    mut commands: Commands,
    footer: Single<(Entity, Option<&Built>, Option<&Spoken>), With<Footer>>,
    bars: Res<Bars>,
    ends: EndButtons,
    placement: Res<Placement>,
    skin: Res<Skin>,
) {
    let ((entity, old, spoken), built) = (
        *footer,
        Built {
            shape: placement.footer_shape,
            width: placement.footer.width() / placement.ui_unit,
            ends: ends.in_footer(),
        },
    );
    if old == Some(&built) && !bars.is_changed() && !skin.is_changed() {
        return;
    }
    let written = || Phrase::join(". ", bars.lines.iter().map(|Line(_, words)| words.clone()));
    let status =
        skin.words(&bars.lettering.as_ref().map_or_else(written, |(_, spoken)| spoken.clone()));
    // A status beside a scrub bar changes too fast to be read out.
    let is_news = bars.scrub.is_none() && spoken.is_none_or(|spoken| spoken.0 != status);
    let mut footer = Ui::refill(commands.entity(entity), &skin)
        .with(built.clone())
        .with_if(is_news, Spoken(status));
    if built.shape == FooterShape::Compact {
        // The buttons come first, so that they stay where they are when words appear.
        add_tools(&mut footer, &bars, &built);
        add_pager(&mut footer, &bars.pager);
        return add_words(&mut footer, &bars, built.shape);
    }
    add_words(&mut footer, &bars, built.shape);
    add_figures(&mut footer, &bars.figures, built.shape);
    add_pager(&mut footer, &bars.pager);
    add_palette(&mut footer, &bars.palette, built.width);
    add_tools(&mut footer, &bars, &built);
}

fn add_words(footer: &mut Ui, bars: &Bars, shape: FooterShape) {
    let (theme, compact) = (&footer.skin.theme, shape == FooterShape::Compact);
    let (node, justify) = match shape {
        FooterShape::Row => (rest(0.0), Justify::Left),
        // The words take up the slack, so that the buttons keep their place.
        _ => {
            let gap = if shape == FooterShape::Panel { GAP / 2.0 } else { 0.0 };
            (
                Node {
                    flex_grow: 1.0,
                    flex_shrink: 0.0,
                    justify_content: JustifyContent::Center,
                    ..column(gap)
                },
                Justify::Center,
            )
        }
    };
    let mut words = footer.add(node);
    for Line(voice, text) in
        bars.lines.iter().filter(|Line(voice, _)| !(compact && *voice == Voice::Caption))
    {
        let (kind, colour) = match voice {
            Voice::Cheer => {
                add_ribbon(&mut words, text.clone(), justify);
                continue;
            }
            Voice::Huge if compact => (Type::Heading, theme.text),
            Voice::Huge if shape == FooterShape::Panel => (Type::Giant, theme.text),
            Voice::Huge => (Type::Display, theme.text),
            Voice::Headline if compact => (Type::Strong, theme.text),
            Voice::Headline => (Type::Headline, theme.text),
            Voice::Good => (Type::Strong, theme.accent),
            Voice::Bad => (Type::Strong, theme.danger),
            Voice::Plain if shape == FooterShape::Panel && words_have_room(bars) => {
                (Type::Body, theme.text)
            }
            Voice::Plain => (Type::Small, theme.text),
            Voice::Quiet | Voice::Caption => (Type::Small, theme.text_dim),
        };
        let letters = bars.lettering.as_ref().map_or(&[][..], |(letters, _)| letters);
        words
            .lettered_text(text, kind, colour, letters)
            .with(TextLayout::new(justify, LineBreak::WordOrCharacter));
    }
    if !bars.pictures.is_empty() {
        let mut line = words.add(Node {
            margin: UiRect::vertical(px(GAP / 2.0)),
            justify_content: if shape == FooterShape::Row {
                JustifyContent::Start
            } else {
                JustifyContent::Center
            },
            ..row(GAP)
        });
        let room = if compact { Vec2::new(72.0, 60.0) } else { Vec2::new(126.0, 70.0) };
        bars.pictures.iter().for_each(|picture| {
            _ = line.board_picture(picture.clone(), room).with(Name::new("Example"))
        });
    }
    live::add_lanes(&mut words, &bars.lanes);
    live::add_counters(&mut words, &bars.counters);
    if let Some(bar) = &bars.scrub {
        scrub::add_bar(&mut words, bar);
    }
}

fn add_ribbon(words: &mut Ui, news: Phrase, justify: Justify) {
    let skin = words.skin;
    let node = Node {
        align_self: if justify == Justify::Center { AlignSelf::Center } else { AlignSelf::Start },
        max_width: percent(100),
        padding: UiRect::axes(px(1.5 * GAP), px(2)),
        border_radius: skin.corners(14.0),
        ..row(GAP)
    };
    let mut ribbon = words.add((node, BackgroundColor(skin.theme.accent.into())));
    ribbon.icon(Icon::Star, skin.theme.on_accent);
    ribbon.text(news, Type::Strong, skin.theme.on_accent);
}

/// A paragraph with a remark under it needs the smaller type.
fn words_have_room(bars: &Bars) -> bool {
    bars.lines.len() <= 2
}

fn add_figures(footer: &mut Ui, figures: &[Figure], shape: FooterShape) {
    if figures.is_empty() {
        return;
    }
    let (justify_content, flex_grow) =
        (JustifyContent::Center, f32::from(shape == FooterShape::Panel));
    let mut line = footer.add(Node {
        justify_content,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(GAP / 2.0)
    });
    for Figure { name, value, meaning } in figures {
        let node = Node {
            flex_grow,
            min_width: px(76),
            padding: UiRect::horizontal(px(GAP)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(0.0)
        };
        let mut tile = line.control(name, Explain(meaning), Tone::Normal, node);
        tile.text(value.clone(), Type::Strong, tile.skin.theme.text);
        tile.note(name.clone());
    }
}

fn add_pager(footer: &mut Ui, pager: &[Tool]) {
    if pager.is_empty() {
        return;
    }
    let mut line = footer.add(Node {
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(GAP / 2.0)
    });
    for Tool { icon, label, caption, action, tone } in pager.iter().cloned() {
        let mut button = line.control(
            &label,
            action,
            tone,
            Node { padding: UiRect::horizontal(px(GAP)), ..centred() },
        );
        let ink = button.skin.ink(tone);
        caption.into_iter().for_each(|caption| _ = button.text(caption, Type::Small, ink));
        icon.into_iter().for_each(|icon| _ = button.icon(icon, ink));
    }
}

/// `room` is the footer's width.
fn add_palette(footer: &mut Ui, palette: &[(Look, Tool)], room: f32) {
    if palette.is_empty() {
        return;
    }
    // Two rows of finger-sized buttons, or more in a narrow panel.
    let columns =
        palette.len().div_ceil(2).min(((room - 2.5 * GAP) / TOUCH_TARGET) as usize).max(1);
    let mut tiles = footer.add(Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(columns as u16, TOUCH_TARGET),
        align_self: AlignSelf::Center,
        flex_shrink: 0.0,
        ..default()
    });
    for (look, tool) in palette {
        let tile =
            (Node { width: px(34), height: px(34), ..default() }, Picture::Tile((*look).into()));
        tiles.control(&tool.label, tool.action.clone(), tool.tone, centred()).add(tile);
    }
}

fn add_tools(footer: &mut Ui, bars: &Bars, built: &Built) {
    let compact = built.shape == FooterShape::Compact;
    let mut tools = bars.tools.clone();
    if let Some((first, last)) = built.ends.clone() {
        // A compact footer has room for three buttons, and the menu has the rest.
        if compact {
            tools.drain(..tools.len().saturating_sub(2));
        } else {
            tools.extend(last);
        }
        tools.insert(0, first);
    }
    let mut bar = footer.add(Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Stretch,
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        ..row(if compact { 0.0 } else { GAP / 2.0 })
    });
    let few = tools.len() <= 2;
    for Tool { icon, label, caption, action, tone } in tools {
        match (icon, caption.filter(|_| !compact)) {
            (None, _) => bar.small_button(label, action, tone),
            (Some(icon), None) => bar.icon_button(icon, label, action, tone),
            (Some(icon), Some(_)) if few => bar.labelled_icon_button(icon, label, action, tone),
            (Some(icon), Some(caption)) => bar.icon_tile(icon, caption, &label, action, tone),
        };
    }
}
