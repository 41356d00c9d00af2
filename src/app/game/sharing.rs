//! Sending codes, files and backups out, and asking for them.

use bevy::prelude::*;

use super::{GameResult, Shortcut};
use crate::app::base::{Notice, Storage};
use crate::app::platform::exchange::{self, Request};
use crate::messages::say;
use crate::rules::Record;
use crate::storage::BACKUP_EXTENSION;
use crate::{calendar, formats, session};

pub fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(import).add_observer(copy_code);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Export {
    Code,
    Link,
    /// By its extension.
    File(&'static str),
    Backup,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Import {
    Clipboard,
    File,
    Replays,
}

fn copy_code(shortcut: On<Shortcut>, mut commands: Commands) {
    if *shortcut == Shortcut::Copy {
        commands.trigger(Export::Code);
    }
}

fn import(import: On<Import>, mut requests: MessageWriter<Request>) {
    requests.write(match *import {
        Import::Clipboard => Request::Paste,
        Import::File => Request::PickFile,
        Import::Replays => Request::PickReplays,
    });
}

fn export(
    export: On<Export>,
    result: Option<Res<GameResult>>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<Request>,
) {
    let code = |record: &Record| formats::encode_code(&session::shareable(record));
    requests.write_batch(match (*export, result.as_ref().map(|result| &result.record)) {
        (Export::Backup, _) => {
            let name = format!(
                "minesweeper-{}.{BACKUP_EXTENSION}",
                calendar::local_date(calendar::now_ms())
            );
            let backup = storage.export_backup();
            if let Some(missing) = backup.shortfall() {
                *notice = Notice::lasting(say!("backup"), missing);
            }
            Some(Request::SaveFile { name, bytes: backup.bytes })
        }
        (_, None) => None,
        (Export::Code, Some(record)) => Some(Request::Copy(code(record))),
        (Export::Link, Some(record)) => exchange::link("code", &code(record)).map(Request::Copy),
        (Export::File(extension), Some(record)) => match formats::write_file(extension, record) {
            Ok(bytes) => {
                let date = calendar::local_date(record.started_at_ms);
                let name = format!("minesweeper-{date}-{:04x}.{extension}", record.id as u16);
                Some(Request::SaveFile { name, bytes })
            }
            Err(error) => {
                *notice = Notice::problem(say!("exchange-failed"), error);
                None
            }
        },
    });
}
