//! Whether a board really ends where its whole cells do.

use super::extent::Extent;
use super::lattice::slot;
use super::picture::{Rgb, apart, median_colour, quantile};
use super::reading::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boundary {
    /// Something other than cells lies beyond.
    Framed,
    /// The picture ends too soon to tell.
    Flush,
    /// Parts of further cells show.
    Cut,
}

pub fn ending(extent: &Extent, side: Side) -> Boundary {
    let (axis, is_far) = (side.axis(), side.is_far());
    let (lattice, along, across) = (&extent.lattice, &extent.block[axis], &extent.block[1 - axis]);
    let length = extent.picture.sides()[axis] as f32;
    let room = match is_far {
        true => length - lattice.place(axis, along.end as f32),
        false => lattice.place(axis, along.start as f32),
    };
    let margin = room / lattice.pitch[axis];

    // The contrast of most lines that cross a row or column, between two depths that count outwards.
    let lines = |outwards: i32, [from, to]: [f32; 2]| {
        let (line, part) = match is_far {
            true => (along.end + outwards, [from, to]),
            false => (along.start - 1 - outwards, [1.0 - to, 1.0 - from]),
        };
        let contrast = |at| extent.line(1 - axis, slot(axis, line, at), 0.0, part);
        quantile(across.clone().skip(1).map(contrast).collect(), 0.3)
    };
    let (shows_lines, near, far) = (margin > 0.25, [0.14, 0.25], [0.72, 0.86]);
    let goes_on = shows_lines
        && lines(0, near) > extent.faintest.max(0.5 * lines(-1, near).min(lines(-2, near)));
    // As where another window lies over the board.
    let stops_short =
        lines(-2, far) > 8.0 && lines(-1, far) < 0.1 * lines(-2, far).min(lines(-1, near));
    if goes_on || stops_short {
        return Boundary::Cut;
    }
    if extent.runs_on[side as usize] && margin > 0.2 {
        return Boundary::Cut;
    }
    if margin >= 0.85 || (shows_lines && !extent.is_seamless) {
        return Boundary::Framed;
    }

    if room > 1.5 && ends_unlike_cells(extent, side) { Boundary::Framed } else { Boundary::Flush }
}

/// Holds the picture's outermost pixels against those at the same depth in the board's own cells.
fn ends_unlike_cells(extent: &Extent, side: Side) -> bool {
    const OTHER: f32 = 16.0;
    let (axis, lattice) = (side.axis(), &extent.lattice);
    let across = &extent.block[1 - axis];
    let pixels = lattice.pixel(1 - axis, across.start as f32 + 0.3)
        ..lattice.pixel(1 - axis, across.end as f32 - 0.3);
    let strip = |place: f32| {
        Vec::from_iter(pixels.clone().map(|at| extent.picture.mean(axis, place as i32, at..at + 1)))
    };
    let (last, inwards) = match side.is_far() {
        true => (extent.picture.sides()[axis] as f32 - 0.5, -lattice.pitch[axis]),
        false => (0.5, lattice.pitch[axis]),
    };
    let outermost = strip(last);
    let colour = median_colour(&outermost);
    let share_unlike = |strip: &[Rgb]| {
        strip.iter().filter(|&&pixel| apart(pixel, colour) > OTHER).count() as f32
            / strip.len() as f32
    };
    let depths = (1..extent.block[axis].len()).map(|cells| last + cells as f32 * inwards);
    let mut inner = depths.flat_map(|place| [place - 1.0, place, place + 1.0]);
    share_unlike(&outermost) < 0.01 && inner.all(|place| share_unlike(&strip(place)) > 0.04)
}
