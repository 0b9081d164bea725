//! How a sprite is shown: turned, stretched and faded.

use crate::web::platform::canvas::Canvas;
use glam::Vec2;

/// The rotation steps in a quarter circle, so a sprite in a crowd can face 64 ways.
const STEPS: f32 = 16.0;
/// The number of pre-rotated sprites: each step from straight up to straight down, to the left or the right, mirrored or not.
pub(super) const TURNS: usize = 4 * (2 * STEPS as usize + 1);

#[derive(Clone, Copy)]
pub struct Pose {
    /// The direction in which its right side points on the screen.
    pub right: Vec2,
    /// A negative height mirrors it.
    pub stretch: Vec2,
    pub opacity: f32,
}

impl Pose {
    pub const UPRIGHT: Self = Self { right: Vec2::X, stretch: Vec2::ONE, opacity: 1.0 };

    pub fn rotated(angle: f32) -> Self {
        Self { right: Vec2::from_angle(angle), ..Self::UPRIGHT }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { stretch: self.stretch * scale, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    /// The nearest pose that has a pre-rotated sprite, and its number. Its size and opacity are left out.
    pub(super) fn nearest_turn(self) -> (usize, Self) {
        // Equal steps along a diamond are nearly equal angles, and need no arctangent.
        let Vec2 { x, y } = self.right;
        let step = (STEPS * (1.0 + y / (x.abs() + y.abs())) + 0.5) as usize;
        let (rise, mirrored) = (step as f32 - STEPS, self.stretch.y < 0.0);
        let right = Vec2::new((STEPS - rise.abs()).copysign(x), rise).normalize();
        let stretch = Vec2::new(1.0, if mirrored { -1.0 } else { 1.0 });
        (4 * step + 2 * usize::from(x < 0.0) + usize::from(mirrored), Self { right, stretch, opacity: 1.0 })
    }

    /// What is drawn next on the canvas is in this pose, round `centre`.
    pub(super) fn apply(self, canvas: &Canvas, centre: Vec2) {
        canvas.frame(self.right * self.stretch.x, self.right.perp() * self.stretch.y, centre);
    }
}
