//! `minesweeper text`: the game in the terminal.

use super::Failure;
use super::args::PlayArgs;
use crate::config::Config;

pub fn run_play(_play: &PlayArgs, _config: &Config) -> Result<(), Failure> {
    Err("the terminal game is not built yet".into())
}
