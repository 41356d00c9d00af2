//! What is pasted, dropped or opened, and what became of a copy or a save.

use bevy::prelude::*;

use crate::app::base::{Frame, Mode, Notice, Settings, Storage, StorageChanged, is_loaded};
use crate::app::game::Begin;
use crate::app::modes;
use crate::app::platform::exchange::Received;
use crate::config::{self, Theme};
use crate::formats::{self, Opened, Pasted};
use crate::messages::{self, say};
use crate::rules::{Deal, Origin};
use crate::session::Session;
use crate::storage::BACKUP_EXTENSION;

pub fn plugin(app: &mut App) {
    // After the input, which was meant for what was on the screen.
    app.add_systems(Update, take_in.run_if(is_loaded).after(Frame::Input).before(Frame::Digest));
}

fn take_in(
    mut commands: Commands,
    mut received: MessageReader<Received>,
    mode: Option<Res<State<Mode>>>,
    mut settings: ResMut<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    for arrival in received.read() {
        match arrival {
            // A stray paste must not end a game.
            Received::Text(_)
                if mode.as_ref().is_some_and(|mode| *mode.get() != Mode::Analysis) => {}
            Received::Text(text) => {
                match (formats::decode_code(text), formats::read_text(text.as_bytes())) {
                    (Ok(shared), _) => {
                        let session = Session::of_code(shared, settings.rules(), &mut storage);
                        commands.queue(Begin::new(session, Mode::Play));
                    }
                    (_, Ok(pasted)) => open_text(pasted, &mut commands, &settings),
                    // Codes are pasted on the title screen, and have one line.
                    (Err(error), _) if mode.is_none() && text.trim().lines().count() == 1 => {
                        *notice =
                            Notice::problem(say!("code-refused"), messages::code_error(&error))
                    }
                    (_, Err(error)) => *notice = Notice::problem(say!("text-refused"), error),
                }
            }
            Received::File { name, bytes }
                if formats::is_backup(bytes) || name.to_lowercase().ends_with(BACKUP_EXTENSION) =>
            {
                *notice = match storage.import_backup(bytes) {
                    Ok(count) => {
                        let done =
                            say!("backup-imported", games = count.games, known = count.known);
                        count.shortfall().map_or(Notice::brief(done.clone()), |missing| {
                            Notice::lasting(done, missing)
                        })
                    }
                    Err(error) => Notice::problem(say!("file-unopened"), error),
                };
                commands.trigger(StorageChanged);
            }
            Received::File { name, bytes } if config::is_skin(bytes) => {
                match Theme::from_skin(name, bytes) {
                    Ok(skin) => {
                        settings.tried_on = Some(skin);
                        *notice = Notice::explanation(say!("skin-tried-on"));
                    }
                    Err(error) => *notice = Notice::problem(say!("file-unopened"), error),
                }
            }
            Received::File { name, bytes }
                if formats::is_text(name, bytes)
                    && let Ok(pasted) = formats::read_text(bytes) =>
            {
                open_text(pasted, &mut commands, &settings)
            }
            Received::File { name, bytes } => match formats::read_file(name, bytes) {
                Ok(Opened::Replay(record)) => {
                    commands.queue(|world: &mut World| modes::watch(world, record))
                }
                Ok(Opened::Board(layout)) => {
                    open_text(Pasted::Board(layout), &mut commands, &settings)
                }
                Err(error) => *notice = Notice::problem(say!("file-unopened"), error),
            },
            #[cfg(target_arch = "wasm32")]
            Received::Back => {}
            Received::Replay { .. } | Received::ReplayUnread(_) | Received::NoMoreReplays => {}
            Received::Copied => *notice = Notice::brief(say!("copied")),
            // What a backup had to leave out matters more than where it went.
            Received::Saved(_) if notice.headline == Some(say!("backup")) => {}
            Received::Saved(place) => {
                *notice = Notice::brief(say!("saved", place = place.as_str()))
            }
            Received::Failed(cause) => {
                *notice = Notice::problem(say!("exchange-failed"), cause.clone())
            }
        }
    }
}

/// A board is played, and a position analysed.
fn open_text(pasted: Pasted, commands: &mut Commands, settings: &Settings) {
    match pasted {
        Pasted::Board(layout) => {
            let session = Session::new(Deal::Fixed(layout), settings.rules(), Origin::Loaded);
            commands.queue(Begin::new(session, Mode::Play));
        }
        Pasted::Position(diagram) | Pasted::Both(_, diagram) => {
            commands.queue(|world: &mut World| modes::analyse(world, diagram))
        }
    }
}
