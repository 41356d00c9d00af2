//! Where the board is on screen, for both picking and drawing.
//!
//! Everything here is in physical pixels from the window's top-left corner, and a cell is a whole
//! number of them. That is what keeps the art crisp and the grid seamless at any display scaling.

mod chrome;
mod placement;
#[cfg(test)]
mod tests;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub use chrome::{Chrome, FooterShape};
pub use placement::{Lens, Placement};

use crate::app::art::{Painter, Skin};
use crate::app::board::{Board, BoardDealt};
use crate::app::platform::IS_WEB;
use crate::app::services::{Frame, InGame, Mode, Screen, Settings};
use crate::config::CELL_SIZES;
use crate::rules::Cell;
use crate::session::Remark;

// These are in logical pixels.
const SMALLEST_CELL: f32 = *CELL_SIZES.start() as f32;
const LARGEST_CELL: f32 = *CELL_SIZES.end() as f32;
/// A thicker frame would cost a phone's board too much.
const THICKEST_FRAME: f32 = 14.0;
/// A page cannot fit itself to the board, so the board may grow this much to meet it.
const GROWTH_IN_PAGE: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fitted>()
        .init_resource::<Lens>()
        .init_resource::<WordsHeight>()
        .add_systems(Update, place_board.run_if(in_state(InGame)).in_set(Frame::Layout))
        .add_observer(forget_other_shape)
        .add_systems(OnExit(InGame), |mut commands: Commands| {
            commands.remove_resource::<Placement>();
            commands.insert_resource(WordsHeight(0.0));
        });
}

/// The size that the game gave the window. At any other, the board fills the window.
#[derive(Resource, Default)]
pub struct Fitted(pub UVec2);

/// That of the words under a compact board, for which a fitted window grows.
#[derive(Resource, Default, PartialEq)]
pub struct WordsHeight(pub f32);

/// Pans a board that overflows.
#[derive(SystemParam)]
pub struct Viewfinder<'w> {
    pub placement: Option<ResMut<'w, Placement>>,
    pub lens: ResMut<'w, Lens>,
}

impl Viewfinder<'_> {
    /// Its last marks are its conclusion, and win where not all fit.
    pub fn show_remark(&mut self, remark: Option<&Remark>) {
        remark.iter().flat_map(|remark| &remark.marks).for_each(|&(cell, _)| self.show(cell));
    }

    pub fn show(&mut self, cell: Cell) {
        if let Some(placement) =
            self.placement.as_mut().filter(|placement| placement.size.contains(cell))
        {
            placement.bring_into_view(&mut self.lens, cell);
        }
    }
}

/// All that decides the [`Chrome`].
#[derive(SystemParam)]
pub struct Surroundings<'w> {
    settings: Res<'w, Settings>,
    skin: Res<'w, Skin>,
    painter: Res<'w, Painter>,
    screen: Res<'w, Screen>,
    mode: Res<'w, Mode>,
    words: Res<'w, WordsHeight>,
}

impl Surroundings<'_> {
    pub fn chrome(&self, scale: f32, ui_scale: f32) -> Chrome {
        let cell = self.settings.cell_size;
        let thickest_for = THICKEST_FRAME * 100.0 / self.skin.theme.frame_width as f32;
        let border = self.painter.art.frame_border((scale * thickest_for.min(cell as f32)) as u32);
        let is_compact = self.skin.is_bevelled()
            && cell <= chrome::LARGEST_COMPACT_CELL
            && !self.screen.is_touched
            && self.mode.is_scored;
        Chrome {
            scale,
            ui_scale,
            border: UVec2::from(border).as_vec2(),
            is_wordy: self.mode.is_wordy,
            strip: self.mode.strip,
            compact: is_compact.then_some(cell as f32),
            words: self.words.0,
        }
    }
}

/// So that no later event of this frame is read against the old board's cells.
fn forget_other_shape(
    _: On<BoardDealt>,
    mut commands: Commands,
    board: Res<Board>,
    placement: Option<Res<Placement>>,
    screen: Res<Screen>,
    mut lens: ResMut<Lens>,
) {
    if placement.is_none_or(|placement| placement.size != board.size()) {
        *lens = Lens::new(screen.is_touched);
        commands.remove_resource::<Placement>();
    }
}

pub fn place_board(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    board: Res<Board>,
    around: Surroundings,
    fitted: Res<Fitted>,
    ui_scale: Res<UiScale>,
    placement: Option<ResMut<Placement>>,
    lens: Res<Lens>,
    mut dealt: MessageReader<BoardDealt>,
    mut logged: Local<(Vec2, f32)>,
) {
    let (preferred, chrome) =
        (around.settings.cell_size as f32, around.chrome(window.scale_factor(), ui_scale.0));
    let largest = match IS_WEB {
        _ if chrome.compact.is_some() => preferred,
        true if !around.settings.has_exact_cell_size() => {
            (preferred * GROWTH_IN_PAGE).min(LARGEST_CELL)
        }
        false if fitted.0 != window.physical_size() => LARGEST_CELL,
        _ => preferred,
    };
    let new =
        chrome.place(board.size(), window.physical_size().as_vec2(), preferred, largest, *lens);
    if dealt.read().count() > 0 || *logged != (new.origin, new.cell) {
        *logged = (new.origin, new.cell);
        debug!("board x={} y={} cell={}", new.origin.x as i32, new.origin.y as i32, new.cell);
    }
    match placement {
        Some(mut placement) => _ = placement.set_if_neq(new),
        None => commands.insert_resource(new),
    }
}
