//! Where the board is on screen, for both picking and drawing.
//!
//! Everything here is in physical pixels from the window's top-left corner, and a cell is a whole
//! number of them. That is what keeps the art crisp and the grid seamless at any display scaling.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::app::base::{Frame, InGame, SQUAT, Screen, Settings};
use crate::app::board::{ActiveSession, Board, BoardDealt};
use crate::app::platform::IS_WEB;
use crate::config::CELL_SIZES;
use crate::rules::{Cell, Size};
use crate::session::Role;

// These are in logical pixels.
const HEADER: f32 = 72.0;
const SIDE_FOOTER: f32 = 210.0;
/// From this width, the footer has its words and its buttons side by side.
const WIDE: f32 = 700.0;
/// Around the board, for its frame.
const RIM: f32 = 8.0;
const SIDE_MARGIN: f32 = 18.0;
const SMALLEST_WINDOW: Vec2 = Vec2::new(360.0, 480.0);
const SMALLEST_CELL: f32 = *CELL_SIZES.start() as f32;
/// A board whose cells would be smaller starts zoomed in on a touch screen.
const SMALLEST_TOUCHED_CELL: f32 = 20.0;
/// A page cannot fit itself to the board, so the board may grow this much to meet it.
const GROWTH_IN_PAGE: f32 = 1.6;
const LARGEST_CELL: f32 = *CELL_SIZES.end() as f32;
const NARROWEST_BAR: f32 = 324.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fitted>()
        .init_resource::<Lens>()
        .add_systems(Update, place_board.run_if(in_state(InGame)).in_set(Frame::Layout))
        .add_observer(forget_other_shape)
        .add_systems(OnExit(InGame), |mut commands: Commands| {
            commands.remove_resource::<Placement>()
        });
}

/// The size that the game gave the window. At any other, the board fills the window.
#[derive(Resource, Default)]
pub struct Fitted(pub UVec2);

/// Pans a board that overflows.
#[derive(SystemParam)]
pub struct Viewfinder<'w> {
    pub placement: Option<ResMut<'w, Placement>>,
    pub lens: ResMut<'w, Lens>,
}

impl Viewfinder<'_> {
    pub fn show(&mut self, cell: Cell) {
        if let Some(placement) =
            self.placement.as_mut().filter(|placement| placement.size.contains(cell))
        {
            placement.bring_into_view(&mut self.lens, cell);
        }
    }
}

/// The player's zoom and pan.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Lens {
    cell: Option<f32>,
    /// The point of the board, in cells, at the middle of the viewport.
    centre: Option<Vec2>,
    /// Settled when the board is first placed, so that a first touch does not move it.
    for_fingers: bool,
}

impl Lens {
    pub fn is_zoomed(&self) -> bool {
        self.cell.is_some()
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub size: Size,
    /// The board's top-left corner.
    pub origin: Vec2,
    pub cell: f32,
    /// The part of the window in which the board shows.
    pub viewport: Rect,
    pub header: Rect,
    pub footer: Rect,
    /// The footer has its words above its buttons.
    pub stacked_footer: bool,
    pub window: Vec2,
    pub scale: f32,
    /// Physical pixels to a unit of UI nodes.
    pub ui_unit: f32,
    /// The largest cell at which the whole board shows.
    fit: f32,
    /// The cell without the player's zoom.
    natural: f32,
}

fn cells(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into())
}

/// What sizes the bars around the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chrome {
    /// Physical pixels to a logical one.
    pub scale: f32,
    /// The player's scale for everything but the cells.
    pub ui_scale: f32,
    /// The footer holds a lesson's paragraph.
    pub wordy: bool,
}

impl Chrome {
    fn px(self, units: f32) -> f32 {
        (units * self.scale * self.ui_scale).round()
    }

    fn footer(self, narrow: bool) -> f32 {
        self.px(if narrow { 160.0 } else { 92.0 } + if self.wordy { 72.0 } else { 0.0 })
    }
}

fn fitting_cell(size: Size, room: Vec2) -> f32 {
    (room / cells(size)).min_element().floor().max(1.0)
}

