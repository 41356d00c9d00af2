//! The finished games, gathered from the lines of the history.

use std::collections::HashMap;

use super::Entry;
use super::format::Event;
use crate::solver::Luck;

#[derive(Default)]
pub struct History {
    entries: Vec<Entry>,
    places: HashMap<u64, usize>,
    /// Another tab's file may be read before the one that has the game.
    early_luck: HashMap<u64, Luck>,
    unsorted: bool,
}

impl History {
    pub fn get(&self, id: u64) -> Option<&Entry> {
        self.places.get(&id).map(|&place| &self.entries[place])
    }

    /// The first line about a game stands.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Finished(entry) if self.places.contains_key(&entry.id) => {}
            Event::Finished(entry) => {
                let last = self.entries.last();
                self.unsorted |= last.is_some_and(|last| last.started_at_ms > entry.started_at_ms);
                self.places.insert(entry.id, self.entries.len());
                self.entries.push(Entry { luck: self.early_luck.remove(&entry.id), ..entry });
            }
            Event::Reviewed(id, luck) => match self.places.get(&id) {
                Some(&place) => self.entries[place].luck = Some(luck),
                None => drop(self.early_luck.insert(id, luck)),
            },
        }
    }

    pub fn oldest_first(&mut self) -> &[Entry] {
        if std::mem::take(&mut self.unsorted) {
            self.entries.sort_by_key(|entry| entry.started_at_ms);
            let places = self.entries.iter().enumerate().map(|(place, entry)| (entry.id, place));
            self.places.extend(places);
        }
        &self.entries
    }
}
