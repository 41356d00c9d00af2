//! What is pasted, dropped or opened, and what became of a copy or a save.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::game::{Begin, OpenAnalysis, OpenPicture, OpenReview};
use crate::app::platform::exchange::{ExchangeRequest, Received};
use crate::app::services::{
    CellsTake, Frame, Mode, Notice, Settings, Storage, StorageChanged, is_loaded,
};
use crate::config::{self, Theme};
use crate::formats::{self, Opened, Pasted};
use crate::messages::{self, say};
use crate::rules::{Deal, Origin};
use crate::screenshot;
use crate::session::Session;
use crate::storage::BACKUP_EXTENSION;

pub fn plugin(app: &mut App) {
    // After the input, which was meant for what was on the screen.
    app.add_systems(Update, take_in.run_if(is_loaded).after(Frame::Input).before(Frame::Digest));
}

fn take_in(mut received: MessageReader<Received>, mut opener: Opener) {
    for arrival in received.read() {
        match arrival {
            Received::Text(text) => opener.take_text(text),
            Received::File { name, bytes } => opener.take_file(name, bytes),
            Received::Picture(Ok(picture)) => {
                opener.commands.trigger(OpenPicture(picture.clone(), None))
            }
            Received::Picture(Err(cause)) => {
                *opener.notice = Notice::problem(say!("picture-refused"), cause.clone())
            }
            #[cfg(target_arch = "wasm32")]
            Received::Back => {}
            Received::Replay { .. } | Received::ReplayUnread(_) | Received::NoMoreReplays => {}
            Received::Copied => *opener.notice = Notice::brief(say!("copied")),
            // What a backup had to leave out matters more than where it went.
            Received::Saved(_) if opener.notice.headline == Some(say!("backup")) => {}
            Received::Saved(place) => {
                *opener.notice = Notice::brief(say!("saved", place = place.as_str()))
            }
            Received::Failed(cause) => {
                *opener.notice = Notice::problem(say!("exchange-failed"), cause.clone())
            }
        }
    }
}

#[derive(SystemParam)]
struct Opener<'w, 's> {
    commands: Commands<'w, 's>,
    mode: Res<'w, Mode>,
    settings: ResMut<'w, Settings>,
    storage: ResMut<'w, Storage>,
    notice: ResMut<'w, Notice>,
}

impl Opener<'_, '_> {
    fn take_text(&mut self, text: &str) {
        // A stray paste must not end a game.
        let is_title = *self.mode == Mode::default();
        if !is_title && self.mode.cells != CellsTake::Drawing {
            return;
        }
        Notice::withdraw(self.notice.reborrow());
        match (formats::decode_code(text), formats::read_text(text.as_bytes())) {
            (Ok(shared), _) => {
                let session = Session::of_code(shared, self.settings.rules(), &mut self.storage);
                self.commands.queue(Begin::game(session));
            }
            (_, Ok(pasted)) => self.open(pasted),
            // Codes are pasted on the title screen, and have one line.
            (Err(error), _) if is_title && text.trim().lines().count() == 1 => {
                *self.notice = Notice::problem(say!("code-refused"), messages::code_error(&error))
            }
            (_, Err(error)) => *self.notice = Notice::problem(say!("text-refused"), error),
        }
    }

    fn take_file(&mut self, name: &str, bytes: &[u8]) {
        Notice::withdraw(self.notice.reborrow());
        if formats::is_backup(bytes) || name.to_lowercase().ends_with(BACKUP_EXTENSION) {
            self.import_backup(bytes);
        } else if config::is_skin(bytes) {
            self.try_on_skin(name, bytes);
        } else if screenshot::is_picture(bytes) {
            self.commands.write_message(ExchangeRequest::DecodePicture(bytes.into()));
        } else if formats::is_text(name, bytes)
            && let Ok(pasted) = formats::read_text(bytes)
        {
            self.open(pasted);
        } else {
            match formats::read_file(name, bytes) {
                Ok(Opened::Replay(record)) => self.commands.trigger(OpenReview::Of(record)),
                Ok(Opened::Board(layout)) => self.open(Pasted::Board(layout)),
                Err(error) => *self.notice = Notice::problem(say!("file-unopened"), error),
            }
        }
    }

    fn import_backup(&mut self, bytes: &[u8]) {
        *self.notice = match self.storage.import_backup(bytes) {
            Ok(count) => {
                let done = say!("backup-imported", games = count.games, known = count.known);
                match count.shortfall {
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
                self.commands.queue(Begin::game(session));
            }
            Pasted::Position(diagram) | Pasted::Both(_, diagram) => {
                self.commands.trigger(OpenAnalysis::Of(diagram))
            }
        }
    }
}
