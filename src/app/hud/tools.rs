//! The buttons under the board: one row that never wraps, and the pager of an explanation.

use bevy::prelude::*;

use super::header::EndButtons;
use super::{Bars, Footer, Pager, Tool, pencil, scrub};
use crate::app::art::{Icon, Skin};
use crate::app::game::{InHand, Nib, Shortcut};
use crate::app::layout::{FooterShape, Placement};
use crate::app::services::{Navigate, Page};
use crate::app::ui::{GAP, TOUCH_TARGET, Tone, Type, Ui, centred, row};
use crate::messages::say;
use crate::rules::Look;

/// Beside "More", and the buttons that a header would have.
const MOST_TOOLS: usize = 4;
const NARROWEST_CAPTIONED: f32 = 60.0;
const PALETTE_COLUMNS: u16 = 6;
const WIDEST_PAGER: f32 = 360.0;

/// The tools that are behind "More".
#[derive(Resource, Default, PartialEq)]
pub struct Spilled(pub Vec<Tool>);

pub fn fill_footer(
    mut commands: Commands,
    footer: Single<(Entity, Ref<Footer>)>,
    bars: Res<Bars>,
    ends: EndButtons,
    hand: Res<InHand>,
    placement: Res<Placement>,
    skin: Res<Skin>,
    mut spilled: ResMut<Spilled>,
    mut built_from: Local<Option<(FooterShape, Rect, Vec<Tool>, Option<Nib>)>>,
) {
    let (shape, ends) = (placement.footer_shape, ends.split().1);
    let from = Some((shape, placement.footer, ends.clone(), hand.0));
    if *built_from == from && !footer.1.is_added() && !bars.is_changed() && !skin.is_changed() {
        return;
    }
    *built_from = from;
    let node =
        Node { flex_direction: FlexDirection::Column, ..placement.node_over(placement.footer) };
    let room = placement.footer.width() / placement.ui_unit;
    let mut footer = Ui::refill(commands.entity(footer.0), &skin, room).with(node);
    if let Some(bar) = &bars.scrub {
        scrub::add_bar(&mut footer, bar, bars.caption.clone());
    }
    add_palette(&mut footer, &bars.palette);
    let mut tools = hand.0.map_or_else(|| bars.tools.clone(), pencil::tools);
    if shape == FooterShape::Compact {
        tools.iter_mut().for_each(|tool| tool.caption = None);
    }
    spilled.set_if_neq(Spilled(add_row(&mut footer, ends, tools, shape)));
    match (shape, &bars.pager, &bars.caption) {
        (FooterShape::Row, Some(pager), _) => add_pager(&mut footer, pager, false),
        (FooterShape::Row | FooterShape::Panel, _, Some(caption)) if bars.shows_caption => {
            footer.note(caption.clone()).centre_text();
        }
        _ => {}
    }
}

pub fn width_of(tool: &Tool, skin: &Skin) -> f32 {
    let words = tool.caption.as_ref().filter(|_| tool.icon.is_some());
    words.map_or(TOUCH_TARGET, |words| {
        (skin.width(words, Type::Small) + 2.0 * GAP).max(NARROWEST_CAPTIONED)
    })
}

/// Gives the tools for which there was no room.
fn add_row(
    footer: &mut Ui,
    ends: Vec<Tool>,
    mut tools: Vec<Tool>,
    shape: FooterShape,
) -> Vec<Tool> {
    let (skin, is_compact) = (footer.skin, shape == FooterShape::Compact);
    let gap = if is_compact { 0.0 } else { GAP / 2.0 };
    let more = Tool::new(Icon::More, say!("more-tools"), Navigate::To(Page::Tools)).captioned(None);
    let fits = |tools: &[Tool], more: Option<&Tool>| {
        let widths = ends.iter().chain(tools).chain(more).map(|tool| width_of(tool, skin) + gap);
        tools.len() <= MOST_TOOLS && widths.sum::<f32>() - gap <= footer.room
    };
    let hidden =
        (0..tools.len()).find(|&count| fits(&tools[count..], (count > 0).then_some(&more)));
    let spilled: Vec<_> = tools.drain(..hidden.unwrap_or(tools.len())).collect();
    let mut line = footer.add(Node {
        height: px(if is_compact { TOUCH_TARGET } else { 52.0 }),
        margin: UiRect::vertical(px(gap)),
        align_items: AlignItems::Stretch,
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..centred()
    });
    for tool in ends.into_iter().chain(tools).chain((!spilled.is_empty()).then_some(more)) {
        add_tool(&mut line, tool);
    }
    spilled
}

