//! The marks of a hint or a verdict. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::{Paint, Stage, middle};
use crate::app::art::Skin;
use crate::app::art::{Painter, Picture};
use crate::app::board::{ActiveSession, BoardDealt};
use crate::app::layout::Placement;
use crate::rules::Cell;
use crate::session::Mark;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Paint::Tiles));
}

#[derive(Component)]
struct MarkSprite;

fn show_marks(
    mut commands: Commands,
    session: Res<ActiveSession>,
    mut shown: Local<Vec<(Cell, Mark)>>,
    skin: Res<Skin>,
    mut dealt: MessageReader<BoardDealt>,
    placement: Res<Placement>,
    stage: Single<Entity, With<Stage>>,
    old: Query<Entity, With<MarkSprite>>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
) {
    let start = session.awaited_start().map(|cell| (cell, Mark::Safe));
    let marks =
        session.coach.remark().map_or_else(|| Vec::from_iter(start), |remark| remark.marks.clone());
    if dealt.read().count() == 0 && marks == *shown && !placement.is_changed() && !skin.is_changed()
    {
        return;
    }
    *shown = marks;
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for &(cell, mark) in shown.iter().filter(|(cell, _)| placement.shows(*cell)) {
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
