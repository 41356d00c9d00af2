//! Reads a picture again, with the grid where the player says that it is.

use super::groups::gather;
use super::naming::name;
use super::picture::{PictureError, Screenshot};
use super::reading::{Reading, Side, pitch};
use super::sight::{other_views, sights};
use crate::rules::Size;

/// The grid with one side moved outwards by so many cells. `None` if it would leave the picture,
/// or have no cell.
pub fn moved_bounds(
    picture: &Screenshot,
    reading: &Reading,
    side: Side,
    by: i8,
) -> Option<([f32; 4], Size)> {
    let (mut bounds, mut size, axis) = (reading.bounds, reading.cells.size(), side.axis());
    let (step, count) =
        (reading.pitch()[axis], if axis == 0 { &mut size.width } else { &mut size.height });
    *count = count.checked_add_signed(by).filter(|&count| count > 0)?;
    let edge = &mut bounds[side as usize];
    *edge += f32::from(by) * if side.is_far() { step } else { -step };
    // A cell's rim may be missing.
    let within = -0.25 * step..picture.sides()[axis] as f32 + 0.25 * step;
    within.contains(edge).then_some((bounds, size))
}

pub async fn read_again(
    picture: &Screenshot,
    bounds: [f32; 4],
    size: Size,
    cut_off: Vec<Side>,
) -> Result<Reading, PictureError> {
    let pitch = pitch(bounds, size);
    let middles = [(0, size.width), (1, size.height)].map(|(axis, count)| {
        (0..count).map(|at| bounds[axis] + (f32::from(at) + 0.5) * pitch[axis]).collect()
    });
    let sights = sights(picture, &middles, pitch).await.ok_or(PictureError::NoBoard)?;
    let groups = gather(size, &sights, |sight| other_views(picture, sight.centre, pitch)).await;
    let named = name(size, &sights, &groups.ok_or(PictureError::NoBoard)?, &cut_off).await;
    Ok(Reading { bounds, cells: named.diagram, questions: named.doubts, cut_off })
}