/// The window that shows a board at `cell` logical pixels, or at the most that `room` allows.
pub fn window_for(size: Size, cell: u32, chrome: Chrome, room: Vec2) -> Vec2 {
    let scale = chrome.scale;
    let with_footer = |narrow| {
        let bars = chrome.px(HEADER) + chrome.footer(narrow);
        let around =
            Vec2::new(2.0 * SIDE_MARGIN * scale, bars + 2.0 * (RIM * scale).round() + 2.0).ceil();
        let wanted = (cell as f32 * scale).round();
        let fit = fitting_cell(size, room - around);
        let cell = if fit < (SMALLEST_CELL * scale).round() { wanted } else { wanted.min(fit) };
        (cells(size) * cell + around).max(SMALLEST_WINDOW * scale * chrome.ui_scale)
    };
    let wide = with_footer(false);
    if wide.x.min(room.x).ceil() < chrome.px(WIDE) { with_footer(true) } else { wide }
}

impl Placement {
    /// `preferred` and `largest` are cell sizes in logical pixels.
    fn new(
        size: Size,
        window: Vec2,
        chrome: Chrome,
        preferred: f32,
        largest: f32,
        lens: Lens,
    ) -> Self {
        let scale = chrome.scale;
        let px = |logical: f32| (logical * scale).round();
        let beside = window.x >= chrome.px(SQUAT.x) && window.y < chrome.px(SQUAT.y);
        let narrow = window.x < chrome.px(WIDE);
        let top = chrome.px(HEADER);
        let (side, bottom) =
            if beside { (chrome.px(SIDE_FOOTER), 0.0) } else { (0.0, chrome.footer(narrow)) };
        let viewport = Rect::new(0.0, top, window.x - side, (window.y - bottom).max(top));
        let fit = fitting_cell(size, viewport.size() - 2.0 * px(RIM));
        let smallest =
            if lens.for_fingers { SMALLEST_TOUCHED_CELL.min(preferred) } else { SMALLEST_CELL };
        let natural = if fit < px(smallest) { px(preferred) } else { fit.min(px(largest)) };
        let mut placement = Self {
            size,
            origin: Vec2::ZERO,
            cell: natural,
            viewport,
            header: Rect::EMPTY,
            footer: Rect::EMPTY,
            stacked_footer: beside || narrow,
            window,
            scale,
            ui_unit: scale * chrome.ui_scale,
            fit,
            natural,
        };
        placement.look_through(lens);

        // The bars hug the board, as far as it shows.
        let shown = placement.board().inflate(px(RIM)).intersect(viewport);
        let margin = px(RIM);
        let across = |least: f32| {
            let width =
                (shown.width() - margin).max(chrome.px(least)).min(viewport.width() - 2.0 * margin);
            ((viewport.width() - width) / 2.0, (viewport.width() + width) / 2.0)
        };
        let (left, right) = across(NARROWEST_BAR);
        placement.header = Rect::new(left, shown.min.y - top, right, shown.min.y);
        let (left, right) = across(if narrow { WIDE } else { WIDE - 4.0 * RIM });
        placement.footer = if beside {
            Rect::new(viewport.max.x + margin, margin, window.x - margin, window.y)
        } else {
            Rect::new(left, shown.max.y, right, shown.max.y + bottom)
        };
        placement
    }

    fn look_through(&mut self, lens: Lens) {
        if let Some(cell) = lens.cell {
            self.cell = self.clamp_cell(cell).round();
        }
        let board = cells(self.size) * self.cell;
        let inner = self.viewport.inflate(-(RIM * self.scale).round());
        let centred = self.viewport.center() - board / 2.0;
        let panned =
            lens.centre.map_or(centred, |centre| self.viewport.center() - centre * self.cell);
        let panned = panned.max(inner.max - board).min(inner.min);
        self.origin = Vec2::select(board.cmpgt(inner.size()), panned, centred).round();
    }

    fn clamp_cell(&self, cell: f32) -> f32 {
        cell.min(LARGEST_CELL * self.scale).max(self.fit.min(SMALLEST_CELL * self.scale))
    }

    pub fn board(&self) -> Rect {
        Rect::from_corners(self.origin, self.origin + cells(self.size) * self.cell)
    }

    /// Whether some of the board is out of sight.
    pub fn overflows(&self) -> bool {
        self.cell > self.fit
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.origin + Vec2::new(cell.col.into(), cell.row.into()) * self.cell;
        Rect::from_corners(corner, corner + self.cell)
    }

