//! How the time of a frame and the memory grow with the board: `cargo bench --bench board`.
//!
//! The app is headless, so no figure includes the GPU's work. Memory is that of the heap.

mod fair;

use std::ffi::OsString;
use std::time::{Duration, Instant};
use std::{fs, thread};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use minesweeper::{AppState, Flagged, Revealed};
use peak_alloc::PeakAlloc;
use tempfile::TempDir;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SIDES: [usize; 3] = [80, 160, 255];
/// The memory of a board this small counts as the app's own.
const TINY_SIDE: usize = 9;
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 15 };
const IDLE_FRAMES: usize = 9;

/// The mines form a ring around the middle cell, which is therefore the last to open. Moves are
/// given in columns from the middle, where even the largest board is on screen.
const MINES: usize = 8;
const LAST_CELL: f32 = 0.0;
const MINE: f32 = -1.0;
const NUMBER: f32 = -2.0;
const EMPTY_CELL: f32 = -4.0;

/// In milliseconds.
#[derive(Clone, Copy)]
struct FrameTime {
    whole: f64,
    logic: f64,
}

struct Round {
    idle: FrameTime,
    laying: FrameTime,
    flag: FrameTime,
    save: FrameTime,
    cascade: FrameTime,
    win: FrameTime,
    deal: FrameTime,
}

const ROWS: &[(&str, fn(&Round) -> f64)] = &[
    ("Idle frame", |round| round.idle.whole),
    ("Frame with one flag", |round| round.flag.whole),
    ("Frame in which the clock ticks and the game is saved", |round| round.save.whole),
    ("Cascade, over an idle frame", |round| round.cascade.whole - round.idle.whole),
    ("Cascade: logic", |round| round.cascade.logic - round.idle.logic),
    ("Cascade: the rest", |round| {
        (round.cascade.whole - round.cascade.logic) - (round.idle.whole - round.idle.logic)
    }),
    ("Frame that lays the mines and saves", |round| round.laying.whole),
    ("Frame that wins and stores the game", |round| round.win.whole),
    ("Frame that deals the board again", |round| round.deal.whole),
];

/// The time spent in the schedule that turns events into moves and plays them.
#[derive(Resource, Default)]
struct LogicTime(Duration);

/// That schedule is private, so it is found by name and replaced by one that times it.
fn time_the_logic(world: &mut World) {
    world.init_resource::<LogicTime>();
    let mut schedules = world.resource_mut::<Schedules>();
    let found = schedules.iter().find(|(label, _)| format!("{label:?}") == "Step");
    let label = found.expect("the game has a schedule called Step").1.label();
    let mut step = schedules.remove(label).unwrap();
    schedules.add_systems(label, move |world: &mut World| {
        let started = Instant::now();
        step.run(world);
        world.resource_mut::<LogicTime>().0 += started.elapsed();
    });
}

fn board_text(side: usize) -> String {
    let symbol = |row: usize, col: usize| {
        if row.abs_diff(side / 2).max(col.abs_diff(side / 2)) == 1 { '*' } else { '.' }
    };
    (0..side).flat_map(|row| (0..side).map(move |col| symbol(row, col)).chain(['\n'])).collect()
}

struct Game {
    app: App,
    window: Entity,
    side: usize,
    _folder: TempDir,
}

impl Game {
    fn start(side: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let board = folder.path().join("board");
        fs::write(&board, board_text(side)).unwrap();
        Self::launch(vec!["--board".into(), board.into()], side, folder)
    }

