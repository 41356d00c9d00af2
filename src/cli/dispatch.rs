//! From the process's arguments to a subcommand, and from its result to an exit status.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::args::{BoardArgs, Cli, PlayArgs};
use super::{
    Failure, analyze, autoplay, backup, check_config, completions, convert, export_theme, generate,
    import, init_config, install_desktop, note, path, puzzle, review, scan, solve, stats, text,
};
use crate::config;
use crate::messages::set_command_line_language;
use crate::storage::Store;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play in the terminal
    Text {
        #[command(flatten)]
        board: BoardArgs,
        /// Allow a look at the mines, and at each cell's row and column
        #[arg(long)]
        cheat: bool,
    },
    /// Print boards: a row per line, `*` for a mine and `.` for a safe cell
    Generate(generate::GenerateArgs),
    /// Print the safe cells, mines, odds and best move of positions
    Solve(solve::SolveArgs),
    /// Print the position in a screenshot of any Minesweeper
    Scan(scan::ScanArgs),
    /// Let the solver play, and print its win rate
    Autoplay(autoplay::AutoplayArgs),
    /// Print the metrics of boards and replays
    Analyze(analyze::AnalyzeArgs),
    /// Print what cost most in replays: mistakes, guesses and stalls
    Review(review::ReviewArgs),
    /// Print positions in which one pattern is the simplest step
    Puzzle(puzzle::PuzzleArgs),
    /// Print the boards of the path, or make new ones at a chapter's level
    Path(path::PathArgs),
    /// Write a board or a replay in another format
    Convert(convert::ConvertArgs),
    /// Open a replay in the viewer
    #[cfg(feature = "gui")]
    Watch { file: PathBuf },
    /// Open the analysis board, empty or with a position or a screenshot of one
    #[cfg(feature = "gui")]
    Study { file: Option<PathBuf> },
    /// Print win rates, streaks and records, or every game
    Stats(stats::StatsArgs),
    /// Write settings, games, records and replays to one backup file
    Export {
        /// `-` is standard output
        file: PathBuf,
        /// Replace FILE even if it is not a backup, or the new backup is empty or incomplete
        #[arg(long)]
        force: bool,
    },
    /// Merge a backup, or your replays from other programs, into what is stored
    Import {
        /// A backup, a replay or a folder of replays; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Check a config for mistakes
    CheckConfig {
        /// The config [default: the one that the game would use]
        file: Option<PathBuf>,
    },
    /// Write the default config into your config folder, and print where
    InitConfig,
    /// Write a theme's config and sheets into a folder, as a start for your own
    ExportTheme {
        /// dark, light, classic, contrast, molehill, or a theme from the config
        name: String,
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Add the game to the desktop's application menu
    InstallDesktop,
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    match execute(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if is_closed_pipe(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            note(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

fn execute(cli: Cli) -> Result<(), Failure> {
    if cli.command.is_some() && cli.play != PlayArgs::default() {
        return Err("a command's options go after its name".into());
    }
    set_command_line_language(cli.lang.as_deref());
    let config = || config::load_once(config::locate(cli.config.as_deref()).as_deref());
    let store = || Store::open(cli.data_dir.as_deref());
    match cli.command {
        Some(Command::Text { board, cheat }) => text::run(&board, cheat, &config()?, store()),
        Some(Command::Generate(args)) => generate::run(&args, &config()?),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Scan(args)) => scan::run(&args),
        Some(Command::Autoplay(args)) => autoplay::run(&args, &config()?),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Puzzle(args)) => puzzle::run(&args),
        Some(Command::Path(args)) => path::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Stats(args)) => stats::run(&args, store()),
        Some(Command::Export { file, force }) => backup::export(&file, force, store()),
        Some(Command::Import { files }) => import::run(&files, store()),
        Some(Command::InitConfig) => init_config::run(),
        Some(Command::ExportTheme { name, folder }) => {
            export_theme::run(&name, &folder, &config()?)
        }
        Some(Command::InstallDesktop) => install_desktop::run(),
        Some(Command::Completions { shell }) => completions::run(shell),
        Some(Command::CheckConfig { file }) => check_config::run(file.or(cli.config).as_deref()),
        #[cfg(feature = "gui")]
        None | Some(Command::Watch { .. } | Command::Study { .. }) => super::window::run(cli),
        #[cfg(not(feature = "gui"))]
        None => {
            let config = config()?;
            cli.play.overrides(&config)?;
            note(crate::messages::say!("text-no-window"));
            text::run(&cli.play.board, cli.play.cheat, &config, store())
        }
    }
}

fn is_closed_pipe(failure: &Failure) -> bool {
    let error = failure.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
