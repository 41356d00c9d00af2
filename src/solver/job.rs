//! Long work in short slices. A browser has one thread, so the solver's searches are `async`
//! functions that `pause` every millisecond or two. Where they pause never changes their result.

use std::pin::{Pin, pin};
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use futures_lite::FutureExt;
/// Gives the caller a chance to draw a frame.
pub use futures_lite::future::yield_now as pause;

use crate::rules::{Game, Played};

/// A long game is replayed this many moves between pauses.
pub const MOVES_PER_STEP: usize = 512;

pub async fn replay_in_steps(game: &mut Game, moves: &[Played]) {
    for moves in moves.chunks(MOVES_PER_STEP) {
        moves.iter().for_each(|&played| game.replay(played));
        pause().await;
    }
}

/// Runs work to its end without a break.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = run_to_pause(&mut work) {
            return result;
        }
    }
}

/// Work that is under way. The mutex is never contended; it only lets a job live in a resource.
pub struct Job<T>(Mutex<Pin<Box<dyn Future<Output = T> + Send>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Mutex::new(Box::pin(work)))
    }

    /// Works until the next pause. Drop the job once it has given its result.
    pub fn step(&mut self) -> Option<T> {
        run_to_pause(self.0.get_mut().unwrap_or_else(PoisonError::into_inner))
    }
}

/// The work waits for nothing outside itself, so it needs no waker and no executor.
fn run_to_pause<T>(work: &mut (impl Future<Output = T> + Unpin)) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
