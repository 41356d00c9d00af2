//! What surrounds and marks the grid: its frame, the keyboard's cursor, and on a board that
//! overflows, the masks at its ends and the bars that show where the view is.

use bevy::prelude::*;

use super::{Paint, RecordedPointer};
use crate::app::art::Skin;
use crate::app::base::InGame;
use crate::app::board::{ActiveSession, Board};
use crate::app::input::Cursor;
use crate::app::layout::Placement;
use crate::app::ui::Focus;
use crate::session::Role;

const FRAME_WIDTH: f32 = 5.0;
const BAR_WIDTH: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InGame), spawn_parts)
        .add_systems(Update, place_parts.in_set(Paint::Tiles));
}

#[derive(Component, Clone, Copy, Debug)]
enum Part {
    Frame,
    Cursor,
    /// Where the pointer was, in a replay.
    Pointer,
    TopMask,
    FooterMask,
    AcrossBar,
    DownBar,
}

fn spawn_parts(mut commands: Commands) {
    use Part::*;
    for (layer, part) in
        (-10..).zip([Frame, Cursor, Pointer, TopMask, FooterMask, AcrossBar, DownBar])
    {
        commands.spawn((
            Name::new(format!("{part:?}")),
            part,
            Node::default(),
            GlobalZIndex(layer),
            DespawnOnExit(InGame),
        ));
    }
}

fn place_parts(
    placement: Res<Placement>,
    skin: Res<Skin>,
    cursor: Res<Cursor>,
    focus: Res<Focus>,
    game: Res<Board>,
    recorded: Res<RecordedPointer>,
    session: Res<ActiveSession>,
    mut parts: Query<(&Part, &mut Node, &mut BackgroundColor, &mut BorderColor)>,
) {
    let (theme, view, board) = (&skin.theme, placement.viewport, placement.board());
    let whole = |logical: f32| (logical * placement.scale).round();
    // Where the view is on the board, scaled to the view.
    let thumb = |corner: Vec2| view.min + (corner - board.min) / board.size() * view.size();
    let (near, far) = (thumb(view.min), thumb(view.max));
    // A bar keeps to the edge of a board that overflows only the other way.
    let bar_end = view.max.min(board.max + whole(FRAME_WIDTH + BAR_WIDTH));
    let bar_edge = bar_end - whole(BAR_WIDTH);
    for (part, mut node, mut background, mut border) in &mut parts {
        let (mut edge, mut radius, mut fill, mut edges) =
            (0.0, 0.0, Color::NONE, BorderColor::DEFAULT);
        let (rect, shown) = match part {
            Part::Frame => {
                (edge, radius) = (whole(FRAME_WIDTH), FRAME_WIDTH + 2.0);
                edges = if skin.is_bevelled() {
                    skin.edges(false)
                } else {
                    BorderColor::all(theme.grid)
                };
                (board.inflate(edge), true)
            }
            Part::Cursor => {
                (edge, radius) = (
                    (placement.cell / 11.0).round().max(2.0),
                    placement.cell / placement.ui_unit / 5.0,
                );
                edges = BorderColor::all(theme.cursor);
                (
                    placement.cell_rect(cursor.0).inflate(1.0),
                    focus.visible && session.role() != Role::Watched && game.ending().is_none(),
                )
            }
            Part::Pointer => {
                (edge, radius, fill) = (whole(2.0), 8.0, theme.accent.into());
                edges = BorderColor::all(theme.on_accent);
                let place = recorded.0.map(|cells| board.min + cells * placement.cell);
                (
                    Rect::from_center_size(place.unwrap_or_default(), Vec2::splat(whole(14.0))),
                    place.is_some(),
                )
            }
            Part::TopMask | Part::FooterMask => {
                fill = theme.background.into();
                let (footer, window) = (placement.footer.min, placement.window);
                let rect = match part {
                    Part::TopMask => Rect::new(0.0, 0.0, window.x, view.min.y),
                    _ if footer.x >= view.max.x => Rect::new(view.max.x, 0.0, window.x, window.y),
                    _ => Rect::new(0.0, view.max.y, window.x, window.y),
                };
                (rect, placement.overflows())
            }
            Part::AcrossBar => {
                (fill, radius) = (theme.accent.into(), BAR_WIDTH);
                (
                    Rect::new(near.x, bar_edge.y, far.x, bar_end.y).intersect(view),
                    board.width() > view.width(),
                )
            }
            Part::DownBar => {
                (fill, radius) = (theme.accent.into(), BAR_WIDTH);
                (
                    Rect::new(bar_edge.x, near.y, bar_end.x, far.y).intersect(view),
                    board.height() > view.height(),
                )
            }
        };
        node.set_if_neq(Node {
            display: if shown { Display::Flex } else { Display::None },
            border: UiRect::all(px(edge / placement.ui_unit)),
            border_radius: skin.corners(radius),
            ..placement.node_over(rect)
        });
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(edges);
    }
}
