//! Versions 0.97, 2006 and 2007: a header, then samples whose bits are shuffled by a key.

use super::Sample;
use crate::formats::bytes::{Bytes, Cause};
use crate::formats::event::Pixel;
use crate::formats::mines;
use crate::formats::mode::{self, ReplayMode};
use crate::formats::playback::{EventPlayer, Setup};
use crate::formats::start::StartTime;

/// The last digit of the years in the program's banner.
const YEAR_DIGIT: usize = 27;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    V097,
    /// And 2007, which is alike.
    V2006,
}

impl Version {
    fn sample_bytes(self) -> usize {
        if self == Self::V097 { 5 } else { 6 }
    }
}

pub fn read(file: &[u8]) -> Result<(EventPlayer, Vec<Sample>), Cause> {
    let mut bytes = Bytes::new(file, "header");
    let year_digit = *file.get(YEAR_DIGIT).ok_or_else(|| bytes.cut_short())?;
    let (version, header_at, always_known) = match (file[0], year_digit) {
        // Two modified programs, of which the second lets the player see the board first.
        (0, _) => (Version::V097, 7, false),
        (_, b'8') => (Version::V097, 74, true),
        (_, b'5') => (Version::V097, 74, false),
        (_, b'6' | b'7') => (Version::V2006, 71, false),
        _ => return Err("it is from an unknown version of Minesweeper Clone".into()),
    };
    bytes.take(header_at)?;
    let ([month, day], year) = (bytes.array()?.map(u16::from), bytes.u16()?);
    // Version 2007 writes a day of 0 at times, and its month is still worth having.
    let day = day.max(1);
    let [hour, minute, second] = bytes.array()?.map(u16::from);
    let mode = match bytes.array()? {
        [_level, 4] => mode::CHEAT,
        [_level, mode] if mode == 3 || always_known => mode::KNOWN_BOARD,
        [_level, 1] => mode::CLASSIC,
        _ => mode::UNKNOWN,
    };
    let _time_and_figures = bytes.take(if version == Version::V097 { 13 } else { 3 })?;
    let setup = Setup {
        mode: ReplayMode::numbered(mode)?,
        question_marks: bytes.u8()? != 0,
        start: StartTime::local([year, month, day, hour, minute, second]).unwrap_or_default(),
        ..Setup::default()
    };

    let layout = mines::read_board(&mut bytes, 1)?;

    bytes.enter("samples");
    let name_length = bytes.u8()?;
    bytes.take(name_length.into())?;
    let (order, size) = (bit_order(bytes.u16()?, version), version.sample_bytes());
    let count = bytes.u24()? as usize;
    let packed = bytes.take(count * size)?.chunks(size);
    let samples = packed.map(|sample| unpack(sample, &order, version)).collect();
    Ok((EventPlayer::new(layout, setup)?, samples))
}

/// Where each plain bit is stored: the order that sorts the digits of some numbers made from `key`.
fn bit_order(key: u16, version: Version) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |number: &f64| {
        format!("{:08}", (number.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8)
    };
    let digits: Vec<u8> = numbers[..version.sample_bytes()].iter().flat_map(eight_digits).collect();
    let mut order = Vec::from_iter(0..digits.len());
    order.sort_by_key(|&place| digits[place]);
    order
}

fn unpack(sample: &[u8], order: &[usize], version: Version) -> Sample {
    let field = |first: usize, bits: usize| {
        let places = order[first..first + bits].iter().rev();
        places.fold(0, |value, place| value << 1 | i32::from(sample[place / 8] >> (place % 8) & 1))
    };
    let (at_ms, x, y) = match version {
        Version::V097 => (field(28, 10) * 1000 + field(21, 7) * 10, field(12, 9), field(3, 9)),
        Version::V2006 => (field(25, 22), field(14, 11) - 32, field(3, 11) - 32),
    };
    Sample {
        at_ms: at_ms.into(),
        at: Pixel::new(x, y),
        down: [2, 0, 1].map(|bit| field(bit, 1) == 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_of_real_files_are_unscrambled() {
        for (version, key, bytes, at_ms, x, y) in [
            (Version::V097, 60590, &b"\x7e\x14\x98\x98\xbe"[..], 11140, 247, 249),
            (Version::V2006, 48385, b"\x5c\x9e\x2a\x08\x90\x90", 45646, 362, 246),
        ] {
            let expected = Sample { at_ms, at: Pixel::new(x, y), down: [false; 3] };
            assert_eq!(unpack(bytes, &bit_order(key, version), version), expected);
        }
    }
}
