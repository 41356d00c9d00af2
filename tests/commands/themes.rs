//! Starting a theme from an exported one.

use std::fs;

use super::{Home, text};

#[test]
fn an_exported_theme_is_a_valid_config_that_exports_the_same_again() {
    let home = Home::new();
    home.write("c.ron", r##"(themes: {"Zoë's own": (base: "molehill", accent: "#123456")})"##);
    let output = home.run(&["export-theme", "ZOË'S OWN", "one/two", "--config", "c.ron"]);
    let config = text(&output.stdout).trim_end();
    let checked = home.run(&["check-config", config]);
    assert!(
        text(&checked.stdout).starts_with(r#"ok: theme "Zoë's own""#),
        "{output:?} {checked:?}"
    );

    home.run(&["export-theme", "zoë's own", "again", "--config", config]);
    let read = |folder: &str, name| fs::read(home.0.path().join(folder).join(name)).unwrap();
    for name in ["config.ron", "sprites.png", "faces.png", "counter.png", "frame.png"] {
        assert!(read("one/two", name) == read("again", name), "{name}");
    }
    assert!(text(&read("again", "config.ron")).contains(r##" accent: "#123456","##));
}

#[test]
fn an_export_overwrites_nothing_and_names_what_is_wrong() {
    let home = Home::new();
    home.write("mine/frame.png", "my work");
    assert!(home.refusal(&["export-theme", "dark", "mine"]).contains("frame.png already exists"));
    assert_eq!(fs::read_dir(home.0.path().join("mine")).unwrap().count(), 1);
    assert!(home.refusal(&["export-theme", "plum", "new"]).contains("the themes are dark"));
    assert!(home.refusal(&["export-theme", "dark", "mine/frame.png"]).contains("cannot write"));
}
