//! The marks of a hint or a verdict. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::{Paint, Stage, middle};
use crate::app::aids::Coach;
use crate::app::art::{Mark, Painter, Picture};
use crate::app::board::{Board, BoardDealt};
use crate::app::layout::Placement;
use crate::app::ui::Skin;
use crate::rules::Cell;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Paint::Tiles));
}

#[derive(Component)]
struct MarkSprite;

fn show_marks(
    mut commands: Commands,
    coach: Res<Coach>,
    board: Res<Board>,
    mut shown_start: Local<Option<Cell>>,
    skin: Res<Skin>,
    mut dealt: MessageReader<BoardDealt>,
    placement: Res<Placement>,
    stage: Single<Entity, With<Stage>>,
    old: Query<Entity, With<MarkSprite>>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
) {
    let start = board.identity().start.filter(|_| !board.is_started());
    let moved = std::mem::replace(&mut *shown_start, start) != start;
    if !(dealt.read().count() > 0
        || moved
        || coach.is_changed()
        || placement.is_changed()
        || skin.is_changed())
    {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let marks = coach.remark().into_iter().flat_map(|remark| &remark.marks);
    for (cell, mark) in marks
        .copied()
        .chain(start.map(|cell| (cell, Mark::Safe)))
        .filter(|(cell, _)| placement.shows(*cell))
    {
        let image =
            painter.image(Picture::Mark(mark), UVec2::splat(placement.cell as u32), &mut images);
        commands.spawn((
            Name::new(format!("{mark:?} {cell}")),
            MarkSprite,
            Sprite { image, custom_size: Some(Vec2::ONE), ..default() },
            Transform::from_translation(middle(cell).extend(1.8)),
            ChildOf(*stage),
        ));
    }
}
