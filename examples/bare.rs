//! The least that Bevy needs to show an Expert board. `scripts/measure` compares the game's memory
//! and start-up with it.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::RequestRedraw;
use bevy::winit::WinitSettings;

const BOARD: UVec2 = UVec2::new(30, 16);
const CELL: f32 = 32.0;
/// Assets take a few frames to reach the screen, and a reactive app draws none unasked.
const FIRST_FRAMES: u32 = 5;

fn main() -> AppExit {
    let window = Window {
        title: "Bare".into(),
        resolution: ((BOARD + UVec2::new(2, 4)) * CELL as u32).into(),
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    App::new()
        .add_plugins(engine)
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn_board)
        .add_systems(Update, draw_first_frames)
        .run()
}

fn spawn_board(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(Text::new("99 mines"));
    for index in 0..BOARD.element_product() {
        let cell = UVec2::new(index % BOARD.x, index / BOARD.x).as_vec2();
        let centre = (cell + 0.5 - BOARD.as_vec2() / 2.0) * CELL;
        commands.spawn((
            Sprite::from_color(Color::hsl(cell.x * 12.0, 0.5, 0.5), Vec2::splat(CELL - 2.0)),
            Transform::from_translation(centre.extend(0.0)),
        ));
    }
}

fn draw_first_frames(mut drawn: Local<u32>, mut redraw: MessageWriter<RequestRedraw>) {
    if *drawn < FIRST_FRAMES {
        *drawn += 1;
        redraw.write(RequestRedraw);
    }
}
