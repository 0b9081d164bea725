//! What happens when a submarine touches something.

use super::enemy::{Behaviour, Boss};
use super::field::{Field, Pickup};
use super::submarine::Submarine;
use super::tuning::{self, HAZARD_HITBOX, SUBMARINE_HITBOX, SUBMARINE_RADIUS};
use super::{Event, Hazard, PickupKind};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const SUBMARINE_CORE: f32 = SUBMARINE_RADIUS * SUBMARINE_HITBOX;

/// Each hazard pays for one near miss at most: when it has come close and gone again without a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Graze {
    Far,
    Close(u8),
    Spent,
}

/// The submarines, and the terms on which they meet things in this tick.
pub(super) struct Collisions<'a> {
    pub submarines: &'a mut [Submarine],
    pub invincible: bool,
    pub events: &'a mut Vec<Event>,
}

impl Collisions<'_> {
    /// Tells whether the hazard struck anyone.
    fn meet(&mut self, danger: Hazard, at: Vec2, radius: f32, graze: &mut Graze, pays: bool) -> bool {
        let mut struck = false;
        for (seat, submarine) in (0..).zip(self.submarines.iter_mut()) {
            let gap = submarine.body.at.distance(at) - radius * HAZARD_HITBOX - SUBMARINE_CORE;
            let exposed = submarine.can_be_hurt() && !self.invincible;
            if gap < 0.0 && exposed {
                submarine.hurt(danger, at, self.events);
                (*graze, struck) = (Graze::Spent, true);
            } else if gap < tuning::NEAR_MISS && exposed && *graze == Graze::Far {
                *graze = Graze::Close(seat);
            } else if gap >= tuning::NEAR_MISS && *graze == Graze::Close(seat) {
                *graze = Graze::Spent;
                if pays && exposed {
                    submarine.earn(tuning::COINS_PER_NEAR_MISS);
                    self.events.push(Event::NearMiss { at: submarine.body.at });
                }
            }
        }
        struck
    }

    /// A submarine that is afloat brings back a fallen one by touching it.
    pub fn revive(&mut self) {
        let [first, second] = self.submarines else { return };
        let touching = first.body.at.distance(second.body.at) < 2.0 * SUBMARINE_RADIUS;
        let fallen = match (first.is_alive(), second.is_alive()) {
            (false, true) => first,
            (true, false) => second,
            _ => return,
        };
        // The grace of the last hit must pass first, or two that keep together could never lose.
        if touching && fallen.effects.safe == 0 {
            fallen.heal(tuning::HEALTH_ON_REVIVAL);
            fallen.effects.safe = tuning::SAFE_AFTER_HIT;
            self.events.push(Event::Revived { at: fallen.body.at });
        }
    }
}

impl Field {
    pub(super) fn touch_hazards(&mut self, collisions: &mut Collisions) {
        let pays = self.is_paying();
        for enemy in &mut self.enemies {
            let species = enemy.species();
            collisions.meet(Hazard::Enemy(species), enemy.at(), species.radius(), &mut enemy.graze, pays);
            if let Some(beam) = enemy.beam().filter(|beam| beam.firing) {
                for seat in 0..collisions.submarines.len() {
                    let at = beam.nearest(collisions.submarines[seat].body.at);
                    collisions.meet(Hazard::Beam, at, tuning::BEAM_RADIUS, &mut Graze::Spent, false);
                }
            }
        }
        self.shots.retain_mut(|shot| {
            !collisions.meet(Hazard::Shot(shot.kind), shot.body.at, tuning::SHOT_RADIUS, &mut shot.graze, pays)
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
                collisions.events.push(Event::Took { kind: pickup.kind, at: pickup.at });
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
            PickupKind::Sluggish => submarine.effects.sluggish = tuning::CURSE_LASTS,
            PickupKind::Reverse => submarine.effects.reversed = tuning::CURSE_LASTS,
            PickupKind::Charge => self.wound_boss(submarine.body.at, events),
            PickupKind::Harm => {}
        }
        events.extend(kind.is_power().then_some(Event::Used { kind, at: submarine.body.at }));
    }

    fn wound_boss(&mut self, from: Vec2, events: &mut Vec<Event>) {
        let wounded = self.enemies.iter_mut().find_map(|enemy| {
            let Behaviour::Boss(boss) = &mut enemy.behaviour else { return None };
            boss.wounds += 1;
            Some((boss.wounds, enemy.swimmer.body.at))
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
