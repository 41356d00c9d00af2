//! What stands around the board, and how a window is shared out between them.

use bevy::prelude::*;

use super::{Lens, Placement, SMALLEST_CELL};
use crate::rules::Size;

// These are in the units of UI nodes.
const HEADER: f32 = 56.0;
/// Room for the displays, the smiley and a button at each end.
const NARROWEST_HEADER: f32 = 264.0;
const MARGIN: f32 = 6.0;
/// Between the window's sides and the frame, in a window that is made to fit.
const FITTED_MARGIN: f32 = 12.0;
const SMALLEST_WINDOW: Vec2 = Vec2::new(380.0, 480.0);
/// From this width, a footer has its words and its buttons side by side.
const WIDE: f32 = 700.0;
const WIDEST_STACK: f32 = 480.0;
const PANEL_WIDTHS: [f32; 2] = [220.0, 330.0];
const PANEL_HEIGHT: f32 = 400.0;
/// The least that the board's column keeps beside a panel.
const BESIDE_PANEL: f32 = 284.0;
/// In a tiny window the footer gives way, to leave the board this height while it has its buttons.
const LOWEST_BOARD: f32 = 140.0;
const LOWEST_FOOTER: f32 = 88.0;
/// A window shorter than this always has its footer beside the board, if it is wide enough.
const SHORT: f32 = 460.0;
/// A board whose cells would be smaller, in logical pixels, starts zoomed in on a touch screen.
const SMALLEST_TOUCHED_CELL: f32 = 20.0;

// The original's proportions, in sixteenths of a cell.
const CLASSIC_HEADER: Vec2 = Vec2::new(128.0, 33.0);
/// Up to this size of cell, in logical pixels, a bevelled theme takes them.
pub const LARGEST_COMPACT_CELL: u32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FooterShape {
    /// Under the board, its words above its buttons.
    #[default]
    Stack,
    /// Under the board, its words beside its buttons.
    Row,
    /// Beside the board.
    Panel,
    /// Under a small classic board: buttons, and words only while there is something to say.
    Compact,
}

/// Lengths are in physical pixels unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chrome {
    /// Physical pixels to a logical one.
    pub scale: f32,
    /// The player's scale for everything but the cells.
    pub ui_scale: f32,
    /// The frame's thickness.
    pub border: Vec2,
    /// What the mode's footer needs over a game's, in the units of UI nodes.
    pub taller_footer: f32,
    /// The cell, in logical pixels, to whose size everything keeps, as in the original.
    pub compact: Option<f32>,
    /// The height needed under the footer's usual room, for a long text or a notice.
    pub extra: f32,
}

pub fn cells(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into())
}

fn fitting_cell(size: Size, room: Vec2) -> f32 {
    (room / cells(size)).min_element().floor().max(1.0)
}

impl Chrome {
    pub const PLAIN: Self = Self {
        scale: 1.0,
        ui_scale: 1.0,
        border: Vec2::splat(5.0),
        taller_footer: 0.0,
        compact: None,
        extra: 0.0,
    };

    fn px(self, units: f32) -> f32 {
        (units * self.scale * self.ui_scale).round()
    }

    fn margin(self) -> f32 {
        if self.compact.is_some() { 0.0 } else { self.px(MARGIN) }
    }

    /// Its least width, and its height.
    fn header(self) -> Vec2 {
        match self.compact {
            Some(cell) => (CLASSIC_HEADER * cell.max(16.0) / 16.0 * self.scale).round(),
            None => Vec2::new(self.px(NARROWEST_HEADER), self.px(HEADER)),
        }
    }

    /// All that the margins, the frame and the header add to a board.
    fn around(self) -> Vec2 {
        self.border * Vec2::new(2.0, 3.0) + Vec2::Y * self.header().y + 2.0 * self.margin()
    }

    fn footer_height(self, shape: FooterShape) -> f32 {
        self.px(match shape {
            FooterShape::Stack => 200.0 + self.taller_footer,
            FooterShape::Row => 104.0 + self.taller_footer / 2.0,
            FooterShape::Panel => 0.0,
            FooterShape::Compact => 44.0,
        })
    }

    fn shape_under(self, width: f32) -> FooterShape {
        match self.compact {
            Some(_) => FooterShape::Compact,
            None if width < self.px(WIDE) => FooterShape::Stack,
            None => FooterShape::Row,
        }
    }

    /// The window that shows a board at `cell` logical pixels, or at the most that `room` allows.
    pub fn window_for(self, size: Size, cell: u32, room: Vec2) -> Vec2 {
        let (sides, least) = match self.compact {
            Some(_) => (0.0, Vec2::ZERO),
            None => (self.px(FITTED_MARGIN), SMALLEST_WINDOW * self.scale * self.ui_scale),
        };
        let with_footer = |shape| {
            let around = self.around() + Vec2::new(2.0 * sides, self.footer_height(shape));
            let (wanted, fit) =
                ((cell as f32 * self.scale).round(), fitting_cell(size, room - around));
            let cell =
                if fit < (SMALLEST_CELL * self.scale).round() { wanted } else { wanted.min(fit) };
            ((cells(size) * cell).max(Vec2::X * self.header().x) + around).max(least)
        };
        let width = with_footer(self.shape_under(f32::MAX)).x.min(room.x).ceil();
        with_footer(self.shape_under(width)) + Vec2::Y * self.extra
    }

