//! From the process's arguments to a subcommand, and from its result to an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use super::args::{Cli, Command, PlayArgs};
use super::{Failure, check_config};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    match execute(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if is_closed_pipe(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error closed too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn execute(cli: Cli) -> Result<(), Failure> {
    if cli.command.is_some() && cli.play != PlayArgs::default() {
        return Err("a command's options go after its name".into());
    }
    match cli.command {
        Some(Command::CheckConfig { file }) => check_config::run(file.or(cli.config).as_deref()),
        #[cfg(feature = "gui")]
        None => super::window::run(cli),
        #[cfg(not(feature = "gui"))]
        None => Err("this build has no window: build it with the `gui` feature".into()),
    }
}

fn is_closed_pipe(failure: &Failure) -> bool {
    let error = failure.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
