//! Reading a binary file front to back, with big-endian numbers.

/// Why bytes cannot be read or written, in words.
pub type Cause = String;

pub struct Bytes<'a> {
    rest: &'a [u8],
    /// What is being read, to say where a truncated file ends.
    part: &'static str,
}

impl<'a> Bytes<'a> {
    pub fn new(bytes: &'a [u8], part: &'static str) -> Self {
        Self { rest: bytes, part }
    }

    pub fn enter(&mut self, part: &'static str) {
        self.part = part;
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Cause> {
        self.rest.split_off(..count).ok_or_else(|| self.cut_short())
    }

    /// The next `length` bytes, to be read on their own.
    pub fn section(&mut self, length: usize, part: &'static str) -> Result<Self, Cause> {
        self.enter(part);
        Ok(Self::new(self.take(length)?, part))
    }

    /// The bytes before the next `end`, which is passed over too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], Cause> {
        let length = self.rest.windows(end.len()).position(|window| window == end);
        let before = self.take(length.ok_or_else(|| self.cut_short())?)?;
        self.take(end.len())?;
        Ok(before)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        let (array, rest) = self.rest.split_first_chunk().ok_or_else(|| self.cut_short())?;
        self.rest = rest;
        Ok(*array)
    }

    /// `count` pairs of bytes, which is how the formats list cells.
    pub fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], Cause> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }

    pub fn u8(&mut self) -> Result<u8, Cause> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Cause> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Cause> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Cause> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Cause> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn cut_short(&self) -> Cause {
        format!("the file is cut short in its {}", self.part)
    }
}
