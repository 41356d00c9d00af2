//! What comes into the game and goes out of it: codes, files, backups, the daily board.

use bevy::prelude::*;

use super::action::{Action, Export};
use super::board::Setup;
use super::host::exchange::{self, Received, Request};
use super::keeping::{Storage, Summary};
use super::settings::Settings;
use super::state::{AppState, Phase, Step};
use super::thinking::Thinking;
use super::ui::Notice;
use super::viewer::Watch;
use crate::calendar::{self, today};
use crate::formats::{self, Opened, Shared};
use crate::messages::{self, say};
use crate::rules::{Deal, Move, Origin, Record, Rules, Tiles};
use crate::solver::{self, Job, Undealable};
use crate::storage::BACKUP_EXTENSION;

pub fn plugin(app: &mut App) {
    app.add_message::<BackupImported>()
        .add_systems(Step, (send_out, take_in, deal_daily).in_set(Phase::Act));
}

#[derive(Message)]
pub struct BackupImported;

fn code(record: &Record) -> Option<String> {
    // The first move that opens anything: an earlier one may have met a flag.
    let mut game = record.game_after(0);
    let start = record.moves.iter().find_map(|&played| {
        game.replay(played);
        let Move::Open(cell) = played.made else { return None };
        (game.size().contains(cell) && game.tile(cell).is_open()).then_some(cell)
    })?;
    Some(formats::encode_code(&Shared {
        layout: record.layout.clone(),
        start,
        rules: record.rules,
    }))
}

fn send_out(
    mut actions: MessageReader<Action>,
    summary: Option<Res<Summary>>,
    viewer: Option<Res<super::viewer::Viewer>>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<Request>,
) {
    let record = summary
        .as_ref()
        .map(|summary| &summary.record)
        .or(viewer.as_ref().map(|viewer| &viewer.record));
    for action in actions.read() {
        requests.write_batch(match (*action, record) {
            (Action::PasteCode, _) => Some(Request::Paste),
            (Action::PickFile, _) => Some(Request::PickFile),
            (Action::Export(Export::Backup), _) => {
                let name = format!(
                    "minesweeper-{}.{BACKUP_EXTENSION}",
                    calendar::date(calendar::now_ms())
                );
                Some(Request::SaveFile { name, bytes: storage.export_backup() })
            }
            (Action::Export(Export::Code), Some(record)) => code(record).map(Request::Copy),
            (Action::Export(Export::Link), Some(record)) => {
                code(record).and_then(|code| exchange::link(&code)).map(Request::Copy)
            }
            (Action::Export(Export::File(extension)), Some(record)) => {
                match formats::write_file(extension, record) {
                    Ok(bytes) => {
                        let name = format!(
                            "minesweeper-{}-{:04x}.{extension}",
                            calendar::date(record.started_at_ms),
                            record.id as u16
                        );
                        Some(Request::SaveFile { name, bytes })
                    }
                    Err(error) => {
                        *notice = Notice::new(say!("exchange-failed"), error.to_string());
                        None
                    }
                }
            }
            _ => None,
        });
    }
}

fn take_in(
    mut commands: Commands,
    mut received: MessageReader<Received>,
    state: Res<State<AppState>>,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
    mut imported: MessageWriter<BackupImported>,
) {
    for arrival in received.read() {
        let unopened = |error: &dyn ToString| Notice::new(say!("file-unopened"), error.to_string());
        match arrival {
            // A stray paste must not end a game.
            Received::Text(_) if *state.get() != AppState::Menu => {}
            Received::Text(text) => match formats::decode_code(text) {
                Ok(shared) => Setup::shared(shared, settings.rules(), Origin::Code)
                    .offer(&mut commands, &mut notice),
                Err(error) => {
                    *notice = Notice::new(say!("code-refused"), messages::code_error(&error))
                }
            },
            Received::File { name, bytes } if name.to_lowercase().ends_with(BACKUP_EXTENSION) => {
                *notice = match storage.import_backup(bytes) {
                    Ok(count) => Notice::brief(say!(
                        "backup-imported",
                        games = count.games,
                        known = count.known
                    )),
                    Err(error) => unopened(&error),
                };
                imported.write(BackupImported);
            }
            Received::File { name, bytes } => match formats::read_file(name, bytes) {
                Ok(Opened::Replay(record)) => commands.queue(Watch(record)),
                Ok(Opened::Board(layout)) => {
                    Setup::new(Deal::Fixed(layout), settings.rules(), Origin::Loaded)
                        .offer(&mut commands, &mut notice);
                }
                Err(error) => *notice = unopened(&error),
            },
            Received::Copied => *notice = Notice::brief(say!("copied")),
            Received::Saved(place) => {
                *notice = Notice::brief(say!("saved", place = place.as_str()))
            }
            Received::Failed(cause) => {
                *notice = Notice::new(say!("exchange-failed"), cause.clone())
            }
        }
    }
}

fn deal_daily(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut thinking: ResMut<Thinking>,
    mut notice: ResMut<Notice>,
    mut job: Local<Option<Job<Result<(u32, Shared), Undealable>>>>,
) {
    // Any later choice stands, and must not be replaced by a board that was still being made.
    if let Some(&action) = actions.read().last() {
        let (day, rules) = (today(), Rules { no_guess: true, ..Rules::default() });
        let deal = async move {
            solver::daily(day).await.map(|(layout, start)| (day, Shared { layout, start, rules }))
        };
        *job = (action == Action::Daily).then(|| Job::new(deal));
    }
    match thinking.advance(&mut job) {
        Some(Ok((day, shared))) => {
            // A board that has been seen to its end cannot keep a streak alive.
            let seen = storage.history().iter().any(|entry| entry.origin == Origin::Daily(day));
            let origin = if seen { Origin::Repeated } else { Origin::Daily(day) };
            Setup::shared(shared, settings.rules(), origin).offer(&mut commands, &mut notice);
        }
        Some(Err(refusal)) => *notice = Notice::undealable(&refusal),
        None => {}
    }
}
