//! The start in a web page: the query string is the command line, and files are fetched.

mod args;
mod query;

use std::collections::HashMap;
use std::io;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Failure};
use self::query::PageQuery;
use crate::app::{self, Launch, Notice, Opening, platform};
use crate::config::{Config, Draft};
use crate::formats::parse_board;
use crate::messages::{say, set_command_line_language};
use crate::rules::Deal;
use crate::text_file::{self, FileError};

const CONFIG: &str = "assets/config.ron";

/// Runs the program with the page's query string.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| platform::fail(&panic.to_string())));
    wasm_bindgen_futures::spawn_local(async {
        app::run(prepare().await);
    });
    ExitCode::SUCCESS
}

/// Whatever is wrong, the game starts, and says what it left out.
async fn prepare() -> Launch {
    let query = PageQuery::parse(&platform::query());
    let cli = Cli::try_parse_from(&query.arguments).map_err(|error| PageQuery::explain(&error));
    set_command_line_language(cli.as_ref().ok().and_then(|cli| cli.lang.as_deref()));
    let chosen_config = cli.as_ref().ok().and_then(|cli| cli.config.as_ref()?.to_str());
    let loaded = load_config(chosen_config).await;
    let config_is_stand_in = loaded.is_err();
    let (config, notice) = match loaded {
        Ok(config) => (config, Notice::default()),
        Err(error) => (Config::built_in(), Notice::about_config(Some(error.to_string()), true)),
    };
    let mut launch =
        Launch { notice, config_is_stand_in, debug_log: query.debug_log, ..Launch::new(config) };
    let applied = match cli {
        Ok(cli) => apply(cli, &mut launch).await,
        Err(message) => Err(message.into()),
    };
    if let Err(failure) = applied {
        launch.notice = Notice::problem(say!("query-problem"), failure.to_string());
    }
    launch
}

async fn apply(mut cli: Cli, launch: &mut Launch) -> Result<(), Failure> {
    let board = cli.play.board.board.take();
    launch.seed = cli.play.board.seed;
    launch.overrides = cli.play.overrides(&launch.config)?;
    launch.overrides.language = cli.lang.take();
    launch.opening = cli.play.opening(&launch.config)?;
    if let Some(path) = board {
        let name = path.to_string_lossy();
        let bytes = platform::fetch(&name).await.map_err(|error| unreadable(&name, &error))?;
        let deal = Deal::Fixed(parse_board(&name, &bytes)?);
        crate::solver::check(&deal, &launch.overrides.rules(&launch.config))?;
        launch.opening = Some(Opening::Deal(deal));
    }
    Ok(())
}

async fn load_config(chosen: Option<&str>) -> Result<Config, FileError> {
    let path = chosen.unwrap_or(CONFIG);
    let bytes = match platform::fetch(path).await {
        Err(error) if error.kind() == io::ErrorKind::NotFound && chosen.is_none() => {
            return Ok(Config::built_in());
        }
        fetched => fetched.map_err(|error| unreadable(path, &error))?,
    };
    let draft = Draft::parse(path, &bytes)?;
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let mut files = HashMap::new();
    for file in draft.files() {
        // As on the desktop, only a relative path starts from the config's folder.
        let start = if file.starts_with('/') || file.contains("://") { "" } else { folder };
        let bytes = platform::fetch(&format!("{start}{file}")).await;
        files.insert(file, bytes);
    }
    draft.finish(|file| match &files[file] {
        Ok(bytes) => Ok(bytes.clone()),
        Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
    })
}

fn unreadable(name: &str, error: &io::Error) -> FileError {
    FileError::new(name, None, text_file::describe(error))
}
