//! Which language the commands speak.

use super::Home;

const POSITION: &str = "3x2x1\n110\nHHH\n";

/// Standard output, then standard error.
fn said(locale: &[(&str, &str)], args: &[&str]) -> String {
    let home = Home::new();
    home.write("position.mine", POSITION);
    home.write("plain.ron", "()");
    let mut command = home.command(args);
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    let output = command.envs(locale.iter().copied()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_unless_an_option_does() {
    let ukrainian = [("LANG", "uk_UA.UTF-8")];
    assert!(said(&ukrainian, &["text"]).contains("Лишилося мін: 10"));
    assert!(said(&ukrainian, &["text", "--lang", "pt-BR"]).contains("Minas restantes: 10"));
    assert!(said(&[ukrainian[0], ("LC_ALL", "C")], &["text"]).contains("Mines left: 10"));
    assert!(said(&[("LANG", "tlh_QO")], &["text"]).contains("Mines left: 10"));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let refusal = said(&[], &["text", "--lang", "tlh"]);
    assert!(refusal.contains("en (English)") && refusal.contains("pl (Polski)"), "{refusal}");
}

#[test]
fn only_output_for_people_is_translated() {
    let spoken =
        |code, line: &str| said(&[], &line.split(' ').chain(["--lang", code]).collect::<Vec<_>>());
    for line in [
        "solve position.mine --json",
        "autoplay --games 3 --seed 1 --json",
        "generate 5 5 3 --start 1,1 --seed 1",
        "stats --csv",
        "check-config plain.ron",
    ] {
        assert_eq!(spoken("ru", line), spoken("en", line));
    }
    assert!(spoken("ru", "solve position.mine").contains("Мины: 2,1"));
    assert!(spoken("ru", "autoplay --games 3 --seed 1").starts_with("Побед:"));
}
