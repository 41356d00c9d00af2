//! The game's stopwatch.

use std::time::Duration;

/// Reads no system clock: every call is told the time, as a span from any fixed moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
    was_paused: bool,
}

impl Clock {
    pub fn stopped_at(time: Duration) -> Self {
        Self { banked: time, ..Self::default() }
    }

    /// As of the last `set_running`.
    pub fn time(&self) -> Duration {
        self.banked
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        self.was_paused |= running && !self.is_running() && !self.banked.is_zero();
        self.banked = self.elapsed(now);
        self.running_since = running.then_some(now);
    }

    /// Whether it has gone on after a stop.
    pub fn was_paused(&self) -> bool {
        self.was_paused
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// `now` may lie a little before the last `set_running`, as an event does that is handled late.
    pub fn elapsed(&self, now: Duration) -> Duration {
        self.running_since.map_or(self.banked, |since| (self.banked + now).saturating_sub(since))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_adds_up_only_while_running() {
        let ms = Duration::from_millis;
        let mut clock = Clock::default();
        assert_eq!(clock.elapsed(ms(500)), ms(0));
        clock.set_running(true, ms(1000));
        clock.set_running(false, ms(1250));
        assert_eq!(clock.elapsed(ms(9000)), ms(250));
        assert!(!clock.was_paused(), "the stop may be the end of the game");
        clock.set_running(true, ms(10_000));
        assert!(clock.was_paused());
        assert_eq!(clock.elapsed(ms(1_010_001)), ms(1_000_251));
    }

    #[test]
    fn a_late_event_stops_the_clock_at_its_own_time() {
        let ms = Duration::from_millis;
        let mut clock = Clock::default();
        clock.set_running(true, ms(1000));
        clock.set_running(true, ms(3000));
        clock.set_running(false, ms(2700));
        assert_eq!(clock.time(), ms(1700));
    }
}
