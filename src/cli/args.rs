//! The arguments, and the game that they ask for.

use std::path::PathBuf;

use clap::{Args, Parser};

use crate::config::{CELL_SIZES, Config, Overrides};
use crate::formats::{Shared, decode_code, read_board};
use crate::messages::{language_for, languages};
use crate::rules::{Deal, FirstClick, Guesses, Logic, Rules, Spec, Win};
use crate::solver;

/// Why a command failed, in words for the person who typed it.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Classic Minesweeper. With no arguments, opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "minesweeper", version)]
pub struct Cli {
    #[cfg(not(target_arch = "wasm32"))]
    #[command(subcommand)]
    pub command: Option<super::dispatch::Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// The config to use instead of the one that would be found
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Where settings, games and records are kept [env: MINESWEEPER_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language of the game, such as en or pl [default: the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language_code)]
    pub lang: Option<String>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// The side of a cell, 12 to 96
    #[arg(long, value_name = "PX", value_parser = cell_size)]
    cell_size: Option<u32>,
    /// dark, light, classic, contrast, molehill, or a theme from the config
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// Allow a look at the mines, and at each cell's row and column
    #[arg(long)]
    pub cheat: bool,
    /// Open the analysis board with the position of a link
    #[cfg(feature = "gui")]
    #[arg(long, value_name = "CODE", conflicts_with_all = ["width", "level", "board", "code"])]
    position: Option<String>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct BoardArgs {
    /// Columns, 1 to 255
    #[arg(requires_all = ["height", "mines"], conflicts_with_all = ["level", "board"], allow_negative_numbers = true, value_parser = count)]
    width: Option<u32>,
    /// Rows, 1 to 255
    #[arg(allow_negative_numbers = true, value_parser = count)]
    height: Option<u32>,
    /// From 1 to one fewer than the cells
    #[arg(allow_negative_numbers = true, value_parser = count)]
    mines: Option<u32>,
    /// beginner, intermediate, expert, tournament, relaxed, or a level from the config
    #[arg(long, value_name = "NAME", conflicts_with = "board")]
    level: Option<String>,
    /// Play this board: a row per line, `*` for a mine and `.` for a safe cell
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// Play the board of this game code or link, by its rules
    #[arg(long, value_name = "CODE", conflicts_with_all = ["width", "level", "board", "no_guess", "logic", "win", "no_enclosed_mines", "open_neighbours", "guesses"])]
    code: Option<String>,
    /// The same seed, options and first cell give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What the first click is promised [default: opening]
    #[arg(long, value_name = "RULE")]
    first_click: Option<FirstClick>,
    /// Deal only boards that logic alone solves
    #[arg(long)]
    no_guess: bool,
    /// How hard the logic gets; all but `any` imply --no-guess [default: any]
    #[arg(long, value_name = "LEVEL")]
    logic: Option<Logic>,
    /// What a guess costs [default: luck]
    #[arg(long, value_name = "RULE")]
    guesses: Option<Guesses>,
    /// What wins the game [default: reveal]
    #[arg(long, value_name = "RULE")]
    win: Option<Win>,
    /// Give every mine a safe neighbour
    #[arg(long)]
    no_enclosed_mines: bool,
    /// Opening a cell also opens its safe neighbours
    #[arg(long)]
    open_neighbours: bool,
}

impl PlayArgs {
    pub fn overrides(&self, config: &Config) -> Result<Overrides, Failure> {
        if let Some(name) = &self.theme {
            config.theme_named(name)?;
        }
        Ok(Overrides {
            theme: self.theme.clone(),
            cell_size: self.cell_size,
            cheat: self.cheat.then_some(true),
            ..self.board.overrides()
        })
    }
}

impl BoardArgs {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            first_click: self.first_click,
            no_guess: self.asks_for_no_guess().then_some(true),
            logic: self.logic,
            guesses: self.guesses,
            win: self.win,
            no_enclosed_mines: self.no_enclosed_mines.then_some(true),
            open_neighbours: self.open_neighbours.then_some(true),
            ..Overrides::default()
        }
    }

    pub fn shared(&self) -> Result<Option<Shared>, Failure> {
        Ok(self.code.as_deref().map(decode_code).transpose()?)
    }

    /// The config's rules, under those of the arguments and of a code.
    pub fn rules(&self, config: &Config) -> Result<Rules, Failure> {
        let rules = self.overrides().rules(config);
        Ok(self.shared()?.map_or(rules, |shared| shared.rules_over(rules)))
    }

    fn asks_for_no_guess(&self) -> bool {
        self.no_guess || self.logic.is_some_and(|logic| logic != Logic::Any)
    }

    /// The board for a command that has no title screen to choose one on.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn deal_or_beginner(&self, config: &Config) -> Result<Deal, Failure> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let beginner = Deal::Random { spec: config.level_named("beginner")?.spec, seed };
        let deal = self.named_deal(config, seed)?.unwrap_or(beginner);
        solver::check(&deal, &self.rules(config)?)?;
        Ok(deal)
    }

    fn named_deal(&self, config: &Config, seed: u64) -> Result<Option<Deal>, Failure> {
        if let Some(shared) = self.shared()? {
            return Ok(Some(Deal::Fixed(shared.layout)));
        }
        if let Some(path) = &self.board {
            if self.asks_for_no_guess() {
                return Err(
                    "--board is played as it is, so it takes no --no-guess or --logic".into()
                );
            }
            return Ok(Some(Deal::Fixed(read_board(path)?)));
        }
        let spec = match (self.width, self.height, self.mines, &self.level) {
            (Some(width), Some(height), Some(mines), _) => Spec::new(width, height, mines)?,
            (.., Some(name)) => config.level_named(name)?.spec,
            _ => return Ok(None),
        };
        Ok(Some(Deal::Random { spec, seed }))
    }
}

/// A mistyped command lands here too, as the width.
fn count(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| {
        if text.starts_with(char::is_alphabetic) {
            "it is neither a number nor a command"
        } else {
            "expected a positive whole number within the board's limits"
        }
    })
}

fn language_code(text: &str) -> Result<String, String> {
    language_for(text).map(|language| language.code.to_owned()).ok_or_else(|| {
        let known = languages().iter().map(|known| format!("{} ({})", known.code, known.name));
        format!("the languages are {}", known.collect::<Vec<_>>().join(", "))
    })
}

fn cell_size(text: &str) -> Result<u32, String> {
    let size = text.parse().ok().filter(|size| CELL_SIZES.contains(size));
    size.ok_or_else(|| format!("expected {} to {}", CELL_SIZES.start(), CELL_SIZES.end()))
}

#[cfg(feature = "gui")]
impl PlayArgs {
    /// What the window starts with, if not the title screen. It draws its own seeds.
    pub fn opening(&self, config: &Config) -> Result<Option<crate::app::Opening>, Failure> {
        use crate::app::Opening;
        if let Some(code) = &self.position {
            return Ok(Some(Opening::Position(crate::formats::Diagram::from_code(code)?)));
        }
        if let Some(shared) = self.board.shared()? {
            return Ok(Some(Opening::Shared(shared)));
        }
        let Some(deal) = self.board.named_deal(config, 0)? else { return Ok(None) };
        solver::check(&deal, &self.board.rules(config)?)?;
        Ok(Some(Opening::Deal(deal)))
    }
}
