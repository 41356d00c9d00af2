//! AVF, Minesweeper Arbiter's replays. The format is unpublished, so its parts are found by scanning.

use super::bytes::{Bytes, Cause};
use super::event::{MouseAction, MouseEvent, Pixel};
use super::mines;
use super::playback::{EventPlayer, Setup};
use super::start::StartTime;
use crate::rules::{Button, Cell, Layout, Record};

const FREESWEEPER: u8 = 0;
const QUESTION_MARKS_ON: u8 = 17;
const CHECKSUM_LENGTH: usize = 17;

pub fn fits(bytes: &[u8]) -> bool {
    let mut bytes = Bytes::new(bytes, "header");
    read_layout(&mut bytes).is_ok() && summary_start(bytes.rest()).is_some()
}

pub fn read(file: &[u8]) -> Result<Record, Cause> {
    let mut bytes = Bytes::new(file, "header");
    let layout = read_layout(&mut bytes)?;

    bytes.enter("summary");
    let opaque = bytes.take(summary_start(bytes.rest()).ok_or_else(|| bytes.cut_short())?)?;
    let setup = Setup {
        question_marks: matches!(opaque, [.., QUESTION_MARKS_ON, _]),
        start: start_time(bytes.until(b"]")?).unwrap_or_default(),
        ..Setup::default()
    };

    bytes.enter("events");
    let first = bytes.rest().windows(3).position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(first.ok_or_else(|| bytes.cut_short())?)?;
    let records = bytes.rest().as_chunks::<8>().0;
    let count = records.iter().position(|record| matches!(record, [_, _, 0, _, _, _, 0, _]));
    let records = &records[..count.ok_or_else(|| bytes.cut_short())?];
    bytes.take(8 * records.len())?;

    bytes.enter("checksum");
    bytes.until(b"cs=")?;
    let thousandths = bytes.take(if file[0] == FREESWEEPER { records.len() } else { 0 })?;
    bytes.take(CHECKSUM_LENGTH)?;

    let mut playback = EventPlayer::new(layout, setup)?;
    for (index, &record) in records.iter().enumerate() {
        playback.feed(event(record, thousandths.get(index).map_or(0, |byte| byte & 0x0f))?);
    }
    Ok(playback.finish())
}

fn read_layout(bytes: &mut Bytes) -> Result<Layout, Cause> {
    let [_version, _, _, _, _, level] = bytes.array()?;
    let spec = match level {
        3 => mines::spec(8, 8, 10),
        4 => mines::spec(16, 16, 40),
        5 => mines::spec(30, 16, 99),
        6 => {
            let [Some(width), Some(height)] = bytes.array()?.map(|last| last.checked_add(1)) else {
                return Err("a side of its board is 256 cells, and the limit is 255".into());
            };
            mines::spec(width, height, bytes.u16()?)
        }
        _ => Err(format!("it is not an AVF file: its level is {level}, not 3 to 6")),
    }?;
    mines::read_list(bytes, spec, |[row, col]| Cell::new(row.wrapping_sub(1), col.wrapping_sub(1)))
}

/// The summary starts as `[2|` does. A `[` alone is no sign, since the bytes before it may hold one.
fn summary_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

fn start_time(summary: &[u8]) -> Option<StartTime> {
    StartTime::parse(String::from_utf8_lossy(summary).split('|').find(|it| it.contains(':'))?)
}

fn event(record: [u8; 8], thousandths: u8) -> Result<MouseEvent, Cause> {
    let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = record;
    let action = match kind {
        1 => MouseAction::Point,
        3 => MouseAction::Press(Button::Left),
        11 => MouseAction::Press(Button::ShiftLeft),
        5 | 21 => MouseAction::Release(Button::Left),
        9 => MouseAction::Press(Button::Right),
        17 | 145 => MouseAction::Release(Button::Right),
        33 => MouseAction::Press(Button::Middle),
        65 | 193 => MouseAction::Release(Button::Middle),
        _ => return Err(format!("it holds an event of the unknown kind {kind}")),
    };
    let word = |high, low| u16::from_be_bytes([high, low]);
    let seconds = i64::from(word(seconds_high, seconds_low));
    let at_ms = seconds * 1000 + i64::from(hundredths) * 10 + i64::from(thousandths);
    Ok(MouseEvent { at_ms, action, at: Pixel::new(word(x_high, x_low), word(y_high, y_low)) })
}
