//! How enemies and pickups enter a level: on time, after a warning, and never on top of a submarine.

use super::{Field, Pickup};
use crate::games::arena::enemy::Enemy;
use crate::games::arena::level::{Kind, Thing};
use crate::games::arena::motion::Body;
use crate::games::arena::spawn::{Spawn, is_crowded, random_enemy, random_free_place};
use crate::games::arena::submarine::Submarine;
use crate::games::arena::{Difficulty, Event, PickupKind, tuning};
use crate::games::game::{SECOND, count_down};
use crate::games::rng::Rng;

impl Field {
    /// Adds the things of the timeline that are due. One that is too close to a submarine waits.
    pub(super) fn follow_timeline(&mut self, submarines: &[Submarine]) {
        let clock = self.clock;
        let is_ready = |thing: &mut Thing| {
            u32::from(thing.second) * SECOND <= clock && !is_crowded(submarines, thing.place.into(), 0.0)
        };
        for thing in self.timeline.extract_if(.., is_ready) {
            match thing.kind {
                Kind::Pickup(kind) => self.pickups.push(Pickup { kind, at: thing.place.into(), life: None }),
                _ => self.spawns.push(Spawn::new(thing, None)),
            }
        }
    }

    /// Turns each marker whose time is up into its enemy.
    pub(super) fn spawn_enemies(&mut self, submarines: &[Submarine], events: &mut Vec<Event>) {
        self.spawns.retain_mut(|spawn| {
            let Kind::Enemy(kind) = spawn.thing.kind else { return false };
            let place = spawn.thing.place.into();
            count_down(&mut spawn.left);
            if spawn.left > 0 || is_crowded(submarines, place, kind.radius()) {
                return true;
            }
            let mut enemy = Enemy::new(kind, &spawn.thing);
            let at = self.terrain.slide(place, place, kind.hull()).at;
            enemy.actor.body = Body::new(at);
            enemy.life = spawn.thrown_from.map(|_| tuning::MINION_LIFE);
            self.enemies.push(enemy);
            events.push(Event::Spawned { kind, at });
            false
        });
    }

    pub(super) fn drop_random_pickup(&mut self, submarines: &[Submarine], difficulty: Difficulty, rng: &mut Rng) {
        let is_due = self.clock % tuning::PICKUP_EVERY == tuning::FIRST_PICKUP;
        if self.random_pickups && self.is_paying() && is_due {
            let good = rng.percent(difficulty.stats().good_pickup_percent);
            let kind = rng.pick(if good { tuning::GOOD_PICKUPS } else { tuning::BAD_PICKUPS });
            if let Some(at) = random_free_place(&self.terrain, submarines, rng) {
                self.pickups.push(Pickup { kind, at, life: Some(tuning::PICKUP_LIFE) });
            }
        }
    }

    /// While there is a boss, a new depth charge appears a while after the last was collected.
    pub(super) fn drop_charge(&mut self, submarines: &[Submarine], rng: &mut Rng) {
        if self.boss().is_none() || self.pickups.iter().any(|pickup| pickup.kind == PickupKind::Charge) {
            self.next_charge = tuning::CHARGE_EVERY;
            return;
        }
        count_down(&mut self.next_charge);
        if self.next_charge == 0 {
            // If no free place is found, use the start, which can always be reached.
            let at = random_free_place(&self.terrain, submarines, rng).unwrap_or(self.starts[0]);
            self.pickups.push(Pickup { kind: PickupKind::Charge, at, life: None });
        }
    }

    /// In endless play, adds an enemy at regular intervals.
    pub(super) fn add_endless_enemy(&mut self, submarines: &[Submarine], rng: &mut Rng) {
        if self.clock > 0
            && self.clock.is_multiple_of(tuning::ENDLESS_JOIN_EVERY)
            && self.enemies.len() < tuning::ENDLESS_MAX_ENEMIES
            && let Some(at) = random_free_place(&self.terrain, submarines, rng)
        {
            let wave = (self.clock / tuning::ENDLESS_JOIN_EVERY) as usize;
            let kind = tuning::ENDLESS_ROSTER.get(wave).copied().unwrap_or_else(|| rng.pick(tuning::ENDLESS_ROSTER));
            self.spawns.push(Spawn::new(random_enemy(kind, at, rng), None));
        }
    }
}
