//! Bots that play well but for one habit. The coach must name that habit, and no other.

use super::at_a_glance::{is_evident_mine, is_evidently_safe};
use super::*;
use crate::rules::{Cover, Deal, Game, Spec};
use crate::solver::{Viewpoint, analyse};
use crate::storage::GameCosts;

const PACE_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    None,
    FlagsEveryMine,
    AlwaysChords,
    NeverChords,
    ClicksTwice,
    WaitsAt(Pattern),
}

struct SpeedBot {
    flaw: Flaw,
    layout: Layout,
    game: Game,
    moves: Vec<(u32, Move)>,
    /// The flags that it set for a chord.
    chorded_by: Vec<Cell>,
}

impl SpeedBot {
    fn play(flaw: Flaw, seed: u64) -> Record {
        // A pattern comes up less often than a click, so it takes a larger board to show.
        let is_large = matches!(flaw, Flaw::WaitsAt(_));
        let spec = if is_large { Spec::new(16, 14, 46) } else { Spec::new(12, 10, 22) }.unwrap();
        let layout = Deal::Random { spec, seed }.lay(&Rules::default(), at(4, 4));
        let game = Game::new(Deal::Fixed(layout.clone()), Rules::default());
        let mut bot = Self { flaw, layout, game, moves: Vec::new(), chorded_by: Vec::new() };
        bot.make(0, Move::Open(at(4, 4)));
        while bot.game.outcome().is_none() {
            bot.take_turn();
        }
        Record { id: seed, started_at_ms: noon(DAY) + seed, ..record(bot.layout, bot.moves) }
    }

    fn make(&mut self, wait_ms: u32, made: Move) {
        self.game.play(made);
        self.moves.push((wait_ms, made));
        let is_going = self.game.outcome().is_none();
        if self.flaw == Flaw::ClicksTwice && matches!(made, Move::Open(_)) && is_going {
            self.moves.push((PACE_MS / 2, made));
        }
    }

    fn take_turn(&mut self) {
        let game = self.game.clone();
        let hidden = || game.size().cells().filter(|&cell| game.tile(cell).cover == Cover::Hidden);
        if self.flaw == Flaw::FlagsEveryMine
            && let Some(mine) = hidden().find(|&cell| is_evident_mine(&game, cell))
        {
            self.make(PACE_MS, Move::Mark(mine));
        } else if let Some((number, mines)) = self.best_chord() {
            for mine in mines {
                self.chorded_by.push(mine);
                if game.tile(mine).cover == Cover::Hidden {
                    self.make(PACE_MS, Move::Mark(mine));
                }
            }
            self.make(PACE_MS, Move::Chord(number));
        } else if let Some(cell) = hidden().find(|&cell| is_evidently_safe(&game, cell, |_| false))
        {
            self.make(PACE_MS, Move::Open(cell));
        } else {
            let view = Viewpoint::of(&game, self.layout.spec().mines());
            let proof = finish(view.simplest_safe(&finish(analyse(&view.position)).unwrap()));
            // It is always lucky, so that every game is played to the end.
            let lucky = || hidden().find(|&cell| !self.layout.is_mine(cell)).unwrap();
            let cell = proof.as_ref().map_or_else(lucky, |proof| proof.cells[0]);
            let is_slow = proof.is_some_and(|it| self.flaw == Flaw::WaitsAt(Pattern::of(&it)));
            self.make(if is_slow { 8 * PACE_MS } else { PACE_MS }, Move::Open(cell));
        }
    }

    /// The one that saves most over clicking, and its mines.
    fn best_chord(&self) -> Option<(Cell, Vec<Cell>)> {
        let game = &self.game;
        let offer = |number: Cell| {
            let covered = game.size().neighbours(number).filter(|&it| !game.tile(it).is_open());
            let (mines, safe): (Vec<Cell>, Vec<Cell>) =
                covered.partition(|&it| is_evident_mine(game, it));
            let cost = 1 + mines.iter().filter(|mine| !self.chorded_by.contains(mine)).count();
            let is_ready =
                mines.len() == usize::from(game.tile(number).adjacent) && !safe.is_empty();
            is_ready.then_some((safe.len() as i32 - cost as i32, number, mines))
        };
        let numbers = game.size().cells().filter(|&cell| game.tile(cell).is_open());
        let (saving, number, mines) = numbers.filter_map(offer).max_by_key(|offer| offer.0)?;
        let chords = match self.flaw {
            Flaw::AlwaysChords => true,
            Flaw::NeverChords => false,
            _ => saving > 0,
        };
        chords.then_some((number, mines))
    }
}

