//! What lies over the grid: the keyboard's cursor, a recorded pointer, and on a board that
//! overflows, the masks around it and the bars that show where the view is.

use bevy::prelude::*;

use super::{Overlay, Paint, TRAIL_DOTS};
use crate::app::art::Skin;
use crate::app::input::{Cursor, Picker};
use crate::app::layout::Placement;
use crate::app::services::InGame;
use crate::app::ui::Focus;

const BAR_WIDTH: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InGame), spawn_guides)
        .add_systems(Update, place_guides.in_set(Paint::Tiles));
}

#[derive(Component, Clone, Copy, Debug)]
enum Guide {
    Cursor,
    Pointer,
    /// A dot of the pointer's trail, from the latest.
    Trail(usize),
    /// Its border covers all of the window but the board's well.
    Mask,
    AcrossBar,
    DownBar,
}

fn spawn_guides(mut commands: Commands) {
    use Guide::*;
    let trail = (0..TRAIL_DOTS).map(|dot| (-11, Trail(dot)));
    for (layer, guide) in trail.chain((-10..).zip([Cursor, Pointer, Mask, AcrossBar, DownBar])) {
        commands.spawn((
            Name::new(format!("{guide:?}")),
            guide,
            Node::default(),
            GlobalZIndex(layer),
            DespawnOnExit(InGame),
        ));
    }
}

fn place_guides(
    placement: Res<Placement>,
    skin: Res<Skin>,
    cursor: Res<Cursor>,
    focus: Res<Focus>,
    picker: Picker,
    overlay: Res<Overlay>,
    mut guides: Query<(&Guide, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
) {
    let (theme, view, board) = (&skin.theme, placement.well, placement.board());
    let (whole, units) = (
        |logical: f32| (logical * placement.scale).round(),
        |pixels: f32| px(pixels / placement.ui_unit),
    );
    // Where the view is on the board, scaled to the view.
    let thumb = |corner: Vec2| view.min + (corner - board.min) / board.size() * view.size();
    let (near, far, bar_edge) = (thumb(view.min), thumb(view.max), view.max - whole(BAR_WIDTH));
    for (guide, mut node, mut background, mut border) in &mut guides {
        let (mut edges, mut radius, mut fill, mut ink) =
            (UiRect::ZERO, BAR_WIDTH, theme.accent.into(), theme.on_accent);
        let (rect, shown) = match guide {
            Guide::Cursor => {
                edges = UiRect::all(units((placement.cell / 11.0).round().max(2.0)));
                (radius, fill, ink) =
                    (placement.cell / placement.ui_unit / 5.0, Color::NONE, theme.cursor);
                let is_used = focus.visible && picker.takes_cells();
                (placement.cell_rect(cursor.0).inflate(1.0), is_used)
            }
            Guide::Pointer => {
                (edges, radius) = (UiRect::all(units(whole(2.0))), 8.0);
                let place = overlay.pointer.map(|cells| board.min + cells * placement.cell);
                (
                    Rect::from_center_size(place.unwrap_or_default(), Vec2::splat(whole(14.0))),
                    place.is_some(),
                )
            }
            Guide::Trail(dot) => {
                let Some(&cells) = overlay.trail.get(*dot) else {
                    node.map_unchanged(|node| &mut node.display).set_if_neq(Display::None);
                    continue;
                };
                let left = 1.0 - *dot as f32 / TRAIL_DOTS as f32;
                (radius, fill) = (8.0, Color::from(theme.accent).with_alpha(0.2 + 0.6 * left));
                let size = Vec2::splat(whole(4.0 + 5.0 * left));
                (Rect::from_center_size(board.min + cells * placement.cell, size), true)
            }
            Guide::Mask => {
                let beyond = placement.window - view.max;
                edges = UiRect::new(
                    units(view.min.x),
                    units(beyond.x),
                    units(view.min.y),
                    units(beyond.y),
                );
                (radius, fill, ink) = (0.0, Color::NONE, theme.background);
                (Rect::from_corners(Vec2::ZERO, placement.window), placement.overflows())
            }
            Guide::AcrossBar => (
                Rect::new(near.x, bar_edge.y, far.x, view.max.y).intersect(view),
                board.width() > view.width(),
            ),
            Guide::DownBar => (
                Rect::new(bar_edge.x, near.y, view.max.x, far.y).intersect(view),
                board.height() > view.height(),
            ),
        };
        node.set_if_neq(Node {
            display: if shown { Display::Flex } else { Display::None },
            border: edges,
            border_radius: skin.corners(radius),
            ..placement.node_over(rect)
        });
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(ink));
    }
}
