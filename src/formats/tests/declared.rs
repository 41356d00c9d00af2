//! What a file says of its game: its mode, its date, and whether it is one game at all.

use super::samples::{self, EVF_EVENTS, RAWVF};
use super::{refusal, replay};
use crate::calendar::{date, day_played, set_clock};
use crate::formats::read_replays;
use crate::rules::Guesses::{Fair, Forgiving, Luck, Strict};
use crate::rules::Origin::{Imported, ImportedAgain, ImportedUnknown};
use crate::rules::{Guesses, Origin, Record};

fn with_field(field: &str) -> Record {
    replay("a.rawvf", format!("{field}\n{RAWVF}").as_bytes())
}

fn mode(record: &Record) -> (Origin, bool, bool, Guesses) {
    (record.origin, record.aided, record.rules.no_guess, record.rules.guesses)
}

#[test]
fn each_name_of_a_mode_has_its_meaning() {
    for (name, expected) in [
        ("", (Imported, false, false, Luck)),
        ("classic", (Imported, false, false, Luck)),
        ("Cheat", (Imported, true, false, Luck)),
        ("Cheat (hinted)", (Imported, true, false, Luck)),
        ("NG", (Imported, false, true, Luck)),
        ("Classic NG", (Imported, false, true, Luck)),
        ("Lucky", (Imported, false, false, Fair)),
        ("upk", (ImportedAgain, false, false, Luck)),
        ("Eff Boards", (ImportedUnknown, false, false, Luck)),
        ("Density", (ImportedUnknown, false, false, Luck)),
    ] {
        assert_eq!(mode(&with_field(&format!("Mode: {name}"))), expected, "{name}");
    }
}

#[test]
fn each_number_of_a_mode_has_its_meaning() {
    for (number, expected) in [
        (0, (Imported, false, false, Luck)),
        (1, (ImportedAgain, false, false, Luck)),
        (2, (Imported, true, false, Luck)),
        (3, (ImportedUnknown, false, false, Luck)),
        (6, (Imported, false, true, Strict)),
        (9, (Imported, false, true, Forgiving)),
        (10, (Imported, false, false, Forgiving)),
        (17, (ImportedUnknown, false, false, Luck)),
        (65535, (ImportedUnknown, false, false, Luck)),
    ] {
        assert_eq!(mode(&replay("a", &samples::evf_in_mode(number))), expected, "{number}");
    }
    let mut density = samples::mvf(b'6');
    density[79] = 2;
    assert_eq!(replay("a", &density).origin, ImportedUnknown);
}

#[test]
fn a_finished_game_that_is_not_marked_fair_was_aided() {
    for (events, aided) in [(EVF_EVENTS, true), (&EVF_EVENTS[..12], false)] {
        let mut bytes = samples::evf(events);
        bytes[1] &= !0x20;
        assert_eq!(replay("a", &bytes).aided, aided);
    }
}

#[test]
fn a_local_time_keeps_its_date_in_every_zone() {
    let day =
        |record: Record| date(day_played(record.started_at_ms, record.utc_offset)).to_string();
    for (read_in, shown_in) in [(-720, 840), (0, 0), (840, -720)] {
        set_clock(0, read_in);
        let records = [
            replay("a", &samples::avf()),
            replay("a", &samples::mvf(b'6')),
            with_field("Timestamp: 17.4.2018.19:45:57:5503"),
            with_field("Timestamp: 2018-04-17T23:59:59"),
            with_field("Timestamp: 2018-04-17T00:30:00+09:00"),
        ];
        set_clock(0, shown_in);
        let expected = ["2021-10-16", "2006-10-16", "2018-04-17", "2018-04-17", "2018-04-17"];
        assert_eq!(records.map(day), expected);
    }
}

#[test]
fn every_form_of_a_timestamp_gives_the_same_moment() {
    set_clock(0, 120);
    for text in [
        "1523987157",
        "2018-04-17T17:45:57Z",
        "2018-04-17T12:45:57-05:00",
        "2018-04-17 23:15:57+0530",
        "2018-04-17T19:45:57",
        "2018/04/17 19:45:57",
        "17.4.2018.19:45:57:5503",
    ] {
        let record = with_field(&format!("Timestamp: {text}"));
        assert_eq!(record.started_at_ms, 1_523_987_157_000, "{text}");
    }
    for text in ["soon", "30.2.2018.19:45:57:5503", "17.19:45:57:5503", "1969-01-01T00:00:00Z"] {
        assert_eq!(with_field(&format!("Timestamp: {text}")).started_at_ms, 0, "{text}");
    }
}

#[test]
fn a_set_gives_its_games_up_to_any_damage_and_is_never_taken_for_one() {
    let games = [0, 5].map(samples::evf_in_mode);
    let member = |game: &Vec<u8>| {
        [b"a name\0", &(game.len() as u32).to_be_bytes()[..], game, &[7; 32]].concat()
    };
    let set = [vec![0, 0, 32], member(&games[0]), member(&games[1])].concat();
    for name in ["a.evfs", "a.evf", "a"] {
        assert!(refusal(name, &set).contains("several games"), "{name}");
        let read = read_replays(name, &set).into_iter().map(|(_, game)| game.unwrap());
        assert!(read.eq(games.iter().map(|game| replay("a.evf", game))));
    }
    let cut = read_replays("a.evfs", &set[..set.len() - 1]);
    let [(_, Ok(_)), (_, Err(error))] = &cut[..] else { panic!("{cut:?}") };
    assert_eq!(error.to_string(), "a.evfs #2: the file is cut short in its games");
}

#[test]
fn an_archive_is_named_as_one() {
    let zip = b"PK\x03\x04\x14\0\0\0\x08\0";
    assert!(refusal("games.zip", zip).contains("unpack it"));
    let (_, refused) = read_replays("games.zip", zip).remove(0);
    assert!(refused.unwrap_err().to_string().contains("unpack it"));
}
