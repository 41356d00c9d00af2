//! How a page or a mode asks for another mode, without knowing it. That mode observes the event.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::formats::Diagram;
use crate::path::Station;
use crate::rules::{Record, Spec};
use crate::screenshot::{Reading, Screenshot};
use crate::training::Finding;

#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartGame(pub Spec);

/// Of a past day, or else of today.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartDaily(pub Option<u32>);

/// Against the game whose result is on the board.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartRace;

/// By its number, from 0. It is a step aside, which leads back and not on along the path.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenLesson(pub usize);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenStation {
    pub station: Station,
    /// It follows the station that is on the board, so that one is no place to come back to.
    pub goes_on: bool,
}

impl OpenStation {
    pub fn visit(station: Station) -> Self {
        Self { station, goes_on: false }
    }

    pub fn go_on(station: Station) -> Self {
        Self { station, goes_on: true }
    }
}

/// At what is next to do in it.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenChapter(pub usize);

#[derive(Event, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum OpenPuzzles {
    /// The player's own that are due.
    Missed,
    /// Of the patterns that this chapter teaches.
    Drill(usize),
}

#[derive(Event, Clone, PartialEq)]
pub enum OpenReview {
    /// Of the game with this id.
    Stored(u64),
    Of(Record),
}

/// Each as a puzzle, one after another.
#[derive(Event)]
pub struct PoseFindings(pub Vec<Finding>);

#[derive(Event, Clone, PartialEq)]
pub enum OpenAnalysis {
    AsLeft,
    /// With what the player sees of the game on the board.
    ThisGame,
    Of(Diagram),
}

/// A screenshot to analyse, with what it shows if that has been read already.
#[derive(Event)]
pub struct OpenPicture(pub Arc<Screenshot>, pub Option<Reading>);
