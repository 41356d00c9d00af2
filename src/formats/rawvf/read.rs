use super::named_actions;
use crate::formats::bytes::Cause;
use crate::formats::event::{MouseAction, MouseEvent, Pixel};
use crate::formats::mines;
use crate::formats::mode::{ReplayMode, unknown_rule};
use crate::formats::playback::{EventPlayer, Setup};
use crate::formats::start::StartTime;
use crate::rules::{Record, Spec};
use crate::text_file::{FileError, excerpt, text_of};

const AIDS: [&str; 5] = ["superflag", "autoflag", "lawnmower", "elmartechnique", "nonomouse"];
const ENDINGS: [&str; 6] = ["won", "boom", "blast", "lost", "defeat", "nonstandard"];

pub fn fits(text: &str) -> bool {
    let starts = |line: &str, key: &str| {
        line.trim().get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key))
    };
    text.lines()
        .any(|line| ["board:", "width:", "rawvf_version:"].iter().any(|key| starts(line, key)))
}

pub fn read(name: &str, bytes: &[u8]) -> Result<Record, FileError> {
    let text = text_of(bytes);
    let mut number = None;
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty()).map(|(at, line)| {
        number = Some(at);
        line
    });
    read_lines(lines).map_err(|cause| FileError::new(name, number, cause))
}

fn read_lines<'a>(mut lines: impl Iterator<Item = &'a str>) -> Result<Record, Cause> {
    let mut header = RawvfHeader::default();
    loop {
        match lines.next().map(key_and_value) {
            None => return Err("it is not a whole RAWVF file: it has no `Board:` line".into()),
            Some(Some((key, _))) if key == "board" => break,
            Some(Some((key, value))) => header.set(&key, value)?,
            Some(None) => {}
        }
    }
    header.setup.mode.rules = header.exact_mode.unwrap_or(header.setup.mode).rules;
    let spec = header.spec()?;
    let layout = mines::from_map(spec, read_rows(&mut lines, spec)?)?;
    let mut playback = EventPlayer::new(layout, header.setup)?;

    let (mut at, mut says_it_ended) = (Pixel::default(), false);
    for line in lines {
        match key_and_value(line) {
            Some((key, _)) if key == "description" => break,
            Some((key, _)) if key == "board" => return Err(unknown_rule("mines that move")),
            _ => {}
        }
        says_it_ended |= line.split_whitespace().take(2).any(|word| ENDINGS.contains(&word));
        if let Some(event) = parse_event(line, at)? {
            at = event.at;
            playback.feed(event);
        }
    }
    if header.is_finished && !playback.is_over() && !says_it_ended {
        return Err("the file is cut short: its events stop before the game's end".into());
    }
    Ok(playback.finish())
}

/// The key is in lower case.
fn key_and_value(line: &str) -> Option<(String, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()))
}

#[derive(Default)]
struct RawvfHeader {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    setup: Setup,
    /// From a key that only this game writes, where `Mode` has no name for the rule.
    exact_mode: Option<ReplayMode>,
    is_finished: bool,
}

impl RawvfHeader {
    fn set(&mut self, key: &str, value: &str) -> Result<(), Cause> {
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        let wrong = |expected| format!("the {key} must be {expected}, not {:?}", excerpt(value));
        let number = || value.parse().map(Some).map_err(|_| wrong("a whole number"));
        match key {
            _ if value.is_empty() => {}
            "width" => self.width = number()?,
            "height" => self.height = number()?,
            "mines" => self.mines = number()?,
            "squaresize" => {
                self.setup.cell_pixels = Some(value.parse().map_err(|_| wrong("1 to 255"))?)
            }
            "marks" | "questionmarks" => self.setup.question_marks = is("on"),
            "superclick" => self.setup.click_chords = is("on"),
            "mode" => self.setup.mode = ReplayMode::named(value),
            "evf_mode" => {
                let number = value.parse().map_err(|_| wrong("a whole number"))?;
                self.exact_mode = Some(ReplayMode::numbered(number)?);
            }
            "status" => self.is_finished = is("won") || is("lost"),
            "timestamp" => self.setup.start = StartTime::parse(value).unwrap_or_default(),
            "lives" if value.parse().is_ok_and(|lives: u32| lives > 1) => {
                return Err(unknown_rule("several lives"));
            }
            _ if AIDS.contains(&key) && is("on") => {
                return Err(unknown_rule(&format!("the aid `{key}`")));
            }
            _ => {}
        }
        Ok(())
    }

    fn spec(&self) -> Result<Spec, Cause> {
        let (Some(width), Some(height), Some(mines)) = (self.width, self.height, self.mines) else {
            return Err("`Width`, `Height` and `Mines` must all come before the board".into());
        };
        Spec::of_replay(width, height, mines).map_err(|error| error.to_string())
    }
}

fn read_rows<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    spec: Spec,
) -> Result<Vec<bool>, Cause> {
    let (width, height) = (spec.size().width, spec.size().height);
    let mut mined = Vec::new();
    for number in 1..=height {
        let row = lines.next().ok_or("the file is cut short in its board")?;
        let is_cell = |symbol: u8| matches!(symbol, b'*' | b'0'..=b'8');
        if row.len() != usize::from(width) || !row.bytes().all(is_cell) {
            let found = excerpt(row);
            return Err(format!("row {number} must be {width} of `*` and `0`, not {found:?}"));
        }
        mined.extend(row.bytes().map(|symbol| symbol == b'*'));
    }
    Ok(mined)
}

/// `None` for any line but a mouse event. Writers disagree on the column and row, so only the
/// pixels count.
fn parse_event(line: &str, pointer: Pixel) -> Result<Option<MouseEvent>, Cause> {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '(').filter(|w| !w.is_empty());
    let (Some(at_ms), Some(kind)) = (words.next().and_then(parse_time), words.next()) else {
        return Ok(None);
    };
    let Some((action, _)) = named_actions().find(|(_, name)| *name == kind) else {
        return Ok(None);
    };
    let at = parse_pixel(line).or((action == MouseAction::ToggleMarks).then_some(pointer));
    let at = at.ok_or_else(|| format!("the event {:?} has no position `(X Y)`", excerpt(line)))?;
    Ok(Some(MouseEvent { at_ms, action, at }))
}

fn parse_pixel(line: &str) -> Option<Pixel> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let mut numbers = inside.split_whitespace().map(|word| word.parse::<i32>().ok());
    Some(Pixel::new(numbers.next()??, numbers.next()??))
}

/// Seconds as decimal text, since a float would round the milliseconds.
fn parse_time(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (seconds, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let millis = digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    Some(sign * (i64::from(seconds.parse::<u32>().ok()?) * 1000 + i64::from(millis)))
}
