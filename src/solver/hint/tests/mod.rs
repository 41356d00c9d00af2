//! Hints on drawn positions, and against brute force.

mod brute_force;
mod pictures;
