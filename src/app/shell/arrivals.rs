//! What is pasted, dropped or opened, and what became of a copy or a save.

use bevy::ecs::system::SystemParam;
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

fn take_in(mut received: MessageReader<Received>, mut inbox: Inbox) {
    for arrival in received.read() {
        match arrival {
            Received::Text(text) => inbox.take_text(text),
            Received::File { name, bytes } => inbox.take_file(name, bytes),
            #[cfg(target_arch = "wasm32")]
            Received::Back => {}
            Received::Replay { .. } | Received::ReplayUnread(_) | Received::NoMoreReplays => {}
            Received::Copied => *inbox.notice = Notice::brief(say!("copied")),
            // What a backup had to leave out matters more than where it went.
            Received::Saved(_) if inbox.notice.headline == Some(say!("backup")) => {}
            Received::Saved(place) => {
                *inbox.notice = Notice::brief(say!("saved", place = place.as_str()))
            }
            Received::Failed(cause) => {
                *inbox.notice = Notice::problem(say!("exchange-failed"), cause.clone())
            }
        }
    }
}

#[derive(SystemParam)]
struct Inbox<'w, 's> {
    commands: Commands<'w, 's>,
    mode: Option<Res<'w, State<Mode>>>,
    settings: ResMut<'w, Settings>,
    storage: ResMut<'w, Storage>,
    notice: ResMut<'w, Notice>,
}

impl Inbox<'_, '_> {
    fn take_text(&mut self, text: &str) {
        // A stray paste must not end a game.
        if self.mode.as_ref().is_some_and(|mode| *mode.get() != Mode::Analysis) {
            return;
        }
        match (formats::decode_code(text), formats::read_text(text.as_bytes())) {
            (Ok(shared), _) => {
                let session = Session::of_code(shared, self.settings.rules(), &mut self.storage);
                self.commands.queue(Begin::new(session, Mode::Play));
            }
            (_, Ok(pasted)) => self.open(pasted),
            // Codes are pasted on the title screen, and have one line.
            (Err(error), _) if self.mode.is_none() && text.trim().lines().count() == 1 => {
                *self.notice = Notice::problem(say!("code-refused"), messages::code_error(&error))
            }
            (_, Err(error)) => *self.notice = Notice::problem(say!("text-refused"), error),
        }
    }

    fn take_file(&mut self, name: &str, bytes: &[u8]) {
        if formats::is_backup(bytes) || name.to_lowercase().ends_with(BACKUP_EXTENSION) {
            self.import_backup(bytes);
        } else if config::is_skin(bytes) {
            self.try_on_skin(name, bytes);
        } else if formats::is_text(name, bytes)
            && let Ok(pasted) = formats::read_text(bytes)
        {
            self.open(pasted);
        } else {
            match formats::read_file(name, bytes) {
                Ok(Opened::Replay(record)) => {
                    self.commands.queue(|world: &mut World| modes::watch(world, record))
                }
                Ok(Opened::Board(layout)) => self.open(Pasted::Board(layout)),
                Err(error) => *self.notice = Notice::problem(say!("file-unopened"), error),
            }
        }
    }

    fn import_backup(&mut self, bytes: &[u8]) {
        *self.notice = match self.storage.import_backup(bytes) {
            Ok(count) => {
                let done = say!("backup-imported", games = count.games, known = count.known);
                match count.shortfall() {
                    Some(missing) => Notice::lasting(done, missing),
                    None => Notice::brief(done),
                }
            }
            Err(error) => Notice::problem(say!("file-unopened"), error),
        };
        self.commands.trigger(StorageChanged);
    }

    fn try_on_skin(&mut self, name: &str, bytes: &[u8]) {
        *self.notice = match Theme::from_skin(name, bytes) {
            Ok(skin) => {
                self.settings.tried_on = Some(skin);
                Notice::explanation(say!("skin-tried-on"))
            }
            Err(error) => Notice::problem(say!("file-unopened"), error),
        };
    }

    /// A board is played, and a position analysed.
    fn open(&mut self, pasted: Pasted) {
        match pasted {
            Pasted::Board(layout) => {
                let session =
                    Session::new(Deal::Fixed(layout), self.settings.rules(), Origin::Loaded);
                self.commands.queue(Begin::new(session, Mode::Play));
            }
            Pasted::Position(diagram) | Pasted::Both(_, diagram) => {
                self.commands.queue(|world: &mut World| modes::analyse(world, diagram))
            }
        }
    }
}
