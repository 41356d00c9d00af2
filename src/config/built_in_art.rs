//! The sheets of the built-in themes. They are part of the program, so that a config which names
//! them works from any folder.

use super::{SheetImage, SheetKind};

pub const PREFIX: &str = "built-in:";

macro_rules! sheets {
    ($($kind:ident: $path:literal,)*) => {
        &[$((SheetKind::$kind, $path, include_str!(concat!("../../assets/art/", $path)))),*]
    };
}

const SHEETS: &[(SheetKind, &str, &str)] = sheets! {
    Sprites: "molehill/sprites.svg",
    Faces: "molehill/faces.svg",
    Counter: "molehill/counter.svg",
    CounterBox: "molehill/counter_box.svg",
    Frame: "molehill/frame.svg",
};

/// `name` is what follows [`PREFIX`].
pub fn sheet(kind: SheetKind, name: &str) -> Result<SheetImage, String> {
    let of_kind = || SHEETS.iter().filter(|sheet| sheet.0 == kind);
    let found = of_kind().find(|sheet| sheet.1 == name);
    found.map(|sheet| SheetImage::Svg(sheet.2.into())).ok_or_else(|| match of_kind().next() {
        Some((_, known, _)) => format!("it is not built in, as \"{PREFIX}{known}\" is"),
        None => "there is no built-in one to name: leave the field out".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// They are not checked at each start.
    #[test]
    fn each_would_pass_as_a_players_own() {
        for &(kind, path, text) in SHEETS {
            assert_eq!(SheetImage::decode(kind, text.as_bytes()).err(), None, "{path}");
        }
    }
}
