//! A seeded monkey plays the whole app. `MONKEY_EVENTS` and `MONKEY_SEED` choose the run.
//!
//! The seed fixes its choices and the boards, but not in which frame the solver finishes or a
//! config is read, so a failure may need several runs to show again.

mod checks;
mod mischief;
pub mod sight;

use std::collections::{BTreeSet, HashMap};

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use image::ImageFormat;
use minesweeper::{AppState, Revealed};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::harness::Player;
use crate::pictures::blotted;
use sight::{PAGES, translations};

/// Each is known by a control that only it has.
const MODES: [(&str, &str); 7] = [
    ("lesson", "lesson-leave"),
    ("path", "path-leave"),
    ("pencil", "pencil-down"),
    ("replay", "scrub"),
    ("analysis", "analyse-leave"),
    ("puzzle", "puzzle-leave"),
    ("fair game", "may-guess"),
];
const FEATS: [&str; 7] = ["autoplay", "race", "win", "loss", "undo", "replay check", "leak check"];
/// The controls that lead from the title to each place where the monkey is set loose in turn.
const TOUR: [&[&str]; 27] = [
    &["level-beginner"],
    &["level-beginner", LOSE, "undo"],
    &["level-beginner", LOSE, "menu", "details"],
    &["level-beginner", LOSE, "review"],
    &["learn", "path-go-on"],
    &["learn", "path-go-on", "puzzle-next", "puzzle-next", "puzzle-next", "pencil-marks"],
    &["learn", DRILL],
    &[SCREENSHOT],
    &[SCREENSHOT, "picture-compare"],
    &["calendar"],
    &["statistics", "history-all"],
    &["level-beginner", LOSE, "review", "more-tools", "race-start"],
    &["guesses-fair", "level-beginner"],
    &["more"],
    &["learn"],
    &["analyse"],
    &["analyse", "analyse-setup"],
    &["more", "custom"],
    &["more", "level-tournament", "menu", "watch-solver"],
    &["settings", "settings-game"],
    &["settings", "house-rules"],
    &["daily", "odds"],
    &["daily"],
    &["statistics"],
    &["more", "controls"],
    &["level-expert"],
    &[],
];
// Steps of the tour that no message names.
const LOSE: &str = "lose the game";
const DRILL: &str = "take the first drill";
const SCREENSHOT: &str = "drop a screenshot";
/// A short run goes on for up to this many events while some place is still unseen.
const PATIENCE: u64 = 100_000;

struct Monkey {
    player: Player,
    seed: u64,
    dice: StdRng,
    events: u64,
    /// The events that were asked for.
    budget: u64,
    /// By label, so that it can prefer what it has not tried.
    clicks: HashMap<String, u32>,
    unseen: BTreeSet<&'static str>,
    /// The entities of the quiet page, by whether the config adds a level to it.
    at_rest: HashMap<bool, usize>,
    replays: u32,
    visits: usize,
}

/// One who has won a game and changed no setting, on the quiet page.
fn new_player(seed: u64) -> Player {
    let mut player = Player::start(&format!("--level beginner --seed {seed}"));
    player.open(5, 5).clear(100).entities_at_rest();
    player
}

impl Monkey {
    fn new(seed: u64, budget: u64) -> Self {
        let mut player = new_player(seed);
        let at_rest = [(false, player.entities())].into();
        let unseen = PAGES.into_iter().chain(MODES.map(|(mode, _)| mode)).chain(FEATS).collect();
        let dice = StdRng::seed_from_u64(seed);
        let clicks = HashMap::new();
        Self {
            player,
            seed,
            dice,
            events: 0,
            budget,
            clicks,
            unseen,
            at_rest,
            replays: 0,
            visits: 0,
        }
    }

