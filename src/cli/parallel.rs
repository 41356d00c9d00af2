//! Long runs over all cores, with their results in order and a progress bar.

use std::num::NonZeroU16;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Failure;

/// How many results a thread may be ahead of the slowest.
const LEAD: usize = 256;
/// A shorter run shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug, Args)]
pub struct Threads {
    /// How many threads to use; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Threads {
    /// Hands `work(0)` to `work(count - 1)` to `take` in order, until it fails.
    ///
    /// The bar goes to standard error, if that is a terminal. A caller whose `take` prints to the
    /// terminal turns it off.
    pub fn run<T: Send>(
        &self,
        count: u64,
        with_bar: bool,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, |threads| threads.get().into());
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
        let bar = ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden());
        bar.set_style(style);
        let result = thread::scope(|scope| {
            let mut queues = Vec::new();
            for first in 0..count.min(threads as u64) {
                let (sender, queue) = mpsc::sync_channel(LEAD);
                let results = (first..count).step_by(threads).map(&work);
                let send = move || { results }.all(|result| sender.send(result).is_ok());
                let started = thread::Builder::new().spawn_scoped(scope, send);
                started.map_err(|error| format!("cannot start {threads} threads: {error}"))?;
                queues.push(queue);
            }
            let mut bar_is_due = with_bar;
            for (_, queue) in (0..count).zip(queues.iter().cycle()) {
                take(queue.recv()?)?;
                if bar_is_due && bar.elapsed() > PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar_is_due = false;
                }
                bar.inc(1);
            }
            Ok(())
        });
        bar.finish_and_clear();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn threads(count: u16) -> Threads {
        Threads { threads: NonZeroU16::new(count) }
    }

    #[test]
    fn results_keep_their_order() {
        for (thread_count, count) in [(1, 5), (3, 1000), (8, 2), (2, 0)] {
            let mut taken = Vec::new();
            let take = |result| {
                taken.push(result);
                Ok(())
            };
            threads(thread_count).run(count, false, |index| index, take).unwrap();
            assert_eq!(taken, (0..count).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_failure_ends_an_endless_run() {
        let result = threads(3).run(u64::MAX, false, |index| index, |_| Err("full".into()));
        assert_eq!(result.unwrap_err().to_string(), "full");
    }
}
