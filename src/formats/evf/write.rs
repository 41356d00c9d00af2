use super::{CONVERTED, END, FAIR, IDLE, NO_FLAGS, OFFICIAL, VERSION, WON, map_place};
use crate::formats::PROGRAM;
use crate::formats::event::{CELL_PIXELS, MOUSE_ACTIONS, Pixel};
use crate::formats::{gestures, mode};
use crate::rules::{Layout, Metrics, Outcome, Record};

pub fn write(record: &Record) -> Vec<u8> {
    let mut bytes = header(record);
    bytes.extend(mine_map(&record.layout));
    let metric_names = 0_u16;
    bytes.extend(metric_names.to_be_bytes());
    write_events(record, &mut bytes);
    let checksum_length = 0_u16;
    bytes.extend(checksum_length.to_be_bytes());
    bytes
}

/// The mode, and whether the game is fair.
///
/// There is room for only one mode. Where it has to be the rule, by which the game is reviewed, a
/// time that does not stand is marked by not being fair.
fn mode_of(record: &Record, is_finished: bool) -> (u16, bool) {
    let (rules, rule) = (record.rules, mode::of_rules(record.rules));
    match mode::disqualifying(record) {
        None => (rule, is_finished),
        Some(_) if is_finished && rules.guesses.are_judged() => (rule, false),
        Some(mode::CHEAT) if is_finished && rules.no_guess => (rule, false),
        Some(mode) => (mode, is_finished && mode != mode::CHEAT),
    }
}

fn header(record: &Record) -> Vec<u8> {
    let (metrics, spec) = (Metrics::of(record), record.layout.spec());
    let (mode, is_fair) = mode_of(record, metrics.outcome.is_some());
    let (won, converted) = (metrics.outcome == Some(Outcome::Won), record.origin.is_imported());
    let result = [
        (WON, won),
        (OFFICIAL, won && mode == mode::CLASSIC && !record.paused && !converted),
        (FAIR, is_fair),
        (NO_FLAGS, metrics.right == 0),
        (CONVERTED, converted),
    ];
    let result = result.iter().filter(|(_, holds)| *holds).map(|(bit, _)| bit).sum();
    let started_at_us = record.started_at_ms.saturating_mul(1000);
    let ended_at_us = started_at_us.saturating_add(u64::from(record.elapsed_ms) * 1000);
    // A converted file names the program played, which is not kept, the converter and an encoding.
    let programs =
        if converted { format!("unknown\0{PROGRAM}\0utf-8\0") } else { format!("{PROGRAM}\0") };
    let (settings, no_player_or_tags, no_device) = (0, [0; 3], [0; 2]);
    [
        &[VERSION, result, settings, spec.size().height, spec.size().width][..],
        &(spec.mines() as u16).to_be_bytes(),
        &[CELL_PIXELS],
        &mode.to_be_bytes(),
        &(metrics.bbbv.total as u16).to_be_bytes(),
        &record.elapsed_ms.to_be_bytes(),
        b"XX",
        &started_at_us.to_be_bytes(),
        &ended_at_us.to_be_bytes(),
        programs.as_bytes(),
        &no_player_or_tags,
        &no_device,
    ]
    .concat()
}

fn mine_map(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut map = vec![0; size.area().div_ceil(8)];
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        let (byte, bit) = map_place(size.index(cell));
        map[byte] |= bit;
    }
    map
}

fn write_events(record: &Record, bytes: &mut Vec<u8>) {
    let size = record.layout.size();
    let (mut now, mut from) = (0, Pixel::default());
    for event in gestures::events(record, &gestures::without_question_marks(record)) {
        let code = (1..).zip(MOUSE_ACTIONS).find(|(_, (action, _))| *action == event.action);
        let (code, _) = code.expect("without question marks there are only mouse events");
        let mut gap = event.at_ms - now;
        while gap > u8::MAX.into() {
            let idle = u16::try_from(gap).unwrap_or(u16::MAX);
            bytes.push(IDLE);
            bytes.extend(idle.to_be_bytes());
            gap -= i64::from(idle);
        }
        let on_board = event.at.cell(size, CELL_PIXELS).is_some();
        let to = if on_board { event.at } else { Pixel::outside(size, CELL_PIXELS) };
        bytes.extend([code, gap as u8]);
        bytes.extend(
            [to.x - from.x, to.y - from.y].iter().flat_map(|&by| (by as i16).to_be_bytes()),
        );
        (now, from) = (event.at_ms, to);
    }
    bytes.push(END);
}
