//! Bits as digits and letters, with a checksum.

use super::CodeError;

/// Crockford's base 32, which has no i, l, o or u.
const ALPHABET: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const SYMBOL_BITS: u32 = 5;
const CHECK_SYMBOLS: usize = 6;
/// The largest prime that the check symbols hold. As in an IBAN, a wrong symbol or a swap always
/// changes the remainder, even among the check symbols, which a CRC cut to size cannot promise.
const MODULUS: u64 = (1 << 30) - 35;

#[derive(Default)]
pub struct BitWriter(Vec<bool>);

impl BitWriter {
    pub fn bit(&mut self, bit: bool) {
        self.0.push(bit);
    }

    pub fn number(&mut self, value: u32, bits: u32) {
        self.0.extend((0..bits).rev().map(|place| value >> place & 1 == 1));
    }

    /// Rice's code: the high part in unary, then the low bits.
    pub fn gap(&mut self, gap: u32, low_bits: u32) {
        self.0.extend((0..gap >> low_bits).map(|_| true));
        self.bit(false);
        self.number(gap, low_bits);
    }

    pub fn finish(mut self) -> String {
        self.0.resize(self.0.len().next_multiple_of(SYMBOL_BITS as usize), false);
        self.number(checksum(&self.0), CHECK_SYMBOLS as u32 * SYMBOL_BITS);
        let symbol = |bits| char::from(ALPHABET.as_bytes()[value(bits) as usize]);
        self.0.chunks(SYMBOL_BITS as usize).map(symbol).collect()
    }
}

pub struct BitReader(std::vec::IntoIter<bool>);

impl BitReader {
    /// `code` is in lower case.
    pub fn new(code: &str) -> Result<Self, CodeError> {
        let mut bits = BitWriter::default();
        for symbol in code.chars() {
            let digit = ALPHABET.find(symbol).ok_or(CodeError::Character(symbol))?;
            bits.number(digit as u32, SYMBOL_BITS);
        }
        let BitWriter(mut bits) = bits;
        let symbols = code.len().checked_sub(CHECK_SYMBOLS).ok_or(CodeError::Mistyped)?;
        let check = bits.split_off(symbols * SYMBOL_BITS as usize);
        let is_intact = checksum(&bits) == value(&check);
        is_intact.then(|| Self(bits.into_iter())).ok_or(CodeError::Mistyped)
    }

    pub fn bit(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn number(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0, |number, _| Some(number << 1 | u32::from(self.bit()?)))
    }

    /// Whether nothing is left but the zeros that fill the last symbol.
    pub fn is_at_end(&self) -> bool {
        self.0.len() < SYMBOL_BITS as usize && !self.0.as_slice().contains(&true)
    }

    pub fn gap(&mut self, low_bits: u32) -> Option<u32> {
        let high = u32::try_from(self.0.position(|bit| !bit)?).ok()?;
        Some(high.checked_mul(1 << low_bits)? | self.number(low_bits)?)
    }
}

fn value(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

/// What makes the whole code, as one number, leave a remainder of 1.
fn checksum(bits: &[bool]) -> u32 {
    let rest = bits.iter().fold(0, |rest, &bit| (rest << 1 | u64::from(bit)) % MODULUS);
    let shifted = (rest << (CHECK_SYMBOLS as u32 * SYMBOL_BITS)) % MODULUS;
    ((MODULUS + 1 - shifted) % MODULUS) as u32
}
