//! `minesweeper stats`: the records, or the history game by game.

use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use serde::Serializer;
use serde_json::{Value, json};

use super::{Failure, warn_of_problems};
use crate::calendar;
use crate::messages::{Phrase, fixed, say, seconds};
use crate::progress::{self, Measure, Records, Style, Wins};
use crate::rules::{Logic, Origin, Outcome, Rules};
use crate::storage::{self, Category, Entry, Statistics, Store};

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// Print a heading, then a row for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

/// No column holds text that a player or a file supplies, so none needs quoting in CSV, and none can
/// become a spreadsheet's formula.
const COLUMNS: &[(&str, fn(&Entry) -> Value)] = &[
    ("id", |game| json!(format!("g{:016x}", game.id))),
    ("date", |game| json!(calendar::date(game.started_at_ms))),
    ("started_at_ms", |game| json!(game.started_at_ms)),
    ("width", |game| json!(game.spec.size().width)),
    ("height", |game| json!(game.spec.size().height)),
    ("mines", |game| json!(game.spec.mines())),
    ("won", |game| json!(game.won())),
    ("time_ms", |game| json!(game.metrics.time_ms)),
    ("bbbv", |game| json!(game.metrics.bbbv.total)),
    ("bbbv_solved", |game| json!(game.metrics.bbbv.solved)),
    ("bbbv_per_second", |game| json!(game.metrics.bbbv.per_second(game.metrics.time_ms.into()))),
    ("openings", |game| json!(game.metrics.openings)),
    ("islands", |game| json!(game.metrics.islands)),
    ("zini", |game| json!(game.metrics.zini)),
    ("left", |game| json!(game.metrics.left)),
    ("right", |game| json!(game.metrics.right)),
    ("chords", |game| json!(game.metrics.chords)),
    ("forced_guesses", |game| json!(game.luck.map(|luck| luck.forced))),
    ("needless_guesses", |game| json!(game.luck.map(|luck| luck.needless))),
    ("survival", |game| json!(game.luck.map(|luck| luck.survival))),
    ("origin", |game| json!(origin_name(game.origin))),
    ("aided", |game| json!(!game.is_unaided())),
    ("sets_records", |game| json!(game.sets_records())),
    ("first_click", |game| json!(game.rules.first_click)),
    ("no_guess", |game| json!(game.rules.no_guess)),
    ("logic", |game| json!(game.rules.logic)),
    ("win", |game| json!(game.rules.win)),
    ("no_enclosed_mines", |game| json!(game.rules.no_enclosed_mines)),
    ("open_neighbours", |game| json!(game.rules.open_neighbours)),
    ("counts", |game| json!(game.counts())),
    ("outcome", |game| json!(outcome_name(game.metrics.outcome))),
    ("guesses", |game| json!(game.rules.guesses)),
    ("click_flags", |game| json!(game.rules.click_flags)),
    ("efficiency", |game| json!(game.metrics.efficiency())),
    ("no_flags", |game| json!(game.used_no_flags())),
    ("paused", |game| json!(game.paused)),
    ("imported", |game| json!(game.origin.is_imported())),
];

pub fn run(args: &StatsArgs, mut store: Store) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    let write = match args {
        StatsArgs { csv: true, .. } => write_csv,
        StatsArgs { json: true, .. } => write_json,
        _ => write_records,
    };
    let written = write(&mut output, store.history()).and_then(|()| output.flush());
    warn_of_problems(&mut store);
    Ok(written?)
}

fn write_csv(output: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    let names: Vec<_> = COLUMNS.iter().map(|&(name, _)| name).collect();
    writeln!(output, "{}", names.join(","))?;
    for game in games {
        let cells = COLUMNS.iter().map(|(_, value)| match value(game) {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        });
        writeln!(output, "{}", cells.collect::<Vec<_>>().join(","))?;
    }
    Ok(())
}

