//! Sending codes, files and backups out, and asking for them.

use bevy::prelude::*;

use super::{GameResult, Shortcut};
use crate::app::platform::exchange::{self, ExchangeRequest};
use crate::app::services::{Frame, Notice, SolverTime, Storage};
use crate::messages::say;
use crate::rules::Record;
use crate::solver::Job;
use crate::storage::{BACKUP_EXTENSION, Backup};
use crate::{calendar, formats, session};

pub fn plugin(app: &mut App) {
    app.init_resource::<BackupUnderWay>()
        .add_systems(Update, send_backup.in_set(Frame::Digest))
        .add_observer(export)
        .add_observer(import)
        .add_observer(copy_code);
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

#[derive(Resource, Default)]
struct BackupUnderWay(Option<Job<Backup>>);

fn copy_code(shortcut: On<Shortcut>, mut commands: Commands) {
    if *shortcut == Shortcut::Copy {
        commands.trigger(Export::Code);
    }
}

fn import(import: On<Import>, mut requests: MessageWriter<ExchangeRequest>) {
    requests.write(match *import {
        Import::Clipboard => ExchangeRequest::Paste,
        Import::File => ExchangeRequest::PickFile,
        Import::Replays => ExchangeRequest::PickReplays,
    });
}

fn export(
    export: On<Export>,
    result: Option<Res<GameResult>>,
    mut storage: ResMut<Storage>,
    mut backup: ResMut<BackupUnderWay>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<ExchangeRequest>,
) {
    let code = |record: &Record| formats::encode_code(&session::shareable(record));
    requests.write_batch(match (*export, result.as_ref().map(|result| &result.record)) {
        (Export::Backup, _) => return backup.0 = Some(Job::new(storage.export_backup())),
        (_, None) => None,
        (Export::Code, Some(record)) => Some(ExchangeRequest::Copy(code(record))),
        (Export::Link, Some(record)) => {
            exchange::link("code", &code(record)).map(ExchangeRequest::Copy)
        }
        (Export::File(extension), Some(record)) => match formats::write_file(extension, record) {
            Ok(bytes) => {
                let date =
                    calendar::date(calendar::day_played(record.started_at_ms, record.utc_offset));
                let name = format!("minesweeper-{date}-{:04x}.{extension}", record.id as u16);
                Some(ExchangeRequest::SaveFile { name, bytes })
            }
            Err(error) => {
                *notice = Notice::problem(say!("exchange-failed"), error);
                None
            }
        },
    });
}

fn send_backup(
    mut work: ResMut<BackupUnderWay>,
    mut solver_time: ResMut<SolverTime>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<ExchangeRequest>,
) {
    let Some(backup) = solver_time.advance(&mut work.0) else { return };
    if let Some(missing) = backup.shortfall {
        *notice = Notice::lasting(say!("backup"), missing);
    }
    let name = format!("minesweeper-{}.{BACKUP_EXTENSION}", calendar::date(calendar::today()));
    requests.write(ExchangeRequest::SaveFile { name, bytes: backup.bytes });
}
