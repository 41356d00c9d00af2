//! RMV, Viennasweeper's replays, versions 1 and 2.

use super::bytes::{Bytes, Cause};
use super::event::{CELL_PIXELS, MOUSE_ACTIONS, MouseAction, MouseEvent, Pixel};
use super::mines;
use super::mode::ReplayMode;
use super::playback::{EventPlayer, Setup};
use super::start::StartTime;
use crate::rules::{Cell, Record};

pub const MAGIC: &[u8] = b"*rmv";

/// Version 1 counts pixels from the corner of the window.
const OLD_BOARD_CORNER: Pixel = Pixel { x: 12, y: 56 };

pub fn read(bytes: &[u8]) -> Result<Record, Cause> {
    let mut bytes = Bytes::new(bytes, "header");
    if bytes.take(MAGIC.len())? != MAGIC {
        return Err("it is not an RMV file: it does not start with `*rmv`".into());
    }
    let is_old = match bytes.u16()? {
        1 => true,
        2 => false,
        version => return Err(format!("it is RMV version {version}; only 1 and 2 can be read")),
    };
    // Real files give a wrong size, so it is not checked.
    let _program_and_size = bytes.take(if is_old { 4 } else { 6 })?;
    let mut length = |present: bool| if present { bytes.u16().map(usize::from) } else { Ok(0) };
    let texts = length(is_old)? + length(true)? + length(true)?;
    let (board, flags, properties) = (length(true)?, length(true)?, length(true)?);
    let extensions = length(!is_old)?;
    let (events, checksum) = (bytes.u32()? as usize, usize::from(bytes.u16()?));

    bytes.take(texts)?;
    let mut board = bytes.section(board, "mines")?;
    let mut flags = bytes.section(flags, "flags")?;
    let mut properties = bytes.section(properties, "properties")?;
    bytes.section(extensions, "extensions")?;
    let events = bytes.section(events, "events")?;
    bytes.section(checksum, "checksum")?;

    let (started_at, layout) = (board.u32()?, mines::read_board(&mut board, 0)?);
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let cell_pixels = if is_old { CELL_PIXELS } else { properties.array::<3>()?[2] };
    let setup = Setup {
        cell_pixels: Some(cell_pixels),
        mode: ReplayMode::numbered(mode.into())?,
        question_marks: question_marks != 0,
        start: StartTime::unix(u64::from(started_at) * 1000),
        ..Setup::default()
    };
    let mut playback = EventPlayer::new(layout, setup)?;

    let count = if flags.rest().is_empty() { 0 } else { flags.u16()? };
    for &[col, row] in flags.pairs(count)? {
        playback.flag(0, Pixel::centre(Cell::new(row, col), cell_pixels));
    }
    read_events(events, is_old, &mut playback)?;
    Ok(playback.finish())
}

fn read_events(mut bytes: Bytes, is_old: bool, playback: &mut EventPlayer) -> Result<(), Cause> {
    let mut last = MouseEvent { at_ms: 0, action: MouseAction::Point, at: Pixel::default() };
    loop {
        match bytes.u8()? {
            0 if is_old => _ = bytes.take(4)?,
            code @ 1..=7 => {
                let (at_ms, _held) = (bytes.u24()?.into(), bytes.u8()?);
                let corner = if is_old { OLD_BOARD_CORNER } else { Pixel::default() };
                let at = Pixel::new(bytes.i16()?, bytes.i16()?).moved(-corner.x, -corner.y);
                last = MouseEvent { at_ms, action: MOUSE_ACTIONS[usize::from(code - 1)].0, at };
                playback.feed(last);
            }
            28 if !is_old => {
                let [delay, nibbles] = bytes.array()?;
                let at = last.at.moved(nibbles as i8 >> 4, (nibbles << 4) as i8 >> 4);
                last = MouseEvent {
                    at_ms: last.at_ms + i64::from(delay),
                    action: MouseAction::Point,
                    at,
                };
                playback.feed(last);
            }
            // What a cell shows, which the playback works out for itself.
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            15..=17 => return bytes.u24().map(|at_ms| playback.wait_until(at_ms.into())),
            code => return Err(format!("it holds an event of the unknown kind {code}")),
        }
    }
}
