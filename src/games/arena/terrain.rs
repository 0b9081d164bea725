//! The walls, obstacles and pads of a level, and how things slide along them.

use super::PadKind;
use super::nav_grid::NavGrid;
use super::obstacle::Obstacle;
use super::tuning::{FIELD, PAD_RADIUS};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// How often a disc is pushed out of walls before it counts as wedged.
const SLIDE_PASSES: u32 = 5;
/// A disc is pushed this far clear of a wall, so that rounding cannot leave it touching.
const SKIN: f32 = 0.01;
/// How much further than its own step a moving obstacle can push a disc in one tick.
const MOVER_PUSH: f32 = 4.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terrain {
    pub obstacles: Vec<Obstacle>,
    pub pads: Vec<Pad>,
    /// Computed from the obstacles, so it is never saved.
    #[serde(skip)]
    nav_grid: OnceCell<NavGrid>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pad {
    pub kind: PadKind,
    pub at: Vec2,
}

/// Where a move ended, and the normal of what it touched.
pub struct Slide {
    pub at: Vec2,
    pub wall: Option<Vec2>,
}

impl Terrain {
    pub fn new(obstacles: Vec<Obstacle>, pads: Vec<Pad>) -> Self {
        Self { obstacles, pads, nav_grid: OnceCell::new() }
    }

    pub fn nav_grid(&self) -> &NavGrid {
        self.nav_grid.get_or_init(|| NavGrid::of(&self.obstacles))
    }

    pub fn pad_under(&self, point: Vec2) -> Option<PadKind> {
        self.pads.iter().find(|pad| pad.at.distance(point) < PAD_RADIUS).map(|pad| pad.kind)
    }

    pub(super) fn move_obstacles(&mut self, distance: f32) {
        for obstacle in self.obstacles.iter_mut().filter(|obstacle| obstacle.moves()) {
            obstacle.body.move_to(obstacle.route.follow(obstacle.body.at, distance));
        }
    }

    /// Moves a disc, pushing it out of whatever it meets.
    pub fn slide(&self, from: Vec2, to: Vec2, radius: f32) -> Slide {
        let mut at = to;
        let mut wall = None;
        // Moving obstacles push only in the first pass, and never far. What they squeeze against
        // something fixed is run over instead of being forced through it.
        for pass in 0..SLIDE_PASSES {
            let before = at;
            for obstacle in self.obstacles.iter().filter(|obstacle| pass == 0 || !obstacle.moves()) {
                if let Some(gap) = obstacle.touching(at, radius) {
                    let limit = if obstacle.moves() { from.distance(to) + MOVER_PUSH } else { f32::MAX };
                    at += gap.normal * (radius - gap.distance + SKIN).min(limit);
                    wall = Some(gap.normal);
                }
            }
            let inside = at.clamp(Vec2::splat(radius), FIELD - radius);
            wall = (inside - at).try_normalize().or(wall);
            at = inside;
            if at == before {
                return Slide { at, wall };
            }
        }
        // Wedged between two walls.
        Slide { at: from, wall: (from - to).try_normalize() }
    }
}
