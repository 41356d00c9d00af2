//! The games that have ended, gathered from the lines of the history.

use std::collections::{HashMap, HashSet};

use super::Entry;
use super::format::Event;
use crate::rules::Spec;
use crate::solver::Luck;

#[derive(Default)]
pub struct History {
    entries: Vec<Entry>,
    /// Each game's index in `entries`.
    places: HashMap<u64, usize>,
    /// Luck that was read before its game, from another tab's file.
    early_luck: HashMap<u64, Luck>,
    /// The fingerprints of all layouts.
    layouts: HashSet<(Spec, u32)>,
    /// The order, and with it which games are repeats, must be worked out again.
    unsorted: bool,
}

impl History {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, id: u64) -> Option<&Entry> {
        self.places.get(&id).map(|&place| &self.entries[place])
    }

    /// Whether [`Self::apply`] would take this entry. A game's first win or loss is final.
    pub fn would_take(&self, entry: &Entry) -> bool {
        self.get(entry.id).is_none_or(|known| entry.supersedes(known))
    }

    pub fn has_layout(&self, spec: Spec, fingerprint: u32) -> bool {
        self.layouts.contains(&(spec, fingerprint))
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Finished(entry) if self.would_take(&entry) => self.insert(entry),
            Event::Finished(_) => {}
            Event::Reviewed(id, luck) => match self.places.get(&id) {
                Some(&place) => self.entries[place].luck = Some(luck),
                None => drop(self.early_luck.insert(id, luck)),
            },
        }
    }

    fn insert(&mut self, mut entry: Entry) {
        if let Some(&place) = self.places.get(&entry.id) {
            self.entries[place] = Entry { luck: self.entries[place].luck, ..entry };
            self.unsorted = true;
            return;
        }
        let last = self.entries.last();
        self.unsorted |= last.is_some_and(|last| last.started_at_ms > entry.started_at_ms);
        entry.luck = self.early_luck.remove(&entry.id);
        note_layout(&mut entry, &mut self.layouts);
        self.places.insert(entry.id, self.entries.len());
        self.entries.push(entry);
    }

    pub fn oldest_first(&mut self) -> &[Entry] {
        if std::mem::take(&mut self.unsorted) {
            self.entries.sort_by_key(|entry| entry.started_at_ms);
            self.layouts.clear();
            for (place, entry) in self.entries.iter_mut().enumerate() {
                self.places.insert(entry.id, place);
                note_layout(entry, &mut self.layouts);
            }
        }
        &self.entries
    }
}

fn note_layout(entry: &mut Entry, earlier: &mut HashSet<(Spec, u32)>) {
    entry.played_before = entry.fingerprint.is_some_and(|it| !earlier.insert((entry.spec, it)));
}
