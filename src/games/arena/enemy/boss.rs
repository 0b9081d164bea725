//! The boss: it fires volleys, throws minions, and is damaged by depth charges.

use super::Actor;
use super::context::EnemyContext;
use crate::games::arena::spawn::{Spawn, random_enemy, random_free_place};
use crate::games::arena::{ShotKind, tuning};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Boss {
    pub wounds: u32,
    /// Seconds since its last attack.
    waited: f32,
    attacks: u32,
}

impl Boss {
    pub const WOUNDS_TO_BEAT: u32 = tuning::BOSS_PHASES * tuning::CHARGES_PER_PHASE;

    /// The phase of the fight, counted from 0.
    pub fn phase(&self) -> usize {
        (self.wounds / tuning::CHARGES_PER_PHASE).min(tuning::BOSS_PHASES - 1) as usize
    }

    /// Rises from 0 to 1 as its next attack comes near.
    pub fn wind_up(&self) -> f32 {
        (self.waited / tuning::BOSS_RELOAD[self.phase()]).min(1.0)
    }

    pub(super) fn act(&mut self, actor: &mut Actor, context: &mut EnemyContext) {
        actor.move_and_bounce(&context.world);
        self.waited += context.world.elapsed();
        if self.wind_up() < 1.0 || context.world.is_frozen() {
            return;
        }
        self.waited = 0.0;
        self.attacks += 1;
        if self.attacks % 2 == 1 {
            self.throw_minion(actor.body.at, context);
        } else {
            self.volley(actor.body.at, context);
        }
    }

    fn throw_minion(&self, from: Vec2, context: &mut EnemyContext) {
        if context.minions < tuning::MAX_MINIONS
            && let Some(at) = random_free_place(context.world.terrain, context.world.submarines, context.rng)
        {
            context.minions += 1;
            let kind = context.rng.pick(tuning::BOSS_MINIONS[self.phase()]);
            context.spawns.push(Spawn::new(random_enemy(kind, at, context.rng), Some(from)));
        }
    }

    fn volley(&self, from: Vec2, context: &mut EnemyContext) {
        let Some(target) = context.world.nearest_target(from) else { return };
        let aim = (target.body.at - from).normalize_or(Vec2::X);
        let kind = context.rng.pick(tuning::BOSS_VOLLEYS[self.phase()]);
        let directions =
            if kind == ShotKind::Spiral { tuning::BOSS_SPIRAL_DIRECTIONS } else { tuning::BOSS_VOLLEY_DIRECTIONS };
        for direction in 0..directions {
            context.fire(
                kind,
                from,
                Vec2::from_angle(std::f32::consts::TAU * direction as f32 / directions as f32).rotate(aim),
            );
        }
    }
}
