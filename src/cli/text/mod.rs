//! `minesweeper text`: the game in the terminal.

mod command;
mod picture;
mod remarks;
mod table;

use std::env;
use std::io::{self, IsTerminal, Write};

use command::Request;
use picture::TextPainter;
use table::TerminalGame;

use super::args::BoardArgs;
use super::{Failure, note, warn_of_problems};
use crate::config::Config;
use crate::messages::{describe, say};
use crate::rules::{Origin, Rules};
use crate::session::Session;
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
    let mut table =
        TerminalGame::new(deal(board, cheat, config)?, TextPainter { colour: wants_colour() });
    let conversation = converse(&mut table, &mut store);
    // Also after a closed pipe, which ends the game as quitting does.
    table.leave(&mut store);
    warn_of_problems(&mut store);
    Ok(conversation?)
}

fn deal(board: &BoardArgs, cheat: bool, config: &Config) -> Result<Session, Failure> {
    let rules = board.rules(config)?;
    let rules = Rules { cheat: rules.cheat || cheat, ..rules };
    let deal = board.deal_or_beginner(config)?;
    let mut session = match (board.shared()?, &board.board, board.seed) {
        (Some(shared), ..) => Session::shared(shared, rules, Origin::Code),
        (_, Some(_), _) => Session::new(deal, rules, Origin::Loaded),
        (.., Some(_)) => Session::new(deal, rules, Origin::Seeded),
        _ => Session::new(deal, rules, Origin::Fresh),
    };
    session.redraw_seed = board.seed.unwrap_or(session.redraw_seed);
    Ok(session)
}

fn converse(table: &mut TerminalGame, store: &mut Store) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let spec = table.session().spec();
    note(format_args!("{}\n{}", describe(spec), table.help()));
    if let Some(start) = table.session().awaited_start() {
        note(say!("text-start-at", cell = start.to_string()));
    }
    writeln!(output, "\n{}", table.show())?;
    while !table.is_over() {
        let reply = match command::read(&mut input, spec.size())? {
            Ok(Request::Play(made)) => table.play(made),
            Ok(Request::Hint) => table.hint(),
            Ok(Request::MayGuess) => table.may_guess(),
            Ok(Request::XRay) => table.x_ray(),
            Ok(Request::Coordinates) => table.coordinates(),
            Ok(Request::Help) => Ok(table.help()),
            Ok(Request::Quit) => return writeln!(output, "{}", table.farewell()),
            Err(message) => Err(message),
        };
        // Before the ending is shown, so that a game seen to end is never lost.
        table.store_ending(store);
        match reply {
            Ok(text) => writeln!(output, "\n{text}")?,
            Err(message) => note(message),
        }
    }
    Ok(())
}

fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
