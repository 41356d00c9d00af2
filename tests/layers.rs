//! Imports point one way: down the manual's list of modules, and inside `src/app` down its `mod.rs`.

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
fn a_module_imports_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("docs/development.md")).unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| Module |"));
    let rows = table.take_while(|line| !line.is_empty()).filter_map(|row| row.split('|').nth(1));
    let list: Vec<_> = rows.flat_map(|names| names.split('`').skip(1).step_by(2)).collect();
    let source = root.join("src");
    assert_eq!(list.len() + 1, source.read_dir().unwrap().count(), "all but lib.rs are listed");
    let is_test = |file: &Path| {
        let mut parts = file.strip_prefix(&source).unwrap().iter();
        parts.any(|part| part == "tests" || part == "tests.rs")
    };
    for (place, module) in list.iter().enumerate() {
        let below: Vec<_> = list[place..].iter().map(|it| it.trim_end_matches(".rs")).collect();
        for file in files_under(&source.join(module)).iter().filter(|file| !is_test(file)) {
            let text = fs::read_to_string(file).unwrap();
            let groups = text.split("crate::{").skip(1).filter_map(|it| it.split('}').next());
            let grouped = groups.flat_map(|group| group.split(',')).map(str::trim);
            for import in names_after(&text, "crate::").into_iter().chain(grouped) {
                assert!(
                    import.is_empty() || below.contains(&import),
                    "{file:?} imports `{import}`"
                );
            }
        }
    }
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
