//! A Linux build without the `sound` feature.

use std::sync::Arc;

use bevy::prelude::*;

pub const IS_AVAILABLE: bool = false;

pub fn play(_: &mut Commands, _wav: Arc<[u8]>, _gain: f32) {}
