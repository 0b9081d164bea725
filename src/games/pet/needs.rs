//! Hunger, sleepiness and boredom, each from 0 to 10.

use super::{Need, Stage, tuning};
use crate::games::choice::Choice;
use crate::games::game::Ticks;
use serde::{Deserialize, Serialize};

impl Need {
    /// The need with the highest level. In a tie, the first of them.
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

    /// Lets a tick pass for one need, and returns true if its level rose.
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
