//! How enemies and pickups join a level: on time, announced, and never on a submarine.

use super::enemy::Enemy;
use super::field::{Field, Pickup};
use super::level::{Kind, Thing};
use super::motion::Body;
use super::nav_grid::Cell;
use super::submarine::Submarine;
use super::surroundings::is_crowded;
use super::terrain::Terrain;
use super::{Difficulty, EnemyKind, Event, PickupKind, ShotKind, tuning};
use crate::games::choice::Choice;
use crate::games::game::{SECOND, Ticks, count_down};
use crate::games::rng::Rng;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The marker where an enemy is about to hatch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spawn {
    pub thing: Thing,
    pub left: Ticks,
    /// Where the boss was when it shot this out.
    pub thrown_from: Option<Vec2>,
}

impl Spawn {
    pub fn new(thing: Thing, thrown_from: Option<Vec2>) -> Self {
        Self { thing, left: tuning::MARKER_LEAD, thrown_from }
    }
}

impl Field {
    /// Brings on what the level's timeline holds for now. A thing whose place is taken waits.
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

    pub(super) fn hatch(&mut self, submarines: &[Submarine], events: &mut Vec<Event>) {
        self.spawns.retain_mut(|spawn| {
            let Kind::Enemy(species) = spawn.thing.kind else { return false };
            let place = spawn.thing.place.into();
            count_down(&mut spawn.left);
            if spawn.left > 0 || is_crowded(submarines, place, species.radius()) {
                return true;
            }
            let mut enemy = Enemy::new(species, &spawn.thing);
            let at = self.terrain.slide(place, place, species.hull()).at;
            enemy.swimmer.body = Body::new(at);
            enemy.life = spawn.thrown_from.map(|_| tuning::BROOD_LIFE);
            self.enemies.push(enemy);
            events.push(Event::Hatched { species, at });
            false
        });
    }

    pub(super) fn drop_random_pickup(&mut self, submarines: &[Submarine], difficulty: Difficulty, rng: &mut Rng) {
        if self.random_pickups && self.is_paying() && (self.clock + 2 * SECOND).is_multiple_of(tuning::PICKUP_EVERY) {
            let good = rng.percent(difficulty.good_pickup_percent());
            let kind = rng.pick(if good { tuning::GOOD_PICKUPS } else { tuning::BAD_PICKUPS });
            let life = Some(tuning::PICKUP_LIFE);
            self.pickups.extend(open_water(&self.terrain, submarines, rng).map(|at| Pickup { kind, at, life }));
        }
    }

    /// While there is a boss, a depth charge follows each one taken.
    pub(super) fn drop_charge(&mut self, submarines: &[Submarine], rng: &mut Rng) {
        if self.boss().is_none() || self.pickups.iter().any(|pickup| pickup.kind == PickupKind::Charge) {
            self.next_charge = tuning::CHARGE_EVERY;
            return;
        }
        count_down(&mut self.next_charge);
        if self.next_charge == 0 {
            // Where no open water can be found, the start is one place that can always be reached.
            let at = open_water(&self.terrain, submarines, rng).unwrap_or(self.starts[0]);
            self.pickups.push(Pickup { kind: PickupKind::Charge, at, life: None });
        }
    }

    /// Endless play: ever more enemies, of ever more kinds.
    pub(super) fn raise_pressure(&mut self, submarines: &[Submarine], rng: &mut Rng) {
        if self.clock > 0
            && self.clock.is_multiple_of(tuning::ENDLESS_JOIN_EVERY)
            && self.enemies.len() < tuning::ENDLESS_MAX_ENEMIES
            && let Some(at) = open_water(&self.terrain, submarines, rng)
        {
            let wave = (self.clock / tuning::ENDLESS_JOIN_EVERY) as usize;
            let species = tuning::ENDLESS_ROSTER.get(wave).copied().unwrap_or_else(|| rng.pick(tuning::ENDLESS_ROSTER));
            self.spawns.push(Spawn::new(newcomer(species, at, rng), None));
        }
    }
}

/// A random place with room round it, that the submarines can reach and are not near.
pub(super) fn open_water(terrain: &Terrain, submarines: &[Submarine], rng: &mut Rng) -> Option<Vec2> {
    let cells: Vec<_> = submarines.iter().map(|submarine| Cell::at(submarine.body.at)).collect();
    let flow = terrain.nav_grid().flow_to(&cells);
    let margin = Vec2::splat(60.0);
    (0..40).map(|_| rng.point(margin, tuning::FIELD - margin).round()).find(|&at| {
        flow.reaches(at)
            && terrain.obstacles.iter().all(|obstacle| obstacle.touching(at, 40.0).is_none())
            && submarines.iter().all(|submarine| submarine.body.at.distance(at) > 2.0 * tuning::PERSONAL_SPACE)
    })
}

/// An enemy that no level placed, with random habits.
pub(super) fn newcomer(species: EnemyKind, at: Vec2, rng: &mut Rng) -> Thing {
    let mut thing = Thing::new(Kind::Enemy(species), at.into());
    thing.angle = (rng.below(4) * 90 + 20 + rng.below(50)) as u16;
    thing.shot = rng.pick(ShotKind::ALL);
    if species == EnemyKind::Patroller {
        thing.path = vec![at.with_x(tuning::FIELD.x - at.x).into(), (tuning::FIELD - at).into()];
    }
    thing
}
