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

/// The files and folders beside it that a file of this folder names.
fn siblings_named<'a>(text: &'a str, siblings: &[String]) -> Vec<&'a str> {
    let mut names = names_after(text, "super::");
    names.retain(|name| siblings.iter().any(|sibling| sibling == name));
    names
}

#[test]
fn no_mode_imports_another_and_the_files_of_a_mode_form_no_circle() {
    let modes = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/modes");
    let folders = modes.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| !path.ends_with("mod.rs")) {
        assert!(folder.is_dir(), "{folder:?} is no mode");
        let stem = |file: &PathBuf| file.file_stem().unwrap().to_string_lossy().into_owned();
        let mut files = files_under(&folder);
        for file in &files {
            let text = fs::read_to_string(file).unwrap();
            assert!(!text.contains("app::modes"), "{file:?} imports a mode");
            // A mode's `mod.rs` imports its files, so they may import only each other.
            let named = siblings_named(&text, &Vec::from_iter(files.iter().map(stem)));
            assert_eq!(named.len(), text.matches("super::").count(), "{file:?} imports from above");
        }
        while !files.is_empty() {
            let left = Vec::from_iter(files.iter().map(stem));
            files.retain(|file| {
                !siblings_named(&fs::read_to_string(file).unwrap(), &left).is_empty()
            });
            assert!(files.len() < left.len(), "{left:?} form a circle in {folder:?}");
        }
    }
}

#[test]
fn nothing_but_the_shell_knows_the_modes() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let names_modes = |file: &PathBuf| fs::read_to_string(file).unwrap().contains("app::modes");
    assert_eq!(
        Vec::from_iter(files_under(&app).into_iter().filter(names_modes)),
        [app.join("shell/mod.rs")]
    );
}
