//! The whole app with no window: window events in; components, states and HUD checked.

#![cfg(feature = "gui")]

mod clock;
mod config;
mod harness;
mod house_rules;
mod keyboard;
mod menus;
mod mouse;
mod solver;
mod touch;
mod view;
