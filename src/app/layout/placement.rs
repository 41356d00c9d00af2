//! The board's place and size in the window, and the player's zoom and pan of it.

use bevy::prelude::*;

use super::chrome::{FooterShape, cells};
use super::{LARGEST_CELL, SMALLEST_CELL};
use crate::rules::{Cell, Size};

/// The player's zoom and pan.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Lens {
    cell: Option<f32>,
    /// The point of the board, in cells, at the middle of the viewport.
    centre: Option<Vec2>,
    /// Settled when the board is first placed, so that a first touch does not move it.
    pub(super) for_fingers: bool,
}

impl Lens {
    pub(super) fn new(for_fingers: bool) -> Self {
        Self { for_fingers, ..default() }
    }

    pub fn is_zoomed(&self) -> bool {
        self.cell.is_some()
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub size: Size,
    /// The board's top-left corner.
    pub origin: Vec2,
    pub cell: f32,
    /// The part of the window in which the board may show.
    pub viewport: Rect,
    /// The inside of the frame around the board.
    pub well: Rect,
    /// The inside of the frame around the displays.
    pub header: Rect,
    /// The frame's thickness.
    pub border: Vec2,
    /// Where the buttons are, and where the words.
    pub footer: Rect,
    pub words: Rect,
    pub footer_shape: FooterShape,
    pub window: Vec2,
    pub scale: f32,
    /// Physical pixels to a unit of UI nodes.
    pub ui_unit: f32,
    /// The largest cell at which the whole board shows.
    pub(super) fit: f32,
    /// The cell without the player's zoom.
    pub(super) natural: f32,
}

impl Placement {
    pub(super) fn look_through(&mut self, lens: Lens) {
        if let Some(cell) = lens.cell {
            self.cell = self.clamp_cell(cell).round();
        }
        let board = cells(self.size) * self.cell;
        let centred = self.viewport.center() - board / 2.0;
        let panned =
            lens.centre.map_or(centred, |centre| self.viewport.center() - centre * self.cell);
        let panned = panned.max(self.viewport.max - board).min(self.viewport.min);
        self.origin = Vec2::select(board.cmpgt(self.viewport.size()), panned, centred).round();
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
