//! Finds a config on disk and reads it with the files that it names.

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{Config, ConfigError, Draft};
use crate::text_file;

const PACKAGE: &str = env!("CARGO_PKG_NAME");

/// Room for a font that covers Chinese, Japanese and Korean.
const ART_MEGABYTES: usize = 32;

pub struct Loaded {
    pub config: Result<Config, ConfigError>,
    /// The config and each sprite sheet, font and sound that it names, found or not.
    pub files: Vec<PathBuf>,
}

pub fn load(path: &Path) -> Loaded {
    load_from(path, text_file::read(path))
}

/// For a command that never reads its config again, and so can take a pipe or `-`. Without a path it
/// is the built-in one.
pub fn load_once(path: Option<&Path>) -> Result<Config, ConfigError> {
    path.map_or(Ok(Config::built_in()), |path| load_from(path, text_file::read_once(path)).config)
}

fn load_from(path: &Path, bytes: Result<Vec<u8>, ConfigError>) -> Loaded {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut files = vec![path.to_owned()];
    let config = bytes.and_then(|bytes| {
        let draft = Draft::parse(&path.display().to_string(), &bytes)?;
        files.extend(draft.files().iter().map(|file| folder.join(file)));
        draft.finish(|file| text_file::read_bytes(&folder.join(file), ART_MEGABYTES))
    });
    Loaded { config, files }
}

/// The config to use, or `None` for the built-in one.
pub fn locate(explicit: Option<&Path>) -> Option<PathBuf> {
    explicit.map(Path::to_owned).or_else(|| Places::of_this_process().first_config())
}

/// Where a player's own config goes, whether or not it exists.
pub fn user_config_path() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", PACKAGE)?.config_dir().join("config.ron"))
}

/// All of these are learnt at run time: a copied binary must not read from where it was built.
struct Places {
    /// The package that `cargo run` is running, if it is this one.
    cargo_package: Option<PathBuf>,
    binary_folder: Option<PathBuf>,
    working_folder: Option<PathBuf>,
    user_config: Option<PathBuf>,
}

impl Places {
    fn of_this_process() -> Self {
        let run_by_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == PACKAGE);
        Self {
            cargo_package: env::var_os("CARGO_MANIFEST_DIR")
                .filter(|_| run_by_cargo)
                .map(PathBuf::from),
            binary_folder: env::current_exe()
                .ok()
                .and_then(|binary| Some(binary.parent()?.to_owned())),
            working_folder: env::current_dir().ok(),
            user_config: user_config_path(),
        }
    }

    fn first_config(&self) -> Option<PathBuf> {
        let binary_folder = self.binary_folder.as_deref();
        let target =
            binary_folder.and_then(Path::parent).filter(|folder| folder.ends_with("target"));
        let folders = [
            self.cargo_package.as_deref(),
            target.and_then(Path::parent).filter(|folder| is_checkout(folder)),
            self.working_folder.as_deref().filter(|folder| is_checkout(folder)),
            binary_folder,
        ];
        let in_assets =
            folders.into_iter().flatten().map(|folder| folder.join("assets").join("config.ron"));
        in_assets.chain(self.user_config.clone()).find(|path| path.exists())
    }
}

/// Other Bevy projects have an `assets/config.ron` too.
fn is_checkout(folder: &Path) -> bool {
    let name_line = format!("name = \"{PACKAGE}\"");
    text_file::read(&folder.join("Cargo.toml")).is_ok_and(|bytes| {
        String::from_utf8_lossy(&bytes).lines().any(|line| line.trim() == name_line)
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::config::tests::png;
    use crate::config::{SheetImage, SheetKind};

    fn write(path: &Path, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[test]
    fn each_place_yields_only_to_those_before_it() {
        let root = tempfile::tempdir().unwrap();
        let at = |path: &str| root.path().join(path);
        let places = Places {
            cargo_package: Some(at("cargo")),
            binary_folder: Some(at("built/target/release")),
            working_folder: Some(at("working")),
            user_config: Some(at("user/config.ron")),
        };
        write(&at("built/Cargo.toml"), include_str!("../../Cargo.toml"));
        write(&at("working/Cargo.toml"), include_str!("../../Cargo.toml"));
        assert_eq!(places.first_config(), None);
        for folder in [
            "user",
            "built/target/release/assets",
            "working/assets",
            "built/assets",
            "cargo/assets",
        ] {
            let config = at(folder).join("config.ron");
            write(&config, "");
            assert_eq!(places.first_config(), Some(config));
        }
    }

    #[test]
    fn another_projects_config_is_left_alone() {
        let root = tempfile::tempdir().unwrap();
        write(&root.path().join("Cargo.toml"), "[package]\nname = \"chess\"\n");
        write(&root.path().join("assets/config.ron"), "");
        let places = Places {
            cargo_package: None,
            binary_folder: Some(root.path().join("target/debug")),
            working_folder: Some(root.path().into()),
            user_config: None,
        };
        assert_eq!(places.first_config(), None);
    }

    #[test]
    fn art_is_read_from_the_configs_folder_and_listed_even_when_missing() {
        let root = tempfile::tempdir().unwrap();
        let (config, sheet) = (root.path().join("config.ron"), root.path().join("art/tiles.png"));
        write(&config, r#"(themes: {"dark": (sprites: "art/tiles.png")})"#);
        let loaded = load(&config);
        assert!(loaded.config.is_err());
        assert_eq!(loaded.files, [config.clone(), sheet.clone()]);

        write(&sheet, png(256, 16));
        let config = load(&config).config.unwrap();
        let sheet = config.theme().sheet(SheetKind::Sprites);
        assert!(matches!(sheet, Some(SheetImage::Pixels(image)) if image.height() == 16));
    }
}
