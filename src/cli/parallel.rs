//! Long runs over all cores, with their results in order and a progress bar.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroU16;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::Failure;

/// The most results that are held for each thread.
const LARGEST_BATCH: u64 = 256;
/// A shorter run shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

#[derive(Debug, Args)]
pub struct Threads {
    /// How many threads to use; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Threads {
    /// Prints `text(0)` to `text(count - 1)`, with `gap` between them.
    pub fn print(
        &self,
        count: u64,
        gap: &str,
        text: impl Fn(u64) -> Result<String, Failure> + Sync,
    ) -> Result<(), Failure> {
        let (mut output, mut before) = (BufWriter::new(io::stdout().lock()), "");
        self.run(count, !io::stdout().is_terminal(), text, |text| {
            Ok(write!(output, "{}{}", std::mem::replace(&mut before, gap), text?)?)
        })?;
        Ok(output.flush()?)
    }

    /// Hands `work(0)` to `work(count - 1)` to `take` in order, until it fails. The bar goes to
    /// standard error, if that is a terminal.
    pub fn run<T: Send>(
        &self,
        count: u64,
        with_bar: bool,
        work: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let threads = self.threads.map_or(0, |threads| count.clamp(1, threads.get().into()));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
        let pool = pool.map_err(|error| format!("cannot start {threads} threads: {error}"))?;
        let bar = ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?)
            .with_finish(indicatif::ProgressFinish::AndClear);
        while bar.position() < count {
            let done = bar.position();
            // Batches start small, so that slow work shows its first results soon.
            let batch = (done / 8).clamp(1, LARGEST_BATCH) * pool.current_num_threads() as u64;
            let indices = done..count.min(done.saturating_add(batch));
            let results: Vec<T> = pool.install(|| indices.into_par_iter().map(&work).collect());
            bar.inc(results.len() as u64);
            results.into_iter().try_for_each(&mut take)?;
            if with_bar && bar.is_hidden() && bar.elapsed() > BAR_DELAY {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
        Ok(())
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
