//! The marks of a hint, a verdict, a lesson or the odds. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::{Overlay, Paint, Stage, middle};
use crate::app::art::Mark;
use crate::app::art::Skin;
use crate::app::art::{Painter, Picture};
use crate::app::board::{BoardDealt, TileView};
use crate::app::game::{Chances, Odds};
use crate::app::layout::Placement;
use crate::rules::{Cell, Cover, Tiles};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_marks.in_set(Paint::Tiles));
}

#[derive(Component)]
struct MarkSprite;

fn show_marks(
    mut commands: Commands,
    tiles: TileView,
    overlay: Res<Overlay>,
    odds: Res<Odds>,
    mut shown: Local<Vec<(Cell, Mark)>>,
    skin: Res<Skin>,
    mut dealt: MessageReader<BoardDealt>,
    placement: Res<Placement>,
    stage: Single<Entity, With<Stage>>,
    old: Query<Entity, With<MarkSprite>>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
) {
    let remarked = tiles.session.coach.remark().map(|remark| remark.marks.clone());
    let mut marks = remarked.unwrap_or_else(|| {
        let start = tiles.session.awaited_start().map(|cell| (cell, Mark::Safe));
        overlay.marks.iter().copied().chain(start).collect()
    });
    if let Some(odds) =
        odds.0.as_ref().filter(|_| marks.is_empty() && tiles.board.ending().is_none())
    {
        marks = odds_marks(odds, &tiles, placement.cells_in_view());
    }
    marks.extend(tiles.session.saved_guesses().iter().flatten().map(|&cell| (cell, Mark::Saved)));
    marks.extend(overlay.wasted.iter().map(|&cell| (cell, Mark::Wasted)));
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
            Transform::from_translation(middle(cell).extend(if matches!(mark, Mark::Group(_)) {
                1.7
            } else {
                1.8
            })),
            ChildOf(*stage),
        ));
    }
}

/// A proved cell gets its mark and no number. A flag stays in sight.
fn odds_marks(
    odds: &Chances,
    tiles: &TileView,
    in_view: impl Iterator<Item = Cell>,
) -> Vec<(Cell, Mark)> {
    let mark = |cell| match (odds.analysis.probability(cell)?, tiles.tile(cell).cover) {
        (_, Cover::Open) | (1.0, Cover::Flag) => None,
        (0.0, Cover::Flag) => Some(Mark::WrongFlag),
        (0.0, _) => Some(Mark::Safe),
        (1.0, _) => Some(Mark::Mine),
        _ => (odds.best_guess == Some(cell)).then_some(Mark::BestGuess),
    };
    in_view.filter_map(|cell| Some((cell, mark(cell)?))).collect()
}
