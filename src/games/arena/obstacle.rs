//! Solid things, and how far a point is from them.

use super::Shape;
use super::motion::{Body, Route};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_1_SQRT_2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Obstacle {
    pub shape: Shape,
    /// Half its width and height.
    pub half: Vec2,
    pub body: Body,
    pub route: Route,
}

/// Every shape is one or two of these: a box with round corners, upright or turned by 45 degrees.
#[derive(Clone, Copy, Debug)]
pub struct RoundedBox {
    pub half: Vec2,
    pub corner: f32,
    pub tilted: bool,
}

/// How far a point is outside a surface (negative inside), and the way out.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub distance: f32,
    pub normal: Vec2,
}

impl Obstacle {
    /// It starts at the first of `stops`.
    pub fn new(shape: Shape, size: Vec2, stops: Vec<Vec2>) -> Self {
        Self { shape, half: size / 2.0, body: Body::new(stops[0]), route: Route::new(stops) }
    }

    pub fn moves(&self) -> bool {
        self.route.stops.len() > 1
    }

    pub fn boxes(&self) -> impl Iterator<Item = RoundedBox> {
        let half = self.half;
        let upright = |half, corner| RoundedBox { half, corner, tilted: false };
        let arm = (half.x * 0.3).max(12.0);
        let (first, second) = match self.shape {
            Shape::Rock | Shape::Log => (upright(half, half.min_element()), None),
            Shape::Block => (upright(half, 10.0), None),
            Shape::Crystal => {
                (RoundedBox { half: (half * FRAC_1_SQRT_2).max(Vec2::splat(12.0)), corner: 6.0, tilted: true }, None)
            }
            Shape::Cross => (upright(half.with_y(arm), 10.0), Some(upright(half.with_x(arm), 10.0))),
        };
        std::iter::once(first).chain(second)
    }

    /// The gap to a point, which is given relative to the obstacle's centre.
    pub fn gap(&self, offset: Vec2) -> Gap {
        let far = Gap { distance: f32::MAX, normal: Vec2::X };
        let nearer = |near: Gap, gap: Gap| if gap.distance < near.distance { gap } else { near };
        self.boxes().map(|part| part.gap(offset)).fold(far, nearer)
    }

    /// The gap to `point` if it is less than `reach`.
    pub fn touching(&self, point: Vec2, reach: f32) -> Option<Gap> {
        let offset = point - self.body.at;
        // The margin covers the smallest crystal, whose tips stick out of its box.
        let near = (offset.abs() - self.half).max_element() < reach + 4.0;
        near.then(|| self.gap(offset)).filter(|gap| gap.distance < reach)
    }

    /// The corners of the box that holds it all along its route.
    pub fn sweep(&self) -> (Vec2, Vec2) {
        let grow = |(low, high): (Vec2, Vec2), &stop: &Vec2| (low.min(stop), high.max(stop));
        let (low, high) = self.route.stops.iter().fold((self.body.at, self.body.at), grow);
        (low - self.half, high + self.half)
    }
}

impl RoundedBox {
    fn gap(self, offset: Vec2) -> Gap {
        let turn = if self.tilted { Vec2::splat(FRAC_1_SQRT_2) } else { Vec2::X };
        let local = turn.with_y(-turn.y).rotate(offset);
        let beyond = local.abs() - self.half + self.corner;
        let outside = beyond.max(Vec2::ZERO);
        let distance = outside.length() + beyond.max_element().min(0.0) - self.corner;
        let normal = outside.normalize_or(if beyond.x > beyond.y { Vec2::X } else { Vec2::Y });
        Gap { distance, normal: turn.rotate(normal * local.signum()) }
    }
}