pub fn add_tool(line: &mut Ui, tool: Tool) {
    let width = width_of(&tool, line.skin);
    let Tool { icon, label, caption, action, tone, swatch } = tool;
    let mut button = match (icon, caption) {
        (None, _) => line.small_button(label, action, tone),
        (Some(icon), None) => line.icon_button(icon, label, action, tone),
        (Some(icon), Some(caption)) => line.icon_tile(icon, caption, &label, action, tone),
    };
    if let Some(colour) = swatch.map(|colour| button.skin.theme.groups[usize::from(colour)]) {
        let (side, inset) = (px(14), px(3));
        let (position_type, border) = (PositionType::Absolute, UiRect::all(px(2)));
        let dot = Node {
            position_type,
            top: inset,
            right: inset,
            width: side,
            height: side,
            border,
            ..default()
        };
        let edge = BorderColor::all(button.skin.ink(tone));
        button.add((
            Node { border_radius: BorderRadius::MAX, ..dot },
            BackgroundColor(colour.into()),
            edge,
        ));
    }
    button.adjust(move |node| (node.width, node.padding) = (px(width), UiRect::ZERO));
}

/// Each button has a slot of its own, which stays empty while it is not offered.
pub fn add_pager(parent: &mut Ui, pager: &Pager, is_centred: bool) {
    let (skin, &Pager { step, steps, .. }) = (parent.skin, pager);
    let room = parent.room.min(WIDEST_PAGER);
    let mut line = parent.add(Node {
        width: px(room),
        height: px(TOUCH_TARGET),
        flex_shrink: 0.0,
        align_items: AlignItems::Stretch,
        ..row(0.0)
    });
    let slot = |width| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let back = Tool::new(Icon::Left, say!("step-back"), Shortcut::ProofStep(-1)).captioned(None);
    let close = pager.close.map(|it| Tool::new(Icon::Close, say!("dismiss"), it).captioned(None));
    let lesson = pager.lesson.clone().filter(|_| room >= 220.0);
    let lesson_width = if room >= 220.0 { NARROWEST_CAPTIONED + GAP } else { 0.0 };
    // Under the board, the main button stands in the middle if there is room.
    let indent = if is_centred && room >= WIDEST_PAGER { lesson_width } else { 0.0 };
    let mut first = line.add(Node { margin: UiRect::left(px(indent)), ..slot(TOUCH_TARGET) });
    (step > 0).then(|| add_tool(&mut first, back));
    let width = room - 2.0 * TOUCH_TARGET - lesson_width - indent;
    let mut middle = line.add(slot(width));
    if steps > 0 {
        let (label, captions) = match step {
            0 => (say!("show-proof"), [say!("show-proof"), say!("puzzle-proof")]),
            _ => (
                say!("step-on"),
                [say!("step-place", step = step, steps = steps), format!("{step}/{steps}").into()],
            ),
        };
        let tone = if step < steps { Tone::Normal } else { Tone::Quiet };
        let node = Node { flex_grow: 1.0, column_gap: px(2), ..centred() };
        let mut on = middle.control(&label, Shortcut::ProofStep(1), tone, node);
        let caption = captions.into_iter().find(|it| skin.width(it, Type::Small) + 32.0 <= width);
        caption.into_iter().for_each(|it| _ = on.text(it, Type::Small, skin.ink(tone)));
        (step < steps).then(|| on.icon(Icon::Right, skin.ink(tone)));
    }
    for (tool, width) in [(lesson, lesson_width), (close, TOUCH_TARGET)] {
        let mut place = line.add(Node { justify_content: JustifyContent::End, ..slot(width) });
        tool.into_iter().for_each(|tool| add_tool(&mut place, tool));
    }
}

fn add_palette(footer: &mut Ui, palette: &[(Look, Tool)]) {
    if palette.is_empty() {
        return;
    }
    let mut tiles = footer.add(Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::px(PALETTE_COLUMNS, TOUCH_TARGET),
        align_self: AlignSelf::Center,
        margin: UiRect::top(px(GAP / 2.0)),
        flex_shrink: 0.0,
        ..default()
    });
    for (look, tool) in palette {
        tiles.control(&tool.label, tool.action.clone(), tool.tone, centred()).tile(*look);
    }
}
