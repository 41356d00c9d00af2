//! A board and its first click as a short text. `docs/formats.md` gives the format, which every
//! later release must go on reading.

mod symbols;
#[cfg(test)]
mod tests;

use symbols::{BitReader, BitWriter};

use crate::rules::{Cell, Guesses, Layout, Rules, Spec, Win};

const VERSION: u32 = 3;
const WINS: [Win; 3] = [Win::Reveal, Win::Flags, Win::Either];
const GUESSES: [Guesses; 4] = [Guesses::Luck, Guesses::Fair, Guesses::Strict, Guesses::Forgiving];

/// What a code gives a friend.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub layout: Layout,
    pub start: Cell,
    /// A code keeps only those that [`Self::rules_over`] takes.
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no game code here")]
    Missing,
    #[error("a game code never has the character {0:?}")]
    Character(char),
    #[error("the game code is mistyped or incomplete")]
    Mistyped,
    #[error("the game code is from a newer version of the game")]
    Newer,
}

impl Shared {
    /// The code's rules where they shape play, and the player's own for the rest.
    pub fn rules_over(&self, base: Rules) -> Rules {
        let Rules { no_guess, win, open_neighbours, no_enclosed_mines, guesses, .. } = self.rules;
        Rules { no_guess, win, open_neighbours, no_enclosed_mines, guesses, ..base }
    }
}

pub fn encode(shared: &Shared) -> String {
    let Shared { layout, start, rules } = shared;
    let (spec, size) = (layout.spec(), layout.size());
    let mut code = BitWriter::default();
    code.number(VERSION, 5);
    code.number(size.width.into(), 8);
    code.number(size.height.into(), 8);
    code.number(spec.mines(), index_bits(size.area()));
    code.number(size.index(*start) as u32, index_bits(size.area()));
    code.number(WINS.iter().take_while(|&&win| win != rules.win).count() as u32, 2);
    for switch in [rules.no_guess, rules.open_neighbours, rules.no_enclosed_mines] {
        code.bit(switch);
    }
    code.number(GUESSES.iter().take_while(|&&rule| rule != rules.guesses).count() as u32, 2);
    let listing = Listing::of(spec);
    let mut gap = 0;
    for cell in size.cells() {
        if layout.is_mine(cell) == listing.of_mines {
            code.gap(std::mem::take(&mut gap), listing.low_bits);
        } else {
            gap += 1;
        }
    }
    code.finish()
}

/// Reads a code, or a link that holds one, in either case and with any white space.
pub fn decode(text: &str) -> Result<Shared, CodeError> {
    let text: String = text.split_whitespace().map(str::to_ascii_lowercase).collect();
    let code = code_within(&text).filter(|code| !code.is_empty()).ok_or(CodeError::Missing)?;
    let mut reader = BitReader::new(code)?;
    let version = reader.number(5).ok_or(CodeError::Mistyped)?;
    if version > VERSION {
        return Err(CodeError::Newer);
    }
    read(&mut reader, version).filter(|_| reader.is_at_end()).ok_or(CodeError::Mistyped)
}

fn code_within(text: &str) -> Option<&str> {
    match text.split_once('?') {
        Some((_, query)) => query.split(['&', '#']).find_map(|pair| pair.strip_prefix("code=")),
        None => Some(text),
    }
}

fn read(code: &mut BitReader, version: u32) -> Option<Shared> {
    let (width, height) = (code.number(8)?, code.number(8)?);
    let area = (width * height) as usize;
    let spec = Spec::new(width, height, code.number(index_bits(area))?).ok()?;
    let start = spec.size().cells().nth(code.number(index_bits(area))? as usize)?;
    let rules = Rules {
        win: *WINS.get(code.number(2)? as usize)?,
        no_guess: code.bit()?,
        open_neighbours: code.bit()?,
        no_enclosed_mines: code.bit()?,
        guesses: match version {
            1 => Guesses::Luck,
            2 => GUESSES[1 + code.number(1)? as usize],
            VERSION => GUESSES[code.number(2)? as usize],
            _ => return None,
        },
        ..Rules::default()
    };
    let listing = Listing::of(spec);
    let mut mined = vec![!listing.of_mines; area];
    let mut cells = mined.iter_mut();
    for _ in 0..listing.count {
        *cells.nth(code.gap(listing.low_bits)? as usize)? = listing.of_mines;
    }
    Some(Shared { layout: Layout::new(width, height, mined).ok()?, start, rules })
}

/// Enough for any number below `area`.
fn index_bits(area: usize) -> u32 {
    area.next_power_of_two().ilog2()
}

/// A layout is written as the gaps between the cells of its rarer kind.
struct Listing {
    of_mines: bool,
    count: u32,
    /// The Rice parameter that suits the mean gap.
    low_bits: u32,
}

impl Listing {
    fn of(spec: Spec) -> Self {
        let (mines, safe) = (spec.mines(), spec.safe_cells());
        let count = mines.min(safe);
        Self { of_mines: mines <= safe, count, low_bits: (mines.max(safe) / count.max(1)).ilog2() }
    }
}
