//! A page's query string, read as a command line.

use clap::CommandFactory;

use super::args::Cli;

const SIZE_KEYS: [&str; 3] = ["width", "height", "mines"];

pub struct PageQuery {
    /// With the program's name first.
    pub arguments: Vec<String>,
    pub debug_log: bool,
}

impl PageQuery {
    pub fn parse(query: &str) -> Self {
        let command = Cli::command();
        let is_switch = |key: &str| {
            command
                .get_arguments()
                .any(|option| option.get_long() == Some(key) && !option.get_action().takes_values())
        };
        let mut parsed = Self { arguments: vec!["minesweeper".into()], debug_log: false };
        let mut size = [const { None }; 3];
        for (key, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            let key = key.replace('_', "-");
            if let Some(place) = SIZE_KEYS.iter().position(|&name| name == key) {
                size[place] = Some(value.into_owned());
                continue;
            }
            match (key.as_str(), &*value) {
                ("log", "debug") => parsed.debug_log = true,
                (key, _) if !is_meant_for_us(key, &command) => {}
                (key, "" | "1" | "true" | "on") if is_switch(key) => {
                    parsed.arguments.push(format!("--{key}"))
                }
                (key, "0" | "false" | "off") if is_switch(key) => {}
                (key, value) => parsed.arguments.push(format!("--{key}={value}")),
            }
        }
        if size.iter().any(Option::is_some) {
            parsed.arguments.push("--".into());
            parsed.arguments.extend(size.map(Option::unwrap_or_default));
        }
        parsed
    }

    /// The cause alone, without the advice that suits only a terminal.
    pub fn explain(error: &clap::Error) -> String {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        cause.split_whitespace().collect::<Vec<_>>().join(" ").replace("'--", "'")
    }
}

/// Sites add parameters of their own to the links that pass through them. One that is an option's
/// name, or a slip of one letter from it, is the player's, and a slip is reported.
fn is_meant_for_us(key: &str, command: &clap::Command) -> bool {
    let options = command.get_arguments().filter_map(|option| option.get_long());
    options.chain(SIZE_KEYS).any(|name| strsim::osa_distance(key, name) <= 1)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn arguments(query: &str) -> String {
        PageQuery::parse(query).arguments[1..].join(" ")
    }

    #[test]
    fn options_switches_and_the_size_become_arguments() {
        assert_eq!(
            arguments(
                "?level=expert&seed=7&utm_source=x&igsh=abc&si=1&fbclid=2&ref=a&_ga=3&log=debug"
            ),
            "--level=expert --seed=7"
        );
        assert_eq!(
            arguments("cheat&open_neighbours=true&no-enclosed-mines=0"),
            "--cheat --open-neighbours"
        );
        assert_eq!(arguments("mines=5&height=8&width=9"), "-- 9 8 5");
    }

    #[test]
    fn a_bad_option_is_named() {
        let explain = |query| {
            PageQuery::explain(&Cli::try_parse_from(PageQuery::parse(query).arguments).unwrap_err())
        };
        assert_eq!(explain("?levl=expert"), "unexpected argument 'levl' found");
        assert!(explain("?width=9&mines=3").contains("HEIGHT"));
    }
}
