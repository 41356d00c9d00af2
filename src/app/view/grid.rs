//! The grid as tilemap chunks, so that a frame costs no more on a large board than on a small one.

use bevy::prelude::*;
use bevy::sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData};

use super::{Paint, Stage};
use crate::app::art::Skin;
use crate::app::art::{Painter, TileArt};
use crate::app::board::{ActiveSession, Board, BoardDealt, TileView};
use crate::app::game::Aids;
use crate::app::input::{Fingers, Pointer};
use crate::app::layout::Placement;
use crate::app::services::Settings;
use crate::rules::{Cell, Cover, Held, Size, Tile, Tiles, step};

/// A change uploads its whole chunk, so chunks are kept small.
const CHUNK_SIDE: u8 = 32;
/// The tint of a safe cell that shows but is not open.
const SEEN_THROUGH: Color = Color::srgb(0.45, 0.45, 0.5);
/// `Color::WHITE` is linear, and would be converted for every tile of a chunk that changes.
const UNTINTED: Color = Color::Srgba(Srgba::WHITE);

pub fn plugin(app: &mut App) {
    app.init_resource::<Grid>()
        .init_resource::<Stale>()
        .add_systems(
            Update,
            (paint_tileset, spawn_chunks.run_if(on_message::<BoardDealt>))
                .chain()
                .in_set(Paint::Prepare),
        )
        .add_systems(Update, redraw_cells.in_set(Paint::Tiles));
}

/// Cells to draw afresh in this frame.
#[derive(Resource, Default)]
pub struct Stale(pub Vec<Cell>);

#[derive(Resource, Default)]
struct Grid {
    /// Row by row.
    chunks: Vec<Entity>,
    tileset: Handle<Image>,
    /// The side of the tileset's tiles, and whether it has the dimmed numbers.
    painted: (u32, bool),
    dims_numbers: bool,
    pressed: Vec<Cell>,
    coming_mark: Option<Cell>,
}

fn tile_data(layer: u16, color: Color) -> Option<TileData> {
    Some(TileData { color, ..TileData::from_tileset_index(layer) })
}

fn chunk_counts(size: Size) -> Size {
    Size { width: size.width.div_ceil(CHUNK_SIDE), height: size.height.div_ceil(CHUNK_SIDE) }
}

fn paint_tileset(
    mut commands: Commands,
    placement: Res<Placement>,
    skin: Res<Skin>,
    settings: Res<Settings>,
    painter: Res<Painter>,
    chunks: Query<(Entity, &TilemapChunk)>,
    mut grid: ResMut<Grid>,
    mut images: ResMut<Assets<Image>>,
) {
    let wanted = (placement.cell as u32, settings.dim_numbers);
    if wanted == grid.painted && !skin.is_changed() {
        return;
    }
    (grid.painted, grid.tileset) = (wanted, images.add(painter.tileset(wanted.0, wanted.1)));
    for (entity, chunk) in &chunks {
        commands
            .entity(entity)
            .insert(TilemapChunk { tileset: grid.tileset.clone(), ..chunk.clone() });
    }
}

fn spawn_chunks(
    mut commands: Commands,
    board: Res<Board>,
    session: Res<ActiveSession>,
    stage: Single<Entity, With<Stage>>,
    mut grid: ResMut<Grid>,
    mut stale: ResMut<Stale>,
) {
    if !session.moves().is_empty() {
        stale.0.extend(board.size().cells());
    }
    commands.entity(*stage).despawn_children();
    let size = UVec2::new(board.size().width.into(), board.size().height.into());
    let spawn = |place: Cell| {
        let corner = UVec2::new(place.col.into(), place.row.into()) * u32::from(CHUNK_SIDE);
        let chunk_size = (size - corner).min(UVec2::splat(CHUNK_SIDE.into()));
        let middle = corner.as_vec2() + chunk_size.as_vec2() / 2.0;
        let hidden = tile_data(TileArt::HIDDEN.layer(), UNTINTED);
        let tileset = grid.tileset.clone();
        let chunk = (
            TilemapChunkTileData(vec![hidden; chunk_size.element_product() as usize]),
            TilemapChunk {
                chunk_size,
                tile_display_size: UVec2::ONE,
                tileset,
                alpha_mode: AlphaMode2d::Opaque,
            },
            Transform::from_xyz(middle.x, -middle.y, 0.0),
            ChildOf(*stage),
        );
        commands.spawn(chunk).id()
    };
    grid.chunks = chunk_counts(board.size()).cells().map(spawn).collect();
    (grid.pressed, grid.coming_mark) = default();
}

