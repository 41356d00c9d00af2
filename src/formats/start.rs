//! When a replay says that its game began.

use jiff::civil::DateTime;
use jiff::fmt::temporal::{Pieces, PiecesOffset};
use jiff::tz::Offset;

use crate::calendar;

/// As in a `Record`. The default stands for a file with no date.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StartTime {
    pub ms: u64,
    pub utc_offset: Option<i16>,
}

impl StartTime {
    pub fn unix(ms: u64) -> Self {
        Self { ms, utc_offset: None }
    }

    /// From the year to the second, as the player's clock showed them. The game keeps that date in
    /// every zone, and is taken to have been played in the zone where it is read.
    pub fn local([year, month, day, hour, minute, second]: [u16; 6]) -> Option<Self> {
        let small = |value: u16| i8::try_from(value).ok();
        let date = jiff::civil::Date::new(year.try_into().ok()?, small(month)?, small(day)?);
        let time = jiff::civil::Time::new(small(hour)?, small(minute)?, small(second)?, 0);
        Self::in_zone(date.ok()?.to_datetime(time.ok()?), None)
    }

    /// Unix seconds, ISO 8601, or a local time such as Arbiter's `17.4.2018.19:45:57:5503`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(seconds) = text.parse::<u32>() {
            return Some(Self::unix(u64::from(seconds) * 1000));
        }
        let Ok(iso) = Pieces::parse(text) else {
            let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
            let numbers: Option<Vec<_>> = words.take(6).map(|it| it.parse::<u16>().ok()).collect();
            let mut numbers: [u16; 6] = numbers?.try_into().ok()?;
            if numbers[0] <= 31 {
                numbers.swap(0, 2);
            }
            return Self::local(numbers);
        };
        let shown = iso.date().to_datetime(iso.time().unwrap_or_default());
        match iso.offset() {
            // `Z` gives the moment, but not where the player was.
            Some(PiecesOffset::Zulu) => Some(Self::unix(Self::in_zone(shown, Some(0))?.ms)),
            offset => {
                let minutes = offset.map(|offset| offset.to_numeric_offset().seconds() / 60);
                Self::in_zone(shown, minutes.map(|minutes| minutes as i16))
            }
        }
    }

    fn in_zone(shown: DateTime, utc_offset: Option<i16>) -> Option<Self> {
        let as_utc = u64::try_from(Offset::UTC.to_timestamp(shown).ok()?.as_millisecond()).ok()?;
        let moment = |offset: i16| as_utc.saturating_add_signed(i64::from(offset) * -60_000);
        // Asked twice, since the clocks may change between the two moments.
        let own_offset = || calendar::utc_offset(moment(calendar::utc_offset(as_utc)));
        let offset = utc_offset.unwrap_or_else(own_offset);
        Some(Self { ms: moment(offset), utc_offset: Some(offset) })
    }
}
