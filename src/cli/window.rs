//! With no subcommand: the game in a window.

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;

use super::Failure;
use super::args::Cli;
use super::dispatch::Command;
use crate::app::{self, App, Launch, Notice, Opening, Stopped};
use crate::config::{self, Config};
use crate::formats::{self, Diagram, Opened, Pasted};
use crate::messages::say;
use crate::screenshot;
use crate::text_file::Input;

pub fn run(cli: Cli) -> Result<(), Failure> {
    play(&cli).inspect_err(|failure| app::platform::report_without_terminal(&failure.to_string()))
}

fn play(cli: &Cli) -> Result<(), Failure> {
    let launch = prepare(cli)?;
    let config = launch.config.clone();
    match app::run(launch) {
        Err(Stopped::NoDisplay) if cli.command.is_none() => {
            super::note(say!("no-display"));
            super::text::run_play(cli, &config)
        }
        ended => Ok(ended?),
    }
}

/// The game that `arguments` (without the program's name) would start, with no window and no GPU.
/// Drive it with `WindowEvent` messages and `App::update`.
///
/// # Errors
///
/// Whatever the command line would refuse.
pub fn headless_app(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
) -> Result<App, Failure> {
    let arguments =
        std::iter::once("minesweeper".into()).chain(arguments.into_iter().map(Into::into));
    Ok(app::headless(prepare(&Cli::try_parse_from(arguments)?)?))
}

fn read_position(file: &Path) -> Result<Opening, Failure> {
    let input = Input::open(file, screenshot::PICTURE_MEGABYTES)?;
    let name = input.name.clone();
    if screenshot::is_picture(&input.start) {
        let (picture, reading) = super::scan::read(&name, &input.read_all()?)?;
        return Ok(Opening::Picture(picture, reading));
    }
    let foreign = formats::unlike_a_position(&name, &input.start);
    let read = formats::read_text(&input.read_up_to(formats::MOST_MEGABYTES)?);
    match read.map_err(|error| foreign.unwrap_or_else(|| error.in_file(&name)))? {
        Pasted::Position(diagram) | Pasted::Both(_, diagram) => Ok(Opening::Position(diagram)),
        Pasted::Board(_) => {
            Err(format!("{name} is a board with its mines: play it with --board").into())
        }
    }
}

fn prepare(cli: &Cli) -> Result<Launch, Failure> {
    let (config, config_files, config_problem) = match config::locate(cli.config.as_deref()) {
        None => (Config::built_in(), Vec::new(), None),
        Some(path) => {
            let loaded = config::load(&path);
            match loaded.config {
                Ok(config) => (config, loaded.files, None),
                Err(error) if !path.is_file() => return Err(error.into()),
                // A mistake can be mended while the game runs.
                Err(error) => (Config::built_in(), loaded.files, Some(error.to_string())),
            }
        }
    };
    // A name may be unknown only because the config that defines it was refused.
    let explain = |failure: Failure| match &config_problem {
        Some(problem) => format!("{failure} (the config was not used: {problem})").into(),
        None => failure,
    };

    let mut overrides = cli.play.overrides(&config).map_err(explain)?;
    overrides.language.clone_from(&cli.lang);
    let opening = match &cli.command {
        Some(Command::Watch { file }) => match formats::open(file)? {
            Opened::Replay(record) => Some(Opening::Replay(record)),
            Opened::Board(_) => {
                return Err(format!(
                    "{} is a board with no moves to watch: play it with --board",
                    file.display()
                )
                .into());
            }
        },
        Some(Command::Study { file: None }) => Some(Opening::Position(Diagram::blank())),
        Some(Command::Study { file: Some(file) }) => Some(read_position(file)?),
        _ => cli.play.opening(&config).map_err(explain)?,
    };
    if let Some(problem) = &config_problem {
        super::note(format!("warning: {problem}"));
    }
    let config_is_stand_in = config_problem.is_some();
    let notice = Notice::about_config(config_problem, true);
    Ok(Launch {
        config_files,
        config_is_stand_in,
        notice,
        overrides,
        opening,
        seed: cli.play.board.seed,
        data_dir: cli.data_dir.clone(),
        ..Launch::new(config)
    })
}
