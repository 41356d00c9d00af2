//! Imports inside `src/app` point one way: down the list of modules in its `mod.rs`.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// What follows each `prefix`, up to the end of the name.
fn names_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |rest: &'a str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    text.split(prefix).skip(1).filter_map(name).collect()
}

#[test]
fn a_module_of_the_app_imports_only_those_below_it() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let list = fs::read_to_string(app.join("mod.rs")).unwrap();
    let layers = names_after(&list, "mod ");
    assert_eq!(layers.len() + 1, app.read_dir().unwrap().count(), "each is a folder, and listed");
    for (place, layer) in layers.iter().enumerate() {
        for file in files_under(&app.join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            for import in names_after(&text, "crate::app::") {
                assert!(layers[place..].contains(&import), "{file:?} imports `{import}`");
            }
            let leaves_by_super = text.contains("super::super")
                || (file == app.join(layer).join("mod.rs") && text.contains("\nuse super::"));
            assert!(!leaves_by_super, "{file:?} must name other modules from `crate::app`");
        }
    }
}

#[test]
fn only_the_app_names_bevy() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_under(&source).iter().filter(|file| !file.starts_with(source.join("app"))) {
        assert!(!fs::read_to_string(file).unwrap().contains("bevy::"), "{file:?}");
    }
}
