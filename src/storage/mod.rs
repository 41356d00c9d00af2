//! Settings, the game in play, the history and replays. `docs/formats.md` describes what is stored.

mod attempts;
mod backend;
mod backup;
mod drawing;
mod entry;
mod files;
mod format;
mod history;
mod import;
mod journal;
mod pencil;
mod problem;
mod replay_import;
mod saved;
mod settings;
mod statistics;
mod store;
mod streaks;
#[cfg(test)]
pub mod tests;
mod training;

pub use attempts::Attempt;
#[cfg(not(target_arch = "wasm32"))]
pub use backend::wait_for_disk;
pub use backup::{BACKUP_EXTENSION, BACKUP_MEGABYTES, Backup, BackupError, Shortfall};
pub use entry::{Category, Entry};
pub use format::{pack_record, unpack_record};
pub use pencil::{DRAWING_ID, Pencil, PencilMark};
pub use problem::{Problem, ProblemKind};
pub use replay_import::ReplayImport;
pub use statistics::{Statistics, categories};
pub use store::Store;
pub use streaks::Streaks;
pub use training::{GameCosts, GameNotes, PuzzleTry};
