//! EVFS, a set of games in a row: a version of 0 and the length of a checksum, and then for each
//! game a name, the length of its EVF file, that file and a checksum.

use crate::formats::bytes::{Bytes, Cause};

/// It starts much as EVF's version 0 does, so it is known by its first game.
pub fn fits(file: &[u8]) -> bool {
    let first = games(file).next().and_then(Result::ok);
    first.is_some_and(|game| super::read(game).is_ok())
}

/// The EVF files in it. A damaged set gives those before the damage, and then the cause.
pub fn games(file: &[u8]) -> impl Iterator<Item = Result<&[u8], Cause>> {
    let mut bytes = Bytes::new(file, "header");
    let mut checksum_length = Some(match bytes.array() {
        Ok([0, high, low]) => Ok(u16::from_be_bytes([high, low])),
        _ => Err("it is not an EVFS file of version 0".to_owned()),
    });
    bytes.enter("games");
    std::iter::from_fn(move || {
        let game = checksum_length.take()?.and_then(|length| {
            let (_name, size) = (bytes.until(&[0])?, bytes.u32()?);
            let (game, _checksum) = (bytes.take(size as usize)?, bytes.take(length.into())?);
            checksum_length = (!bytes.rest().is_empty()).then_some(Ok(length));
            Ok(game)
        });
        Some(game)
    })
}
