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
const PANEL_WIDTHS: [f32; 2] = [260.0, 350.0];
const NARROWEST_COLUMN: f32 = 220.0;
/// The least that the board keeps beside a panel or a column.
const BESIDE_PANEL: f32 = 284.0;
const TOOLS: Vec2 = Vec2::new(340.0, 60.0);
const COMPACT_TOOLS: f32 = 44.0;
/// The room for words under a game, and under a wordy mode.
const WORDS: [f32; 2] = [140.0, 190.0];
/// In a tiny window the words give way, to leave the board this height.
const LOWEST_BOARD: f32 = 140.0;
const LOWEST_WORDS: f32 = 72.0;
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
    /// Under the board: the buttons, and then the words.
    #[default]
    Stack,
    /// Under the board: the words beside the buttons.
    Row,
    /// The buttons under the board, and the words beside it.
    Panel,
    /// Beside the board, in a low window: the buttons, and then the words.
    Column,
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
    /// As in the mode's table.
    pub is_wordy: bool,
    pub strip: Vec2,
    /// The cell, in logical pixels, to whose size everything keeps, as in the original.
    pub compact: Option<f32>,
    /// The height of the words under a compact board.
    pub words: f32,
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
        is_wordy: false,
        strip: Vec2::ZERO,
        compact: None,
        words: 0.0,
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

    fn tools_height(self) -> f32 {
        self.px(if self.compact.is_some() { COMPACT_TOOLS } else { TOOLS.y + self.strip.y })
    }

    /// What is kept free under the board, whether or not there is anything to say.
    fn footer_height(self, shape: FooterShape) -> f32 {
        self.tools_height()
            + self.px(match shape {
                FooterShape::Stack => WORDS[usize::from(self.is_wordy)],
                FooterShape::Row => 48.0,
                FooterShape::Panel if !self.is_wordy => 24.0,
                FooterShape::Panel | FooterShape::Compact => 0.0,
                FooterShape::Column => return 0.0,
            })
    }

    fn shape_under(self, width: f32) -> FooterShape {
        match self.compact {
            Some(_) => FooterShape::Compact,
            None if width < self.px(WIDE) || self.is_wordy => FooterShape::Stack,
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
        let with_panel = with_footer(FooterShape::Panel) + Vec2::X * self.px(PANEL_WIDTHS[1]);
        if self.is_wordy && with_panel.x > with_panel.y && room.x >= self.px(WIDE) {
            return with_panel;
        }
        let width = with_footer(self.shape_under(f32::MAX)).x.min(room.x).ceil();
        with_footer(self.shape_under(width)) + Vec2::Y * self.words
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
        let arrange = |shape| self.arrange(size, window, shape, [preferred, largest], lens);
        let (under, beside) = (arrange(self.shape_under(window.x)), arrange(FooterShape::Panel));
        let has_room_for = |width| window.x >= self.px(BESIDE_PANEL + width) && window.x > window.y;
        let cell_of = |placement: Placement| placement.fit.min((largest * self.scale).round());
        // A window that was made to fit a game is too narrow for this.
        let is_as_good = has_room_for(2.0 * PANEL_WIDTHS[0])
            && cell_of(beside) >= cell_of(under)
            && beside.natural <= beside.fit;
        match self.compact {
            None if has_room_for(NARROWEST_COLUMN) && window.y < self.px(SHORT) => {
                arrange(FooterShape::Column)
            }
            None if is_as_good || (self.is_wordy && has_room_for(PANEL_WIDTHS[1])) => beside,
            _ => under,
        }
    }

    fn arrange(
        self,
        size: Size,
        window: Vec2,
        shape: FooterShape,
        [preferred, largest]: [f32; 2],
        lens: Lens,
    ) -> Placement {
        let (margin, header) = (self.margin(), self.header());
        // What is kept free on each side. Beside a game it is the same, so the board is in the middle.
        let (left, right) = match shape {
            FooterShape::Panel if self.is_wordy => (0.0, self.px(PANEL_WIDTHS[1])),
            FooterShape::Panel => (self.px(PANEL_WIDTHS[0]), self.px(PANEL_WIDTHS[0])),
            FooterShape::Column => {
                let least = self.px(NARROWEST_COLUMN.max(self.strip.x)) + margin;
                (
                    0.0,
                    (window.x - self.px(BESIDE_PANEL) - 2.0 * self.border.x)
                        .clamp(least, self.px(PANEL_WIDTHS[1])),
                )
            }
            _ => (0.0, 0.0),
        };
        let spare = window.y - self.around().y - self.px(LOWEST_BOARD);
        let below =
            self.footer_height(shape).min(spare.max(self.tools_height() + self.px(LOWEST_WORDS)));
        let corner = Vec2::new(self.border.x + left, 2.0 * self.border.y + header.y) + margin;
        let mut room = (window - self.around() - Vec2::new(left + right, below)).max(Vec2::ZERO);
        if shape == FooterShape::Compact {
            // The board keeps to the top until there is room for any words, so that none move it.
            let board = cells(size).y * (preferred * self.scale).round();
            room.y = room.y.min(board.max(room.y - self.px(2.0 * WORDS[1])));
        }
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
            window,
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
        let spare = ((header.x.min(window.x - left - right - 2.0 * self.border.x) - shown.width())
            .max(0.0)
            / 2.0)
            .ceil();
        let well = Rect::new(shown.min.x - spare, shown.min.y, shown.max.x + spare, shown.max.y);
        let header_bottom = well.min.y - self.border.y;
        placement.well = well;
        placement.header =
            Rect::new(well.min.x, header_bottom - header.y, well.max.x, header_bottom);
        (placement.footer, placement.words) = self.share_footer(&placement);
        placement
    }

    /// The places of the buttons and of the words.
    fn share_footer(self, placement: &Placement) -> (Rect, Rect) {
        let Placement { well, header, window, footer_shape, .. } = *placement;
        let (margin, outer) = (self.margin(), well.max + self.border);
        let under = |width: f32| {
            let half = (width / 2.0).min(well.center().x - margin).floor();
            let middle = well.center().x.round();
            Rect::new(middle - half, outer.y, middle + half, window.y.max(outer.y))
        };
        let beside = |gap: f32, top: f32| {
            let end = (outer.x + gap + self.px(PANEL_WIDTHS[1])).min(window.x - margin);
            Rect::new(outer.x + gap, top, end, window.y)
        };
        let split = |all: Rect| {
            let line = all.min.y + self.tools_height();
            (Rect { max: all.max.with_y(line), ..all }, Rect { min: all.min.with_y(line), ..all })
        };
        match footer_shape {
            FooterShape::Stack | FooterShape::Compact => split(under(self.px(WIDEST_STACK))),
            FooterShape::Column => split(beside(margin, margin)),
            FooterShape::Panel => {
                let width =
                    if self.is_wordy { well.width().max(self.px(TOOLS.x)) } else { window.x };
                (under(width), beside(3.0 * margin, header.min.y))
            }
            FooterShape::Row => {
                let all = under((well.width() + 2.0 * self.border.x).max(self.px(WIDE)));
                let line = all.max.x - self.px(TOOLS.x);
                (
                    Rect { min: all.min.with_x(line), ..all },
                    Rect { max: all.max.with_x(line), ..all },
                )
            }
        }
    }
}
