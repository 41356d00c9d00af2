//! Which cells of a lattice are the board.

use std::array;
use std::ops::Range;

use super::lattice::{Block, Lattice, Slot, slot, slots};
use super::network::{PATCH, SHOWN};
use super::picture::{Rgb, Screenshot, apart, median_colour, quantile};
use super::sight::Glyph;
use crate::rules::MAX_SIDE;
use crate::solver::pause;

/// The faintest line that counts, of 255.
const FAINTEST: f32 = 1.8;
/// A line this strong counts on any board.
const PLAIN_LINE: f32 = 5.0;
/// Two faces this far apart have different colours.
const OTHER_COLOUR: f32 = 14.0;
const LEAST_SIDE: usize = 4;
const MOST_SHADES: usize = 12;
/// An axis and a step along it.
const SIDEWAYS: [(usize, i32); 4] = [(0, -1), (0, 1), (1, -1), (1, 1)];

/// A board in a picture.
pub struct Extent<'a> {
    pub picture: &'a Screenshot,
    pub lattice: Lattice,
    pub block: Block,
    /// Whether some of its cells run into each other with nothing between.
    pub is_seamless: bool,
    /// Whether the colour of its hidden cells goes on past the left, top, right and bottom.
    pub runs_on: [bool; 4],
    /// The least contrast of a line on this board.
    pub faintest: f32,
}

struct Shade {
    colour: Rgb,
    /// Of the neighbours that share the colour, how many more have a line between them than not.
    seams: i32,
    /// How many marks on it were looked at, and how many of them were digits.
    marks: usize,
    digits: usize,
}

