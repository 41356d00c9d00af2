//! A Linux build without the `sound` feature.

use std::sync::Arc;

pub const IS_AVAILABLE: bool = false;

pub fn play(_wav: Arc<[u8]>, _gain: f32) {}
