//! The desktop's clipboard, dialogs and dropped files. Whatever can block gets a thread.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use arboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::{FileDragAndDrop, WindowEvent};
use directories::UserDirs;
use rfd::AsyncFileDialog;

use super::{
    ExchangeRequest, Inbox, Received, announce_arrivals, as_replay, most_megabytes, pasted,
    picture, too_large, unreadable,
};
use crate::app::platform::takes_drops;
use crate::messages::{Phrase, say};
use crate::text_file::{START_BYTES, describe, read_bytes};
use crate::{atomic_file, screenshot};

/// `rfd` answers alike when a dialog is cancelled and when none can be shown, but nobody cancels
/// this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_dropped_files.before(announce_arrivals));
}

pub fn page_address() -> Option<String> {
    option_env!("MINESWEEPER_WEB_URL").filter(|address| !address.is_empty()).map(str::to_owned)
}

/// The clipboard and the file dialogs.
#[derive(Default)]
pub(super) struct Services {
    /// Kept, because on X11 copied text lasts only as long as its owner.
    clipboard: Option<Clipboard>,
    /// The clipboard of an app with no window.
    copied: String,
    /// An open dialog holds a clone.
    dialog: Arc<()>,
}

pub(super) fn serve(
    mut requests: MessageReader<ExchangeRequest>,
    inbox: Res<Inbox>,
    mut services: Local<Services>,
) {
    for request in requests.read().cloned() {
        if inbox.event_loop.is_some() {
            services.serve(request, &inbox);
        } else {
            inbox.deliver(services.answer_without_window(request));
        }
    }
}

impl Services {
    fn serve(&mut self, request: ExchangeRequest, inbox: &Inbox) {
        match request {
            ExchangeRequest::Copy(text) => {
                inbox
                    .deliver(self.copy(text).map_or_else(clipboard_failure, |()| Received::Copied));
            }
            ExchangeRequest::Paste => in_background(inbox, || Some(paste())),
            ExchangeRequest::DecodePicture(bytes) => {
                in_background(inbox, move || Some(decoded(&bytes)))
            }
            ExchangeRequest::PickFile => self.with_dialog(inbox, pick_file),
            ExchangeRequest::PickReplays => {
                let sender = inbox.clone();
                self.with_dialog(inbox, move || pick_replays(&sender));
            }
            ExchangeRequest::SaveFile { name, bytes } => {
                self.with_dialog(inbox, move || save_file(&name, &bytes));
            }
        }
    }

    fn answer_without_window(&mut self, request: ExchangeRequest) -> Received {
        match request {
            ExchangeRequest::Copy(text) => {
                self.copied = text;
                Received::Copied
            }
            ExchangeRequest::Paste => pasted(self.copied.clone()),
            ExchangeRequest::DecodePicture(bytes) => decoded(&bytes),
            ExchangeRequest::PickFile | ExchangeRequest::PickReplays => {
                Received::Failed(no_dialog())
            }
            ExchangeRequest::SaveFile { name, .. } => {
                Received::Failed(say!("file-nowhere", name = name))
            }
        }
    }

    fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        self.clipboard.insert(clipboard).set_text(text)
    }

    /// One at a time, so that a double click does not open two.
    fn with_dialog(&self, inbox: &Inbox, work: impl FnOnce() -> Option<Received> + Send + 'static) {
        if Arc::strong_count(&self.dialog) == 1 {
            let open = self.dialog.clone();
            in_background(inbox, move || {
                let _open = open;
                work()
            });
        }
    }
}

/// One file is opened, and several are imported.
fn read_dropped_files(mut events: MessageReader<WindowEvent>, inbox: Res<Inbox>) {
    let dropped = events.read().filter_map(|event| match event {
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            Some(path_buf.clone())
        }
        _ => None,
    });
    let paths: Vec<PathBuf> = dropped.collect();
    if paths.is_empty() {
        return;
    }
    let sender = Inbox::clone(&inbox);
    let read = move || match &paths[..] {
        [path] => read_file(path),
        several => read_replays(several, &sender),
    };
    if inbox.event_loop.is_some() {
        in_background(&inbox, move || Some(read()));
    } else {
        inbox.deliver(read());
    }
}

/// Delivers each as it is read, and returns what ends them.
fn read_replays(paths: &[PathBuf], inbox: &Inbox) -> Received {
    for path in paths {
        let modified = fs::metadata(path).and_then(|file| file.modified()).ok();
        let age = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        inbox.deliver(as_replay(read_file(path), age.map(|age| age.as_millis() as u64)));
    }
    Received::NoMoreReplays
}

fn in_background(inbox: &Inbox, work: impl FnOnce() -> Option<Received> + Send + 'static) {
    let inbox = inbox.clone();
    std::thread::spawn(move || {
        if let Some(received) = work() {
            inbox.deliver(received);
        }
    });
}

