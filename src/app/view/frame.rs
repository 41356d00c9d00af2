//! The frame around the displays and the board, in the theme's art.

use bevy::prelude::*;

use super::Paint;
use crate::app::art::{Picture, Skin};
use crate::app::layout::Placement;
use crate::app::services::InGame;
use crate::art::FramePart;

/// Over the masks of a board that overflows, and under the displays.
const LAYER: i32 = -3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InGame), spawn_pieces)
        .add_systems(Update, place_pieces.in_set(Paint::Tiles));
}

/// Which of a part's three by three pieces this is.
#[derive(Component)]
struct Piece(FramePart, UVec2);

fn spawn_pieces(mut commands: Commands) {
    let pieces = || (0..9).map(|index| UVec2::new(index % 3, index / 3));
    let header = pieces().map(|piece| Piece(FramePart::Header, piece));
    // The header's bottom edge is the board's top one, and the board's middle would cover it.
    let board = pieces()
        .filter(|&piece| piece.y > 0 && piece != UVec2::ONE)
        .map(|piece| Piece(FramePart::BoardUnderHeader, piece));
    for piece in header.chain(board) {
        commands.spawn((
            Name::new("Frame"),
            piece,
            Node::default(),
            GlobalZIndex(LAYER),
            DespawnOnExit(InGame),
        ));
    }
}

fn place_pieces(
    mut commands: Commands,
    placement: Res<Placement>,
    skin: Res<Skin>,
    pieces: Query<(Entity, Ref<Piece>)>,
) {
    for (entity, piece) in pieces
        .iter()
        .filter(|(_, piece)| piece.is_added() || placement.is_changed() || skin.is_changed())
    {
        let Piece(part, piece) = *piece;
        let inside = if part == FramePart::Header { placement.header } else { placement.well };
        let lines =
            [inside.min - placement.border, inside.min, inside.max, inside.max + placement.border];
        let corner = |at: UVec2| Vec2::new(lines[at.x as usize].x, lines[at.y as usize].y);
        let rect = Rect::from_corners(corner(piece), corner(piece + 1));
        commands.entity(entity).insert((
            placement.node_over(rect),
            Picture::Frame { part, piece, border: placement.border.as_uvec2() },
        ));
    }
}
