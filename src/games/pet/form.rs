//! The twelve creatures, and how care decides which a pet becomes.

use super::{Need, Stage, tuning};
use crate::games::choice::choices;
use serde::{Deserialize, Serialize};

choices! {
    pub enum Form {
        Blip = "blip",
        Tadlet = "tadlet",
        Prickle = "prickle",
        Quiff = "quiff",
        Glider = "glider",
        Shelly = "shelly",
        Axolotl = "axolotl",
        Octopus = "octopus",
        Seadragon = "seadragon",
        Ray = "ray",
        Hermit = "hermit",
        Blobfish = "blobfish",
    }
}

/// How a pet has been looked after during its present stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Care {
    /// Care mistakes: it had to call, was offered what it did not need, or had a wish left unmet.
    pub slips: u32,
    pub meals: u32,
    pub games: u32,
    /// It has refused since it last accepted anything. A double tap is one slip, not two.
    refusing: bool,
}

impl Form {
    pub fn stage(self) -> Stage {
        match self {
            Self::Blip => Stage::Baby,
            Self::Tadlet | Self::Prickle => Stage::Child,
            Self::Quiff | Self::Glider | Self::Shelly => Stage::Teen,
            _ => Stage::Adult,
        }
    }

    /// The form that it grows into, or `None` for an adult.
    pub fn next(self, care: Care) -> Option<Self> {
        let (careful, careless) = match self {
            Self::Blip => (Self::Tadlet, Self::Prickle),
            Self::Tadlet | Self::Prickle if care.games >= care.meals => (Self::Glider, Self::Shelly),
            Self::Tadlet | Self::Prickle => (Self::Quiff, Self::Shelly),
            Self::Quiff => (Self::Axolotl, Self::Octopus),
            Self::Glider => (Self::Seadragon, Self::Ray),
            Self::Shelly => (Self::Hermit, Self::Blobfish),
            _ => return None,
        };
        Some(if care.slips <= tuning::SLIPS_FORGIVEN { careful } else { careless })
    }
}

impl Care {
    pub(super) fn tended(&mut self, need: Need) {
        self.refusing = false;
        self.meals = self.meals.saturating_add((need == Need::Hunger).into());
        self.games = self.games.saturating_add((need == Need::Boredom).into());
    }

    pub(super) fn slipped(&mut self) {
        self.slips = self.slips.saturating_add(1);
    }

    /// A refusal is a slip, except for a baby, whose player is still learning what the buttons do.
    pub(super) fn refused(&mut self, form: Form) {
        if form.stage() != Stage::Baby && !self.refusing {
            self.refusing = true;
            self.slipped();
        }
    }
}
