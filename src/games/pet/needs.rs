//! Hunger, sleepiness and boredom, each from 0 to 10.

use super::{Stage, tuning};
use crate::games::choice::{Choice, choices};
use crate::games::game::Ticks;
use serde::{Deserialize, Serialize};

choices! {
    pub enum Need {
        Hunger = "hunger",
        Sleepiness = "sleepiness",
        Boredom = "boredom",
    }
}

impl Need {
    /// The highest; the first of them, in a tie.
    pub fn most_pressing(level: impl Fn(Self) -> u8) -> Self {
        Self::ALL.iter().fold(Self::Hunger, |worst, &need| if level(need) > level(worst) { need } else { worst })
    }

    /// The most pressing need, if it is high enough to show in the pet's face.
    pub fn showing(level: impl Fn(Self) -> u8) -> Option<Self> {
        Some(Self::most_pressing(&level)).filter(|&need| level(need) >= tuning::SHOWS_AT)
    }
}

/// For each need, its level and the time spent towards its next point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Needs([(u8, Ticks); 3]);

impl Needs {
    pub fn level(&self, need: Need) -> u8 {
        self.0[need as usize].0
    }

    /// Lets a tick pass for one need, and tells whether it rose.
    pub(super) fn grow(&mut self, need: Need, stage: Stage) -> bool {
        let (level, waited) = &mut self.0[need as usize];
        *waited = waited.saturating_add(1);
        let rises = *waited >= tuning::ticks_per_point(stage, need);
        if rises {
            (*level, *waited) = (level.saturating_add(1), 0);
        }
        rises
    }

    pub(super) fn relieve(&mut self, need: Need) {
        let (level, _) = &mut self.0[need as usize];
        *level = level.saturating_sub(tuning::relief(need));
    }
}
