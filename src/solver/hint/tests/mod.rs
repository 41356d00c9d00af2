//! Hints on drawn positions, against brute force, and through whole games.

mod brute_force;
mod checker;
mod pictures;
mod reach;
mod tangles;
