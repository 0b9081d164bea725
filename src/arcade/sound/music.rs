//! The tunes. Each is four bars long, and gains instruments as a level goes on.

use super::Note;
use super::Wave::{Noise, Sine, Square, Triangle};

pub const STEPS_PER_BEAT: u32 = 2;
const STEPS_PER_BAR: u32 = 4 * STEPS_PER_BEAT;

const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
const DORIAN: [u8; 7] = [0, 2, 3, 5, 7, 9, 10];
const MINOR: [u8; 7] = [0, 2, 3, 5, 7, 8, 10];
const HARMONIC_MINOR: [u8; 7] = [0, 2, 3, 5, 7, 8, 11];

/// Patterns have a character for each step: a degree of the scale in hexadecimal, from 0, or a dot for a rest.
pub struct Tune {
    /// At most 120, since the background pulses on the beat.
    pub beats_per_minute: f64,
    key: u8,
    scale: [u8; 7],
    /// The root of each bar.
    chords: [u8; 4],
    /// One bar, counted from its root.
    bass: &'static str,
    /// Four bars, counted from the key.
    melody: &'static str,
}

impl Tune {
    pub const CALM: Self = Self::new(92.0, 48, MAJOR, [0, 5, 3, 4], "0..4..0.", "4.7.9.7.5...7.9.a.9.7.5.4..6.8..");
    pub const BOUNCY: Self = Self::new(108.0, 53, MAJOR, [0, 3, 5, 4], "0.400.47", "7.74.24.5.53.57.9.97.57.8.6.4.6.");
    pub const MYSTERY: Self = Self::new(96.0, 50, DORIAN, [0, 3, 0, 6], "0..0.4..", "4..78.7.5..3.5..4..79.b.a.8.6...");
    pub const CHASE: Self = Self::new(116.0, 45, MINOR, [0, 0, 5, 6], "00.00.70", "7.7b.9.87.4.7.9.c.c.b.9.a.8.6.8.");
    pub const SHOWDOWN: Self =
        Self::new(120.0, 43, HARMONIC_MINOR, [0, 5, 3, 4], "00700704", "7.7.9.b.c.b.9.7.a.a.c.a.b.d.b.86");

    const fn new(
        beats_per_minute: f64,
        key: u8,
        scale: [u8; 7],
        chords: [u8; 4],
        bass: &'static str,
        melody: &'static str,
    ) -> Self {
        Self { beats_per_minute, key, scale, chords, bass, melody }
    }

    /// What starts at this step. `intensity` runs from 0 to 1.
    pub fn notes(&self, step: u32, intensity: f32) -> Vec<Note> {
        let beat = (60.0 / self.beats_per_minute) as f32;
        let root = self.chords[(step / STEPS_PER_BAR % 4) as usize];
        let pitch = |degree: u8| f32::from(self.key + 12 * (degree / 7) + self.scale[usize::from(degree % 7)]);
        let read = |pattern: &str| char::from(pattern.as_bytes()[step as usize % pattern.len()]).to_digit(16);
        let on_beat = step.is_multiple_of(STEPS_PER_BEAT);
        let ripple = root + [0, 2, 4, 7, 4, 2, 4, 2][(step % STEPS_PER_BAR) as usize];
        let voices = [
            (
                0.0,
                read(self.bass).map(|degree| Note::new(Triangle, pitch(root + degree as u8) - 12.0, 0.8 * beat, 0.24)),
            ),
            (0.0, on_beat.then(|| Note::new(Sine, 50.0, 0.16, 0.26).sliding(28.0))),
            (0.0, Some(Note::new(Sine, pitch(ripple) + 12.0, 0.6 * beat, 0.06))),
            (0.2, (!on_beat).then(|| Note::new(Noise, 120.0, 0.05, 0.08))),
            (0.35, read(self.melody).map(|degree| Note::new(Triangle, pitch(degree as u8) + 12.0, beat, 0.14))),
            (0.6, (step % 4 == 2).then(|| Note::new(Noise, 96.0, 0.14, 0.2))),
            (0.8, Some(Note::new(Square, pitch(ripple) + 24.0, 0.2 * beat, 0.025).after(beat / 4.0))),
        ];
        voices.into_iter().filter(|(joins_at, _)| intensity >= *joins_at).filter_map(|(_, note)| note).collect()
    }
}
