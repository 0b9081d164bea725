//! Lays a level out: its own obstacles and pads, and the random ones on top.

use super::level::{Kind, Level};
use super::obstacle::Obstacle;
use super::terrain::{Pad, Terrain};
use super::tuning::{FIELD, OBSTACLE_GAP, PAD_RADIUS};
use super::{EnemyKind, PadKind, Shape};
use crate::games::choice::Choice;
use crate::games::rng::Rng;
use glam::Vec2;

/// A crowded level gets fewer random things than it asks for.
const TRIES: u32 = 60;
/// Until it has one random obstacle it tries much longer, so as not to be left bare.
const FIRST_TRIES: u32 = 1000;

/// An enemy or a pickup needs this much less room round it than an obstacle does.
const SLIGHT: f32 = 30.0;

/// The low and high corners of a box.
type Area = (Vec2, Vec2);

/// Only what the level itself places.
pub fn fixed(level: &Level) -> Terrain {
    let pads = level.things.iter().filter_map(|thing| match thing.kind {
        Kind::Pad(kind) => Some(Pad { kind, at: thing.place.into() }),
        _ => None,
    });
    Terrain::new(level.things.iter().filter_map(|thing| thing.obstacle()).collect(), pads.collect())
}

/// Each random obstacle is an island with open water all round it, so it can never close a way.
pub fn lay_out(level: &Level, rng: &mut Rng) -> Terrain {
    let Terrain { mut obstacles, mut pads, .. } = fixed(level);
    let mut taken = reserved(level);
    let (random, own) = (&level.random, obstacles.len());
    for number in 0..random.movers + random.obstacles {
        let tries = if obstacles.len() == own { FIRST_TRIES } else { TRIES };
        let placed = (0..tries).find_map(|attempt| {
            let obstacle = random_obstacle(&random.shapes, number < random.movers, attempt, rng);
            let (low, high) = grown(obstacle.sweep(), OBSTACLE_GAP);
            let inside = low.min_element() >= 0.0 && (FIELD - high).min_element() >= 0.0;
            (inside && is_free((low, high), &taken)).then_some(obstacle)
        });
        taken.extend(placed.as_ref().map(Obstacle::sweep));
        obstacles.extend(placed);
    }
    for &kind in PadKind::ALL.iter().cycle().take(random.pads.into()) {
        let margin = Vec2::splat(PAD_RADIUS + 30.0);
        let mut places = (0..TRIES).map(|_| rng.point(margin, FIELD - margin));
        if let Some(at) = places.find(|&at| is_free(grown((at, at), PAD_RADIUS + 20.0), &taken)) {
            taken.push(grown((at, at), PAD_RADIUS));
            pads.push(Pad { kind, at });
        }
    }
    Terrain::new(obstacles, pads)
}

/// What the level's own things occupy, with their routes and orbits.
fn reserved(level: &Level) -> Vec<Area> {
    let mut areas = Vec::new();
    for thing in &level.things {
        let stops = thing.stops();
        let spot = (stops[0], stops[0]);
        match thing.kind {
            Kind::Obstacle(_) => areas.extend(thing.obstacle().map(|obstacle| obstacle.sweep())),
            Kind::Enemy(EnemyKind::Patroller) => {
                let legs = stops.iter().zip(stops.iter().cycle().skip(1));
                areas.extend(legs.map(|(from, to)| grown((from.min(*to), from.max(*to)), -SLIGHT)));
            }
            Kind::Enemy(EnemyKind::Spinner) => areas.push(grown(spot, thing.extent().x * 0.3 - SLIGHT)),
            Kind::Enemy(EnemyKind::Boss) | Kind::Start | Kind::SecondStart | Kind::Exit | Kind::Pad(_) => {
                areas.push(grown(spot, 30.0));
            }
            Kind::Enemy(_) | Kind::Pickup(_) => areas.push(grown(spot, -SLIGHT)),
        }
    }
    areas
}

fn random_obstacle(shapes: &[Shape], moves: bool, attempt: u32, rng: &mut Rng) -> Obstacle {
    let shape = if shapes.is_empty() { Shape::Rock } else { rng.pick(shapes) };
    // Later attempts ask for less room.
    let scale = 1.0 - 0.45 * attempt.min(TRIES) as f32 / TRIES as f32;
    let size = match shape {
        Shape::Rock => Vec2::splat(rng.between(80.0, 140.0)),
        Shape::Block => rng.point(Vec2::splat(70.0), Vec2::new(160.0, 110.0)),
        Shape::Log => Vec2::new(rng.between(160.0, 250.0), 48.0),
        Shape::Crystal | Shape::Cross => Vec2::splat(rng.between(110.0, 160.0)),
    } * scale;
    let size = if rng.percent(50) { size } else { Vec2::new(size.y, size.x) };
    let at = rng.point(Vec2::ZERO, FIELD);
    let mut stops = vec![at];
    if moves {
        stops.push(at + rng.pick(&[Vec2::X, Vec2::Y]) * rng.between(140.0, 240.0) * scale);
    }
    Obstacle::new(shape, size, stops)
}

fn grown((low, high): Area, margin: f32) -> Area {
    (low - margin, high + margin)
}

fn is_free((low, high): Area, taken: &[Area]) -> bool {
    taken.iter().all(|&(other_low, other_high)| (low - other_high).max(other_low - high).max_element() >= 0.0)
}
