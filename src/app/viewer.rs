//! The replay viewer. It plays a record's moves on the real board.

use std::time::Duration;

use bevy::prelude::*;

use super::action::{Action, Playback};
use super::board::{Board, GameClock, Identity, Setup};
use super::input::Incoming;
use super::keeping::{Storage, Summary};
use super::layout::{Lens, Placement};
use super::pacing::{Alarm, Now};
use super::state::{Pages, Phase, Step};
use super::thinking::Thinking;
use super::ui::Notice;
use crate::messages::say;
use crate::rules::{Record, STEPS_PER_CELL};
use crate::solver::{self, Job, Moment};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

pub fn plugin(app: &mut App) {
    app.add_systems(Step, (open_replay, steer).chain().in_set(Phase::Act))
        // After any deal, so that a replay's board and clock never overwrite the next game's.
        .add_systems(
            Step,
            run.run_if(resource_exists::<Viewer>).after(Phase::Act).before(Phase::Play),
        )
        .add_systems(Step, close_viewer.run_if(resource_exists::<Viewer>).in_set(Phase::Settle));
}

#[derive(Resource)]
pub struct Viewer {
    pub record: Record,
    pub playing: bool,
    /// Its guesses and mistakes, once they are known.
    pub moments: Vec<Moment>,
    /// How many moves have been made.
    pub made: usize,
    at: Duration,
    speed: usize,
    last_frame: Option<Duration>,
    review: Option<Job<Vec<Moment>>>,
}

/// A command that opens a record in the viewer.
pub struct Watch(pub Record);

impl Watch {
    /// The board after `count` moves.
    pub fn setup(record: &Record, count: usize) -> Setup {
        let mut setup =
            Setup::resumed(Record { path: Vec::new(), elapsed_ms: 0, ..record.clone() });
        setup.moves.truncate(count);
        Setup { identity: Identity { watched: true, ..setup.identity }, ..setup }
    }
}

impl Command for Watch {
    type Out = ();

    fn apply(self, world: &mut World) {
        Self::setup(&self.0, 0).apply(world);
        world.insert_resource(Viewer::new(self.0));
    }
}

