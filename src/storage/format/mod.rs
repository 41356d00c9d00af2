//! The stored forms. Every later release must read these, so they have types of their own: a change
//! to one needs a new version, and a reader for the old one.

mod codes;
mod event;
mod game;
mod line;

pub use event::Event;
pub use game::Snapshot;
pub use line::{Json, Stored, Unreadable, lines, seal, unseal};
