//! How far the player has come on the path, and where to go on.

use std::collections::BTreeSet;

use super::{Station, chapters};
use crate::lessons;
use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    NotDone,
    Done,
    /// A board that was cleared with no refusal and no hint.
    Best,
}

pub struct Progress {
    marks: BTreeSet<String>,
    /// The ids of the boards that are half done, the latest last.
    begun: Vec<u32>,
}

/// What is stored for it. Nothing is for an endless board.
fn mark_of(station: Station, grade: Grade) -> Option<String> {
    Some(match (station, grade) {
        (Station::Lesson(index), Grade::Done) => format!("lesson-{}", lessons::all()[index].name),
        (Station::Board(..), Grade::Done) => format!("path-{:08x}", station.id()),
        (Station::Board(..), Grade::Best) => format!("path-{:08x}-best", station.id()),
        _ => return None,
    })
}

/// A worse grade than the stored one changes nothing.
pub fn note_grade(store: &mut Store, station: Station, grade: Grade) {
    mark_of(station, grade).iter().for_each(|mark| store.add_mark(mark));
    store.discard_attempt(station.id());
}

impl Progress {
    pub fn of(store: &mut Store) -> Self {
        Self { marks: store.marks(), begun: store.attempts().iter().map(|it| it.id).collect() }
    }

    pub fn grade(&self, station: Station) -> Grade {
        let has =
            |&grade: &Grade| mark_of(station, grade).is_some_and(|it| self.marks.contains(&it));
        [Grade::Best, Grade::Done].into_iter().find(has).unwrap_or(Grade::NotDone)
    }

    /// The board that was left half done, or else the first thing to do past the furthest board
    /// that is cleared.
    pub fn go_on(&self) -> Station {
        let last = Station::Endless(chapters().len() - 1);
        let is_cleared = |&it: &Station| matches!(it, Station::Board(..)) && !self.is_to_do(it);
        let furthest = Station::all().filter(is_cleared).last();
        let later =
            Station::all().skip_while(|&it| furthest.is_some_and(|furthest| it != furthest));
        let to_do = later.chain(Station::all()).find(|&it| self.is_to_do(it));
        self.half_done(|_| true).or(to_do).unwrap_or(last)
    }

    /// What is half done in it, what is not done, a board that could be done better, or a new one.
    pub fn next_in(&self, chapter: usize) -> Station {
        let stations = || Station::of_chapter(chapter);
        let could_be_better =
            |&it: &Station| matches!(it, Station::Board(..)) && self.grade(it) != Grade::Best;
        (self.half_done(|it| it.chapter() == chapter))
            .or_else(|| stations().find(|&it| self.is_to_do(it)))
            .or_else(|| stations().find(could_be_better))
            .unwrap_or(Station::Endless(chapter))
    }

    fn is_to_do(&self, station: Station) -> bool {
        self.grade(station) == Grade::NotDone
    }

    fn half_done(&self, is_wanted: impl Fn(Station) -> bool) -> Option<Station> {
        let all = || Station::all().chain((0..chapters().len()).map(Station::Endless));
        self.begun.iter().rev().find_map(|&id| all().find(|&it| is_wanted(it) && it.id() == id))
    }
}

#[cfg(test)]
mod tests {
    use super::Station::*;
    use super::*;
    use crate::solver::finish;
    use crate::storage::Attempt;

    #[test]
    fn the_path_goes_on_where_the_player_was_and_a_backup_keeps_it() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [mut store, mut other] = folders.each_ref().map(|it| Store::open(Some(it.path())));
        assert_eq!(Progress::of(&mut store).go_on(), Lesson(0));
        // As the first releases stored a lesson.
        store.add_mark("lesson-numbers");
        assert_eq!(Progress::of(&mut store).go_on(), Lesson(1));
        note_grade(&mut store, Board(4, 0), Grade::Best);
        note_grade(&mut store, Board(4, 0), Grade::Done);
        assert_eq!(Progress::of(&mut store).go_on(), Board(4, 1));
        store.save_attempt(&Attempt { id: Endless(2).id(), ..Attempt::default() });

        other.import_backup(&finish(store.export_backup()).bytes).unwrap();
        let progress = Progress::of(&mut other);
        assert_eq!((progress.go_on(), progress.grade(Board(4, 0))), (Endless(2), Grade::Best));
        assert!(other.history().is_empty());
    }

    #[test]
    fn a_chapter_offers_what_is_left_and_then_new_boards() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(Some(folder.path()));
        Station::of_chapter(1).for_each(|it| note_grade(&mut store, it, Grade::Done));
        assert_eq!(Progress::of(&mut store).next_in(1), Board(1, 0));
        Station::of_chapter(1).for_each(|it| note_grade(&mut store, it, Grade::Best));
        assert_eq!(Progress::of(&mut store).next_in(1), Endless(1));
        assert_eq!(
            [Station::all().last().unwrap().next(), Endless(1).next()],
            [Endless(11), Endless(1)]
        );
        let ids: BTreeSet<_> =
            Station::all().chain((0..12).map(Endless)).map(Station::id).collect();
        assert_eq!(ids.len(), Station::all().count() + 12);
    }
}
