//! The choices that a player makes before a run.

use crate::games::choice::choices;
use serde::{Deserialize, Serialize};

/// What stays the same for a whole run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunConfig {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub cheat: bool,
    pub first_level: u8,
}

choices! {
    pub enum Mode {
        Solo = "solo",
        Endless = "endless",
        Duo = "duo",
        /// A single self-made level.
        Custom = "custom",
    }
}

choices! {
    pub enum Difficulty {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl RunConfig {
    pub fn new(mode: Mode, difficulty: Difficulty) -> Self {
        Self { mode, difficulty, cheat: false, first_level: 1 }
    }

    pub fn earns_coins(self) -> bool {
        !self.cheat && self.mode != Mode::Custom
    }

    pub fn earns_high_score(self) -> bool {
        self.earns_coins() && self.first_level == 1
    }
}
