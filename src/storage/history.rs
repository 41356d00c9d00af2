//! The games that have ended, gathered from the lines of the history.
//!
//! A long history is loaded between frames, so taking in a line never means work on all the rest.

use std::collections::{BTreeMap, HashMap};

use super::Entry;
use super::format::Event;
use crate::rules::Spec;
use crate::solver::Luck;

/// The most entries that are moved to put one more in its place.
const MOST_MOVED: usize = 256;
/// No entry's line is shorter.
const LEAST_BYTES_A_GAME: usize = 60;
/// Room is made by the size of a file, and a damaged one can be of any size.
const MOST_RESERVED: usize = 3_000_000;

#[derive(Default)]
pub struct History {
    /// In the order that they were started; those of one moment, in the order that they were read.
    entries: Vec<Entry>,
    /// Entries that belong far back in `entries`, by start and id. They are merged in all at once.
    late: BTreeMap<(u64, u64), Entry>,
    /// Each game's start, by its id.
    starts: HashMap<u64, u64>,
    /// Luck that was read before its game, from another tab's file.
    early_luck: HashMap<u64, Luck>,
    /// By the fingerprint of each layout, the id of the first game on it.
    layouts: HashMap<(Spec, u32), u64>,
}

impl History {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// For a history of this length. Growing instead would take several frames at a million games.
    pub fn make_room(&mut self, bytes: usize) {
        let games = (bytes / LEAST_BYTES_A_GAME).min(MOST_RESERVED).saturating_sub(self.len());
        self.entries.reserve(games);
        self.starts.reserve(games);
        self.layouts.reserve(games);
    }

    pub fn get(&self, id: u64) -> Option<&Entry> {
        let start = *self.starts.get(&id)?;
        self.late.get(&(start, id)).or_else(|| self.entries.get(self.place(start, id)?))
    }

    fn get_mut(&mut self, id: u64) -> Option<&mut Entry> {
        let start = *self.starts.get(&id)?;
        match self.place(start, id) {
            Some(place) => self.entries.get_mut(place),
            None => self.late.get_mut(&(start, id)),
        }
    }

    fn place(&self, start: u64, id: u64) -> Option<usize> {
        let earlier = self.entries[..self.place_after(start)].iter().enumerate().rev();
        let mut alike = earlier.take_while(|(_, entry)| entry.started_at_ms == start);
        alike.find(|(_, entry)| entry.id == id).map(|(place, _)| place)
    }

    fn place_after(&self, start: u64) -> usize {
        let is_before = |entry: &Entry| entry.started_at_ms <= start;
        // Nearly every line is about the latest game.
        if self.entries.last().is_none_or(is_before) {
            return self.entries.len();
        }
        self.entries.partition_point(is_before)
    }

    /// Whether [`Self::apply`] would take this entry. A game's first win or loss is final.
    pub fn would_take(&self, entry: &Entry) -> bool {
        self.get(entry.id).is_none_or(|known| entry.supersedes(known))
    }

    pub fn has_layout(&self, spec: Spec, fingerprint: u32) -> bool {
        self.layouts.contains_key(&(spec, fingerprint))
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Finished(entry) if self.would_take(&entry) => self.insert(entry),
            Event::Finished(_) => {}
            Event::Reviewed(id, luck) => match self.get_mut(id) {
                Some(entry) => entry.luck = Some(luck),
                None => drop(self.early_luck.insert(id, luck)),
            },
        }
    }

    fn insert(&mut self, mut entry: Entry) {
        entry.played_before = self.note_layout(&entry);
        if let Some(known) = self.get_mut(entry.id) {
            *known = Entry { started_at_ms: known.started_at_ms, luck: known.luck, ..entry };
            return;
        }
        entry.luck = self.early_luck.remove(&entry.id);
        self.starts.insert(entry.id, entry.started_at_ms);
        let place = self.place_after(entry.started_at_ms);
        if self.entries.len() - place <= MOST_MOVED {
            self.entries.insert(place, entry);
        } else {
            self.late.insert((entry.started_at_ms, entry.id), entry);
        }
    }

    /// Whether an earlier game had its layout. If a later game had it, that one becomes the repeat.
    fn note_layout(&mut self, entry: &Entry) -> bool {
        let Some(layout) = entry.fingerprint.map(|it| (entry.spec, it)) else { return false };
        let first = *self.layouts.entry(layout).or_insert(entry.id);
        if first != entry.id
            && let Some(first) = self.get_mut(first)
        {
            if first.started_at_ms <= entry.started_at_ms {
                return true;
            }
            first.played_before = true;
            self.layouts.insert(layout, entry.id);
        }
        false
    }

    pub fn in_any_order(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(self.late.values())
    }

    pub fn oldest_first(&mut self) -> &[Entry] {
        if let Some((&(earliest, _), _)) = self.late.first_key_value() {
            let in_place = self.place_after(earliest);
            self.entries.extend(std::mem::take(&mut self.late).into_values());
            // These are two sorted runs, which a stable sort merges in linear time.
            self.entries[in_place..].sort_by_key(|entry| entry.started_at_ms);
        }
        &self.entries
    }
}
