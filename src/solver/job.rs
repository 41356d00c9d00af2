//! Long work in short slices. A browser has one thread, so the solver's searches are `async`
//! functions that `pause` every millisecond or two. Where they pause never changes their result.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use crate::rules::{Game, Played};

/// A long game is replayed this many moves between pauses.
pub const MOVES_PER_STEP: usize = 512;

/// Gives the caller a chance to draw a frame.
pub async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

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
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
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
        let work = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}
