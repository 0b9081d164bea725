//! What shooters and the boss fire.

use super::ShotKind;
use super::motion::{Body, bounce};
use super::near_miss::NearMiss;
use super::tuning;
use super::world::World;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKind,
    pub body: Body,
    pub heading: Vec2,
    pub(super) near_miss: NearMiss,
    /// The seconds since it was fired.
    age: f32,
    bounces: u8,
}

impl Shot {
    pub fn new(kind: ShotKind, at: Vec2, heading: Vec2) -> Self {
        Self { kind, body: Body::new(at), heading, near_miss: NearMiss::Far, age: 0.0, bounces: 0 }
    }

    /// Moves the shot by one tick. Returns false if it has hit a wall or expired.
    pub(super) fn fly(&mut self, world: &World) -> bool {
        let (at, time) = (self.body.at, world.elapsed());
        self.age += time;
        let turn = match self.kind {
            ShotKind::Tracking => world.nearest_target(at).map_or(0.0, |target| {
                let limit = tuning::TRACKING_SHOT_TURN;
                (self.heading.perp_dot((target.body.at - at).normalize_or_zero()) * tuning::TRACKING_SHOT_GAIN)
                    .clamp(-limit, limit)
            }),
            // It turns more slowly as it ages, so its path is a spiral.
            ShotKind::Spiral => tuning::SPIRAL_TURN * world.speed / (tuning::SPIRAL_HEAD_START + self.age),
            ShotKind::Slow | ShotKind::Fast | ShotKind::Bouncing => 0.0,
        };
        if turn != 0.0 {
            self.heading = Vec2::from_angle(turn * time).rotate(self.heading);
        }
        let to = at + self.heading * world.step_length(self.kind.stats().speed);
        let slide = world.terrain.slide(at, to, tuning::SHOT_RADIUS);
        self.body.move_to(slide.at);
        if let Some(wall) = slide.wall {
            if self.kind != ShotKind::Bouncing || self.bounces == tuning::SHOT_BOUNCES {
                return false;
            }
            self.bounces += 1;
            self.heading = bounce(self.heading, wall);
        }
        self.age < if self.kind == ShotKind::Tracking { tuning::TRACKING_SHOT_LIFE } else { tuning::SHOT_LIFE }
    }
}
