//! The arena's sound: a tune scheduled on the audio clock, and an effect for each event.

use crate::arcade::sound::{STEPS_PER_BEAT, Sound, Tune};
use crate::games::arena::field::Field;
use crate::games::arena::level::Music;
use crate::games::arena::{Event, PadKind, PickupKind};
use crate::web::platform::audio::Audio;

/// Notes are handed over this many seconds early, so that a slow frame cannot make them late.
const LEAD: f64 = 0.12;

#[derive(Default)]
pub struct Soundtrack {
    beats: f64,
    next_step: u32,
    /// The audio clock at the last frame.
    heard: Option<f64>,
}

impl Soundtrack {
    /// The beat follows the audio clock while that runs, and the frames when it does not.
    pub fn advance(&mut self, audio: &Audio, frame_seconds: f64, field: &Field) {
        let tune = tune_of(field.music);
        let per_second = tune.beats_per_minute / 60.0;
        let now = audio.clock();
        let seconds = now.zip(std::mem::replace(&mut self.heard, now)).map_or(frame_seconds, |(now, last)| now - last);
        self.beats += seconds.clamp(0.0, 0.25) * per_second;
        loop {
            let wait = (f64::from(self.next_step) / f64::from(STEPS_PER_BEAT) - self.beats) / per_second;
            if wait > LEAD {
                return;
            }
            if wait > -0.05 {
                audio.play_music(wait.max(0.0), &tune.notes(self.next_step, field.progress()));
            }
            self.next_step += 1;
        }
    }

    /// The audio clock runs on during a pause.
    pub fn rest(&mut self) {
        self.heard = None;
    }

    /// 1 on the beat, falling to 0 before the next.
    pub fn pulse(&self) -> f32 {
        let left = 1.0 - self.beats.fract() as f32;
        left * left
    }
}

fn tune_of(music: Music) -> Tune {
    match music {
        Music::Calm => Tune::CALM,
        Music::Bouncy => Tune::BOUNCY,
        Music::Mystery => Tune::MYSTERY,
        Music::Chase => Tune::CHASE,
        Music::Showdown => Tune::SHOWDOWN,
    }
}

pub fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Hit { .. } => Sound::Hit,
        Event::Sank { .. } => Sound::Lament,
        Event::Collected { kind: PickupKind::Coin, .. } => Sound::Coin,
        Event::Collected { kind, .. } if kind.is_good() => Sound::GoodPickup,
        Event::Collected { .. } => Sound::BadPickup,
        Event::Revived { .. } => Sound::GoodPickup,
        Event::Used { .. } => Sound::Power,
        Event::NearMiss { .. } => Sound::NearMiss,
        Event::Crossed(PadKind::Fast) => Sound::Boost,
        Event::Crossed(PadKind::Slow) => Sound::Drag,
        Event::Fired => Sound::Shot,
        Event::LaserCharging => Sound::Charge,
        Event::LaserFired => Sound::Beam,
        Event::BossHurt { .. } => Sound::Blast,
        Event::ExitOpened => Sound::ExitOpen,
        Event::LevelPassed | Event::BossBeaten { .. } => Sound::Fanfare,
        Event::LevelBegan | Event::Spawned { .. } | Event::Vanished { .. } => return None,
    })
}
