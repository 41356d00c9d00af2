//! What is stored when a game is left, given up or ended. Only a game that has started is.

use std::time::Duration;

use super::{Session, Summary};
use crate::rules::{Metrics, Origin};
use crate::storage::Store;

impl Session {
    /// Saves an unfinished game, so that it can be continued.
    pub fn save(&mut self, store: &mut Store, now: Duration) {
        if let Some(record) = self.record(now) {
            store.save_game(&record);
            store.save_pencil(self.id, &self.pencil);
            self.give_up_displaced(store);
        }
    }

    /// Puts an unfinished game in the history as given up.
    pub fn abandon(&mut self, store: &mut Store, now: Duration) {
        if let Some(record) = self.record(now) {
            store.finish(&record, &Metrics::of(&record));
            self.give_up_displaced(store);
        }
    }

    /// Puts a game that was won or lost in the history.
    pub fn finish(&mut self, store: &mut Store, now: Duration) -> Option<Summary> {
        let mut record = self.record(now)?;
        // Two windows can continue one game. Both endings are stored, and the first counts.
        let ended_elsewhere = store.outcome_of(self.id).is_some();
        if ended_elsewhere {
            store.discard_saved(self.id);
            self.id = rand::random();
        }
        let daily_is_spent = matches!(self.origin, Origin::Daily(_))
            && store
                .history()
                .iter()
                .any(|entry| entry.origin == self.origin && entry.id != self.id);
        if ended_elsewhere || daily_is_spent {
            self.origin = repeated(self.origin);
        }
        (record.id, record.origin) = (self.id, self.origin);
        let mut summary = Summary::of(record);
        store.finish(&summary.record, &summary.metrics);
        self.give_up_displaced(store);
        summary.ended_elsewhere = ended_elsewhere;
        Some(summary)
    }

    /// The old game goes only once the new one is safe.
    fn give_up_displaced(&mut self, store: &mut Store) {
        let Some(id) = self.displaces.take() else { return };
        if let Some(old) = store.saved_games().into_iter().find(|saved| saved.id == id) {
            store.finish(&old, &Metrics::of(&old));
        }
    }
}

fn repeated(origin: Origin) -> Origin {
    if origin == Origin::Practice { origin } else { origin.repeated() }
}
