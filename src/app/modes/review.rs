//! The review of a game: its few findings, each of which leads to its position.

use bevy::prelude::*;

use super::puzzle::Pose;
use super::replay::watch_from;
use crate::app::art::Icon;
use crate::app::base::{Frame, IntoAction, Mode, Navigate, Page, Pages, Screen, Thinking};
use crate::app::game::{EndedGames, GameResult};
use crate::app::hud::Tool;
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, grid, rest, row};
use crate::messages::{Phrase, clock, say};
use crate::rules::Record;
use crate::solver::Job;
use crate::training::{Finding, Findings};

pub const REVIEW: Page = Page("Review");

pub fn plugin(app: &mut App) {
    app.add_page(REVIEW, build)
        .rebuild_pages_on::<Reviewed>()
        .add_observer(open)
        .add_observer(watch_reviewed)
        .add_systems(
            Update,
            (follow_replay.run_if(in_state(Mode::Replay)), work).chain().in_set(Frame::Digest),
        );
}

/// Opens the review of the game with this id.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenReview(pub u64);

/// Opens the replay of the reviewed game: paused after so many moves, or else playing.
#[derive(Event, Clone, Copy, PartialEq)]
struct WatchReviewed(Option<usize>);

/// The game whose review or replay was opened last.
#[derive(Resource)]
pub struct Reviewed {
    pub record: Record,
    /// `None` while they are being worked out.
    pub findings: Option<Findings>,
    job: Option<Job<Findings>>,
}

impl Reviewed {
    pub fn of(record: Record) -> Self {
        let copy = record.clone();
        let job = Job::new(async move { Findings::of(&copy).await });
        Self { record, findings: None, job: Some(job) }
    }

    pub fn list(&self) -> &[Finding] {
        self.findings.as_ref().map_or(&[], |findings| &findings.list)
    }
}

pub fn review_tool(record: &Record) -> Tool {
    Tool::new(Icon::Lens, say!("review"), OpenReview(record.id))
}

fn open(wanted: On<OpenReview>, mut commands: Commands, mut games: EndedGames) {
    if let Some(record) = games.find(wanted.0) {
        commands.insert_resource(Reviewed::of(record));
        commands.trigger(Navigate::To(REVIEW));
    }
}

fn watch_reviewed(wanted: On<WatchReviewed>, mut commands: Commands, reviewed: Res<Reviewed>) {
    let (record, made) = (reviewed.record.clone(), wanted.0);
    commands.queue(move |world: &mut World| watch_from(world, record, made));
}

/// Another game may have been reviewed from the menu over a replay.
fn follow_replay(result: Res<GameResult>, pages: Res<Pages>, mut reviewed: ResMut<Reviewed>) {
    if !pages.is_open() && reviewed.record.id != result.record.id {
        *reviewed = Reviewed::of(result.record.clone());
    }
}

fn work(If(mut reviewed): If<ResMut<Reviewed>>, mut thinking: ResMut<Thinking>) {
    if let Some(findings) = thinking.advance(&mut reviewed.bypass_change_detection().job) {
        reviewed.findings = Some(findings);
    }
}

fn build(mut sheet: Sheet, reviewed: Res<Reviewed>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("review"));
    let Some(findings) = &reviewed.findings else {
        page.note(say!("status-thinking"));
        return;
    };
    page.note(findings.note().unwrap_or_else(|| say!("review-intro")));
    let mut list = page.add(grid(if screen.is_wide() { 2 } else { 1 }));
    for (place, finding) in findings.list.iter().enumerate() {
        add_finding(&mut list, place, finding, &screen);
    }
    if !findings.wasted.is_empty() {
        page.note(say!("findings-wasted", count = findings.wasted.len()));
    }
    page.labelled_icon_button(Icon::Play, say!("watch-replay"), WatchReviewed(None), Tone::Normal);
}

fn add_finding(list: &mut Ui, place: usize, finding: &Finding, screen: &Screen) {
    let title = Phrase::join(" · ", [finding.kind.title(), clock(finding.at_ms)]);
    let action = match finding.puzzle {
        Some(_) => Pose::Finding(place).into_action(),
        None => WatchReviewed(Some(finding.index)).into_action(),
    };
    let label = Phrase::join(": ", [title.clone(), finding.words.clone()]);
    let mut card =
        list.card(&label, action, Tone::Normal, row(1.5 * GAP)).with_if(place == 0, AutoFocus);
    card.thumbnail(finding.sketch.clone(), screen);
    let mut words = card.add(rest(0.0));
    words.text(title, Type::Strong, words.skin.theme.text);
    words.text(finding.words.clone(), Type::Small, words.skin.theme.text);
}
