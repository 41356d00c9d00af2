//! A race against a replay.
//!
//! Progress is the share of the safe cells that are open. A share of the 3BV would give that away.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Session, Summary, shareable};
use crate::formats::{Shared, decode_code, encode_code};
use crate::messages::{Phrase, percent, say, seconds};
use crate::rules::{Origin, Outcome, Record, Rules};

#[derive(Clone, Serialize, Deserialize)]
pub struct Race {
    #[serde(serialize_with = "write_code", deserialize_with = "read_code")]
    board: Shared,
    /// Each time that the rival got further, and how far.
    strides: Vec<(u32, f64)>,
    winning_ms: Option<u32>,
}

fn write_code<S: Serializer>(board: &Shared, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&encode_code(board))
}

fn read_code<'a, D: Deserializer<'a>>(from: D) -> Result<Shared, D::Error> {
    decode_code(&String::deserialize(from)?)
        .map_err(|_| serde::de::Error::custom("not a game code"))
}

impl Race {
    pub fn against(rival: &Record) -> Self {
        let (mut game, mut strides) = (rival.game_after(0), Vec::new());
        for &played in &rival.moves {
            let before = game.progress();
            game.replay(played);
            strides.extend((game.progress() > before).then(|| (played.at_ms, game.progress())));
        }
        let winning_ms = (game.outcome() == Some(Outcome::Won)).then_some(rival.elapsed_ms);
        Self { board: shareable(rival), strides, winning_ms }
    }

    /// A new try: the rival's board, first cell and rules, with the player's own controls. It is
    /// practice, so it counts nowhere and is saved beside the ordinary game.
    ///
    /// A fair or strict game keeps its rule, or the player would risk the guesses that the rival was
    /// given. The mines start where the rival left them, so the rival's moves meet the same numbers.
    pub fn session(&self, own_rules: Rules) -> Session {
        Session::shared(self.board.clone(), own_rules, Origin::Practice)
    }

    /// From 0 to 1, at this time on the player's clock.
    pub fn rival_progress(&self, elapsed: Duration) -> f64 {
        self.split(elapsed).0.last().map_or(0.0, |&(_, progress)| progress)
    }

    /// When the rival next gets further, on the player's clock: no frame is needed sooner.
    pub fn next_stride(&self, elapsed: Duration) -> Option<Duration> {
        self.split(elapsed).1.first().map(|&(at_ms, _)| Duration::from_millis(at_ms.into()))
    }

    /// How the player's game, now ended, compares.
    pub fn gap(&self, own: &Summary) -> Phrase {
        let (own_ms, reached) = (own.metrics.time_ms, own.record.game().progress());
        let furthest = percent(self.rival_progress(Duration::MAX));
        if own.is_won() {
            let Some(rival_ms) = self.winning_ms else {
                return say!("race-outlasted", rival = furthest);
            };
            let gap = seconds(own_ms.abs_diff(rival_ms));
            return match own_ms.cmp(&rival_ms) {
                Ordering::Less => say!("race-won", gap = gap),
                Ordering::Equal => say!("race-tied"),
                Ordering::Greater => say!("race-lost", gap = gap),
            };
        }
        let Some(&(rival_ms, _)) = self.strides.iter().find(|&&(_, it)| it >= reached) else {
            return say!("race-further", own = percent(reached), rival = furthest);
        };
        let (gap, own) = (seconds(own_ms.abs_diff(rival_ms)), percent(reached));
        if own_ms < rival_ms {
            say!("race-out-ahead", own = own, gap = gap)
        } else {
            say!("race-out-behind", own = own, gap = gap)
        }
    }

    /// The strides made by then, and the rest.
    fn split(&self, elapsed: Duration) -> (&[(u32, f64)], &[(u32, f64)]) {
        let is_made = |&(at_ms, _): &(u32, f64)| u128::from(at_ms) <= elapsed.as_millis();
        self.strides.split_at(self.strides.partition_point(is_made))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, Deal, Guesses, Layout, Move};
    use crate::storage::Store;

    const WIN: [(u64, u8); 3] = [(0, 6), (1000, 3), (3000, 0)];
    const LOSS: [(u64, u8); 3] = [(0, 6), (1000, 3), (1500, 2)];

    fn fresh(rules: Rules) -> Session {
        Session::new(Deal::Fixed(Layout::drawn("..*.*..")), rules, Origin::Fresh)
    }

    /// Opens each column of the one row at its time.
    fn play(session: &mut Session, moves: &[(u64, u8)]) -> Record {
        session.begin(session.layout().unwrap().clone());
        for &(at_ms, col) in moves {
            let now = Duration::from_millis(at_ms);
            session.clock.set_running(true, now);
            session.log(session.stamp(Move::Open(Cell::new(0, col)), now));
        }
        session.record(session.clock.time()).unwrap()
    }

    fn against(moves: &[(u64, u8)]) -> Race {
        Race::against(&play(&mut fresh(Rules::default()), moves))
    }

    #[test]
    fn the_rival_advances_as_it_did() {
        let (race, ms) = (against(&WIN), Duration::from_millis);
        assert_eq!(
            [0, 999, 1000, 9000].map(|at| race.rival_progress(ms(at))),
            [0.4, 0.4, 0.6, 1.0]
        );
        assert_eq!([0, 3000].map(|at| race.next_stride(ms(at))), [Some(ms(1000)), None]);
    }

    #[test]
    fn the_gap_is_told_however_either_game_ended() {
        let cases: [(&[_], &[_], _); 7] = [
            (&WIN, &[(0, 6), (10, 3), (2500, 0)], "You beat the replay by 0.500 s."),
            (&WIN, &[(0, 6), (10, 3), (4000, 0)], "The replay was faster by 1.000 s."),
            (&WIN, &WIN, "A dead heat with the replay."),
            (&LOSS, &WIN, "You finished, and the replay stopped at 60%."),
            (&WIN, &LOSS, "Out at 60%, 0.500 s behind the replay."),
            (&LOSS, &[(0, 6), (100, 3), (200, 2)], "Out at 60%, 0.800 s ahead of the replay."),
            (&LOSS, &[(0, 6), (9, 0), (20, 2)], "You got further: 80% against the replay's 60%."),
        ];
        for (rival, own, words) in cases {
            let race = against(rival);
            let own = Summary::of(play(&mut race.session(Rules::default()), own));
            assert_eq!(race.gap(&own), words);
        }
    }

    #[test]
    fn a_race_has_the_rivals_board_start_and_rule_and_counts_nowhere() {
        let rival = play(&mut fresh(Rules { guesses: Guesses::Fair, ..Rules::default() }), &WIN);
        let mut session = Race::against(&rival).session(Rules::default());
        assert_eq!(session.layout(), Some(&rival.layout));
        assert_eq!(session.awaited_start(), Some(Cell::new(0, 6)));
        assert_eq!((session.rules().guesses, session.displaces), (Guesses::Fair, None));
        assert!(!play(&mut session, &WIN).is_ordinary());
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(Some(folder.path()));
        session.finish(&mut store, session.clock.time());
        let [entry] = store.history() else { panic!("the race is in the history") };
        assert!(entry.won() && !entry.counts() && !entry.sets_records());
    }
}
