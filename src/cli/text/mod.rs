//! `minesweeper text`: the game in the terminal.

mod coach;
mod command;
mod picture;
mod recorder;
mod table;

use std::env;
use std::io::{self, IsTerminal, Write};

use command::Command;
use picture::Painter;
use recorder::Recorder;
use table::Table;

use super::args::BoardArgs;
use super::{Failure, note, warn_of_problems};
use crate::config::Config;
use crate::messages::{describe, say};
use crate::rules::{Game, Origin};
use crate::storage::Store;

/// Plays the game that the window was asked for.
#[cfg(feature = "gui")]
pub fn run_play(cli: &super::args::Cli, config: &Config) -> Result<(), Failure> {
    run(&cli.play.board, cli.play.cheat, config, Store::open(cli.data_dir.as_deref()))
}

pub fn run(
    board: &BoardArgs,
    cheat: bool,
    config: &Config,
    mut store: Store,
) -> Result<(), Failure> {
    let mut rules = board.rules(config)?;
    rules.cheat |= cheat;
    let deal = board.deal_or_beginner(config)?;
    let spec = deal.spec();
    let mut table = Table::new(Game::new(deal, rules), Painter { colour: wants_colour() });
    let mut recorder = Recorder::new(origin(board)?);
    let mut finished = None;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());

    note(format_args!("{}\n{}", describe(spec), table.help()));
    if let Some(shared) = board.shared()? {
        note(say!("text-start-at", cell = shared.start.to_string()));
    }
    writeln!(output, "\n{}", table.show())?;
    while !table.is_over() {
        let reply = match command::read(&mut input, spec.size())? {
            Ok(Command::Play(played)) => {
                table.play(played).inspect(|_| recorder.add(played, table.game()))
            }
            Ok(Command::Hint) => table.hint(),
            Ok(Command::XRay) => table.x_ray(),
            Ok(Command::Coordinates) => table.coordinates(),
            Ok(Command::Help) => Ok(table.help()),
            Ok(Command::Quit) => return Ok(writeln!(output, "{}", table.farewell())?),
            Err(message) => Err(message),
        };
        // Before the ending is shown, so that a game seen to end is never lost.
        finished = recorder.finish(table.game(), table.is_aided(), &mut store);
        match reply {
            Ok(text) => writeln!(output, "\n{text}")?,
            Err(message) => note(message),
        }
    }
    if let Some(record) = finished {
        recorder::add_luck(record, &mut store);
    }
    warn_of_problems(&mut store);
    Ok(())
}

fn origin(board: &BoardArgs) -> Result<Origin, Failure> {
    Ok(match (board.shared()?, &board.board, board.seed) {
        (Some(_), ..) => Origin::Code,
        (_, Some(_), _) => Origin::Loaded,
        (.., Some(_)) => Origin::Seeded,
        _ => Origin::Fresh,
    })
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
