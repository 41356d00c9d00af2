//! The wall clock, and dates.

pub const MS_PER_DAY: u64 = 86_400_000;

/// Since 1970, UTC.
#[cfg(not(target_arch = "wasm32"))]
pub fn now_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}

/// Since 1970, UTC.
#[cfg(target_arch = "wasm32")]
pub fn now_ms() -> u64 {
    wasm_bindgen_futures::js_sys::Date::now() as u64
}

/// In days since 1970.
pub fn today() -> u32 {
    day_of(now_ms())
}

/// In days since 1970, UTC.
pub fn day_of(ms: u64) -> u32 {
    (ms / MS_PER_DAY).try_into().unwrap_or(u32::MAX)
}

/// `YYYY-MM-DD`, where the player is.
pub fn local_date(ms: u64) -> String {
    date(ms.saturating_add_signed(offset_seconds(ms) * 1000))
}

/// When the day of this moment began, where the player is.
pub fn local_midnight(ms: u64) -> u64 {
    midnight(ms, offset_seconds)
}

fn midnight(ms: u64, offset_seconds: impl Fn(u64) -> i64) -> u64 {
    let local = ms.saturating_add_signed(offset_seconds(ms) * 1000);
    let by_offset_at =
        |moment| (local - local % MS_PER_DAY).saturating_add_signed(-offset_seconds(moment) * 1000);
    // The clocks may have changed since, and where they skip midnight the day begins at one.
    let guess = by_offset_at(ms);
    let start = by_offset_at(guess);
    start.max(by_offset_at(start))
}

#[cfg(not(target_arch = "wasm32"))]
fn offset_seconds(ms: u64) -> i64 {
    let moment = jiff::Timestamp::from_millisecond(ms as i64).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(moment).seconds().into()
}

#[cfg(target_arch = "wasm32")]
fn offset_seconds(ms: u64) -> i64 {
    let moment = wasm_bindgen_futures::js_sys::Date::new(&(ms as f64).into());
    -60 * moment.get_timezone_offset() as i64
}

/// `YYYY-MM-DD`, in UTC.
pub fn date(ms: u64) -> String {
    let (year, month, day) = civil(ms / MS_PER_DAY);
    format!("{year:04}-{month:02}-{day:02}")
}

/// The [`date`] of a day since 1970.
pub fn date_of_day(day: u32) -> String {
    date(u64::from(day) * MS_PER_DAY)
}

/// The year, month and day of the month of a day since 1970.
pub fn civil(day: u64) -> (u64, u64, u64) {
    // Years are counted from March, which puts the leap day last, in eras of 400 from the year 0.
    let days = day + 719_468;
    let (era, of_era) = (days / 146_097, days % 146_097);
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let from_march = (5 * of_year + 2) / 153;
    let day = of_year - (153 * from_march + 2) / 5 + 1;
    let month = (from_march + 2) % 12 + 1;
    (era * 400 + year + u64::from(month <= 2), month, day)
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
            let offset = |ms| 3600 * if ms < hours(change) { before } else { after };
            assert_eq!(midnight(hours(252), offset), hours(begins));
        }
    }

    #[test]
    fn dates_follow_the_leap_rules() {
        assert_eq!(date(MS_PER_DAY - 1), "1970-01-01");
        assert_eq!(date(951_782_400_000), "2000-02-29");
        assert_eq!(date(1_798_761_599_999), "2026-12-31");
        assert_eq!(date(4_107_542_400_000 - 1), "2100-02-28");
        assert_eq!(date(4_107_542_400_000), "2100-03-01");
    }
}
