//! Settings, the game in play, the history and replays. `docs/formats.md` describes what is stored.

mod backend;
mod backup;
mod drawing;
mod entry;
mod files;
mod format;
mod history;
mod import;
mod journal;
mod problem;
mod replay_import;
mod saved;
mod settings;
mod statistics;
mod store;
#[cfg(test)]
pub mod tests;
mod training;

pub use backup::{BACKUP_EXTENSION, BACKUP_MEGABYTES, Backup, BackupError, Shortfall};
pub use entry::{Category, Entry};
pub use problem::{Problem, ProblemKind};
pub use replay_import::ReplayImport;
pub use statistics::{Statistics, categories, daily_streak};
pub use store::Store;
pub use training::{GameNotes, PuzzleTry};
