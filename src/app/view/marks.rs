//! The marks of a hint, a verdict, a lesson or the odds. Each has a shape of its own, not only a colour.

use bevy::prelude::*;

use super::{Overlay, Paint, Stage, middle};
use crate::app::art::Mark;
use crate::app::art::Skin;
use crate::app::art::{Icon, Painter, Picture};
use crate::app::board::{BoardDealt, TileView};
use crate::app::game::{Chances, Odds};
use crate::app::layout::Placement;
use crate::rules::{Cell, Cover, Tiles};

/// The side of an arrow that points out of the view, in logical pixels.
const POINTER: f32 = 24.0;
/// The side, in cells, and the opacity of a mine that a hint takes for granted.
const KNOWN_MINE: (f32, f32) = (0.62, 0.6);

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
    mut shown: Local<(Vec<(Cell, Mark)>, Vec<Cell>)>,
    skin: Res<Skin>,
    mut dealt: MessageReader<BoardDealt>,
    placement: Res<Placement>,
    stage: Single<Entity, With<Stage>>,
    old: Query<Entity, With<MarkSprite>>,
    mut painter: ResMut<Painter>,
    mut images: ResMut<Assets<Image>>,
) {
    let remarked = tiles.session.explainer.remark().map(|remark| remark.marks.clone());
    let mut marks = remarked.unwrap_or_else(|| {
        let start = tiles.session.awaited_start().map(|cell| (cell, Mark::Safe));
        overlay.marks.iter().copied().chain(start).collect()
    });
    let spoken_of = marks.len();
    if let Some(odds) =
        odds.0.as_ref().filter(|_| marks.is_empty() && tiles.board.ending().is_none())
    {
        marks = odds_marks(odds, &tiles, placement.cells_in_view());
    }
    marks.extend(tiles.session.saved_guesses().iter().flatten().map(|&cell| (cell, Mark::Saved)));
    marks.extend(overlay.wasted.iter().map(|&cell| (cell, Mark::Wasted)));
    let wanted = (marks, known_mines(&tiles));
    if dealt.read().count() == 0
        && wanted == *shown
        && !placement.is_changed()
        && !skin.is_changed()
    {
        return;
    }
    *shown = wanted;
    let (marks, known) = &*shown;
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for (place, way) in pointers(&marks[..spoken_of], &placement) {
        let side = POINTER * placement.scale;
        let image =
            painter.image(Picture::Icon(Icon::Right), UVec2::splat(side as u32), &mut images);
        let size = Vec2::splat(side / placement.cell);
        let arrow = Sprite {
            image,
            color: skin.theme.on_accent.into(),
            custom_size: Some(size),
            ..default()
        };
        commands.spawn((
            Name::new("Beyond"),
            MarkSprite,
            Sprite::from_color(skin.theme.accent, size),
            Transform::from_translation(place.extend(2.0))
                .with_rotation(Quat::from_rotation_z(way.to_angle())),
            ChildOf(*stage),
            children![(arrow, Transform::from_xyz(0.0, 0.0, 0.1))],
        ));
    }
    let mut spawn = |name: String, cell: Cell, mark: Mark, (side, alpha): (f32, f32)| {
        let pixels = UVec2::splat((side * placement.cell).ceil() as u32);
        let image = painter.image(Picture::Mark(mark), pixels, &mut images);
        let (color, custom_size) = (Color::WHITE.with_alpha(alpha), Some(Vec2::splat(side)));
        let layer = if matches!(mark, Mark::Group(_)) { 1.7 } else { 1.8 };
        commands.spawn((
            Name::new(name),
            MarkSprite,
            Sprite { image, color, custom_size, ..default() },
            Transform::from_translation(middle(cell).extend(layer)),
            ChildOf(*stage),
        ));
    };
    for &(cell, mark) in marks.iter().filter(|(cell, _)| placement.shows(*cell)) {
        spawn(format!("{mark:?} {cell}"), cell, mark, (1.0, 1.0));
    }
    for &cell in known.iter().filter(|&&cell| placement.shows(cell)) {
        spawn(format!("Known {cell}"), cell, Mark::Mine, KNOWN_MINE);
    }
}

/// The mines that a hint takes for granted, where nothing else shows them.
fn known_mines(tiles: &TileView) -> Vec<Cell> {
    let remark = tiles.session.explainer.remark().filter(|_| tiles.board.ending().is_none());
    let Some(remark) = remark else { return Vec::new() };
    let is_bare = |&cell: &Cell| {
        tiles.tile(cell).may_open() && remark.marks.iter().all(|mark| mark.0 != cell)
    };
    remark.known_mines.iter().copied().filter(is_bare).collect()
}

/// For each way in which marks lie out of view: where on the stage its arrow stands, and that way.
fn pointers(marks: &[(Cell, Mark)], placement: &Placement) -> Vec<(Vec2, Vec2)> {
    let (inside, upwards) =
        (placement.viewport.inflate(-POINTER * placement.scale / 2.0), Vec2::new(1.0, -1.0));
    let mut pointers: Vec<(Vec2, Vec2)> = Vec::new();
    for &(cell, _) in marks.iter().rev().filter(|(cell, _)| !placement.shows(*cell)) {
        let target = placement.cell_rect(cell).center();
        let edge = target.max(inside.min).min(inside.max);
        let way = (target - edge).clamp(Vec2::NEG_ONE, Vec2::ONE).round() * upwards;
        if pointers.iter().all(|pointer| pointer.1 != way) {
            pointers.push(((edge - placement.origin) / placement.cell * upwards, way));
        }
    }
    pointers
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
