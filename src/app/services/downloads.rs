//! Fetches the data files that a web build leaves out. A desktop has them all already.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Alarm, Notice, Now};
use crate::app::platform;
use crate::data_file::DataFile;
use crate::messages::say;

/// An arrival does not wake the game, so it is looked for this often.
const LOOK_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arrival {
    Here,
    Coming,
    /// The player has been told. Asking again tries again.
    Failed,
}

#[derive(SystemParam)]
pub struct Downloads<'w, 's> {
    /// Each with the place for the cause of its failure.
    begun: Local<'s, HashMap<&'static str, Arc<OnceLock<String>>>>,
    commands: Commands<'w, 's>,
    now: Res<'w, Now>,
}

impl Downloads<'_, '_> {
    /// Ask in every frame for as long as they are coming.
    pub fn ask_for(&mut self, files: impl IntoIterator<Item = &'static DataFile>) -> Arrival {
        files.into_iter().map(|file| self.ask_for_one(file)).max().unwrap_or(Arrival::Here)
    }

    /// Whether there is a job and its file is here. A job whose file cannot be had is dropped.
    pub fn supply<T>(&mut self, job: &mut Option<T>, file: &'static DataFile) -> bool {
        let arrival = job.is_some().then(|| self.ask_for_one(file));
        job.take_if(|_| arrival == Some(Arrival::Failed));
        arrival == Some(Arrival::Here)
    }

    fn ask_for_one(&mut self, file: &'static DataFile) -> Arrival {
        if file.bytes().is_some() {
            return Arrival::Here;
        }
        let failure = self.begun.entry(file.name).or_insert_with(|| platform::fetch_data(file));
        if let Some(cause) = failure.get() {
            self.commands.insert_resource(Notice::problem(say!("download-failed"), cause.as_str()));
            self.begun.remove(file.name);
            return Arrival::Failed;
        }
        let due = **self.now + LOOK_EVERY;
        self.commands.queue(move |world: &mut World| world.resource_mut::<Alarm>().wake_at(due));
        Arrival::Coming
    }
}
