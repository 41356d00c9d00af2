//! A screenshot on its way to the analysis board: reading it, and what the player says of it.

use std::sync::Arc;

use bevy::prelude::*;

use super::drawing::{Analysing, replace_drawing};
use crate::app::game::OpenPicture;
use crate::app::services::{Downloads, Frame, Navigate, Notice, Page, Pages, SolverTime};
use crate::app::ui::Focus;
use crate::messages::say;
use crate::rules::{Cell, Look};
use crate::screenshot::{self, PictureError, Reading, Screenshot, Side};
use crate::solver::Job;

/// More questions than this suggest that the grid is wrong, so the player sees that first.
const FEW_QUESTIONS: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<BeingRead>()
        .add_observer(begin_reading)
        .add_observer(mend)
        .add_observer(answer)
        .add_observer(|_: On<Proceed>, mut commands: Commands| commands.queue(proceed))
        .add_systems(Update, read.after(Frame::Input).before(Frame::Digest));
}

/// The last picture, for as long as it is being asked about or its position is the drawing.
#[derive(Resource)]
pub struct Scanned {
    pub picture: Arc<Screenshot>,
    pub reading: Reading,
    /// This very reading has been put on the board, where the player may have mended it.
    pub is_drawn: bool,
}

#[derive(Resource, Default)]
struct BeingRead {
    job: Option<Job<Result<Scanned, PictureError>>>,
    is_mending: bool,
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Mend {
    /// Moves a side of the grid outwards by so many cells.
    Side(Side, i8),
    /// Whether the grid covers the whole board.
    IsWhole(bool),
}

/// What a cell is, and with it all that look like it.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct NameCell(pub Cell, pub Look);

/// To the next question, or else to the board.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Proceed;

fn begin_reading(wanted: On<OpenPicture>, mut work: ResMut<BeingRead>, mut notice: ResMut<Notice>) {
    let (picture, known) = (wanted.0.clone(), wanted.1.clone());
    let job = Job::new(async move {
        let reading = match known {
            Some(reading) => reading,
            None => screenshot::read(&picture).await?,
        };
        Ok(Scanned { picture, reading, is_drawn: false })
    });
    *work = BeingRead { job: Some(job), is_mending: false };
    *notice = Notice::explanation(say!("picture-reading"));
}

fn mend(
    wanted: On<Mend>,
    scanned: If<Res<Scanned>>,
    mut work: ResMut<BeingRead>,
    mut notice: ResMut<Notice>,
) {
    let (picture, reading) = (scanned.picture.clone(), &scanned.reading);
    let (mut grid, mut cut_off) =
        (Some((reading.bounds, reading.cells.size())), reading.cut_off.clone());
    match *wanted {
        Mend::Side(side, by) => grid = screenshot::moved_bounds(&picture, reading, side, by),
        Mend::IsWhole(whole) if whole == cut_off.is_empty() => return,
        Mend::IsWhole(whole) => cut_off = if whole { Vec::new() } else { Side::ALL.into() },
    }
    let Some((bounds, size)) = grid else { return *notice = Notice::brief(say!("picture-edge")) };
    let job = Job::new(async move {
        let reading = screenshot::read_again(&picture, bounds, size, cut_off).await?;
        Ok(Scanned { picture, reading, is_drawn: false })
    });
    *work = BeingRead { job: Some(job), is_mending: true };
}

fn read(
    mut commands: Commands,
    mut work: ResMut<BeingRead>,
    mut solver_time: ResMut<SolverTime>,
    mut pages: ResMut<Pages>,
    mut notice: ResMut<Notice>,
    mut downloads: Downloads,
) {
    if !downloads.supply(&mut work.job, &screenshot::WEIGHTS_FILE) {
        return;
    }
    let scanned = match solver_time.advance(&mut work.job) {
        Some(Ok(scanned)) => scanned,
        Some(Err(cause)) => return *notice = Notice::problem(say!("picture-refused"), cause),
        None => return,
    };
    // A window over one side of a board can pass for its frame, but seldom leaves a standard size.
    let reading = &scanned.reading;
    let is_trusted = reading.offered_mines().is_some() && reading.questions.len() <= FEW_QUESTIONS;
    commands.insert_resource(scanned);
    if !work.is_mending {
        pages.0.retain(|page| page.outlives_reload());
        if is_trusted {
            commands.trigger(Proceed)
        } else {
            commands.trigger(Navigate::To(Page::Picture))
        }
    }
}

fn answer(named: On<NameCell>, mut commands: Commands, mut scanned: If<ResMut<Scanned>>) {
    scanned.reading.answer(named.0, named.1);
    commands.trigger(Proceed);
}

fn proceed(world: &mut World) {
    // The grid that is on the screen is about to be replaced.
    if world.resource::<BeingRead>().job.is_some() {
        return;
    }
    let Some(mut scanned) = world.remove_resource::<Scanned>() else { return };
    world.resource_mut::<Pages>().0.retain(|page| page.outlives_reload());
    Notice::withdraw(world.resource_mut());
    match scanned.reading.position() {
        None => {
            // Each question begins with the focus on its own likeliest answer.
            let under = world.resource::<Pages>().0.len();
            world.resource_mut::<Focus>().by_page.truncate(under);
            world.resource_mut::<Pages>().0.push(Page::UnsureCell);
        }
        Some(_) if scanned.is_drawn && world.contains_resource::<Analysing>() => {}
        Some(position) => {
            replace_drawing(world, position);
            scanned.is_drawn = true;
        }
    }
    world.insert_resource(scanned);
}