    /// A UI node that covers `rect`.
    pub fn node_over(&self, rect: Rect) -> Node {
        Node {
            position_type: PositionType::Absolute,
            left: px(rect.min.x / self.ui_unit),
            top: px(rect.min.y / self.ui_unit),
            width: px(rect.width() / self.ui_unit),
            height: px(rect.height() / self.ui_unit),
            ..default()
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        !self.cell_rect(cell).intersect(self.viewport).is_empty()
    }

    pub fn cells_in_view(&self) -> impl Iterator<Item = Cell> + use<> {
        let at =
            |point: Vec2| ((point - self.origin) / self.cell).clamp(Vec2::ZERO, cells(self.size));
        let (first, end) = (at(self.viewport.min), at(self.viewport.max).ceil());
        (first.y as u8..end.y as u8)
            .flat_map(move |row| (first.x as u8..end.x as u8).map(move |col| Cell { row, col }))
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let at = ((point - self.origin) / self.cell).floor();
        let inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(cells(self.size)).all();
        (inside && self.viewport.contains(point)).then(|| Cell::new(at.y as u8, at.x as u8))
    }

    /// Moves the board by `by` and scales it by `factor` about `pivot`. The placement follows at
    /// once, so that later events in the same frame build on it.
    pub fn steer(&mut self, lens: &mut Lens, by: Vec2, factor: f32, pivot: Vec2) {
        let held = (pivot - self.origin) / self.cell;
        let mut cell = self.cell;
        if factor != 1.0 {
            // Unrounded, so that small steps add up.
            let exact = self.clamp_cell(lens.cell.unwrap_or(cell) * factor);
            lens.cell = Some(exact);
            cell = exact.round();
        }
        lens.centre = Some(held + (self.viewport.center() - pivot - by) / cell);
        self.look_through(*lens);
    }

    /// As [`Self::steer`], but it stops shrinking once the whole board shows.
    pub fn pinch(&mut self, lens: &mut Lens, by: Vec2, factor: f32, pivot: Vec2) {
        let least = self.fit.min(self.natural) / lens.cell.unwrap_or(self.cell);
        self.steer(lens, by, factor.max(least.min(1.0)), pivot);
    }

    pub fn pan(&mut self, lens: &mut Lens, by: Vec2) {
        self.steer(lens, by, 1.0, self.viewport.center());
    }

    /// Pans no further than it takes to show `cell` and its neighbours.
    pub fn bring_into_view(&mut self, lens: &mut Lens, cell: Cell) {
        let wanted = self.cell_rect(cell).inflate(self.cell);
        let by = (self.viewport.min - wanted.min).max(Vec2::ZERO)
            + (self.viewport.max - wanted.max).min(Vec2::ZERO);
        self.pan(lens, by);
    }

    /// Undoes the zoom, or shows the whole of a board that overflows without one.
    pub fn toggle_fit(&self, lens: &mut Lens) {
        lens.cell = (lens.cell.is_none() && self.overflows()).then_some(self.fit);
    }
}

/// So that no later event of this frame is read against the old board's cells.
fn forget_other_shape(
    _: On<BoardDealt>,
    mut commands: Commands,
    board: Res<Board>,
    placement: If<Res<Placement>>,
) {
    if placement.size != board.size() {
        commands.remove_resource::<Placement>();
    }
}

pub fn place_board(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    board: Res<Board>,
    settings: Res<Settings>,
    fitted: Res<Fitted>,
    ui_scale: Res<UiScale>,
    screen: Res<Screen>,
    session: Res<ActiveSession>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut dealt: MessageReader<BoardDealt>,
    mut logged: Local<(Vec2, f32)>,
) {
    if placement.is_none() {
        *lens = Lens { for_fingers: screen.is_touched, ..default() };
    }
    let preferred = settings.cell_size as f32;
    let largest = match IS_WEB {
        true if !settings.has_chosen_cell_size() => (preferred * GROWTH_IN_PAGE).min(LARGEST_CELL),
        false if fitted.0 != window.physical_size() => LARGEST_CELL,
        _ => preferred,
    };
    let room = window.physical_size().as_vec2();
    let chrome = Chrome {
        scale: window.scale_factor(),
        ui_scale: ui_scale.0,
        wordy: session.role() == Role::Exercise,
    };
    let new = Placement::new(board.size(), room, chrome, preferred, largest, *lens);
    if dealt.read().count() > 0 || *logged != (new.origin, new.cell) {
        *logged = (new.origin, new.cell);
        debug!("board x={} y={} cell={}", new.origin.x as i32, new.origin.y as i32, new.cell);
    }
    match placement {
        Some(mut placement) => _ = placement.set_if_neq(new),
        None => commands.insert_resource(new),
    }
}

#[cfg(test)]
mod tests;
