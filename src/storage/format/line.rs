//! Everything is stored as lines of `VERSION PAYLOAD CRC`. That frame is the same in all versions,
//! which is how a newer line is told from a damaged one.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub trait Stored: Sized {
    /// Text without a line break.
    fn payload(&self) -> String;
    fn from_payload(payload: &str) -> Option<Self>;
}

/// Plain data is stored as JSON.
impl<T: Serialize + DeserializeOwned> Stored for T {
    fn payload(&self) -> String {
        serde_json::to_string(self).expect("stored types are plain data")
    }

    fn from_payload(payload: &str) -> Option<Self> {
        serde_json::from_str(payload).ok()
    }
}

/// Any payload, unread.
pub struct Raw(pub String);

impl Stored for Raw {
    fn payload(&self) -> String {
        self.0.clone()
    }

    fn from_payload(payload: &str) -> Option<Self> {
        Some(Self(payload.into()))
    }
}

/// The line, with its line break.
pub fn seal(value: &impl Stored) -> String {
    let body = format!("{VERSION} {}", value.payload());
    format!("{body} {:08x}\n", crc32fast::hash(body.as_bytes()))
}

pub fn unseal<T: Stored>(line: &[u8]) -> Result<T, Unreadable> {
    match unframe(line) {
        Some((VERSION, payload)) => T::from_payload(payload).ok_or(Unreadable::Damaged),
        Some((version, _)) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn unframe(line: &[u8]) -> Option<(u32, &str)> {
    let (body, crc) = str::from_utf8(line.trim_ascii()).ok()?.rsplit_once(' ')?;
    let (version, payload) = body.split_once(' ')?;
    let intact = u32::from_str_radix(crc, 16) == Ok(crc32fast::hash(body.as_bytes()));
    intact.then_some((version.parse().ok()?, payload))
}

/// The lines that are not blank.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
}

/// Postcard in Base64: small, and text, which is all that a browser stores. Tuples leave no trace.
pub(super) fn pack(value: &impl Serialize) -> String {
    STANDARD_NO_PAD.encode(postcard::to_allocvec(value).expect("stored types are plain data"))
}

/// Reads a payload's values in turn. Whatever a later release adds after them is ignored.
pub(super) struct Unpacker(Vec<u8>);

impl Unpacker {
    pub fn new(payload: &str) -> Option<Self> {
        STANDARD_NO_PAD.decode(payload).ok().map(Self)
    }

    pub fn required<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(&self.0).ok()?;
        let used = self.0.len() - rest.len();
        self.0.drain(..used);
        Some(value)
    }

    /// A value that earlier releases did not write.
    pub fn added<T: DeserializeOwned + Default>(&mut self) -> Option<T> {
        if self.0.is_empty() { Some(T::default()) } else { self.required() }
    }
}