fn redraw_cells(
    tiles: TileView,
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    aids: Res<Aids>,
    mut was_x_rayed: Local<bool>,
    mut grid: ResMut<Grid>,
    mut stale: ResMut<Stale>,
    mut chunks: Query<(&TilemapChunk, &mut TilemapChunkTileData)>,
) {
    let size = tiles.size();
    let mut pressed = match pointer.held {
        Some(Held::Cell(cell)) => vec![cell],
        Some(Held::Block(cell)) => size.block(cell).collect(),
        None => Vec::new(),
    };
    pressed.retain(|&cell| size.contains(cell) && tiles.tile(cell).may_open());
    if pressed != grid.pressed {
        stale.0.append(&mut grid.pressed);
        stale.0.extend(&pressed);
        grid.pressed = pressed;
    }
    let coming_mark = fingers.coming_mark();
    if coming_mark != grid.coming_mark {
        stale.0.extend(
            std::mem::replace(&mut grid.coming_mark, coming_mark).iter().chain(&coming_mark),
        );
    }
    // Before the first reveal there is nothing to see through to.
    let x_ray = aids.x_ray && tiles.session.is_started();
    let mines_may_have_moved = tiles.session.rules().guesses.are_judged() && !stale.0.is_empty();
    if std::mem::replace(&mut *was_x_rayed, x_ray) != x_ray || (x_ray && mines_may_have_moved) {
        stale.0.extend(size.cells());
    }
    let (dims, is_open) = (grid.painted.1 && tiles.board.ending().is_none(), |&cell: &Cell| {
        tiles.tile(cell).is_open()
    });
    if std::mem::replace(&mut grid.dims_numbers, dims) != dims {
        stale.0.extend(size.cells().filter(is_open));
    } else if dims {
        let marked = stale.0.iter().copied().filter(|cell| !is_open(cell));
        let numbers: Vec<_> =
            marked.flat_map(|cell| size.neighbours(cell)).filter(is_open).collect();
        stale.0.extend(numbers);
    }
    for cell in stale.0.drain(..) {
        let mut tile = tiles.tile(cell);
        if coming_mark == Some(cell) {
            tile.cover = step::next_mark(tile, tiles.session.rules()).unwrap_or(tile.cover);
        }
        let seen = if x_ray { Tile { cover: Cover::Open, ..tile } } else { tile };
        let look = seen.look(tiles.board.outcome());
        let color = if seen == tile || tile.mine { UNTINTED } else { SEEN_THROUGH };
        let art = if grid.pressed.contains(&cell) { TileArt::PRESSED } else { look.into() };
        let balance = dims.then(|| step::flag_balance(&tiles, cell)).flatten();
        let layer =
            balance.map_or(art.layer(), |flags| TileArt::balanced_layer(tile.adjacent, flags));
        let place = Cell::new(cell.row / CHUNK_SIDE, cell.col / CHUNK_SIDE);
        if let Ok((chunk, mut data)) = chunks.get_mut(grid.chunks[chunk_counts(size).index(place)])
        {
            // A chunk's rows run upwards.
            let row = chunk.chunk_size.y - 1 - u32::from(cell.row % CHUNK_SIDE);
            let index = row * chunk.chunk_size.x + u32::from(cell.col % CHUNK_SIDE);
            data[index as usize] = tile_data(layer, color);
        }
    }
}