impl Viewer {
    pub fn new(record: Record) -> Self {
        let reviewed = record.clone();
        let review = Some(Job::new(async move { solver::review(&reviewed).await.moments }));
        Self {
            record,
            playing: true,
            moments: Vec::new(),
            made: 0,
            at: Duration::ZERO,
            speed: 0,
            last_frame: None,
            review,
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    fn length(&self) -> Duration {
        let last_move = self.record.moves.last().map_or(0, |played| played.at_ms);
        Duration::from_millis(self.record.elapsed_ms.max(last_move).into())
    }

    fn time_of(&self, count: usize) -> Duration {
        Duration::from_millis(
            self.record.moves[..count].last().map_or(0, |played| played.at_ms).into(),
        )
    }

    fn share_at(&self, time: Duration) -> f32 {
        time.div_duration_f32(self.length().max(Duration::from_millis(1)))
    }

    pub fn progress(&self) -> f32 {
        self.share_at(self.at)
    }

    pub fn share_of(&self, moment: &Moment) -> f32 {
        self.share_at(self.time_of(moment.index + 1))
    }

    /// In cells from the board's corner. Without a path, the pointer is on the last move.
    pub fn pointer(&self) -> Option<Vec2> {
        let path = &self.record.path;
        let point = path
            [..path.partition_point(|point| u128::from(point.at_ms) <= self.at.as_millis())]
            .last();
        let last_move = self.record.moves[..self.made]
            .last()
            .filter(|played| self.record.layout.size().contains(played.made.cell()));
        match (point, last_move) {
            (Some(point), last) if last.is_none_or(|played| played.at_ms < point.at_ms) => {
                Some(Vec2::new(point.x.into(), point.y.into()) / f32::from(STEPS_PER_CELL))
            }
            (_, last) => last
                .map(|played| played.made.cell())
                .map(|cell| Vec2::new(cell.col.into(), cell.row.into()) + 0.5),
        }
    }

    fn go_to(&mut self, time: Duration) {
        self.at = time.min(self.length());
        self.made = self
            .record
            .moves
            .partition_point(|played| u128::from(played.at_ms) <= self.at.as_millis());
    }

    pub fn scrub_to(&mut self, share: f32) {
        self.playing = false;
        self.go_to(self.length().mul_f64(share.clamp(0.0, 1.0).into()));
    }
}

fn open_replay(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    summary: Option<Res<Summary>>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    for action in actions.read() {
        let &Action::Watch(id) = action else { continue };
        // The last game can be watched even where nothing can be saved.
        let just_played =
            summary.as_ref().map(|summary| &summary.record).filter(|record| record.id == id);
        match just_played.cloned().or_else(|| storage.replay(id)) {
            Some(record) => commands.queue(Watch(record)),
            None => *notice = Notice::brief(say!("replay-gone")),
        }
    }
}

fn steer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    mut viewer: Option<ResMut<Viewer>>,
    mut notice: ResMut<Notice>,
) {
    // Read even with no viewer, or they would wait for the next one.
    for action in actions.read() {
        let (&Action::Playback(command), Some(viewer)) = (action, &mut viewer) else { continue };
        let count = viewer.record.moves.len();
        match command {
            Playback::Toggle => {
                viewer.playing ^= true;
                if viewer.playing && viewer.made == count {
                    (viewer.at, viewer.made) = (Duration::ZERO, 0);
                }
            }
            Playback::Step(by) => {
                viewer.made = viewer.made.saturating_add_signed(by as isize).min(count);
                (viewer.at, viewer.playing) = (viewer.time_of(viewer.made), false);
            }
            Playback::Speed(by) => {
                viewer.speed = (viewer.speed as i32 + by).rem_euclid(SPEEDS.len() as i32) as usize
            }
            Playback::TakeOver => {
                // From the very end, there is only the last move to make again.
                let over = |made| viewer.record.game_after(made).outcome().is_some();
                let made = (0..=viewer.made).rev().find(|&made| !over(made)).unwrap_or(0);
                let record =
                    Record { elapsed_ms: viewer.at.as_millis() as u32, ..viewer.record.clone() };
                Setup::practice(record, made).offer(&mut commands, &mut notice);
            }
            Playback::Scrub => {}
        }
    }
}

/// Brings the board to where the viewer is: forward by playing moves, backward by dealing anew.
fn run(
    mut commands: Commands,
    incoming: Res<Incoming>,
    now: Res<Now>,
    pages: Res<Pages>,
    board: Option<ResMut<Board>>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut viewer: ResMut<Viewer>,
    mut thinking: ResMut<Thinking>,
    mut alarm: ResMut<Alarm>,
) {
    let (None, Some(mut board)) = (&incoming.0, board.filter(|board| board.identity().watched))
    else {
        return;
    };
    if let Some(moments) = thinking.advance(&mut viewer.review) {
        viewer.moments = moments;
    }
    let running = viewer.playing && !pages.is_open();
    if let (Some(then), true) =
        (std::mem::replace(&mut viewer.last_frame, running.then_some(**now)), running)
    {
        let time = viewer.at + (**now - then).mul_f32(viewer.speed());
        viewer.go_to(time);
        viewer.playing = time < viewer.length();
    }
    if running {
        alarm.keep_awake();
    }
    let shown = board.log().len();
    if viewer.made < shown {
        commands.queue(Watch::setup(&viewer.record, viewer.made));
    } else if viewer.made > shown && board.ending().is_none() {
        board.queue(&viewer.record.moves[shown..viewer.made]);
        let cell = viewer.record.moves[viewer.made - 1].made.cell();
        if let Some(mut placement) = placement.filter(|placement| placement.size.contains(cell)) {
            placement.bring_into_view(&mut lens, cell);
        }
    }
    commands.insert_resource(GameClock::stopped_at(viewer.at));
}

fn close_viewer(mut commands: Commands, board: Option<Res<Board>>) {
    if !board.is_some_and(|board| board.identity().watched) {
        commands.remove_resource::<Viewer>();
    }
}
