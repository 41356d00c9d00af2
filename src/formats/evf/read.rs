use super::{CONVERTED, END, FAIR, IDLE, VERSION, map_place};
use crate::formats::bytes::{Bytes, Cause};
use crate::formats::event::{MOUSE_ACTIONS, MouseAction, MouseEvent, Pixel};
use crate::formats::mines;
use crate::formats::mode::ReplayMode;
use crate::formats::playback::{EventPlayer, Setup};
use crate::formats::start::StartTime;
use crate::rules::{Button, Record};

/// There is no magic number: only a version, and result bits that are never set.
pub fn fits(bytes: &[u8]) -> bool {
    matches!(*bytes, [0..=VERSION, result, ..] if result & 0x07 == 0)
}

pub fn read(bytes: &[u8]) -> Result<Record, Cause> {
    let mut bytes = Bytes::new(bytes, "header");
    let [version, result] = bytes.array()?;
    if version > VERSION {
        return Err(format!("it is not an EVF file of version 0 to 4: it starts with {version}"));
    }
    // Programs disagree on the bit for question marks, and none that writes EVF records them.
    let _settings = bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?;
    let spec = mines::spec(width, height, bytes.u16()?)?;
    let (cell_pixels, mode) = (Some(bytes.u8()?), ReplayMode::numbered(bytes.u16()?)?);
    let started_at_us = match version {
        VERSION => read_details(&mut bytes, result & CONVERTED != 0)?,
        _ => read_old_details(&mut bytes, version)?,
    };

    bytes.enter("mines");
    let area = spec.size().area();
    let map = bytes.take(area.div_ceil(8))?;
    let mined = (0..area).map(map_place).map(|(byte, bit)| map[byte] & bit != 0).collect();
    let start = StartTime::unix(started_at_us / 1000);
    let setup = Setup { cell_pixels, mode, start, ..Setup::default() };
    let playback = EventPlayer::new(mines::from_map(spec, mined)?, setup)?;

    bytes.enter("events");
    let mut mouse = Mouse { playback, down: Vec::new() };
    let checksum_length = match version {
        VERSION => read_events(&mut bytes, &mut mouse)?,
        _ => read_old_events(&mut bytes, &mut mouse)?,
    };
    bytes.section(checksum_length, "checksum")?;
    // A game that is not fair had an aid, or a board chosen by its 3BV. No unfinished game is fair.
    let was_helped = result & FAIR == 0 && mouse.playback.is_over();
    let record = mouse.playback.finish();
    Ok(Record { aided: record.aided || was_helped, ..record })
}

/// Passes over the rest of the header, and gives the start of the game.
fn read_details(bytes: &mut Bytes, converted: bool) -> Result<u64, Cause> {
    let _bbbv_time_and_country = bytes.take(8)?;
    let started_at_us = u64::from_be_bytes(bytes.array()?);
    let _ended_at = bytes.take(8)?;
    skip_texts(bytes, if converted { 6 } else { 4 })?;
    let device_length = bytes.u16()?;
    bytes.take(device_length.into())?;
    Ok(started_at_us)
}

fn read_old_details(bytes: &mut Bytes, version: u8) -> Result<u64, Cause> {
    let _bbbv_and_time = bytes.take(5)?;
    skip_texts(bytes, 4)?;
    let started_at_us = String::from_utf8_lossy(bytes.until(&[0])?).parse().unwrap_or_default();
    skip_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(started_at_us)
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), Cause> {
    (0..count).try_for_each(|_| bytes.until(&[0]).map(drop))
}

/// Gives the length of the checksum that follows.
fn read_events(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<usize, Cause> {
    let metric_names = bytes.u16()?;
    skip_texts(bytes, metric_names)?;
    let (mut at_ms, mut at) = (0, Pixel::default());
    loop {
        let code = bytes.u8()?;
        at_ms += match code {
            END => return bytes.u16().map(usize::from),
            IDLE => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match code {
            // A pause, or the game's state, which the playback works out for itself.
            IDLE | 81..=83 | 99 => {}
            100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.take(2)?, bytes.until(&[0])?),
            _ => {
                at = at.moved(bytes.i16()?, bytes.i16()?);
                mouse.feed(code, at_ms, at)?;
            }
        }
    }
}

fn read_old_events(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<usize, Cause> {
    loop {
        match bytes.u8()? {
            END => return Ok(32),
            255 => return Ok(0),
            code => {
                mouse.feed(code, bytes.u24()?.into(), Pixel::new(bytes.u16()?, bytes.u16()?))?
            }
        }
    }
}

/// Code 9 is "the other button goes down", and 10 to 12 are "this button changes", so the reader
/// keeps track of which buttons are down.
struct Mouse {
    playback: EventPlayer,
    down: Vec<Button>,
}

impl Mouse {
    fn feed(&mut self, code: u8, at_ms: i64, at: Pixel) -> Result<(), Cause> {
        let mut event = MouseEvent { at_ms, action: MouseAction::Point, at };
        match code {
            1..=7 => event.action = MOUSE_ACTIONS[usize::from(code - 1)].0,
            8 => self.playback.flag(at_ms, at),
            9 if self.down.contains(&Button::Right) => {
                event.action = MouseAction::Press(Button::Left)
            }
            9 => {
                self.act(MouseEvent { action: MouseAction::Press(Button::Left), ..event });
                event.action = MouseAction::Press(Button::Right);
            }
            10..=12 => {
                let button = [Button::Left, Button::Right, Button::Middle][usize::from(code - 10)];
                let is_down = self.down.contains(&button);
                event.action =
                    if is_down { MouseAction::Release(button) } else { MouseAction::Press(button) };
            }
            _ => return Err(format!("it holds an event of the unknown kind {code}")),
        }
        self.act(event);
        Ok(())
    }

    fn act(&mut self, event: MouseEvent) {
        match event.action {
            MouseAction::Press(button) if !self.down.contains(&button) => self.down.push(button),
            MouseAction::Release(button) => self.down.retain(|&other| other != button),
            _ => {}
        }
        self.playback.feed(event);
    }
}
