//! The dates that replays give as text.

use crate::calendar::{MS_PER_DAY, date};

const YEARS: std::ops::RangeInclusive<u64> = 1970..=9999;

/// The first six numbers in `text`, whatever stands between them.
pub fn numbers(text: &str) -> Option<[u64; 6]> {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let numbers: Option<Vec<u64>> = words.take(6).map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

/// Since 1970, UTC.
pub fn to_ms(parts: [u64; 6]) -> Option<u64> {
    let [year, month @ 1..=12, day @ 1..=31, hour @ ..24, minute @ ..60, second @ ..60] = parts
    else {
        return None;
    };
    let days = YEARS.contains(&year).then(|| days_before(year, month) + day - 1)?;
    Some(days * MS_PER_DAY + (hour * 3600 + minute * 60 + second) * 1000)
}

/// ISO 8601 in UTC, to the second.
pub fn iso(millis: u64) -> String {
    let time = millis % MS_PER_DAY / 1000;
    let (hour, minute, second) = (time / 3600, time / 60 % 60, time % 60);
    format!("{}T{hour:02}:{minute:02}:{second:02}Z", date(millis))
}

/// From 1970 to the first of that month.
fn days_before(year: u64, month: u64) -> u64 {
    // Years counted from March end with their leap day.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_go_both_ways() {
        for (seconds, text) in [
            (0, "1970-01-01T00:00:00Z"),
            (951_868_799, "2000-02-29T23:59:59Z"),
            (1_634_400_384, "2021-10-16T16:06:24Z"),
        ] {
            assert_eq!(iso(seconds * 1000), text);
            assert_eq!(numbers(text).and_then(to_ms), Some(seconds * 1000));
        }
    }
}
