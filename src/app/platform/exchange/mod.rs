//! The clipboard, and files that come and go by dialog or by drop.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
#[cfg(target_arch = "wasm32")]
use web as platform;

use crate::messages::{Phrase, say};
use crate::screenshot::{self, PictureError, Screenshot};
use crate::storage;

/// For any file but a backup or a picture.
const MOST_MEGABYTES: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_message::<ExchangeRequest>()
        .add_message::<Received>()
        .init_resource::<Inbox>()
        .add_systems(PreStartup, connect_inbox)
        .add_systems(PreUpdate, announce_arrivals)
        .add_systems(PostUpdate, platform::serve)
        .add_plugins(platform::plugin);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ExchangeRequest {
    Copy(String),
    Paste,
    PickFile,
    PickReplays,
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Unpacks a picture's file, where no frame waits for it.
    DecodePicture(Vec<u8>),
}

/// The answer to a request, or a drop or a paste that came unasked. A cancelled dialog gives none.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Received {
    Text(String),
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// One that was pasted, or decoded on request.
    Picture(Result<Arc<Screenshot>, PictureError>),
    /// One of several that are to be imported, with its date. [`Self::NoMoreReplays`] ends them.
    Replay {
        name: String,
        bytes: Vec<u8>,
        modified_ms: Option<u64>,
    },
    /// One of those could not be read.
    ReplayUnread(Phrase),
    NoMoreReplays,
    Copied,
    /// The browser's Back button.
    #[cfg(target_arch = "wasm32")]
    Back,
    /// Where the file went.
    Saved(String),
    /// Why, in words for the player.
    Failed(Phrase),
}

/// The address that opens the game on the web with this option, if this build knows where the page is.
pub fn link(option: &str, code: &str) -> Option<String> {
    platform::page_address().map(|page| format!("{page}?{option}={code}"))
}

/// Where answers wait for the next frame.
#[derive(Resource, Clone, Default)]
struct Inbox {
    arrivals: Arc<Mutex<Vec<Received>>>,
    /// `None` in an app with no window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Inbox {
    fn deliver(&self, received: Received) {
        self.arrivals.lock().unwrap_or_else(PoisonError::into_inner).push(received);
        if let Some(event_loop) = &self.event_loop {
            // This fails only when the game is closing.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn connect_inbox(event_loop: Option<Res<EventLoopProxyWrapper>>, mut inbox: ResMut<Inbox>) {
    inbox.event_loop = event_loop.map(|proxy| (**proxy).clone());
}

fn announce_arrivals(inbox: Res<Inbox>, mut received: MessageWriter<Received>) {
    received.write_batch(inbox.arrivals.lock().unwrap_or_else(PoisonError::into_inner).drain(..));
}

/// The most that is read of a file which begins so.
fn most_megabytes(start: &[u8]) -> usize {
    match start {
        _ if crate::formats::is_backup(start) => storage::BACKUP_MEGABYTES,
        _ if screenshot::is_picture(start) => screenshot::PICTURE_MEGABYTES,
        _ => MOST_MEGABYTES,
    }
}

/// From its pixels, row by row. Those of one that is too large are not looked at.
fn picture(width: u32, height: u32, rgba: &[u8]) -> Received {
    let fitting = Screenshot::check_size(width, height);
    Received::Picture(fitting.map(|()| Screenshot::from_rgba(width, rgba).into()))
}

fn too_large(name: &str, megabytes: usize) -> Received {
    Received::Failed(say!("file-too-large", name = name, megabytes = megabytes))
}

fn unreadable(name: &str, reason: impl Into<Phrase>) -> Received {
    Received::Failed(say!("file-unreadable", name = name, reason = reason))
}

/// What came of reading a file, as one of several replays.
fn as_replay(read: Received, modified_ms: Option<u64>) -> Received {
    match read {
        Received::File { name, bytes } => Received::Replay { name, bytes, modified_ms },
        Received::Failed(cause) => Received::ReplayUnread(cause),
        other => other,
    }
}

fn pasted(text: String) -> Received {
    if text.trim().is_empty() {
        Received::Failed(say!("clipboard-empty"))
    } else {
        Received::Text(text)
    }
}
