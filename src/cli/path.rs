//! `minesweeper path`: prints the boards of the path, or makes new ones at a chapter's level.

use std::io::{self, Write};

use clap::{Args, value_parser};
use serde_json::json;

use super::Failure;
use crate::formats::Diagram;
use crate::lessons::Scene;
use crate::path::{Chapter, STOPS, chapters};
use crate::rules::{Cell, Tiles};
use crate::solver::finish;

#[derive(Debug, Args)]
pub struct PathArgs {
    /// Only this chapter, from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=chapters().len() as i64))]
    chapter: Option<u32>,
    /// Make this many new boards at the chapter's level; each takes the seed after the one before
    #[arg(long, value_name = "N", requires = "chapter")]
    new: Option<u64>,
    /// The same seed, chapter and stops give the same new board
    #[arg(long, value_name = "N", requires = "new")]
    seed: Option<u64>,
    /// How often a new board needs the chapter's idea, from 2 to 6
    #[arg(long, value_name = "N", requires = "new", value_parser = stops)]
    stops: Option<u32>,
    /// Print a line of JSON for each board, with its mines
    #[arg(long)]
    json: bool,
}

fn stops(text: &str) -> Result<u32, String> {
    let stops = text.parse().ok().filter(|stops| STOPS.contains(stops));
    stops.ok_or_else(|| format!("expected {} to {}", STOPS.start(), STOPS.end()))
}

pub fn run(args: &PathArgs) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let (first_seed, mut gap) = (args.seed.unwrap_or_else(rand::random), "");
    let is_wanted = |&(place, _): &(u32, &Chapter)| args.chapter.is_none_or(|it| it == place);
    for (place, chapter) in (1..).zip(chapters()).filter(is_wanted) {
        for index in 0..args.new.unwrap_or(chapter.boards.len() as u64) {
            let seed = args.new.map(|_| first_seed.wrapping_add(index));
            let scene = match seed {
                None => chapter.board(index as usize).clone(),
                Some(seed) => finish(chapter.make_board(args.stops, seed)).ok_or_else(|| {
                    format!("seed {seed} gives no such board: ask for fewer stops")
                })?,
            };
            if args.json {
                let mut line = json_line(&scene);
                (line["chapter"], line["number"]) = (json!(place), json!(index + 1));
                line["title"] = json!(chapter.title().to_string());
                if let Some(seed) = seed {
                    line["seed"] = json!(seed);
                }
                writeln!(output, "{line}")?;
            } else {
                write!(output, "{gap}{}", Diagram::of(&scene, scene.mines()))?;
                gap = "\n";
            }
        }
    }
    Ok(output.flush()?)
}

fn json_line(scene: &Scene) -> serde_json::Value {
    let drawing = scene.to_string();
    let board: Vec<String> = drawing.split('/').map(|row| row.replace('_', ".")).collect();
    let open = scene.size().cells().filter(|&cell| scene.tile(cell).is_open());
    let open: Vec<_> = open.map(|Cell { row, col }| [row + 1, col + 1]).collect();
    json!({ "board": board, "open": open, "rows": Vec::from_iter(drawing.split('/')) })
}
