//! The whole app with no window: window events in; components, states and HUD checked.

#![cfg(feature = "gui")]

mod access;
mod analysis;
mod clock;
mod coach;
mod config;
mod daily;
#[path = "../drawn/mod.rs"]
mod drawn;
mod fair;
mod faults;
mod harness;
mod history;
mod house_rules;
mod interruptions;
mod keyboard;
mod learning;
mod limits;
mod look;
mod meant;
mod menus;
mod misfits;
mod monkey;
mod mouse;
mod path;
mod pencil;
mod pictures;
mod proofs;
mod replays;
mod reviews;
mod routine;
mod saving;
mod screens;
mod solver;
mod speed;
mod touch;
mod view;
mod visits;
