//! What a player can change to make the arcade easier on their eyes, ears and hands.

use crate::games::choice::{Choice, choices};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comfort {
    /// Those that the player has set. The rest follow the device.
    pub switches: Vec<(Switch, bool)>,
    /// Of every game, in percent.
    pub speed: u8,
    /// How many times slower again a round of Plastic Hunt runs.
    pub slowness: u8,
    /// The two volumes, in percent.
    pub music: u8,
    pub effects: u8,
}

choices! {
    pub enum Switch {
        Contrast = "contrast",
        Motion = "motion",
        Shake = "shake",
        Freeze = "freeze",
        Particles = "particles",
        Pulse = "pulse",
        LargeLitter = "large",
    }
}

choices! {
    pub enum Dial {
        Speed = "speed",
        Slowness = "slowness",
        Music = "music",
        Effects = "effects",
    }
}

/// What the device's own settings ask for.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub less_motion: bool,
    pub more_contrast: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { switches: Vec::new(), speed: 100, slowness: 1, music: 100, effects: 100 }
    }
}

impl Comfort {
    pub fn is_on(&self, switch: Switch, device: Preferences) -> bool {
        match (self.switches.iter().find(|(which, _)| *which == switch), switch) {
            (Some(&(_, on)), _) => on,
            (None, Switch::Contrast) => device.more_contrast,
            (None, Switch::LargeLitter) => false,
            (None, _) => !device.less_motion,
        }
    }

    pub fn switch(&mut self, switch: Switch, on: bool) {
        self.switches.retain(|(which, _)| *which != switch);
        self.switches.push((switch, on));
    }

    pub fn reading(&self, dial: Dial) -> u8 {
        [self.speed, self.slowness, self.music, self.effects][dial as usize]
    }

    pub fn turn(&mut self, dial: Dial, to: u8) {
        *[&mut self.speed, &mut self.slowness, &mut self.music, &mut self.effects][dial as usize] =
            to.clamp(*dial.range().start(), *dial.range().end());
    }

    /// How much of a second passes in a game during a real one.
    pub fn pace(&self) -> f64 {
        f64::from(self.speed) / 100.0
    }

    pub fn hunt_pace(&self) -> f64 {
        self.pace() / f64::from(self.slowness)
    }

    pub fn is_valid(&self) -> bool {
        Dial::ALL.iter().all(|&dial| dial.range().contains(&self.reading(dial)))
    }
}

impl Dial {
    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Speed => 50..=100,
            Self::Slowness => 1..=10,
            Self::Music | Self::Effects => 0..=100,
        }
    }
}
