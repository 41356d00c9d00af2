//! The stored forms. Every later release must read these, so they have types of their own. A field
//! may be added after the last; any other change needs a new version and a reader for the old one.

mod codes;
mod event;
mod game;
mod line;

pub use event::Event;
pub use game::{Continuation, Snapshot, fingerprint};
pub use line::{Json, Raw, Stored, Unreadable, lines, seal, unseal};
