//! Why a skin was refused, in the player's language.

use super::{Phrase, say};
use crate::config::SkinError;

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
