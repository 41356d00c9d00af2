//! `minesweeper scan`: the position in a screenshot.

use std::io::{self, BufRead, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Failure, note};
use crate::formats::Diagram;
use crate::messages::{Phrase, say};
use crate::rules::{Cell, Look};
use crate::screenshot::{self, PICTURE_MEGABYTES, PictureError, Reading, Screenshot, Side};
use crate::solver::finish;
use crate::text_file::{self, Fault, FileError, Input};

#[derive(Debug, Args)]
pub struct ScanArgs {
    /// Screenshots of any Minesweeper (PNG, JPEG, WebP, BMP); `-` is standard input
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    /// Print a line of JSON for each picture, even one with unsure cells
    #[arg(long)]
    json: bool,
    /// How many mines the whole board has, flagged or not
    #[arg(long, value_name = "N", conflicts_with = "json")]
    mines: Option<u32>,
    /// The board ends where the picture does: nothing is cut off
    #[arg(long)]
    whole: bool,
    /// Say what a cell is: 0 to 8, H or F. An unsure cell answers for those like it
    #[arg(long, value_name = "ROW,COL=VALUE")]
    cell: Vec<String>,
}

#[derive(Serialize)]
struct ScanRecord {
    file: String,
    rows: Vec<String>,
    unsure: Vec<[u16; 2]>,
    questions: Vec<Vec<[u16; 2]>>,
    cut_off: Vec<&'static str>,
    offered_mines: Option<u32>,
    bounds: [i32; 4],
}

/// A picture that cannot be read does not stop the others.
pub fn run(args: &ScanArgs) -> Result<(), Failure> {
    let (mut output, mut gap, mut failures) = (io::stdout().lock(), "", Vec::new());
    for path in &args.pictures {
        match scan(path, args) {
            Ok(text) => {
                write!(output, "{gap}{text}")?;
                gap = if args.json { "" } else { "\n" };
            }
            Err(failure) => failures.push(failure),
        }
    }
    super::output::fail_with_all(failures)
}

/// For a command that reads positions: a picture as the text of its position, and any other input
/// as it is.
pub fn as_text<'a>(
    name: &str,
    mut input: impl BufRead + 'a,
) -> Result<Box<dyn BufRead + 'a>, FileError> {
    if !input.fill_buf().is_ok_and(screenshot::is_picture) {
        return Ok(Box::new(input));
    }
    let (mut bytes, limit) = (Vec::new(), PICTURE_MEGABYTES << 20);
    let length = input.take(limit as u64 + 1).read_to_end(&mut bytes);
    if length.map_err(|error| FileError::of(name, text_file::describe(&error)))? > limit {
        return Err(FileError::of(name, Fault::TooLarge { megabytes: PICTURE_MEGABYTES }));
    }
    Ok(Box::new(Cursor::new(sure_position(name, &read(name, &bytes)?.1, None)?.to_string())))
}

fn scan(path: &Path, args: &ScanArgs) -> Result<String, Failure> {
    let input = Input::open(path, PICTURE_MEGABYTES)?;
    let name = input.name.clone();
    if !screenshot::is_picture(&input.start) {
        return Err(refusal(&name, PictureError::UnknownKind).into());
    }
    let mut reading = read(&name, &input.read_all()?)?.1;
    if args.whole {
        reading.cut_off.clear();
    }
    for text in &args.cell {
        answer(&mut reading, text).map_err(|cause| format!("--cell {text}: {cause}"))?;
    }
    if args.json {
        return Ok(serde_json::to_string(&ScanRecord::of(path, &reading))? + "\n");
    }
    Ok(sure_position(&name, &reading, args.mines)?.to_string())
}

pub fn read(name: &str, bytes: &[u8]) -> Result<(Screenshot, Reading), FileError> {
    let picture = screenshot::decode(bytes).map_err(|error| refusal(name, error))?;
    let reading = finish(screenshot::read(&picture)).map_err(|error| refusal(name, error))?;
    Ok((picture, reading))
}

fn refusal(name: &str, cause: impl Into<Phrase>) -> FileError {
    FileError::new(name, None, cause.into())
}

fn answer(reading: &mut Reading, text: &str) -> Result<(), Failure> {
    let (cell, value) = text.split_once('=').unwrap_or((text, ""));
    let look = match value.trim().to_ascii_uppercase().as_bytes() {
        b"H" => Look::Hidden,
        b"F" => Look::Flag,
        [digit @ b'0'..=b'8'] => Look::Number(digit - b'0'),
        _ => return Err("expected a cell, `=` and 0 to 8, H or F, such as 3,4=H".into()),
    };
    reading.answer(reading.cells.size().parse_cell(cell)?, look);
    Ok(())
}

fn sure_position(name: &str, reading: &Reading, mines: Option<u32>) -> Result<Diagram, FileError> {
    let Some(mut position) = reading.position() else {
        let group = |cells: &Vec<Cell>| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
        let list = Vec::from_iter(reading.questions.iter().map(group)).join("; ");
        let example = reading.questions[0][0].to_string();
        return Err(refusal(name, say!("scan-unsure", list = list, example = example)));
    };
    let cells = position.size().area();
    match (mines, reading.offered_mines()) {
        (Some(_), _) if !reading.cut_off.is_empty() => {
            return Err(refusal(name, say!("scan-count-of-part")));
        }
        (Some(mines), _) if mines as usize > cells => {
            return Err(refusal(name, say!("scan-count-too-high", cells = cells)));
        }
        (None, _) if !reading.cut_off.is_empty() => {
            note(format_args!("{name}: {}", say!("scan-cut-off")))
        }
        (None, Some(mines)) => note(format_args!("{name}: {}", say!("scan-offer", mines = mines))),
        _ => position.mines = mines,
    }
    Ok(position)
}

impl ScanRecord {
    fn of(path: &Path, reading: &Reading) -> Self {
        let pairs = |cells: &Vec<Cell>| {
            cells.iter().map(|cell| [cell.row, cell.col].map(|at| u16::from(at) + 1)).collect()
        };
        let side = |side: &Side| match side {
            Side::Left => "left",
            Side::Top => "top",
            Side::Right => "right",
            Side::Bottom => "bottom",
        };
        Self {
            file: path.display().to_string(),
            rows: reading.cells.to_string().lines().skip(1).map(str::to_owned).collect(),
            unsure: pairs(&reading.unsure()),
            questions: reading.questions.iter().map(pairs).collect(),
            cut_off: reading.cut_off.iter().map(side).collect(),
            offered_mines: reading.offered_mines(),
            bounds: reading.bounds.map(|place| place.round() as i32),
        }
    }
}
