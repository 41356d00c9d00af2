//! The game's sounds, and the check of a player's own WAV files.

use std::io::Cursor;
use std::ops::RangeInclusive;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use strum::{IntoStaticStr, VariantArray};

/// In percent.
pub const VOLUMES: RangeInclusive<u32> = 0..=100;

const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=96_000;
const MAX_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Open,
    Cascade,
    Flag,
    Chord,
    Loss,
    Win,
}

/// A 16-bit WAV file of samples from -1 to 1, with the channels interleaved.
pub fn encode_wav(channels: u16, sample_rate: u32, samples: &[f32]) -> Vec<u8> {
    let spec =
        WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|sample| writer.write_sample((sample * 32768.0) as i16))?;
        writer.finalize()
    });
    written.expect("whole frames, written to memory");
    bytes.into_inner()
}

/// Writes the file anew in its plainest form, since Bevy panics on one that it cannot decode.
pub(super) fn decode_wav(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if !bytes.starts_with(b"RIFF") {
        return Err("it is not a WAV file".into());
    }
    let damaged = |_| "the WAV file is compressed, damaged or cut short".to_owned();
    let reader = WavReader::new(bytes).map_err(damaged)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    if channels > 2 || !SAMPLE_RATES.contains(&sample_rate) {
        let (lowest, highest) = SAMPLE_RATES.into_inner();
        return Err(format!("it must be mono or stereo, at {lowest} to {highest} Hz"));
    }
    if !(1..=MAX_SECONDS * sample_rate).contains(&reader.duration()) {
        return Err(format!("it must hold some sound, and at most {MAX_SECONDS} seconds"));
    }
    let full_scale = (f32::from(bits_per_sample) - 1.0).exp2();
    let samples: Result<Vec<f32>, _> = match sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => {
            reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect()
        }
    };
    Ok(encode_wav(channels, sample_rate, &samples.map_err(damaged)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Draft;

    const SAMPLES: [f32; 4] = [0.0, 0.5, -0.5, -1.0];

    #[test]
    fn a_file_replaces_only_its_own_cue() {
        let wav = encode_wav(2, 44_100, &SAMPLES);
        let draft = Draft::parse("c", br#"(sound: (loss: "a.wav"))"#).unwrap();
        assert_eq!(draft.files(), ["a.wav"]);
        let sound = draft.finish(|_| Ok(wav.clone())).unwrap().sounds;
        assert_eq!((sound.get(&Cue::Loss), sound.get(&Cue::Win)), (Some(&wav.into()), None));
    }

    #[test]
    fn other_depths_become_16_bits() {
        for (bits_per_sample, sample_format) in
            [(8, SampleFormat::Int), (24, SampleFormat::Int), (32, SampleFormat::Float)]
        {
            let spec = WavSpec { channels: 1, sample_rate: 8000, bits_per_sample, sample_format };
            let mut bytes = Cursor::new(Vec::new());
            let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
            for sample in SAMPLES {
                match sample_format {
                    SampleFormat::Float => writer.write_sample(sample),
                    SampleFormat::Int => {
                        writer.write_sample(((sample * 2.0) as i32) << (bits_per_sample - 2))
                    }
                }
                .unwrap();
            }
            writer.finalize().unwrap();
            assert_eq!(decode_wav(bytes.get_ref()), Ok(encode_wav(1, 8000, &SAMPLES)));
        }
    }

    #[test]
    fn unplayable_files_are_refused() {
        let cause = |wav: &[u8]| decode_wav(wav).unwrap_err();
        assert!(cause(&encode_wav(4, 8000, &SAMPLES)).contains("mono or stereo"));
        assert!(cause(&encode_wav(1, 100, &SAMPLES)).contains("8000 to 96000 Hz"));
        assert!(cause(&encode_wav(1, 8000, &[])).contains("some sound"));
        assert!(cause(&encode_wav(1, 8000, &vec![0.0; 80_001])).contains("at most 10 seconds"));
        assert!(cause(&encode_wav(1, 8000, &SAMPLES)[..47]).contains("cut short"));
    }

    #[test]
    fn a_damaged_byte_gives_a_refusal_or_a_sound_file() {
        let good = encode_wav(2, 44_100, &SAMPLES);
        for (at, byte) in (0..good.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut damaged = good.clone();
            damaged[at] = byte;
            if let Ok(wav) = decode_wav(&damaged) {
                assert_eq!(decode_wav(&wav), Ok(wav));
            }
        }
    }
}
