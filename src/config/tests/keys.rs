//! Rebinding keys.

use super::read;
use crate::config::{Config, KeyCommand};

#[test]
fn keys_are_found_in_either_case() {
    let keys = Config::built_in().keys;
    assert_eq!(keys.command("f"), Some(KeyCommand::Flag));
    assert_eq!(keys.command("ESCAPE"), Some(KeyCommand::Menu));
    assert_eq!(keys.command("J"), None);
    assert_eq!(keys.sets(&[KeyCommand::Open]), [["Space"], ["Enter"]]);
    assert_eq!(keys.sets(&[KeyCommand::Up, KeyCommand::Down]), [["Up", "Down"], ["W", "S"]]);
}

#[test]
fn a_binding_replaces_the_commands_keys_and_takes_the_key_over() {
    let keys = read(r#"(keys: (flag: ["space", "q"], mute: []))"#).unwrap().keys;
    assert_eq!(keys.sets(&[KeyCommand::Flag]), [["Space"], ["Q"]]);
    assert_eq!(keys.sets(&[KeyCommand::Open]), [["Enter"]]);
    assert_eq!((keys.command("F"), keys.command("M")), (None, None));
}

#[test]
fn two_commands_can_swap_keys() {
    let keys = read(r#"(keys: (flag: ["C"], chord: ["F"]))"#).unwrap().keys;
    assert_eq!(
        [KeyCommand::Flag, KeyCommand::Chord].map(|swapped| keys.sets(&[swapped])),
        [[["C"]], [["F"]]]
    );
}
