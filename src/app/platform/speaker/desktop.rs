//! Plays through Bevy's audio.

use std::sync::Arc;

use bevy::audio::Volume;
use bevy::prelude::*;

pub const IS_AVAILABLE: bool = true;

pub fn play(commands: &mut Commands, wav: Arc<[u8]>, gain: f32) {
    commands.run_system_cached_with(start, (AudioSource { bytes: wav }, gain));
}

fn start(
    In((source, gain)): In<(AudioSource, f32)>,
    mut commands: Commands,
    mut sources: ResMut<Assets<AudioSource>>,
    never_started: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
) {
    // Without an audio device Bevy neither plays these nor removes them.
    for player in &never_started {
        commands.entity(player).despawn();
    }
    commands.spawn((
        AudioPlayer(sources.add(source)),
        PlaybackSettings::DESPAWN.with_volume(Volume::Linear(gain)),
    ));
}
