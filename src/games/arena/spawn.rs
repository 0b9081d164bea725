//! Spawn markers, and how a place and settings are chosen for what no level placed.

use super::level::{Kind, Thing};
use super::nav_grid::Cell;
use super::submarine::Submarine;
use super::terrain::Terrain;
use super::{EnemyKind, ShotKind, tuning};
use crate::games::choice::Choice;
use crate::games::game::Ticks;
use crate::games::rng::Rng;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The marker where an enemy is about to spawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spawn {
    pub thing: Thing,
    pub left: Ticks,
    /// Where the boss was when it threw this minion.
    pub thrown_from: Option<Vec2>,
}

impl Spawn {
    pub fn new(thing: Thing, thrown_from: Option<Vec2>) -> Self {
        Self { thing, left: tuning::SPAWN_WARNING, thrown_from }
    }
}

/// True if something of this radius at `point` would be too close to a submarine to spawn.
pub(super) fn is_crowded(submarines: &[Submarine], point: Vec2, radius: f32) -> bool {
    submarines.iter().any(|submarine| submarine.body.at.distance(point) < tuning::spawn_clearance(radius))
}

/// A random place that is clear of obstacles and submarines, and that a submarine can reach.
pub(super) fn random_free_place(terrain: &Terrain, submarines: &[Submarine], rng: &mut Rng) -> Option<Vec2> {
    let cells: Vec<_> = submarines.iter().map(|submarine| Cell::at(submarine.body.at)).collect();
    let flow = terrain.nav_grid().flow_to(&cells);
    let margin = Vec2::splat(tuning::RANDOM_PLACE_MARGIN);
    (0..tuning::RANDOM_PLACE_TRIES).map(|_| rng.point(margin, tuning::FIELD - margin).round()).find(|&at| {
        flow.reaches(at)
            && terrain
                .obstacles
                .iter()
                .all(|obstacle| obstacle.touching(at, tuning::RANDOM_PLACE_OBSTACLE_GAP).is_none())
            && submarines.iter().all(|submarine| submarine.body.at.distance(at) > tuning::RANDOM_PLACE_SUBMARINE_GAP)
    })
}

/// An enemy that no level placed, with a random direction and shot.
pub(super) fn random_enemy(kind: EnemyKind, at: Vec2, rng: &mut Rng) -> Thing {
    let mut thing = Thing::new(Kind::Enemy(kind), at.into());
    let offsets = tuning::RANDOM_ANGLE;
    thing.angle = (rng.below(4) * 90 + offsets.start + rng.below(offsets.end - offsets.start)) as u16;
    thing.shot = rng.pick(ShotKind::ALL);
    if thing.kind.has_path() {
        thing.path = vec![at.with_x(tuning::FIELD.x - at.x).into(), (tuning::FIELD - at).into()];
    }
    thing
}
