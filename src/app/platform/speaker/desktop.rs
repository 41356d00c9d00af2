//! Plays through rodio, on a thread of its own. An open audio stream keeps a computer from
//! sleeping, and Bevy's audio would hold one for as long as the game runs.

use std::io::Cursor;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rodio::{Decoder, DeviceSinkBuilder, Source};

/// Opening the device takes a moment, so it stays open this long after a sound has ended.
const LINGER: Duration = Duration::from_secs(5);

/// A WAV file and its gain.
type Sound = (Arc<[u8]>, f32);

pub fn play(wav: Arc<[u8]>, gain: f32) {
    static SPEAKER: LazyLock<Sender<Sound>> = LazyLock::new(|| {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || sounds.iter().for_each(|first| play_until_quiet(first, &sounds)));
        sender
    });
    // The thread outlives the game.
    let _ = SPEAKER.send((wav, gain));
}

fn play_until_quiet(first: Sound, later: &Receiver<Sound>) {
    let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
        // Where there is no device, do not look for one at every click.
        while later.recv_timeout(LINGER).is_ok() {}
        return;
    };
    device.log_on_drop(false);
    let mut next = Some(first);
    while let Some((wav, gain)) = next {
        let mut length = Duration::ZERO;
        if let Ok(sound) = Decoder::new_wav(Cursor::new(wav)) {
            length = sound.total_duration().unwrap_or_default();
            device.mixer().add(sound.amplify(gain));
        }
        next = later.recv_timeout(length + LINGER).ok();
    }
}