    /// `preferred` and `largest` are cell sizes in logical pixels.
    pub fn place(
        self,
        size: Size,
        window: Vec2,
        preferred: f32,
        largest: f32,
        lens: Lens,
    ) -> Placement {
        let spare =
            (window.y - self.around().y - self.px(LOWEST_BOARD)).max(self.px(LOWEST_FOOTER));
        let footer_height = |shape| self.footer_height(shape).min(spare);
        let arrange = |shape, height| {
            self.arrange(
                size,
                Vec2::new(window.x, height),
                (shape, footer_height(shape)),
                [preferred, largest],
                lens,
            )
        };
        let (under, beside) =
            (arrange(self.shape_under(window.x), window.y), arrange(FooterShape::Panel, window.y));
        let has_room_beside = window.x >= self.px(BESIDE_PANEL + PANEL_WIDTHS[0])
            && window.x > window.y
            && self.compact.is_none();
        let cell_of = |placement: Placement| placement.fit.min((largest * self.scale).round());
        // A window that was made to fit the board is too narrow for this.
        let is_as_good = beside.footer.width() + self.margin() >= self.px(PANEL_WIDTHS[1])
            && cell_of(beside) >= cell_of(under)
            && beside.natural <= beside.fit;
        let usual = if has_room_beside && (is_as_good || window.y < self.px(SHORT)) {
            beside
        } else {
            under
        };
        // The board moves up for the extra height only as far as it must, and shrinks last.
        let used = usual.well.height() + self.around().y + footer_height(usual.footer_shape);
        let used = used.max(usual.footer.height() + 2.0 * self.margin());
        let left = window.y - self.extra;
        let placement =
            arrange(usual.footer_shape, (2.0 * left - used).clamp(left.min(window.y), window.y));
        Placement { window, ..placement }
    }

    fn arrange(
        self,
        size: Size,
        area: Vec2,
        (shape, footer_height): (FooterShape, f32),
        [preferred, largest]: [f32; 2],
        lens: Lens,
    ) -> Placement {
        let (margin, header) = (self.margin(), self.header());
        let panel = match shape {
            FooterShape::Panel => (area.x - self.px(BESIDE_PANEL) - 2.0 * self.border.x)
                .clamp(self.px(PANEL_WIDTHS[0]), self.px(PANEL_WIDTHS[1])),
            _ => 0.0,
        };
        let corner = Vec2::new(self.border.x, 2.0 * self.border.y + header.y) + margin;
        let room = (area - self.around() - Vec2::new(panel, footer_height)).max(Vec2::ZERO);
        let viewport = Rect::from_corners(corner, corner + room);
        let (fit, whole) =
            (fitting_cell(size, room), |logical: f32| (logical * self.scale).round());
        let smallest =
            if lens.for_fingers { SMALLEST_TOUCHED_CELL.min(preferred) } else { SMALLEST_CELL };
        let natural =
            if fit < whole(smallest) { whole(preferred) } else { fit.min(whole(largest)) };
        let mut placement = Placement {
            size,
            cell: natural,
            viewport,
            border: self.border,
            footer_shape: shape,
            scale: self.scale,
            ui_unit: self.scale * self.ui_scale,
            fit,
            natural,
            ..default()
        };
        placement.look_through(lens);

        // The frame hugs the board, as far as it shows.
        let shown = placement.board().intersect(viewport);
        let spare = ((header.x.min(area.x - panel - 2.0 * self.border.x) - shown.width()).max(0.0)
            / 2.0)
            .ceil();
        let well = Rect::new(shown.min.x - spare, shown.min.y, shown.max.x + spare, shown.max.y);
        let header_bottom = well.min.y - self.border.y;
        placement.well = well;
        placement.header =
            Rect::new(well.min.x, header_bottom - header.y, well.max.x, header_bottom);
        let (outer, middle) = (well.max + self.border, (area.x / 2.0).round());
        let under = |width: f32| {
            let half = (width.min(area.x - 2.0 * margin) / 2.0).floor();
            Rect::new(middle - half, outer.y, middle + half, outer.y + footer_height)
        };
        placement.footer = match shape {
            FooterShape::Panel => {
                let half =
                    (self.px(PANEL_HEIGHT).min(area.y - 2.0 * margin) / 2.0).max(0.0).floor();
                Rect::new(
                    outer.x + margin,
                    area.y / 2.0 - half,
                    outer.x + panel,
                    area.y / 2.0 + half,
                )
            }
            FooterShape::Stack => under(self.px(WIDEST_STACK)),
            FooterShape::Row => under((well.width() + 2.0 * self.border.x).max(self.px(WIDE))),
            FooterShape::Compact => under(area.x.min(self.px(WIDEST_STACK))),
        };
        placement
    }
}
