//! A scrub bar, with a graph of pace and a mark at each guess, mistake and stall.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::services::Action;
use crate::app::ui::{Draggable, GAP, TOUCH_TARGET, Tone, Type, Ui, row};
use crate::config::{Colour, Theme};
use crate::messages::{Phrase, say};

const PACE_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    ForcedGuess,
    NeedlessGuess,
    Mistake,
    Stall,
}

pub struct ScrubBar {
    /// The speed of play in equal spans of time, in 3BV a second.
    pub pace: Vec<f32>,
    /// Whether the key names the cross of a wasted click.
    pub has_wasted_clicks: bool,
    /// Each at its place along the bar, from 0 to 1.
    pub marks: Vec<(f32, Landmark)>,
    /// The action that goes to a place along the bar.
    pub go_to: fn(f32) -> Action,
}

impl PartialEq for ScrubBar {
    fn eq(&self, other: &Self) -> bool {
        (&self.marks, &self.pace, self.has_wasted_clicks)
            == (&other.marks, &other.pace, other.has_wasted_clicks)
    }
}

/// Where the knob is, from 0 to 1. It moves in every frame, so the bar is not rebuilt for it.
#[derive(Resource, Default)]
pub struct ScrubPosition(pub f32);

#[derive(Component)]
pub struct Knob;

/// A press on the bar only begins a drag.
#[derive(Event, Clone, Copy, PartialEq)]
struct HoldBar;

pub fn add_bar(parent: &mut Ui, bar: &ScrubBar, place: Option<Phrase>) {
    let (skin, theme) = (parent.skin, &parent.skin.theme);
    let node = Node {
        width: percent(100),
        height: px(TOUCH_TARGET),
        padding: UiRect::axes(px(10), px(GAP)),
        align_items: AlignItems::End,
        ..row(0.0)
    };
    let at = |share: f32, width: f32, height: f32, round: bool| Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * share),
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        height: px(height),
        border_radius: BorderRadius::all(px(if round { width } else { 0.0 })),
        ..default()
    };
    let mut control =
        parent.control(&say!("scrub"), HoldBar, Tone::Quiet, node).with(Draggable(bar.go_to));
    let track =
        Node { width: percent(100), height: px(6), border_radius: skin.corners(3.0), ..row(0.0) };
    let mut track = control.add((track, BackgroundColor(theme.track.into())));
    add_pace(&mut track, &bar.pace);
    for &(share, kind) in &bar.marks {
        let (width, height, colour, _) = look_of(kind, theme);
        track.add((
            Name::new(format!("{kind:?}")),
            at(share, width, height, width == height),
            BackgroundColor(colour.into()),
        ));
    }
    track.add((Knob, at(0.0, 16.0, 16.0, true), BackgroundColor(theme.accent.into())));
    let (justify_content, padding) = (JustifyContent::SpaceBetween, UiRect::horizontal(px(10)));
    let mut under =
        parent.add(Node { height: px(22), flex_shrink: 0.0, justify_content, padding, ..row(0.0) });
    let place = place.unwrap_or("".into());
    under.note(place.clone());
    // From the bar up to the dashed line. A very narrow bar has no room to say so.
    let scale = Phrase::from(format!("3BV/s: 0–{}", top_of_scale(&bar.pace)));
    if !bar.pace.is_empty() && under.fits_in_a_row(&[place, scale.clone()], Type::Small, 10.0) {
        under.note(scale).with(Name::new("Scale"));
    }
}

/// A whole number that no span's pace is over.
fn top_of_scale(pace: &[f32]) -> f32 {
    pace.iter().copied().fold(1.0, f32::max).ceil()
}

fn add_pace(track: &mut Ui, pace: &[f32]) {
    let (fastest, line) = (top_of_scale(pace), BackgroundColor(track.skin.theme.text_dim.into()));
    let colour = Color::from(track.skin.theme.accent).with_alpha(0.35);
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(7),
        width: percent(100),
        height: px(PACE_HEIGHT),
        align_items: AlignItems::End,
        ..row(1.0)
    };
    let mut graph = track.add((Name::new("Pace"), node));
    for speed in pace {
        let bar = Node { flex_grow: 1.0, height: percent(100.0 * speed / fastest), ..default() };
        graph.add((bar, BackgroundColor(colour)));
    }
    let (position_type, justify_content) = (PositionType::Absolute, JustifyContent::SpaceBetween);
    let mut dashes = graph.add(Node {
        position_type,
        justify_content,
        top: px(0),
        width: percent(100),
        ..row(0.0)
    });
    for _ in pace {
        dashes.add((Node { width: px(3), height: px(1), ..default() }, line));
    }
}

/// A mark's width, height, colour and name. Shape as well as colour tells them apart.
fn look_of(kind: Landmark, theme: &Theme) -> (f32, f32, Colour, Phrase) {
    match kind {
        Landmark::ForcedGuess => (10.0, 10.0, theme.text, say!("moment-forced")),
        Landmark::NeedlessGuess => (3.0, 16.0, theme.text, say!("moment-needless")),
        Landmark::Mistake => (6.0, 20.0, theme.danger, say!("moment-mistake")),
        Landmark::Stall => (14.0, 6.0, theme.hint_clue, say!("moment-stall")),
    }
}

pub fn add_legend(parent: &mut Ui, bar: &ScrubBar) {
    let theme = &parent.skin.theme;
    let mut legend =
        parent.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), ..row(1.5 * GAP) });
    let kinds =
        [Landmark::ForcedGuess, Landmark::NeedlessGuess, Landmark::Mistake, Landmark::Stall];
    for kind in kinds.into_iter().filter(|&kind| bar.marks.iter().any(|mark| mark.1 == kind)) {
        let (width, height, colour, name) = look_of(kind, theme);
        let border_radius = BorderRadius::all(px(if width == height { width } else { 0.0 }));
        let mut entry = legend.add(row(GAP / 2.0));
        entry.add((
            Node { width: px(width), height: px(height.min(14.0)), border_radius, ..default() },
            BackgroundColor(colour.into()),
        ));
        entry.note(name);
    }
    if bar.has_wasted_clicks {
        let mut entry = legend.add(row(0.0));
        entry.icon(Icon::Close, theme.hint_mine);
        entry.note(say!("moment-wasted"));
    }
}

pub fn show_position(position: Res<ScrubPosition>, mut knob: Single<&mut Node, With<Knob>>) {
    knob.reborrow().map_unchanged(|node| &mut node.left).set_if_neq(percent(100.0 * position.0));
}
