//! What happens when a submarine touches something.

use super::{Field, Pickup};
use crate::games::arena::enemy::{Behaviour, Boss};
use crate::games::arena::near_miss::NearMiss;
use crate::games::arena::submarine::Submarine;
use crate::games::arena::tuning::{self, HAZARD_HITBOX, SUBMARINE_HITBOX, SUBMARINE_RADIUS};
use crate::games::arena::{Event, Hazard, PickupKind};
use glam::Vec2;

const SUBMARINE_CORE: f32 = SUBMARINE_RADIUS * SUBMARINE_HITBOX;

/// What the collision checks of one tick read and change.
pub(super) struct Collisions<'a> {
    pub submarines: &'a mut [Submarine],
    pub invincible: bool,
    pub events: &'a mut Vec<Event>,
}

impl Collisions<'_> {
    /// Checks one hazard against each submarine, for a hit or a near miss. Returns true on a hit.
    fn check(&mut self, hazard: Hazard, at: Vec2, radius: f32, near_miss: &mut NearMiss, pays: bool) -> bool {
        let mut struck = false;
        for (seat, submarine) in (0..).zip(self.submarines.iter_mut()) {
            let gap = submarine.body.at.distance(at) - radius * HAZARD_HITBOX - SUBMARINE_CORE;
            let exposed = submarine.can_be_hurt() && !self.invincible;
            if gap < 0.0 && exposed {
                submarine.hurt(hazard, at, self.events);
                (*near_miss, struck) = (NearMiss::Spent, true);
            } else if gap < tuning::NEAR_MISS && exposed && *near_miss == NearMiss::Far {
                *near_miss = NearMiss::Close(seat);
            } else if gap >= tuning::NEAR_MISS && *near_miss == NearMiss::Close(seat) {
                *near_miss = NearMiss::Spent;
                if pays && exposed {
                    submarine.earn(tuning::COINS_PER_NEAR_MISS);
                    self.events.push(Event::NearMiss { at: submarine.body.at });
                }
            }
        }
        struck
    }

    /// A living submarine revives a sunken one by touching it.
    pub fn revive(&mut self) {
        let [first, second] = self.submarines else { return };
        let touching = first.body.at.distance(second.body.at) < 2.0 * SUBMARINE_RADIUS;
        let sunken = match (first.is_alive(), second.is_alive()) {
            (false, true) => first,
            (true, false) => second,
            _ => return,
        };
        // Wait until its invulnerability has ended, or two players who stay together could never lose.
        if touching && sunken.effects.safe == 0 {
            sunken.heal(tuning::HEALTH_ON_REVIVAL);
            sunken.effects.safe = tuning::SAFE_AFTER_HIT;
            self.events.push(Event::Revived { at: sunken.body.at });
        }
    }
}

impl Field {
    pub(super) fn touch_hazards(&mut self, collisions: &mut Collisions) {
        let pays = self.is_paying();
        for enemy in &mut self.enemies {
            let kind = enemy.kind();
            collisions.check(Hazard::Enemy(kind), enemy.at(), kind.radius(), &mut enemy.near_miss, pays);
            if let Some(beam) = enemy.beam().filter(|beam| beam.firing) {
                for seat in 0..collisions.submarines.len() {
                    let at = beam.nearest(collisions.submarines[seat].body.at);
                    collisions.check(Hazard::Beam, at, tuning::BEAM_RADIUS, &mut NearMiss::Spent, false);
                }
            }
        }
        self.shots.retain_mut(|shot| {
            !collisions.check(Hazard::Shot(shot.kind), shot.body.at, tuning::SHOT_RADIUS, &mut shot.near_miss, pays)
        });
    }

    pub(super) fn touch_pickups(&mut self, collisions: &mut Collisions) {
        for submarine in collisions.submarines.iter_mut().filter(|submarine| submarine.is_alive()) {
            let is_reached = |pickup: &mut Pickup| {
                let share = if pickup.kind.is_good() { tuning::PICKUP_HITBOX } else { HAZARD_HITBOX };
                pickup.at.distance(submarine.body.at) < tuning::PICKUP_RADIUS * share + SUBMARINE_CORE
            };
            let reached: Vec<_> = self.pickups.extract_if(.., is_reached).collect();
            for pickup in reached {
                collisions.events.push(Event::Collected { kind: pickup.kind, at: pickup.at });
                if pickup.kind.is_power() && submarine.held.is_none() {
                    submarine.held = Some(pickup.kind);
                } else if pickup.kind != PickupKind::Harm {
                    self.apply(pickup.kind, submarine, collisions.events);
                } else if submarine.can_be_hurt() && !collisions.invincible {
                    submarine.hurt(Hazard::BadPickup, pickup.at, collisions.events);
                }
            }
        }
    }

    pub(super) fn apply(&mut self, kind: PickupKind, submarine: &mut Submarine, events: &mut Vec<Event>) {
        match kind {
            PickupKind::Health => submarine.heal(tuning::HEALTH_PICKUP),
            PickupKind::Coin => submarine.earn(tuning::COINS_PER_PICKUP),
            PickupKind::Shield => submarine.effects.shield = tuning::POWER_LASTS,
            PickupKind::Freeze => self.frozen = tuning::POWER_LASTS,
            PickupKind::Slow => self.slowed = tuning::POWER_LASTS,
            PickupKind::Sluggish => submarine.effects.sluggish = tuning::DEBUFF_LASTS,
            PickupKind::Reverse => submarine.effects.reversed = tuning::DEBUFF_LASTS,
            PickupKind::Charge => self.damage_boss(submarine.body.at, events),
            PickupKind::Harm => {}
        }
        if kind.is_power() {
            events.push(Event::Used { kind, at: submarine.body.at });
        }
    }

    fn damage_boss(&mut self, from: Vec2, events: &mut Vec<Event>) {
        let wounded = self.enemies.iter_mut().find_map(|enemy| {
            let Behaviour::Boss(boss) = &mut enemy.behaviour else { return None };
            boss.wounds += 1;
            Some((boss.wounds, enemy.actor.body.at))
        });
        let Some((wounds, at)) = wounded else { return };
        events.push(Event::BossHurt { from, at });
        if wounds >= Boss::WOUNDS_TO_BEAT {
            events.push(Event::BossBeaten { at });
            events.extend(self.enemies.drain(..).map(|enemy| Event::Vanished { at: enemy.at() }));
            self.shots.clear();
            self.spawns.clear();
            self.timeline.clear();
            self.guarded = false;
            self.time_left = self.time_left.map(|_| 0);
        }
    }
}
