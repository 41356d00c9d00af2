use super::named_actions;
use crate::formats::event::{CELL_PIXELS, MouseEvent};
use crate::formats::mode::{self, ReplayMode};
use crate::formats::{PROGRAM, gestures};
use crate::rules::{Metrics, Outcome, Record, Size};

pub fn write(record: &Record) -> Vec<u8> {
    let mut text = header(record);
    text += &format!("Board:\n{}Events:\n", record.layout.to_string().replace('.', "0"));
    let events = gestures::events(record, &record.moves);
    text.extend(events.into_iter().map(|event| event_line(event, record.layout.size())));
    text.into_bytes()
}

fn header(record: &Record) -> String {
    let (metrics, spec) = (Metrics::of(record), record.layout.spec());
    let Size { width, height } = spec.size();
    let level = match (width, height, spec.mines()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let marks = if gestures::starts_with_question_marks(&record.moves) { "On" } else { "Off" };
    let rule = mode::of_rules(record.rules);
    let mode = mode::name(mode::disqualifying(record).unwrap_or(rule));
    let start = jiff::Timestamp::from_second((record.started_at_ms / 1000) as i64);
    let mut fields = vec![
        ("RawVF_Version", "Rev6".into()),
        ("Program", PROGRAM.into()),
        ("Timestamp", start.unwrap_or_default().to_string()),
        ("Level", level.into()),
        ("Width", width.to_string()),
        ("Height", height.to_string()),
        ("Mines", spec.mines().to_string()),
        ("Marks", marks.into()),
        ("Mode", mode.into()),
        ("Time", seconds(record.elapsed_ms.into())),
        ("BBBV", metrics.bbbv.total.to_string()),
    ];
    if mode::of_rules(ReplayMode::named(mode).rules) != rule {
        fields.push(("EVF_Mode", rule.to_string()));
    }
    fields.extend(metrics.outcome.map(|outcome| match outcome {
        Outcome::Won => ("Status", "won".into()),
        Outcome::Lost => ("Status", "lost".into()),
    }));
    fields.iter().map(|(key, value)| format!("{key}: {value}\n")).collect()
}

fn event_line(MouseEvent { at_ms, action, at }: MouseEvent, size: Size) -> String {
    let (_, kind) = named_actions().find(|&(named, _)| named == action).expect("all have names");
    let cell = at.cell(size, CELL_PIXELS);
    let place = cell.map(|cell| format!("{} {} ", cell.col + 1, cell.row + 1)).unwrap_or_default();
    format!("{} {kind} {place}({} {})\n", seconds(at_ms), at.x, at.y)
}

fn seconds(millis: i64) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}
