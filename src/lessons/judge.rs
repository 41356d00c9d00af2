//! Accepts a move, or has the solver say what is wrong with it.

use super::{Correction, Drill, Lesson, all};
use crate::art::Mark;
use crate::messages::{Phrase, explain, percent, say};
use crate::rules::{Cell, Cover, Move, Tiles, step};
use crate::session::{Explanation, Remark};
use crate::solver::{Advice, Analysis, Deduction, Taught, Viewpoint, analyse, finish};

/// Equal odds may differ by rounding.
const SAME_RISK: f64 = 1e-9;

impl Lesson {
    /// Call it before the move is played, and never play a refused move. It goes by what the
    /// player can see, so a lucky move is refused just as an unlucky one is.
    pub fn judge(&self, tiles: &impl Tiles, made: Move) -> Result<(), Correction> {
        if !tiles.size().contains(made.cell()) {
            return Ok(());
        }
        let tile = tiles.tile(made.cell());
        match made {
            Move::Open(cell) if tile.may_open() => View::of(self, tiles).open(cell, self.drill),
            Move::Mark(cell) if tile.cover == Cover::Hidden => View::of(self, tiles).flag(cell),
            // Every flag was proved, so whatever a chord opens is proved too.
            _ => Ok(()),
        }
    }

    /// The next step of a drill, where the solver's own hint would be a move that it refuses.
    pub fn drill_hint(&self, tiles: &impl Tiles) -> Option<Explanation> {
        let chords = |&cell: &Cell| !step::targets(tiles, Move::Chord(cell)).is_empty();
        if self.drill? == Drill::Chords
            && let Some(number) = tiles.size().cells().find(chords)
        {
            return Some(Remark::marking(say!("lesson-hint-chord"), [number], Mark::Clue).into());
        }
        let proof = finish(View::of(self, tiles).seen.unflagged_mine())?;
        Some(Explanation::headed(explain(&proof), proof))
    }

    /// What this lesson and those before it teach.
    pub fn taught(&self) -> Taught {
        let earlier = all().iter().take_while(|lesson| lesson.name != self.name);
        Taught::by(earlier.chain([self]).map(|lesson| lesson.name.as_str()))
    }
}

/// What the player sees, and what follows from it.
struct View {
    seen: Viewpoint,
    analysis: Analysis,
}

impl View {
    fn of(lesson: &Lesson, tiles: &impl Tiles) -> Self {
        let seen = Viewpoint {
            taught: lesson.taught(),
            ..Viewpoint::of(tiles, lesson.layout.spec().mines())
        };
        let analysis = finish(analyse(&seen.position)).expect("the lesson's own layout fits");
        Self { seen, analysis }
    }

    /// A right move is taken however it is proved. A wrong one is refused by what has been taught.
    fn open(&self, cell: Cell, drill: Option<Drill>) -> Result<(), Correction> {
        if self.analysis.safe.contains(&cell) {
            return drill.map_or(Ok(()), |drill| self.insist_on(drill));
        }
        match finish(self.seen.prove(cell)) {
            Some(proof) => {
                refuse(say!("lesson-opened-mine", reason = explain(&proof)), Some(proof))
            }
            None if self.analysis.safe.is_empty() => self.guess(cell),
            None => self.unproved(),
        }
    }

    fn flag(&self, cell: Cell) -> Result<(), Correction> {
        if self.analysis.mines.contains(&cell) {
            return Ok(());
        }
        match finish(self.seen.prove(cell)) {
            Some(proof) => {
                refuse(say!("lesson-flagged-safe", reason = explain(&proof)), Some(proof))
            }
            None if self.analysis.safe.is_empty() => {
                refuse(say!("lesson-unproved-flag", risk = percent(self.risk(cell))), None)
            }
            None => self.unproved(),
        }
    }

    fn insist_on(&self, drill: Drill) -> Result<(), Correction> {
        match drill {
            Drill::Chords => refuse(say!("lesson-chord-instead"), None),
            Drill::Flags => finish(self.seen.unflagged_mine()).map_or(Ok(()), |proof| {
                refuse(say!("lesson-flag-first", reason = explain(&proof)), Some(proof))
            }),
        }
    }

    fn guess(&self, cell: Cell) -> Result<(), Correction> {
        let risk = self.risk(cell);
        let risks =
            self.seen.position.size().cells().filter_map(|cell| self.analysis.probability(cell));
        let least = risks.fold(risk, f64::min);
        if risk - least < SAME_RISK {
            return Ok(());
        }
        refuse(say!("lesson-riskier-guess", risk = percent(risk), best = percent(least)), None)
    }

    /// Points to the step that the player could have taken.
    fn unproved(&self) -> Result<(), Correction> {
        let Ok(Advice::Deduction(proof) | Advice::WrongFlag(proof)) =
            finish(self.seen.advise(false))
        else {
            unreachable!("a cell is provably safe");
        };
        refuse(say!("lesson-unproved", reason = explain(&proof)), Some(proof))
    }

    fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).expect("the cell is hidden")
    }
}

fn refuse(words: Phrase, proof: Option<Deduction>) -> Result<(), Correction> {
    Err(Correction { words, proof })
}
