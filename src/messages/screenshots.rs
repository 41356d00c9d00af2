//! Why a picture gives no position, in the player's language.

use super::{Phrase, say};
use crate::screenshot::{MOST_MEGAPIXELS, PictureError};

impl From<PictureError> for Phrase {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::UnknownKind => say!("picture-unknown-kind"),
            PictureError::Damaged => say!("picture-damaged"),
            PictureError::TooLarge { width, height } => {
                say!("picture-too-large", width = width, height = height, limit = MOST_MEGAPIXELS)
            }
            PictureError::NoBoard => say!("picture-no-board"),
        }
    }
}
