//! What a review says of the clicks and the seconds, and of the way in the fewest clicks.

use bevy::prelude::*;

use super::playback::{Pane, Playback, Steer};
use crate::app::art::{Icon, Mark};
use crate::app::game::WorkOn;
use crate::app::hud::{Bars, Card, Line, Tool, Voice};
use crate::messages::{Phrase, say};
use crate::rules::{Cell, Move, Origin, Played, Record, Rules};
use crate::session::Summary;
use crate::training::{ClickFinding, move_in_words};

/// The time between two moves of the way.
const BEAT_MS: u32 = 500;

/// A move that is still to be made.
pub fn mark_of(made: Move) -> (Cell, Mark) {
    match made {
        Move::Open(cell) => (cell, Mark::Safe),
        Move::Mark(cell) => (cell, Mark::Mine),
        Move::Chord(cell) => (cell, Mark::Clue),
    }
}

/// The way as a game on the board of `game`, so that it can be stepped through as one.
pub fn as_record(way: &[Move], game: &Record) -> Record {
    let timed = |(number, &made)| Played { at_ms: number * BEAT_MS, made, question_marks: false };
    let moves: Vec<Played> = (1..).zip(way).map(timed).collect();
    Record {
        id: rand::random(),
        layout: game.layout.clone(),
        rules: Rules::default(),
        origin: Origin::Practice,
        aided: true,
        start: None,
        path: Vec::new(),
        elapsed_ms: moves.last().map_or(0, |last| last.at_ms),
        moves,
        ..*game
    }
}

pub fn about_way(playback: &Playback, way: &Record) -> Bars {
    let mut said = Bars::saying(Voice::Plain, say!("fewest-clicks", count = way.moves.len()));
    let next = way.moves.get(playback.made).map(|next| move_in_words(next.made));
    said.lines.extend(next.map(|next| Line(Voice::Proof, say!("way-next", step = next))));
    said
}

/// The card that leads here from the findings.
pub fn entry() -> Card {
    let head = Tool::new(Icon::Chart, say!("coach"), Steer::Turn(Pane::Coach));
    Card { head, words: say!("coach-note"), side: None }
}

/// The keyboard has no other way to these.
pub fn menu(playback: &Playback) -> Vec<Tool> {
    match playback.pane {
        Pane::Coach => vec![way(playback), back()],
        _ => vec![entry().head],
    }
}

fn way(playback: &Playback) -> Tool {
    let count = playback.way.as_ref().map_or("…".into(), |way| Phrase::from(way.len()));
    Tool::new(Icon::Play, say!("way", count = count), Steer::ShowWay)
}

fn back() -> Tool {
    Tool::new(Icon::Left, say!("coach-back"), Steer::Turn(Pane::Findings))
}

pub fn about_game(playback: &Playback, game: &Summary, work_on: &WorkOn) -> Bars {
    let Some(findings) = &playback.findings else { return Bars::default() };
    let card = |head, words| Card { head, words, side: None };
    let detour = |(place, finding): (usize, &ClickFinding)| {
        let is_shown = playback.detour_shown().is_some_and(|shown| shown.0 == place);
        let head =
            Tool::new(Icon::Lens, finding.headline(), Steer::ShowDetour(place)).lit(is_shown);
        Some(card(head, Phrase::join("\n", finding.worst.as_ref()?.lines())))
    };
    let own = game.is_won().then(|| say!("way-own", clicks = game.metrics.clicks()));
    let mut cards =
        vec![card(way(playback), Phrase::join(" ", own.into_iter().chain([say!("way-note")])))];
    cards.extend(findings.clicks.iter().enumerate().filter_map(detour));
    let key = (cards.len() > 1).then(|| Line(Voice::Quiet, say!("detour-key")));
    cards.push(card(back(), say!("coach-back-note")));
    let habits = work_on.weaknesses.iter().flat_map(|found| &found.habits);
    Bars {
        lines: findings
            .time
            .lines()
            .into_iter()
            .map(|it| Line(Voice::Plain, it))
            .chain(key)
            .collect(),
        cards,
        // They come late, and must move no card.
        afterword: habits.map(|habit| habit.words()).collect(),
        ..default()
    }
}