/// The middle of a cell.
#[derive(Clone, Copy)]
struct Interior {
    colour: Rgb,
    filling: Filling,
    /// How far the middle of its ink is from the centre of the cell, in pixels.
    slip: [f32; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Filling {
    Empty,
    /// Something stands clear of both sides.
    Marked,
    Clutter,
}

impl<'a> Extent<'a> {
    /// Grows from the cells around the lattice's origin, and fits the lattice as it goes.
    pub async fn find(picture: &'a Screenshot, lattice: Lattice, reach: i32) -> Option<Self> {
        let block = [-reach..reach, -reach..reach];
        let mut extent = Self {
            picture,
            lattice,
            block,
            is_seamless: false,
            runs_on: [false; 4],
            faintest: FAINTEST,
        };
        extent.block = extent.widened(0);
        extent.lattice.fit(picture, &extent.block);
        for _ in 0..12 {
            extent.refit();
            let lines = extent.inner_lines().filter(|&contrast| contrast > FAINTEST).collect();
            extent.faintest = (0.25 * quantile(lines, 0.1)).clamp(FAINTEST, PLAIN_LINE);
            let (before, was_seamless) = (extent.block.clone(), extent.is_seamless);
            extent.block = extent.most_lined_block().await?;
            extent.spread().await;
            if extent.block == before && extent.is_seamless == was_seamless {
                break;
            }
        }
        let is_playable = |side: usize| (LEAST_SIDE..=MAX_SIDE as usize).contains(&side);
        extent.block.iter().all(|side| is_playable(side.len())).then_some(extent)
    }

    /// Without lines, the edges of the hidden area are no guide: they are often drawn inset.
    fn refit(&mut self) {
        let mark = |cell| {
            Some(self.face(cell))
                .filter(|it| it.filling == Filling::Marked)
                .map(|it| (cell, it.slip))
        };
        let marks =
            Vec::from_iter(slots(&self.block).filter(|_| self.is_seamless).filter_map(mark));
        match marks.len() {
            ..8 => self.lattice.fit(self.picture, &self.block),
            _ => self.lattice.fit_to_marks(&marks),
        }
    }

    /// The contrast, where it is weakest, of a line `shift` of the way into the cell on `axis`, over
    /// a part of the cell's side.
    pub fn line(&self, axis: usize, cell: Slot, shift: f32, [from, to]: [f32; 2]) -> f32 {
        let end = |third: usize| {
            let part = from + (to - from) * third as f32 / 3.0;
            self.lattice.pixel(1 - axis, cell[1 - axis] as f32 + part)
        };
        let spans: [_; 3] = array::from_fn(|third| end(third)..end(third + 1));
        let near = |offset: f32| self.lattice.pixel(axis, cell[axis] as f32 + shift + offset);
        let colours = |at| spans.clone().map(|span| self.picture.mean(axis, at, span));
        let colours = Vec::from_iter((near(-0.14) - 1..near(0.14) + 1).map(colours));
        let mut best = 0.0_f32;
        for (at, sign) in [(0, 1.0), (1, 1.0), (2, 1.0), (0, -1.0), (1, -1.0), (2, -1.0)] {
            let (mut steepest, mut flattest) = (0.0_f32, f32::MAX);
            for three in colours.windows(3) {
                let rise = |third: usize| sign * (three[2][third][at] - three[0][third][at]);
                let least = rise(0).min(rise(1)).min(rise(2));
                flattest = flattest.min(least);
                // Letters may happen to rise in each third, but not evenly.
                if least > steepest && 3.0 * least + 9.0 > rise(0).max(rise(1)).max(rise(2)) {
                    steepest = least;
                }
            }
            // A wallpaper's shading rises all the way, and is no line.
            best = best.max(steepest - flattest.max(0.0));
        }
        best
    }

    fn inner_lines(&self) -> impl Iterator<Item = f32> {
        let inner = slots(&self.block.clone().map(|side| side.start + 1..side.end));
        inner.flat_map(|cell| [0, 1].map(|axis| self.line(axis, cell, 0.0, [0.2, 0.8])))
    }

    fn widened(&self, by: i32) -> Block {
        let within = self.lattice.within(self.picture);
        array::from_fn(|axis| {
            let (side, most) = (&self.block[axis], &within[axis]);
            (side.start - by).max(most.start)..(side.end + by).min(most.end)
        })
    }

    /// The rectangle near the block in which cells with lines most outweigh those without.
    async fn most_lined_block(&self) -> Option<Block> {
        let [columns, rows] =
            self.widened(4.max(self.block[0].len().min(self.block[1].len()) as i32 / 2));
        let mut scores = Vec::new();
        for row in rows.clone() {
            scores.push(Vec::from_iter(columns.clone().map(|col| self.score([col, row]))));
            pause().await;
        }
        let (mut best, mut best_top) = ((6, None), 0);
        for top in 0..scores.len() {
            let mut sums = vec![0; columns.len()];
            for (bottom, row) in scores.iter().enumerate().skip(top) {
                let (mut left, mut total) = (0, 0);
                for (right, sum) in sums.iter_mut().enumerate() {
                    *sum += row[right];
                    if total <= 0 {
                        (left, total) = (right, 0);
                    }
                    total += *sum;
                    // Of two that tie, the one that starts lower leaves out a row of nothing.
                    if total > best.0 || (total == best.0 && top > best_top) {
                        best_top = top;
                        let across = columns.start + left as i32..columns.start + right as i32 + 1;
                        let down = rows.start + top as i32..rows.start + bottom as i32 + 1;
                        best = (total, Some([across, down]));
                    }
                }
            }
        }
        let [across, down] = best.1?;
        let score =
            |[col, row]: Slot| scores[(row - rows.start) as usize][(col - columns.start) as usize];
        // A row or column with hardly any lines is a frame, and what lies past it is something else.
        let unbroken = |axis: usize, along: &Range<i32>, other: &Range<i32>| {
            let total =
                |at: i32| other.clone().map(|across| score(slot(axis, at, across))).sum::<i32>();
            let lines = Vec::from_iter(along.clone());
            let runs = lines.split(|&at| total(at) < -(other.len() as i32));
            let kept = |run: &&[i32]| run.iter().filter(|at| self.block[axis].contains(at)).count();
            runs.max_by_key(kept).and_then(|run| Some(*run.first()?..run.last()? + 1))
        };
        let across = unbroken(0, &across, &down)?;
        let down = unbroken(1, &down, &across)?;
        Some([across, down])
    }

    fn score(&self, cell: Slot) -> i32 {
        let lines = |axis: usize| {
            let [before, inside, after] =
                [0.0, 0.5, 1.0].map(|shift| self.line(axis, cell, shift, [0.2, 0.8]));
            // JPEG leaves faint steps all over a wallpaper, and so as much within a cell as around it.
            let is_noise = |line: f32| line < 20.0 && (0.5 * line..3.0 * line).contains(&inside);
            [before, after]
                .into_iter()
                .filter(|&line| line >= self.faintest && !is_noise(line))
                .count()
        };
        match [lines(0), lines(1)] {
            [2, 2] => 2,
            [1, 2] | [2, 1] => 1,
            [1, 1] => 0,
            _ if self.face(cell).filling == Filling::Marked => 1,
            _ => -2,
        }
    }

    fn face(&self, cell: Slot) -> Interior {
        const COUNT: usize = 10;
        let sides = [0.72 * self.lattice.pitch[0], 0.84 * self.lattice.pitch[1]];
        let patch = self.picture.patch(self.lattice.centre(cell), sides, COUNT);
        let (top, rest) = patch.split_at(COUNT);
        let (middle, bottom) = rest.split_at(rest.len() - COUNT);
        let flanks = Vec::from_iter(middle.chunks(COUNT).flat_map(|row| [row[0], row[COUNT - 1]]));
        let colour = median_colour(&flanks);
        let contrast = |pixels: &[Rgb]| {
            quantile(pixels.iter().map(|&pixel| apart(pixel, colour)).collect(), 0.95)
        };
        let around = contrast(&flanks).max(contrast(top).min(contrast(bottom)) / 2.0);
        let most = contrast(middle);
        let filling = match most {
            ..OTHER_COLOUR => Filling::Empty,
            _ if around < 0.35 * most => Filling::Marked,
            _ => Filling::Clutter,
        };
        let inked =
            (COUNT..patch.len() - COUNT).filter(|&at| apart(patch[at], colour) >= 0.4 * most);
        let slip = array::from_fn(|axis| {
            let places = inked.clone().map(|at| [at % COUNT, at / COUNT][axis]);
            let ends = places.clone().min().unwrap_or(0) + places.max().unwrap_or(0);
            ((ends + 1) as f32 / (2 * COUNT) as f32 - 0.5) * sides[axis]
        });
        Interior { colour, filling, slip }
    }

    fn holds_digit(&self, cell: Slot) -> bool {
        let sides = self.lattice.pitch.map(|pitch| pitch * SHOWN);
        let glyph = Glyph::of(&self.picture.patch(self.lattice.centre(cell), sides, PATCH));
        glyph.likeliest().is_digit()
    }

    /// The colours of the block's faces.
    fn palette(&self) -> Vec<Shade> {
        let cells = Vec::from_iter(slots(&self.block));
        let faces = Vec::from_iter(cells.iter().map(|&cell| self.face(cell)));
        let mut palette = Vec::<Shade>::new();
        let mut shades = Vec::new();
        for (&cell, face) in cells.iter().zip(&faces) {
            let index = face.shade_in(&palette).unwrap_or_else(|| {
                palette.push(Shade { colour: face.colour, seams: 0, marks: 0, digits: 0 });
                palette.len() - 1
            });
            shades.push(index);
            let shade = &mut palette[index];
            if face.filling != Filling::Empty && shade.marks < 5 && index < MOST_SHADES {
                shade.marks += 1;
                shade.digits += usize::from(self.holds_digit(cell));
            }
        }
        for (index, (&cell, face)) in cells.iter().zip(&faces).enumerate() {
            let shade = &mut palette[shades[index]];
            for (axis, step) in SIDEWAYS.into_iter().filter(|_| face.filling == Filling::Empty) {
                let next = slot(axis, cell[axis] + step, cell[1 - axis]);
                let stride = [1, self.block[0].len() as i32][axis];
                let other = match self.block[axis].contains(&next[axis]) {
                    true => faces[(index as i32 + step * stride) as usize],
                    false if shade.is_ground() => continue,
                    false => self.face(next),
                };
                if other.filling == Filling::Empty
                    && apart(other.colour, face.colour) < OTHER_COLOUR
                {
                    // A faint chequer of hidden cells may be lost in places, so they go by colour.
                    let least = if shade.is_ground() { self.faintest } else { PLAIN_LINE };
                    let has_seam = self.line(axis, cell.max(next), 0.0, [0.2, 0.8]) >= least;
                    shade.seams += if has_seam { 1 } else { -1 };
                }
            }
        }
        if !palette.iter().any(Shade::is_cover) {
            palette.extend(self.cover_around(&palette));
        }
        palette
    }

    /// When only an opening has lines, the hidden cells lie around it: they are the colour outside
    /// that touches marks and never a blank.
    fn cover_around(&self, palette: &[Shade]) -> Option<Shade> {
        let (mut by_marks, mut by_blanks) = (Vec::new(), Vec::new());
        for (axis, step) in SIDEWAYS {
            let last = if step < 0 { self.block[axis].start } else { self.block[axis].end - 1 };
            for at in self.block[1 - axis].clone() {
                let outer = self.face(slot(axis, last + step, at));
                let is_blank = self.face(slot(axis, last, at)).filling == Filling::Empty;
                if outer.filling == Filling::Empty && outer.shade_in(palette).is_none() {
                    if is_blank { &mut by_blanks } else { &mut by_marks }.push(outer.colour);
                }
            }
        }
        let count = |colours: &[Rgb], colour| {
            colours.iter().filter(|&&it| apart(it, colour) < OTHER_COLOUR).count()
        };
        let is_cover =
            |&&colour: &&Rgb| count(&by_marks, colour) >= 3 && count(&by_blanks, colour) == 0;
        by_marks.iter().find(is_cover).map(|&colour| Shade {
            colour,
            seams: i32::MIN,
            marks: 0,
            digits: 0,
        })
    }

    /// For a board without lines: takes in each next row or column that has the board's colours.
    /// The ground of digits may also be the page's, so it alone proves nothing.
    async fn spread(&mut self) {
        let (palette, within) = (self.palette(), self.lattice.within(self.picture));
        self.is_seamless = palette.iter().any(Shade::is_seamless);
        self.runs_on = [false; 4];
        let mut has_grown = self.is_seamless && palette.iter().any(Shade::is_ground);
        while std::mem::take(&mut has_grown) {
            for (axis, step) in SIDEWAYS {
                let side = self.block[axis].clone();
                let next = if step < 0 { side.start - 1 } else { side.end };
                let (mut known, mut covered, mut is_telling) = (0, 0, false);
                for cell in self.block[1 - axis].clone().map(|at| slot(axis, next, at)) {
                    let face = self.face(cell);
                    let Some(shade) = face.shade_in(&palette).map(|at| &palette[at]) else {
                        continue;
                    };
                    known += 1;
                    covered += usize::from(shade.is_cover());
                    is_telling = is_telling
                        || self.score(cell) == 2
                        || (face.filling == Filling::Marked && self.holds_digit(cell));
                }
                let length = self.block[1 - axis].len();
                let belongs = 4 * known >= 3 * length && (is_telling || covered > 0);
                self.runs_on[axis + 2 * usize::from(step > 0)] = 3 * covered >= length;
                if belongs && within[axis].contains(&next) {
                    self.block[axis] = side.start.min(next)..side.end.max(next + 1);
                    has_grown = true;
                }
            }
            pause().await;
        }
    }
}

impl Shade {
    fn is_ground(&self) -> bool {
        2 * self.digits > self.marks
    }

    fn is_cover(&self) -> bool {
        self.is_seamless() && !self.is_ground()
    }

    fn is_seamless(&self) -> bool {
        self.seams < -1
    }
}

impl Interior {
    fn shade_in(&self, palette: &[Shade]) -> Option<usize> {
        palette.iter().position(|shade| apart(shade.colour, self.colour) < OTHER_COLOUR)
    }
}