    fn launch(mut arguments: Vec<OsString>, side: usize, folder: TempDir) -> Self {
        fs::write(folder.path().join("config"), "(animation: (enabled: false))").unwrap();
        for name in ["config", "data-dir"] {
            arguments.extend([format!("--{name}").into(), folder.path().join(name).into()]);
        }
        let mut app = minesweeper::headless_app(arguments).unwrap();
        // The clock moves only in `tick`, so that the periodic save has a row of its own.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        let world = app.world_mut();
        time_the_logic(world);
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, window, side, _folder: folder };
        let started = Instant::now();
        while game.state() == AppState::Loading {
            assert!(started.elapsed() < Duration::from_secs(60), "the game never loaded");
            game.frame();
            thread::sleep(Duration::from_millis(2));
        }
        game
    }

    fn state(&self) -> AppState {
        *self.app.world().resource::<State<AppState>>().get()
    }

    fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    fn frame(&mut self) -> FrameTime {
        self.app.insert_resource(LogicTime::default());
        let started = Instant::now();
        self.app.update();
        let times = [started.elapsed(), self.app.world().resource::<LogicTime>().0];
        let [whole, logic] = times.map(|time| time.as_secs_f64() * 1e3);
        FrameTime { whole, logic }
    }

    fn tick(&mut self) -> FrameTime {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        let frame = self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        frame
    }

    fn idle(&mut self) -> FrameTime {
        let frames: Vec<_> = (0..IDLE_FRAMES).map(|_| self.frame()).collect();
        FrameTime {
            whole: median(frames.iter().map(|frame| frame.whole)),
            logic: median(frames.iter().map(|frame| frame.logic)),
        }
    }

    fn click(&mut self, button: MouseButton, columns_from_middle: f32) -> FrameTime {
        self.click_cell(button, Vec2::new(columns_from_middle, 0.0) + (self.side / 2) as f32)
    }

    fn click_cell(&mut self, button: MouseButton, cell: Vec2) -> FrameTime {
        let (window, world) = (self.window, self.app.world_mut());
        let mut named = world.query::<(&Name, &Transform)>();
        let (_, board) = named.iter(world).find(|(name, _)| name.as_str() == "Board").unwrap();
        let corner = board.translation.truncate() * Vec2::new(1.0, -1.0);
        let position = corner + (cell + 0.5) * board.scale.x;
        self.send(CursorMoved { window, position, delta: None });
        self.idle();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button, state, window });
        }
        self.frame()
    }

    fn press(&mut self, key_code: KeyCode, logical_key: Key) -> FrameTime {
        self.idle();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code,
                logical_key: logical_key.clone(),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
        self.frame()
    }

    /// The assertions show that each timed frame did all of its work.
    fn play_round(&mut self) -> Round {
        self.idle();
        let laying = self.click(MouseButton::Left, NUMBER);
        assert_eq!(self.count::<Revealed>(), 1);
        let flag = self.click(MouseButton::Right, MINE);
        assert_eq!(self.count::<Flagged>(), 1);
        let save = self.tick();
        let idle = self.idle();
        let cascade = self.click(MouseButton::Left, EMPTY_CELL);
        assert_eq!(self.count::<Revealed>(), self.side.pow(2) - MINES - 1);
        let win = self.click(MouseButton::Left, LAST_CELL);
        assert_eq!((self.state(), self.count::<Flagged>()), (AppState::GameOver, MINES));
        let deal = self.press(KeyCode::F3, Key::F3);
        assert_eq!((self.state(), self.count::<Revealed>()), (AppState::Playing, 0));
        Round { idle, laying, flag, save, cascade, win, deal }
    }
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn peak_megabytes(side: usize) -> f64 {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    Game::start(side).play_round();
    (HEAP.peak_usage() - before) as f64 / 1e6
}

/// `millionth` names a millionth of `unit`, in which the figures for a cell are given.
fn print_row(name: &str, figures: [f64; SIDES.len()], unit: &str, millionth: &str) {
    print!("| {name} |");
    for (side, figure) in SIDES.into_iter().zip(figures) {
        let (per_cell, ratio) = (figure * 1e6 / side.pow(2) as f64, figure / figures[0]);
        print!(" {figure:.2} {unit}, {per_cell:.0} {millionth} a cell, {ratio:.1}x |");
    }
    println!();
}

fn main() {
    // The boards take turns, so that other work on the machine slows them alike.
    let mut games = SIDES.map(|side| (Game::start(side), Vec::new()));
    for _ in 0..ROUNDS {
        for (game, rounds) in &mut games {
            rounds.push(game.play_round());
        }
    }
    println!("| Median of {ROUNDS} |{}", SIDES.map(|side| format!(" {side}x{side} |")).concat());
    println!("|---|{}", "---|".repeat(SIDES.len()));
    let growth = SIDES.map(|side| format!(" {:.1}x |", (side as f64 / SIDES[0] as f64).powi(2)));
    println!("| Cells |{}", growth.concat());
    for (name, figure) in ROWS {
        let medians = games.each_ref().map(|(_, rounds)| median(rounds.iter().map(figure)));
        print_row(name, medians, "ms", "ns");
    }
    let tiny = peak_megabytes(TINY_SIDE);
    let name = format!("Peak memory, over {TINY_SIDE}x{TINY_SIDE}");
    print_row(&name, SIDES.map(|side| peak_megabytes(side) - tiny), "MB", "B");
    fair::print_table();
}
