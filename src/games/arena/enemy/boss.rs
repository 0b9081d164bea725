//! The boss: it fires volleys, shoots out other enemies, and is worn down by depth charges.

use super::Swimmer;
use crate::games::arena::motion::TICK;
use crate::games::arena::spawn::{Spawn, newcomer, open_water};
use crate::games::arena::surroundings::Surroundings;
use crate::games::arena::{ShotKind, tuning};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Boss {
    pub wounds: u32,
    /// Seconds since its last move.
    waited: f32,
    moves: u32,
}

impl Boss {
    pub const WOUNDS_TO_BEAT: u32 = tuning::BOSS_PHASES * tuning::CHARGES_PER_PHASE;

    /// From 0.
    pub fn phase(&self) -> usize {
        (self.wounds / tuning::CHARGES_PER_PHASE).min(tuning::BOSS_PHASES - 1) as usize
    }

    /// From 0 to 1 as its next move comes near.
    pub fn wind_up(&self) -> f32 {
        (self.waited / tuning::BOSS_RELOAD[self.phase()]).min(1.0)
    }

    pub(super) fn act(&mut self, swimmer: &mut Swimmer, world: &mut Surroundings) {
        swimmer.bounce_along(world);
        self.waited += TICK * world.pace;
        if self.wind_up() < 1.0 || world.pace == 0.0 {
            return;
        }
        (self.waited, self.moves) = (0.0, self.moves + 1);
        if self.moves % 2 == 1 {
            self.launch(swimmer.body.at, world);
        } else {
            self.volley(swimmer.body.at, world);
        }
    }

    fn launch(&self, from: Vec2, world: &mut Surroundings) {
        if world.brood < tuning::MAX_BROOD
            && let Some(at) = open_water(world.terrain, world.submarines, world.rng)
        {
            world.brood += 1;
            let species = world.rng.pick(tuning::BOSS_BROOD[self.phase()]);
            world.spawns.push(Spawn::new(newcomer(species, at, world.rng), Some(from)));
        }
    }

    fn volley(&self, from: Vec2, world: &mut Surroundings) {
        let Some(prey) = world.prey_near(from) else { return };
        let aim = (prey.body.at - from).normalize_or(Vec2::X);
        let kind = world.rng.pick(tuning::BOSS_VOLLEYS[self.phase()]);
        let ways = if kind == ShotKind::Spiral { 2 } else { 3 };
        for way in 0..ways {
            world.fire(kind, from, Vec2::from_angle(std::f32::consts::TAU * way as f32 / ways as f32).rotate(aim));
        }
    }
}
