//! The built-in sounds: a few soft mallet notes each, all in C major so that they overlap well.

use std::f32::consts::TAU;

use crate::config::{Cue, encode_wav};

const SAMPLE_RATE: u32 = 44_100;
/// Long enough that a note starts without a click.
const ATTACK_SECONDS: f32 = 0.004;

const C3: f32 = 130.81;
const A3: f32 = 220.0;
const E4: f32 = 329.63;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

/// Notes of one length, struck one after another.
struct Melody {
    pitches: &'static [f32],
    gap_seconds: f32,
    note_seconds: f32,
    loudness: f32,
}

impl Melody {
    fn of(cue: Cue) -> Self {
        let (pitches, gap_seconds, note_seconds, loudness): (&[f32], _, _, _) = match cue {
            Cue::Open => (&[C5], 0.0, 0.07, 0.4),
            Cue::Cascade => (&[C5, E5, G5, A5], 0.04, 0.14, 0.3),
            Cue::Flag => (&[G5, C6], 0.03, 0.06, 0.28),
            Cue::Chord => (&[C5, G5], 0.012, 0.1, 0.28),
            Cue::Loss => (&[E4, A3, C3], 0.11, 0.5, 0.38),
            Cue::Win => (&[C5, E5, G5, C6], 0.1, 0.55, 0.28),
        };
        Self { pitches, gap_seconds, note_seconds, loudness }
    }

    fn seconds(&self) -> f32 {
        (self.pitches.len() - 1) as f32 * self.gap_seconds + self.note_seconds
    }

    fn sample_at(&self, time: f32) -> f32 {
        let notes = self.pitches.iter().enumerate();
        notes.map(|(index, &pitch)| self.note(pitch, time - index as f32 * self.gap_seconds)).sum()
    }

    fn note(&self, pitch: f32, age: f32) -> f32 {
        if !(0.0..self.note_seconds).contains(&age) {
            return 0.0;
        }
        let (attack, decay) =
            ((age / ATTACK_SECONDS).min(1.0), (1.0 - age / self.note_seconds).powi(3));
        let phase = TAU * pitch * age;
        // The overtone dies away first, as on a struck bar.
        let tone = phase.sin() + 0.25 * decay * (3.0 * phase).sin();
        self.loudness * attack * decay * tone
    }
}

pub fn wav(cue: Cue) -> Vec<u8> {
    let (melody, rate) = (Melody::of(cue), SAMPLE_RATE as f32);
    let times = (0..=(melody.seconds() * rate) as u32).map(|index| index as f32 / rate);
    encode_wav(1, SAMPLE_RATE, &times.map(|time| melody.sample_at(time)).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn samples(cue: Cue) -> Vec<f32> {
        let bytes = wav(cue);
        let reader = hound::WavReader::new(&bytes[..]).unwrap();
        reader.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_and_quiet() {
        for &cue in Cue::VARIANTS {
            let samples = samples(cue);
            let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
            let longest = if matches!(cue, Cue::Loss | Cue::Win) { 1.0 } else { 0.3 };
            assert!((0.05..longest).contains(&seconds), "{cue:?} lasts {seconds}");
            assert!((0.15..0.6).contains(&peak(&samples)), "{cue:?} peaks at {}", peak(&samples));
        }
    }

    #[test]
    fn no_sound_clicks() {
        for &cue in Cue::VARIANTS {
            let samples = samples(cue);
            assert!(peak(&samples[..5]) < 0.01, "{cue:?} starts abruptly");
            assert!(peak(&samples[samples.len() - 50..]) < 0.001, "{cue:?} ends abruptly");
            let jumps: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!(peak(&jumps) < 0.1, "{cue:?} jumps by {}", peak(&jumps));
        }
    }
}
