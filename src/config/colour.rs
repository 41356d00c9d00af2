//! Colours as people write them.

use std::fmt;

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `#rrggbb` or `#rgb`, in either case, with or without the `#`.
    pub(super) fn from_hex(text: &str) -> Option<Self> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        let svgtypes::Color { red, green, blue, .. } = format!("#{digits}").parse().ok()?;
        // The other lengths have an alpha channel, which a theme cannot use.
        matches!(digits.len(), 3 | 6).then_some(Self([red, green, blue]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_colour() {
        for text in ["#00aaff", "#00AAFF", "00aAff", "#0af", "0AF", " #0af "] {
            assert_eq!(Colour::from_hex(text), Some(Colour([0, 0xaa, 0xff])), "{text}");
        }
        assert_eq!(Colour::from_hex("0B12C3").unwrap().to_string(), "#0b12c3");
    }

    #[test]
    fn anything_else_is_no_colour() {
        for text in ["", "#", "##0af", "#0a", "#00aaff80", "#+1+2+3", "red", "#ééé"] {
            assert_eq!(Colour::from_hex(text), None, "{text}");
        }
    }
}