    /// It goes on only because some place is still unseen.
    fn is_in_overtime(&self) -> bool {
        self.events >= self.budget
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.dice.random_ratio(1, count)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.random_range(..choices.len())].clone()
    }

    fn play_a_frame(&mut self) {
        let was_over = self.player.state() == AppState::GameOver;
        let undoable = self.undoable();
        let mut sent = MessageCursor::<WindowEvent>::default();
        sent.clear(self.player.app.world().resource());
        self.make_mischief();
        self.events += sent.len(self.player.app.world().resource()) as u64;
        let millis = self.pick(&[0, 1, 16, 16, 16, 100, 350, 450, 3000]);
        self.player.grant_size().wait(millis).check_counter();
        self.look_around(undoable);

        let is_hurried = self.visits < TOUR.len() || self.is_in_overtime();
        let just_ended = !was_over && self.player.state() == AppState::GameOver;
        // Watching leaves the result, so some endings are kept for the monkey to meddle with.
        if just_ended && !self.one_in(4) && self.player.check_replay() {
            self.replays += 1;
            self.unseen.remove("replay check");
        } else if self.one_in(15) {
            self.player.check_picture();
        } else if self.one_in(if is_hurried { 6 } else { 30 }) {
            let entities = self.player.entities_at_rest();
            let has_level = self.player.text().to_lowercase().contains("pair");
            let usual = *self.at_rest.entry(has_level).or_insert(entities);
            assert_eq!(entities, usual, "entities leaked under {:?}", self.player.text());
            self.unseen.remove("leak check");
            self.go_on_tour();
        }
    }

    fn go_on_tour(&mut self) {
        // What it has changed may bar the way for good: with swapped buttons it cannot lose.
        if self.is_in_overtime() {
            self.player = new_player(self.seed);
        }
        self.player.keys("Esc").frame();
        for &step in TOUR[self.visits % TOUR.len()] {
            let undoable = self.undoable();
            // The rules or the config may have refused the board, or renamed its level.
            match step {
                LOSE if self.player.state() == AppState::Playing => self.lose(),
                LOSE => {}
                DRILL => self.take_a_drill(),
                SCREENSHOT => {
                    self.player.drop_picture(&blotted(), ImageFormat::Png);
                    self.player.until(|player| player.page() == Some("UnsureCell")).wait(500);
                }
                control if self.player.find(control).is_some() => {
                    self.player.choose(control).wait(500);
                }
                _ => {}
            }
            self.look_around(undoable);
        }
        self.visits += 1;
    }

    fn take_a_drill(&mut self) {
        let (names, controls) = (translations("path-drill"), self.player.settle().controls());
        let is_drill = |label: &String| names.iter().any(|name| label.starts_with(name));
        if let Some(label) = controls.into_iter().map(|control| control.0).find(is_drill) {
            self.player.resize(1200.0, 2400.0).wait(500).click(&label).wait(500);
        }
    }

    /// The layout of a lost game that offers an undo.
    fn undoable(&mut self) -> Option<String> {
        self.player.find("undo").map(|_| self.player.mines())
    }

    /// `undoable` is from before this frame.
    fn look_around(&mut self, undoable: Option<String>) {
        let player = &mut self.player;
        let mut seen = Vec::from_iter(player.page());
        seen.extend(MODES.iter().filter(|(_, key)| player.find(key).is_some()).map(|mode| mode.0));
        let text = player.text();
        seen.extend(
            translations("status-autoplay")
                .iter()
                .any(|it| text.contains(it))
                .then_some("autoplay"),
        );
        seen.extend(player.is_racing().then_some("race"));
        if player.find("review").is_some() {
            seen.push(if player.board().contains('!') { "loss" } else { "win" });
        } else if player.state() == AppState::Playing
            && !seen.contains(&"replay")
            && player.count::<Revealed>() > 0
            && undoable.is_some_and(|mines| mines == player.mines())
        {
            seen.push("undo");
        }
        self.unseen.retain(|place| !seen.contains(place));
    }
}

#[test]
fn a_monkey_reaches_every_screen_and_breaks_nothing() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (seed, events) = (number("MONKEY_SEED", 1), number("MONKEY_EVENTS", 3000));
    let mut monkey = Monkey::new(seed, events);
    while !monkey.is_in_overtime() || (!monkey.unseen.is_empty() && monkey.events < PATIENCE) {
        monkey.play_a_frame();
    }
    assert!(monkey.unseen.is_empty(), "never reached: {:?}", monkey.unseen);
    println!("seed {seed}: {} events, {} replays compared", monkey.events, monkey.replays);
}
