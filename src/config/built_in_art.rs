//! The sheets of the built-in themes. They are part of the program, so that a config which names
//! them works from any folder.

use super::{Sheet, SheetKind};

const PREFIX: &str = "built-in:";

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

pub fn is_named_by(path: &str) -> bool {
    path.starts_with(PREFIX)
}

/// `None` for the path of an ordinary file.
pub fn sheet(kind: SheetKind, path: &str) -> Option<Result<Sheet, String>> {
    let name = path.strip_prefix(PREFIX)?;
    let of_kind = || SHEETS.iter().filter(|sheet| sheet.0 == kind);
    let found = of_kind().find(|sheet| sheet.1 == name);
    Some(found.map(|sheet| Sheet::Svg(sheet.2.into())).ok_or_else(|| match of_kind().next() {
        Some((_, known, _)) => format!("it is not built in, as \"{PREFIX}{known}\" is"),
        None => "there is no built-in one to name: leave the field out".into(),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// They are not checked at each start.
    #[test]
    fn each_would_pass_as_a_players_own() {
        for &(kind, path, text) in SHEETS {
            assert_eq!(Sheet::decode(kind, text.as_bytes()).err(), None, "{path}");
        }
    }
}