fn games(flaw: Flaw) -> Vec<Record> {
    (1..=10).map(|seed| SpeedBot::play(flaw, seed)).collect()
}

fn costs(games: &[Record]) -> Vec<GameCosts> {
    games.iter().map(|game| costs_of(game, &finish(Findings::of(game)))).collect()
}

fn named(flaw: Flaw) -> Vec<&'static str> {
    Habit::among(&costs(&games(flaw))).iter().map(Habit::name).collect()
}

#[test]
fn a_bot_without_a_flaw_is_told_of_none() {
    assert_eq!(named(Flaw::None), [""; 0]);
}

#[test]
fn a_bot_that_flags_every_mine_is_told_of_that() {
    assert_eq!(named(Flaw::FlagsEveryMine), ["unused_flags"]);
}

#[test]
fn a_bot_that_always_chords_is_told_of_that() {
    assert_eq!(named(Flaw::AlwaysChords), ["costly_chords"]);
}

#[test]
fn a_bot_that_never_chords_is_told_of_that() {
    assert_eq!(named(Flaw::NeverChords), ["missed_chords"]);
}

#[test]
fn a_bot_that_waits_at_a_pattern_is_told_of_that() {
    assert_eq!(named(Flaw::WaitsAt(Pattern::OneOne)), ["1-1"]);
}

#[test]
fn a_bot_that_clicks_twice_is_told_what_that_costs_once_the_games_are_enough() {
    let (flawed, sound) = (games(Flaw::ClicksTwice), games(Flaw::None));
    let mean_ms =
        |games: &[Record]| games.iter().map(|it| f64::from(it.elapsed_ms)).sum::<f64>() / 10.0;
    let costs = costs(&flawed);
    let [habit] = &Habit::among(&costs)[..] else { panic!("there is one habit") };
    assert_eq!(habit.name(), "idle_clicks");
    assert!((habit.saving_ms - (mean_ms(&flawed) - mean_ms(&sound))).abs() < 1.0, "{habit:?}");
    assert_eq!(Habit::among(&costs[..4]), []);
    let marathon = GameCosts { board: "99x99/2000".into(), time_ms: 9_000_000, ..costs[0].clone() };
    assert_eq!(Habit::among(&[&costs[..], &[marathon]].concat()), Habit::among(&costs));
}

#[test]
fn what_to_work_on_suits_the_players_pace() {
    let advice = |slowness: u32| {
        let (mut store, _folder) = store_with(&[]);
        let notes = (0..6).map(|game| crate::storage::GameNotes {
            game,
            missed: vec!["single".into(), "1-2".into()],
            costs: Some(GameCosts {
                board: "9x9/10".into(),
                won: true,
                time_ms: 10_000 * slowness,
                bbbv: 20,
                bbbv_solved: 20,
                clicks_ms: [("unused_flags".into(), 1000 * slowness)].into(),
                waits: Default::default(),
            }),
            ..Default::default()
        });
        store_notes(&mut store, &Vec::from_iter(notes));
        let Weaknesses { patterns, habits, .. } = Weaknesses::of(&mut store);
        (Vec::from_iter(patterns.iter().map(|it| it.pattern)), habits.len())
    };
    assert_eq!(advice(1), (vec![Pattern::OneTwo], 1));
    assert_eq!(advice(5), (vec![Pattern::Single, Pattern::OneTwo], 0));
}

#[test]
fn old_notes_get_their_costs_and_keep_their_puzzles() {
    let (mut store, _folder) = store_with(&[SpeedBot::play(Flaw::None, 1)]);
    let puzzles = vec!["../_*".to_owned()];
    let old = crate::storage::GameNotes { game: 1, puzzles: puzzles.clone(), ..Default::default() };
    store.save_game_notes(&old);
    review_recent(&mut store);
    let [notes] = &store.game_notes()[..] else { panic!("there is one game") };
    assert!(notes.costs.is_some() && notes.puzzles == puzzles);
}
