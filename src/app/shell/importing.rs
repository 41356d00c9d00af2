//! Takes many replays into the history, a file in each frame, and reports on them all.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::platform::exchange::Received;
use crate::app::services::{Alarm, Frame, Notice, Storage, StorageChanged, is_loaded};
use crate::messages::{Phrase, say};
use crate::storage::ReplayImport;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, import.run_if(is_loaded).after(Frame::Input).before(Frame::Digest));
}

#[derive(Default)]
struct Importing {
    waiting: VecDeque<Received>,
    done: ReplayImport,
    unread: Vec<Phrase>,
}

fn import(
    mut commands: Commands,
    mut received: MessageReader<Received>,
    mut importing: Local<Importing>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
    mut alarm: ResMut<Alarm>,
) {
    let is_ours = |it: &&Received| {
        matches!(it, Received::Replay { .. } | Received::ReplayUnread(_) | Received::NoMoreReplays)
    };
    importing.waiting.extend(received.read().filter(is_ours).cloned());
    let Some(next) = importing.waiting.pop_front() else { return };
    alarm.keep_awake();
    match next {
        Received::Replay { name, bytes, modified_ms } => {
            importing.done.add(&mut storage, &name, &bytes, modified_ms);
            *notice = Notice::brief(say!("import-running", name = name));
        }
        Received::ReplayUnread(cause) => importing.unread.push(cause),
        _ => {
            let done = std::mem::take(&mut importing.done);
            let causes: Vec<_> = importing.unread.drain(..).chain(done.refusals()).collect();
            *notice = match causes.is_empty() && done.unsaved == 0 {
                true => Notice::explanation(done.report()),
                false => Notice::lasting(done.report(), Phrase::join("\n", causes)),
            };
            commands.trigger(StorageChanged);
        }
    }
}
