//! Draws the board. It reads tiles and never writes them.

mod choreography;
mod effects;
mod frame;
mod grid;
mod guides;
mod labels;
mod marks;
mod pencil;
mod ring;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use crate::app::art::Mark;
use crate::app::board::BoardDealt;
use crate::app::layout::Placement;
use crate::app::services::{Frame, InGame, Pages};
use crate::rules::Cell;

pub const TRAIL_DOTS: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_observer(clear_overlay)
        .add_systems(Startup, spawn_camera)
        .add_systems(OnEnter(InGame), spawn_stage)
        .configure_sets(
            Update,
            (Paint::Prepare, Paint::Cue, Paint::Tiles)
                .chain()
                .run_if(in_state(InGame))
                .in_set(Frame::Draw),
        )
        .add_systems(Update, place_stage.in_set(Paint::Prepare))
        .add_plugins((
            grid::plugin,
            choreography::plugin,
            effects::plugin,
            frame::plugin,
            guides::plugin,
            labels::plugin,
            marks::plugin,
            pencil::plugin,
            ring::plugin,
        ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Paint {
    /// Set up what is drawn on.
    Prepare,
    /// Decide what changes now and what later.
    Cue,
    Tiles,
}

/// What a mode has drawn over the board. It is emptied at each deal.
#[derive(Resource, Default, PartialEq)]
pub struct Overlay {
    /// A recorded pointer, in cells from the board's corner.
    pub pointer: Option<Vec2>,
    /// Where that pointer has just been, the latest first.
    pub trail: Vec<Vec2>,
    /// They give way to those of a hint.
    pub marks: Vec<(Cell, Mark)>,
    /// Cells that were clicked to no effect.
    pub wasted: Vec<Cell>,
}

fn clear_overlay(_: On<BoardDealt>, mut overlay: ResMut<Overlay>) {
    *overlay = Overlay::default();
}

/// The parent of all that is drawn on the board. Its unit is a cell and its origin the board's
/// top-left corner.
#[derive(Component)]
struct Stage;

/// The middle of a cell on the stage.
fn middle(cell: Cell) -> Vec2 {
    Vec2::new(f32::from(cell.col) + 0.5, -f32::from(cell.row) - 0.5)
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Projection::Orthographic(from_top_left),
        // Each of these would blur a cell's edge or shift a theme's colour.
        (Msaa::Off, Tonemapping::None, DebandDither::Disabled),
    ));
}

fn spawn_stage(mut commands: Commands) {
    commands.spawn((
        Name::new("Board"),
        Stage,
        Transform::default(),
        Visibility::default(),
        DespawnOnExit(InGame),
    ));
}

fn place_stage(
    placement: Res<Placement>,
    pages: Res<Pages>,
    stage: Single<(&mut Transform, &mut Visibility), With<Stage>>,
) {
    let (mut transform, mut visibility) = stage.into_inner();
    let (corner, cell) = (placement.origin / placement.scale, placement.cell / placement.scale);
    transform.set_if_neq(
        Transform::from_xyz(corner.x, -corner.y, 0.0).with_scale(Vec3::new(cell, cell, 1.0)),
    );
    visibility.set_if_neq(if pages.is_open() { Visibility::Hidden } else { Visibility::Inherited });
}
