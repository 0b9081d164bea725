//! What an enemy or a shot can sense during a tick, and what it can do to the field.

use super::motion::TICK;
use super::nav_grid::{Cell, FlowField};
use super::shot::Shot;
use super::spawn::Spawn;
use super::submarine::Submarine;
use super::terrain::Terrain;
use super::{Difficulty, Event, ShotKind, tuning};
use crate::games::game::Ticks;
use crate::games::rng::Rng;
use glam::Vec2;

pub(super) struct Surroundings<'a> {
    pub terrain: &'a Terrain,
    pub submarines: &'a [Submarine],
    pub difficulty: Difficulty,
    /// The level's speed times the difficulty's.
    pub speed: f32,
    /// How fast time runs for enemies: 0 while frozen.
    pub pace: f32,
    /// How many enemies are winding up or firing.
    pub attackers: u32,
    /// How many of the boss's brood are on the field or on their way.
    pub brood: usize,
    /// Until the next beam may fire.
    pub beam_rest: &'a mut Ticks,
    pub scent: &'a mut Scent,
    pub shots: &'a mut Vec<Shot>,
    pub spawns: &'a mut Vec<Spawn>,
    pub rng: &'a mut Rng,
    pub events: &'a mut Vec<Event>,
}

/// The way to the submarines, kept for as long as they stay in the same cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Scent(Option<(Vec<Cell>, FlowField)>);

impl Surroundings<'_> {
    /// How far something with this base speed moves in this tick.
    pub fn stride(&self, speed: f32) -> f32 {
        speed * self.speed * self.pace * TICK
    }

    pub fn prey_near(&self, point: Vec2) -> Option<&Submarine> {
        let distance = |submarine: &Submarine| submarine.body.at.distance_squared(point);
        self.submarines
            .iter()
            .filter(|submarine| submarine.is_alive())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The way from `point` to the nearest submarine, round the obstacles.
    pub fn way_to_prey(&mut self, point: Vec2) -> Option<Vec2> {
        let cells = self
            .submarines
            .iter()
            .filter(|submarine| submarine.is_alive())
            .map(|submarine| Cell::at(submarine.body.at));
        if !self.scent.0.as_ref().is_some_and(|(known, _)| known.iter().copied().eq(cells.clone())) {
            let cells: Vec<_> = cells.collect();
            let flow = self.terrain.nav_grid().flow_to(&cells);
            self.scent.0 = Some((cells, flow));
        }
        self.scent.0.as_ref()?.1.direction(point)
    }

    /// Takes one of the few turns to attack, if one is free.
    pub fn claim_attack(&mut self) -> bool {
        let free = self.attackers < tuning::MAX_ATTACKERS;
        self.attackers += u32::from(free);
        free
    }

    /// Fires a volley, unless it would appear on top of a submarine.
    pub fn fire(&mut self, kind: ShotKind, from: Vec2, aim: Vec2) {
        let (count, spread) = kind.volley();
        if is_crowded(self.submarines, from, 0.0) || self.shots.len() + count as usize > tuning::MAX_SHOTS {
            return;
        }
        for number in 0..count {
            let angle = (number as f32 - (count - 1) as f32 / 2.0) * spread;
            self.shots.push(Shot::new(kind, from, Vec2::from_angle(angle).rotate(aim)));
        }
        self.events.push(Event::Fired);
    }
}

/// Whether something of this radius at `point` would be too close to a submarine to appear.
pub(super) fn is_crowded(submarines: &[Submarine], point: Vec2, radius: f32) -> bool {
    submarines.iter().any(|submarine| submarine.body.at.distance(point) < tuning::PERSONAL_SPACE.max(radius + 50.0))
}
