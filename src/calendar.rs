//! The one wall clock, and the player's days. Days are counted from 1970-01-01.

use std::cell::Cell;

use jiff::SignedDuration;
use jiff::civil::Date;

pub const MS_PER_DAY: u64 = 86_400_000;
const FIRST_DAY: Date = jiff::civil::date(1970, 1, 1);

thread_local! {
    static SET_CLOCK: Cell<Option<(u64, i16)>> = const { Cell::new(None) };
}

/// For tests: stops this thread's wall clock at a moment, in a zone this many minutes east of UTC.
pub fn set_clock(ms_since_1970: u64, utc_offset: i16) {
    SET_CLOCK.set(Some((ms_since_1970, utc_offset)));
}

/// Since 1970, UTC.
pub fn now_ms() -> u64 {
    SET_CLOCK.get().map_or_else(system::now_ms, |(ms, _)| ms)
}

/// How many minutes the player's time zone is east of UTC at this moment.
pub fn utc_offset(ms: u64) -> i16 {
    SET_CLOCK.get().map_or_else(|| system::utc_offset(ms), |(_, offset)| offset)
}

pub fn today() -> u32 {
    day_of(now_ms())
}

/// The day of this moment, where the player is.
pub fn day_of(ms: u64) -> u32 {
    day_in_zone(ms, utc_offset(ms))
}

pub fn day_in_zone(ms: u64, utc_offset: i16) -> u32 {
    let local = ms.saturating_add_signed(i64::from(utc_offset) * 60_000);
    (local / MS_PER_DAY).try_into().unwrap_or(u32::MAX)
}

/// The day of a game, in the zone where it was played if that is known, and else in the player's.
pub fn day_played(ms: u64, stored_offset: Option<i16>) -> u32 {
    day_in_zone(ms, stored_offset.unwrap_or_else(|| utc_offset(ms)))
}

/// When this day begins, where the player is.
pub fn start_of(day: u32) -> u64 {
    start_by(day, utc_offset)
}

fn start_by(day: u32, utc_offset: impl Fn(u64) -> i16) -> u64 {
    let in_utc = u64::from(day) * MS_PER_DAY;
    let by_offset_at = |ms| in_utc.saturating_add_signed(i64::from(utc_offset(ms)) * -60_000);
    // The clocks may change in between, and where they skip midnight the day begins at one.
    let start = by_offset_at(by_offset_at(in_utc));
    start.max(by_offset_at(start))
}

/// It prints as `YYYY-MM-DD`.
pub fn date(day: u32) -> Date {
    FIRST_DAY.saturating_add(SignedDuration::from_hours(24 * i64::from(day)))
}

#[cfg(not(target_arch = "wasm32"))]
mod system {
    pub fn now_ms() -> u64 {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
    }

    pub fn utc_offset(ms: u64) -> i16 {
        let moment = jiff::Timestamp::from_millisecond(ms as i64).unwrap_or_default();
        (jiff::tz::TimeZone::system().to_offset(moment).seconds() / 60) as i16
    }
}

/// The browser knows the zone, which spares the download a table of them.
#[cfg(target_arch = "wasm32")]
mod system {
    use wasm_bindgen_futures::js_sys::Date;

    pub fn now_ms() -> u64 {
        Date::now() as u64
    }

    pub fn utc_offset(ms: u64) -> i16 {
        -Date::new(&(ms as f64).into()).get_timezone_offset() as i16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_local_midnight_even_if_the_clocks_change() {
        let hours = |count: u64| count * 3_600_000;
        // The hour of the change in UTC, the offsets around it, and the hour when day 10 begins.
        for (change, before, after, begins) in
            [(0, 0, -5, 245), (241, 1, 2, 239), (241, 2, 1, 238), (243, -3, -2, 243)]
        {
            let offset = |ms| 60 * if ms < hours(change) { before } else { after };
            assert_eq!(start_by(10, offset), hours(begins));
        }
    }

    #[test]
    fn today_is_the_players_day() {
        let first_minute_of_2027 = 1_798_761_600_000;
        for (offset, expected) in [(0, "2027-01-01"), (-480, "2026-12-31"), (345, "2027-01-01")] {
            set_clock(first_minute_of_2027, offset);
            assert_eq!(date(today()).to_string(), expected);
        }
    }
}
