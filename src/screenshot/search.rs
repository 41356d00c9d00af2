//! Tries each place where the picture repeats, and keeps the one that is most like a board.

use super::edges::{Boundary, ending};
use super::extent::Extent;
use super::groups::{Lookalikes, gather};
use super::lattice::Lattice;
use super::naming::name;
use super::network::Symbol;
use super::picture::{PictureError, Screenshot};
use super::reading::{Reading, Side, standard_mines};
use super::rhythm::{Rhythm, WINDOW, rhythms};
use super::sight::{other_views, sights};
use crate::rules::Size;
use crate::solver::pause;

/// The search ends after this many places, or once their lattices have held this many cells.
const MOST_TRIES: usize = 24;
const MOST_CELLS: usize = 6_000;
/// A larger picture is of a screen on which no cell is under 16 pixels.
const MOST_PIXELS_SEARCHED: usize = 9_000_000;
/// With this many numbers that fit the rules, nothing else need be tried.
const CONVINCING: usize = 8;

struct Prospect {
    reading: Reading,
    fits: bool,
    numbers: usize,
}

pub async fn read(picture: &Screenshot) -> Result<Reading, PictureError> {
    let mut halves = Vec::<Screenshot>::new();
    while let last = halves.last().unwrap_or(picture)
        && last.sides().iter().all(|&side| side >= WINDOW)
    {
        halves.push(last.halved());
        pause().await;
    }
    let levels = Vec::from_iter([picture].into_iter().chain(&halves));
    let mut places = Vec::new();
    for (level, picture) in levels.iter().enumerate() {
        let [width, height] = picture.sides();
        if width * height <= MOST_PIXELS_SEARCHED && width.min(height) >= WINDOW / 2 {
            places.extend(rhythms(picture).await.into_iter().map(|rhythm| (level, rhythm)));
        }
    }
    places.sort_by(|a, b| b.1.strength.total_cmp(&a.1.strength));

    let (mut best, mut tried, mut cells_seen) = (None::<Prospect>, Vec::new(), 0);
    for (level, rhythm) in places.into_iter().take(MOST_TRIES) {
        if cells_seen > MOST_CELLS {
            break;
        }
        // Lines are fitted where cells are 16 to 40 pixels.
        let finer = level.saturating_sub(1);
        let Rhythm { centre, pitch, .. } = rhythm;
        let lattice = Lattice { origin: centre, pitch }.scaled((1 << (level - finer)) as f32);
        let reach = (WINDOW as f32 / pitch[0] / 2.0).round() as i32;
        let Some(extent) = Extent::find(levels[finer], lattice, reach).await else { continue };
        let whole = extent.lattice.scaled((1 << finer) as f32);
        let [columns, rows] = &extent.block;
        let corners = [(0, columns.start), (1, rows.start), (0, columns.end), (1, rows.end)];
        let bounds = corners.map(|(axis, line)| whole.place(axis, line as f32));
        let size = Size { width: columns.len() as u8, height: rows.len() as u8 };
        cells_seen += size.area();
        let is_same = |(other_size, other): &(Size, [f32; 4])| {
            *other_size == size
                && (0..4).all(|at| (other[at] - bounds[at]).abs() < 0.1 * whole.pitch[0])
        };
        if tried.iter().any(is_same) {
            continue;
        }
        tried.push((size, bounds));
        // Marks are read where cells are over 28 pixels, if the picture has that many.
        let sharp = if extent.lattice.pitch[0] < 28.0 { finer.saturating_sub(1) } else { finer };
        let lattice = whole.scaled(1.0 / (1 << sharp) as f32);
        let Some(next) = Prospect::at(&extent, levels[sharp], &lattice, size, bounds).await else {
            continue;
        };
        if best.as_ref().is_none_or(|best| next.merit() > best.merit()) {
            best = Some(next);
        }
        if best.as_ref().is_some_and(Prospect::is_convincing) {
            break;
        }
    }
    best.map(|best| best.reading).ok_or(PictureError::NoBoard)
}

impl Prospect {
    async fn at(
        extent: &Extent<'_>,
        picture: &Screenshot,
        lattice: &Lattice,
        size: Size,
        bounds: [f32; 4],
    ) -> Option<Self> {
        let middles = [0, 1].map(|axis| match extent.is_seamless {
            true => {
                extent.block[axis].clone().map(|at| lattice.place(axis, at as f32 + 0.5)).collect()
            }
            false => lattice.middles(picture, &extent.block, axis),
        });
        let sights = sights(picture, &middles, lattice.pitch).await?;
        let groups =
            gather(size, &sights, |sight| other_views(picture, sight.centre, lattice.pitch))
                .await?;
        let count = |is_it: fn(&Lookalikes) -> bool| -> usize {
            groups.iter().filter(|group| is_it(group)).map(|group| group.cells.len()).sum()
        };
        let numbers = count(Lookalikes::is_clear_digit);

        let (marks, strays) = (count(|_| true), count(|group| group.mark == Symbol::Stray));
        // Marks repeat on a board, and do not in a calendar, a keyboard or a page of text.
        let is_varied = (3..=16).contains(&groups.len()) && marks < size.area();
        let repeats =
            marks >= 3 * groups.len() && marks >= 8 && (is_varied || numbers > 4 * strays + 7);
        let is_legible =
            numbers > 2 * strays && 10 * numbers >= marks && groups.len() <= 10 + marks / 3;
        if !repeats && !is_legible && !groups.is_empty() {
            return None;
        }

        let endings = Side::ALL.map(|side| ending(extent, side));
        // A standard board that just fills the picture was cropped to fit, or fills a phone.
        let fills = (0..2)
            .any(|axis| endings[axis] == Boundary::Flush && endings[axis + 2] == Boundary::Flush);
        let is_standard = standard_mines(size).is_some();
        let mut cut_off = Vec::new();
        let mut named = None;
        if fills && is_standard && !endings.contains(&Boundary::Cut) {
            named = Some(name(size, &sights, &groups, &[]).await).filter(|named| named.fits);
        }
        let named = match named {
            Some(named) => named,
            None => {
                cut_off.extend(
                    Side::ALL
                        .into_iter()
                        .filter(|&side| endings[side as usize] != Boundary::Framed),
                );
                name(size, &sights, &groups, &cut_off).await
            }
        };

        let is_untouched =
            groups.is_empty() && named.doubts.is_empty() && cut_off.is_empty() && is_standard;
        let is_played = named.fits && is_legible;
        let reading = Reading { bounds, cells: named.diagram, questions: named.doubts, cut_off };
        (is_played || repeats || is_untouched).then_some(Self {
            reading,
            fits: named.fits,
            numbers,
        })
    }

    fn is_convincing(&self) -> bool {
        let is_mostly_sure = 4 * self.reading.unsure().len() < self.reading.cells.size().area();
        self.numbers >= if self.fits && is_mostly_sure { CONVINCING } else { 5 * CONVINCING }
    }

    fn merit(&self) -> (usize, usize) {
        (self.numbers * if self.fits { 3 } else { 2 }, self.reading.cells.size().area())
    }
}
