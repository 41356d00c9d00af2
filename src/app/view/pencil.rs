//! The player's pencil marks: small in a corner, so that none looks proved.

use bevy::prelude::*;

use super::{Paint, Stage, middle};
use crate::app::art::{Mark, Painter, Picture, Skin};
use crate::app::board::{BoardDealt, TileView};
use crate::app::layout::Placement;
use crate::rules::{Cell, Tiles};
use crate::storage::PencilMark;

/// These are in cells.
const MARK_SIDE: f32 = 0.56;
const TINT_SIDE: f32 = 0.88;
const TINT_OPACITY: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_pencil.in_set(Paint::Tiles));
}

#[derive(Component)]
struct Pencilled;

fn show_pencil(
    mut commands: Commands,
    tiles: TileView,
    skin: Res<Skin>,
    placement: Res<Placement>,
    stage: Single<Entity, With<Stage>>,
    old: Query<Entity, With<Pencilled>>,
    mut dealt: MessageReader<BoardDealt>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
    mut shown: Local<Vec<(Cell, PencilMark)>>,
) {
    // Once a cell is opened or flagged, there is nothing left to suppose of it.
    let shows = |&(cell, mark): &(Cell, PencilMark)| {
        tiles.board.ending().is_none()
            && tiles.size().contains(cell)
            && placement.shows(cell)
            && (matches!(mark, PencilMark::Tint(_)) || tiles.tile(cell).may_open())
    };
    let marks: Vec<_> = tiles.session.pencil.marks().filter(shows).collect();
    if dealt.read().count() == 0 && marks == *shown && !placement.is_changed() && !skin.is_changed()
    {
        return;
    }
    *shown = marks;
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for &(cell, mark) in &*shown {
        let (sprite, place) = match mark {
            PencilMark::Tint(colour) => {
                let groups = skin.theme.groups;
                let colour = Color::from(groups[usize::from(colour) % groups.len()]);
                let wash =
                    Sprite::from_color(colour.with_alpha(TINT_OPACITY), Vec2::splat(TINT_SIDE));
                (wash, middle(cell).extend(1.5))
            }
            _ => {
                let picture = if mark == PencilMark::IfMine { Mark::IfMine } else { Mark::IfSafe };
                let pixels = UVec2::splat((MARK_SIDE * placement.cell).ceil() as u32);
                let image = painter.image(Picture::Mark(picture), pixels, &mut images);
                let corner = Vec2::new(1.0, -1.0) * (0.47 - MARK_SIDE / 2.0);
                let sprite =
                    Sprite { image, custom_size: Some(Vec2::splat(MARK_SIDE)), ..default() };
                (sprite, (middle(cell) + corner).extend(1.6))
            }
        };
        let name = Name::new(format!("Pencil {mark:?} {cell}"));
        commands.spawn((
            name,
            Pencilled,
            sprite,
            Transform::from_translation(place),
            ChildOf(*stage),
        ));
    }
}
