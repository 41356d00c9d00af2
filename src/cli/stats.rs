//! `minesweeper stats`: the records, or the history game by game.

use std::io::{self, BufWriter, Write};

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::{Failure, output, warn_of_problems};
use crate::calendar;
use crate::messages::{Phrase, fixed, say, seconds};
use crate::rules::{Guesses, Logic, Origin, Outcome, Rules};
use crate::solver::finish;
use crate::statistics::{self, LevelSum, Measure, RecentMeans, Records, Style, Wins};
use crate::storage::{self, Category, Entry, Statistics, Store};
use crate::training::{self, Weaknesses};

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// Print a heading, then a row for each game
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Review the last 30 games, and print what to work on
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    advice: bool,
}

const BESTS_IN_A_LINE: usize = 5;

/// No column holds text that a player or a file supplies, so none can become a spreadsheet's
/// formula. The `g` keeps an id such as `12e3` from being read as a number.
const COLUMNS: &[(&str, fn(&Entry) -> Value)] = &[
    ("id", |game| json!(format!("g{:016x}", game.id))),
    ("date", |game| json!(calendar::date(game.day()).to_string())),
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
    let written = match args {
        StatsArgs { csv: true, .. } => write_csv(&mut output, store.history()),
        StatsArgs { json: true, .. } => write_json(&mut output, store.history()),
        StatsArgs { advice: true, .. } => write_advice(&mut output, &mut store),
        _ => write_records(&mut output, store.history()),
    };
    let written = written.and_then(|()| output.flush());
    warn_of_problems(&mut store);
    Ok(written?)
}

fn write_csv(output: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS.iter().map(|(name, _)| name))?;
    for game in games {
        table.write_record(COLUMNS.iter().map(|(_, value)| match value(game) {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        }))?;
    }
    // Not straight to the output, where `csv` would hide that an error is a closed pipe.
    output.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

fn write_json(out: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    let fields = |game| COLUMNS.iter().map(move |&(name, value)| (name, value(game)));
    games.iter().try_for_each(|game| writeln!(out, "{}", output::json_object(fields(game))))
}

fn write_records(output: &mut dyn Write, games: &[Entry]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(output, "{}", say!("records-empty"));
    }
    writeln!(output, "{}", say!("records-games", count = games.len()))?;
    let daily = storage::Streaks::of(games).current();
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
            let (bbbv, date) = (game.metrics.bbbv.total, calendar::date(game.day()).to_string());
            let marks = statistics::marks(&game).into_iter().map(|mark| format!("  {mark}"));
            let marks: String = marks.collect();
            writeln!(output, "  {place}. {time:>10}  3BV {bbbv:<4} {date}{marks}")?;
        }
        write_times(output, games, category)?;
    }
    Ok(())
}

fn write_times(output: &mut dyn Write, games: &[Entry], category: Category) -> io::Result<()> {
    let means = RecentMeans::of(games, category).into_iter().map(|means| means.figure());
    for (name, value) in means.chain(LevelSum::of(games, category).map(LevelSum::figure)) {
        writeln!(output, "  {name}: {value}")?;
    }
    let bests = statistics::best_by_bbbv(games, category).into_iter();
    let bests =
        bests.map(|(bbbv, game)| format!("{bbbv:>5}:{:>10}", seconds(game.metrics.time_ms)));
    if let bests @ [_, _, ..] = &Vec::from_iter(bests)[..] {
        writeln!(output, "  {}:", say!("best-by-bbbv"))?;
        bests
            .chunks(BESTS_IN_A_LINE)
            .try_for_each(|line| writeln!(output, "  {}", line.concat()))?;
    }
    Ok(())
}

fn write_advice(output: &mut dyn Write, store: &mut Store) -> io::Result<()> {
    let notes = finish(training::catch_up(store));
    training::store_notes(store, &notes);
    let advice = Weaknesses::of(store);
    writeln!(output, "{}", advice.summary())?;
    for (cause, count) in &advice.losses {
        writeln!(output, "  {}: {count}", cause.title())?;
    }
    for weakness in &advice.patterns {
        writeln!(output, "{}: {}", weakness.pattern.title(), weakness.detail())?;
    }
    advice.habits.iter().try_for_each(|habit| writeln!(output, "{}", habit.words()))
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
        (rules.guesses == Guesses::Forgiving).then(|| format!("({})", say!("guesses-forgiving"))),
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
        Origin::Imported | Origin::ImportedAgain | Origin::ImportedUnknown => "imported",
    }
}

fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "abandoned",
    }
}