fn paste() -> Received {
    // A picture comes first, since a browser copies its address along with it.
    let held = Clipboard::new().and_then(|mut clipboard| match clipboard.get_image() {
        Ok(image) => Ok(picture(image.width as u32, image.height as u32, &image.bytes)),
        Err(_) => clipboard.get_text().map(pasted),
    });
    held.unwrap_or_else(clipboard_failure)
}

fn decoded(bytes: &[u8]) -> Received {
    Received::Picture(screenshot::decode(bytes).map(Arc::new))
}

fn clipboard_failure(error: arboard::Error) -> Received {
    Received::Failed(match error {
        arboard::Error::ContentNotAvailable => say!("clipboard-empty"),
        _ => say!("clipboard-failed"),
    })
}

enum DialogAnswer<T> {
    Chosen(T),
    Cancelled,
    NoDialog,
}

fn ask<T>(dialog: impl Future<Output = Option<T>>) -> DialogAnswer<T> {
    let asked = Instant::now();
    match block_on(dialog) {
        Some(chosen) => DialogAnswer::Chosen(chosen),
        None if asked.elapsed() < QUICKEST_CANCEL => DialogAnswer::NoDialog,
        None => DialogAnswer::Cancelled,
    }
}

fn no_dialog() -> Phrase {
    let advice =
        if takes_drops() { say!("file-drop-instead") } else { say!("file-command-instead") };
    Phrase::join(" ", [say!("file-no-dialog"), advice])
}

fn pick_file() -> Option<Received> {
    match ask(AsyncFileDialog::new().pick_file()) {
        DialogAnswer::Chosen(file) => Some(read_file(file.path())),
        DialogAnswer::Cancelled => None,
        DialogAnswer::NoDialog => Some(Received::Failed(no_dialog())),
    }
}

fn pick_replays(inbox: &Inbox) -> Option<Received> {
    match ask(AsyncFileDialog::new().pick_files()) {
        DialogAnswer::Chosen(files) => {
            let paths: Vec<_> = files.iter().map(|file| file.path().to_owned()).collect();
            Some(read_replays(&paths, inbox))
        }
        DialogAnswer::Cancelled => None,
        DialogAnswer::NoDialog => Some(Received::Failed(no_dialog())),
    }
}

fn save_file(name: &str, bytes: &[u8]) -> Option<Received> {
    // Windows keeps an extension only if it is among the dialog's filters.
    let extension = name.rsplit('.').next().unwrap_or_default();
    let dialog = AsyncFileDialog::new()
        .set_file_name(name)
        .add_filter(extension.to_uppercase(), &[extension]);
    let saved = match ask(dialog.save_file()) {
        DialogAnswer::Chosen(file) => {
            atomic_file::write(file.path(), bytes).map(|()| file.path().into())
        }
        DialogAnswer::Cancelled => return None,
        DialogAnswer::NoDialog => match download_folder() {
            Some(folder) => write_new(&folder, name, bytes),
            None => return Some(Received::Failed(say!("file-nowhere", name = name))),
        },
    };
    Some(match saved {
        Ok(path) => Received::Saved(path.display().to_string()),
        Err(error) => {
            Received::Failed(say!("file-unsaved", name = name, reason = describe(&error)))
        }
    })
}

fn download_folder() -> Option<PathBuf> {
    let folders = UserDirs::new()?;
    let downloads = folders.download_dir().filter(|folder| folder.is_dir());
    Some(downloads.unwrap_or(folders.home_dir()).to_owned())
}

/// Nobody was asked about replacing a file, so a name that is taken gets a number.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(bytes).map(|()| path),
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
}

fn read_file(path: &Path) -> Received {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let mut start = Vec::new();
    // Opening a pipe would wait for a writer. Whatever is wrong, the real read says so.
    if path.is_file() {
        let _ =
            File::open(path).and_then(|file| file.take(START_BYTES as u64).read_to_end(&mut start));
    }
    let megabytes = most_megabytes(&start);
    if fs::metadata(path).is_ok_and(|file| file.len() > (megabytes as u64) << 20) {
        return too_large(&name, megabytes);
    }
    match read_bytes(path, megabytes) {
        Ok(bytes) => Received::File { name, bytes },
        Err(error) => unreadable(&name, describe(&error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_backup_may_be_large() {
        let folder = tempfile::tempdir().unwrap();
        let read = |name, start: &[u8]| {
            let path = folder.path().join(name);
            fs::write(&path, start).unwrap();
            File::options().write(true).open(&path).unwrap().set_len((16 << 20) + 1).unwrap();
            read_file(&path)
        };
        assert!(read("game.evf", b"") == too_large("game.evf", 16));
        let backup =
            crate::solver::finish(crate::storage::Store::open(Some(folder.path())).export_backup())
                .bytes;
        assert!(matches!(read("renamed.txt", &backup), Received::File { .. }));
    }

    #[test]
    fn a_save_without_a_dialog_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let first = write_new(folder.path(), "game.evf", b"first").unwrap();
        let second = write_new(folder.path(), "game.evf", b"second").unwrap();
        assert_eq!(fs::read(first).unwrap(), b"first");
        assert_eq!(second, folder.path().join("game-2.evf"));
    }
}