fn write_json(output: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    for game in games {
        let fields = COLUMNS.iter().map(|(name, value)| (name, value(game)));
        serde_json::Serializer::new(&mut *output).collect_map(fields)?;
        writeln!(output)?;
    }
    Ok(())
}

fn write_records(output: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(output, "{}", say!("records-empty"));
    }
    writeln!(output, "{}", say!("records-games", count = games.len()))?;
    let daily = storage::daily_streak(games, calendar::today());
    if daily > 0 {
        writeln!(output, "{}", say!("records-daily", days = daily))?;
    }
    for category in storage::categories(games) {
        let Statistics { played, won, lost, abandoned, streak, longest_streak, best } =
            Statistics::of(games.iter().filter(|game| game.category() == category));
        writeln!(output, "\n{}", heading(category))?;
        if played == 0 {
            writeln!(output, "  {}", say!("records-none-count"))?;
            continue;
        }
        let rate = fixed(100.0 * won as f64 / played as f64, 1);
        let wins = say!("records-won", won = won, played = played, rate = rate);
        let streaks = say!("records-streak", now = streak, longest = longest_streak);
        writeln!(output, "  {wins} {streaks}")?;
        writeln!(output, "  {}", say!("records-not-won", lost = lost, abandoned = abandoned))?;
        let recent = Wins::recent(games, category);
        if recent.played < played {
            let (name, value) = recent.figure();
            writeln!(output, "  {name}: {value}")?;
        }
        write_bests(output, &Records::of(games, category))?;
        for (place, game) in (1..).zip(best) {
            let time = seconds(game.metrics.time_ms);
            let (bbbv, date) = (game.metrics.bbbv.total, calendar::local_date(game.started_at_ms));
            let marks = progress::marks(&game).into_iter().map(|mark| format!("  {mark}"));
            let marks: String = marks.collect();
            writeln!(output, "  {place}. {time:>10}  3BV {bbbv:<4} {date}{marks}")?;
        }
    }
    Ok(())
}

fn write_bests(output: &mut dyn Write, records: &Records) -> io::Result<()> {
    for style in Style::ALL.into_iter().filter(|&it| records.holder(Measure::Time, it).is_some()) {
        let best = |measure: Measure| {
            Phrase::join(" ", [measure.name(), measure.show(records.value(measure, style))])
        };
        writeln!(output, "  {}: {}", style.name(), Phrase::join(" · ", Measure::ALL.map(best)))?;
    }
    Ok(())
}

/// The board, and the options that set its rules apart from the classic ones.
fn heading(Category { spec, rules, imported }: Category) -> String {
    fn choice<T: ValueEnum + PartialEq>(option: &str, value: T, usual: T) -> Option<String> {
        let name = value.to_possible_value().filter(|_| value != usual)?;
        Some(format!("--{option} {}", name.get_name()))
    }
    let switch = |option: &str, on: bool| on.then(|| format!("--{option}"));
    let classic = Rules::default();
    let words = [
        Some(spec.to_string()),
        choice("first-click", rules.first_click, classic.first_click),
        switch("no-guess", rules.no_guess),
        choice("logic", rules.logic, Logic::Any),
        choice("guesses", rules.guesses, classic.guesses),
        rules.click_flags.then(|| "click_flags".into()),
        choice("win", rules.win, classic.win),
        switch("no-enclosed-mines", rules.no_enclosed_mines),
        switch("open-neighbours", rules.open_neighbours),
        switch("cheat", rules.cheat),
        imported.then(|| format!("({})", say!("mark-imported"))),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn origin_name(origin: Origin) -> &'static str {
    match origin {
        Origin::Fresh => "fresh",
        Origin::Seeded => "seeded",
        Origin::Repeated => "repeated",
        Origin::Loaded => "loaded",
        Origin::Code => "code",
        Origin::Daily(_) | Origin::DailyAgain(_) => "daily",
        Origin::Practice => "practice",
        Origin::Imported | Origin::ImportedAgain => "imported",
    }
}

fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "abandoned",
    }
}
