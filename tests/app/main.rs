//! The whole app with no window: window events in; components, states and HUD checked.

#![cfg(feature = "gui")]

mod access;
mod analysis;
mod clock;
mod coach;
mod config;
mod daily;
mod fair;
mod faults;
mod fitting;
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
mod monkey;
mod mouse;
mod proofs;
mod replays;
mod routine;
mod saving;
mod solver;
mod speed;
mod touch;
mod view;
