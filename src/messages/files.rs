//! What is wrong with a file, a skin, a backup or an import, in the player's language.

use super::{Phrase, say};
use crate::config::SkinError;
use crate::formats::{MOST_MEGABYTES, WriteError};
use crate::storage::{BACKUP_MEGABYTES, BackupError, ReplayImport, Shortfall};
use crate::text_file::{Fault, FileError};

/// A notice has room for no more.
const MOST_REFUSALS_TOLD: usize = 5;

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        Self::join(": ", [error.place().into(), error.cause().clone().into()])
    }
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Missing => say!("fault-missing"),
            Fault::Denied => say!("fault-denied"),
            Fault::Folder => say!("fault-folder"),
            Fault::Device => say!("fault-device"),
            Fault::TooLarge { megabytes } => say!("fault-too-large", megabytes = megabytes),
            Fault::NotText => say!("fault-not-text"),
            Fault::UnknownKind => say!("fault-unknown-kind"),
            Fault::Backup => say!("fault-backup"),
            Fault::Archive => say!("fault-archive"),
            Fault::SeveralGames => say!("fault-several-games"),
            Fault::NoMines => say!("fault-no-mines"),
            Fault::NotImportable => say!("fault-not-importable"),
            Fault::NotStarted => say!("fault-not-started"),
            Fault::NoReplays => say!("fault-no-replays"),
            Fault::Other(cause) => cause.into(),
        }
    }
}

impl From<WriteError> for Phrase {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Extension => say!("unwritten-extension"),
            WriteError::NoMoves => say!("unwritten-no-moves"),
            WriteError::HouseRule(_) => say!("unwritten-house-rule"),
            WriteError::TooLarge => say!("fault-too-large", megabytes = MOST_MEGABYTES),
        }
    }
}

impl From<SkinError> for Phrase {
    fn from(error: SkinError) -> Self {
        match error {
            SkinError::NotBmp => say!("skin-not-bmp"),
            SkinError::Damaged => say!("skin-damaged"),
            SkinError::WrongSize { width, height } => {
                say!("skin-wrong-size", width = width, height = height)
            }
        }
    }
}

impl From<BackupError> for Phrase {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::NotABackup => say!("backup-foreign"),
            BackupError::Newer => say!("backup-newer"),
            BackupError::CannotSave => say!("backup-unsaved"),
        }
    }
}

impl From<Shortfall> for Phrase {
    fn from(shortfall: Shortfall) -> Self {
        match shortfall {
            Shortfall::Unread => say!("backup-unread"),
            Shortfall::ReplaysLeftOut(count) => {
                say!("backup-left-out", count = count, megabytes = BACKUP_MEGABYTES)
            }
            Shortfall::CutShort => say!("backup-cut-short"),
            Shortfall::DamagedLines(count) => say!("backup-damaged", count = count),
            Shortfall::Unsaved(count) => say!("backup-dropped", count = count),
        }
    }
}

impl ReplayImport {
    /// The counts.
    pub fn report(&self) -> Phrase {
        let done = say!("backup-imported", games = self.added, known = self.duplicates);
        let others = [
            (self.mended, say!("import-mended", count = self.mended)),
            (self.unsaved, say!("import-unsaved", count = self.unsaved)),
            (self.refused.len(), say!("import-refused", count = self.refused.len())),
        ];
        let others = others.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words);
        Phrase::join(" ", [done].into_iter().chain(others))
    }

    /// A line for each of the first few refused files, with the cause.
    pub fn refusals(&self) -> Option<Phrase> {
        let told = self.refused.iter().take(MOST_REFUSALS_TOLD).cloned().map(Phrase::from);
        let untold = self.refused.len().saturating_sub(MOST_REFUSALS_TOLD);
        let more = (untold > 0).then(|| say!("import-more", count = untold));
        (!self.refused.is_empty()).then(|| Phrase::join("\n", told.chain(more)))
    }
}
