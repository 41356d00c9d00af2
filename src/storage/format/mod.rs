//! The stored forms, which every later release must read. A value may be added after the last; any
//! other change, to an order or a type, needs a new version and a reader for the old one.

mod codes;
mod event;
mod game;
mod line;

pub use event::Event;
pub use game::{Continuation, Snapshot, fingerprint, pack_record, unpack_record};
pub use line::{Raw, Stored, Unreadable, lines, seal, unseal};
