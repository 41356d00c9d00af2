//! Version 0.96 and older: a board, plain samples, and a trailer that is found from the end.

use super::Sample;
use crate::formats::bytes::{Bytes, Cause};
use crate::formats::event::Pixel;
use crate::formats::mines;
use crate::formats::playback::{EventPlayer, Setup};

pub fn read(file: &[u8]) -> Result<(EventPlayer, Vec<Sample>), Cause> {
    let mut bytes = Bytes::new(file, "header");
    if !matches!(file, [8, 8, ..] | [16 | 30, 16, ..] | [] | [_]) {
        return Err("it is not an MVF file: it starts with no known version or board".into());
    }
    let layout = mines::read_board(&mut bytes, 0)?;
    let setup = Setup { question_marks: bytes.u8()? != 0, ..Setup::default() };

    bytes.enter("samples");
    let length =
        bytes.rest().len().checked_sub(trailer_length(file).ok_or_else(|| bytes.cut_short())?);
    let packed = bytes.take(length.ok_or_else(|| bytes.cut_short())?)?;
    let stated_ms = millis(bytes.array()?);
    let mut samples: Vec<Sample> = Vec::new();
    // The samples have no count, and stray bytes may follow them.
    for sample in packed.as_chunks().0.iter().map(|&sample| unpack(sample)) {
        if sample.at_ms > stated_ms || samples.last().is_some_and(|last| last.at_ms > sample.at_ms)
        {
            break;
        }
        samples.push(sample);
    }
    let last = *samples.last().ok_or_else(|| bytes.cut_short())?;
    samples.push(Sample { down: [false; 3], ..last });
    Ok((EventPlayer::new(layout, setup)?, samples))
}

/// `None` if the file ends as no version does.
fn trailer_length(file: &[u8]) -> Option<usize> {
    match file.last_chunk::<22>()? {
        // From 0.8: the time, a name, and a checksum between two zeros.
        [first, .., last] if !first.is_ascii_digit() && !last.is_ascii_digit() => {
            (*first == 0 && *last == 0).then_some(125)
        }
        // 0.76: the time, a padded name and ten digits.
        end if end[9..12] == *b"   " => Some(113),
        _ => Some(13),
    }
}

fn millis([high, low, hundredths]: [u8; 3]) -> i64 {
    i64::from(u16::from_be_bytes([high, low])) * 1000 + i64::from(hundredths) * 10
}

fn unpack([high, low, hundredths, buttons, x_high, x_low, y_high, y_low]: [u8; 8]) -> Sample {
    Sample {
        at_ms: millis([high, low, hundredths]),
        at: Pixel::new(u16::from_be_bytes([x_high, x_low]), u16::from_be_bytes([y_high, y_low])),
        down: [1, 4, 2].map(|bit| buttons & bit != 0),
    }
}
