//! The whole app with no window: window events in; components, states and HUD checked.

#![cfg(feature = "gui")]

mod access;
mod clock;
mod config;
mod harness;
mod house_rules;
mod keeping;
mod keyboard;
mod learning;
mod menus;
mod mouse;
mod replays;
mod solver;
mod touch;
mod view;
