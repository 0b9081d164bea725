//! The grade that a course records for a round.

use crate::games::game::SECOND;
use crate::games::hunt::{Hunt, bot};

/// A finished round's score, as a percentage of a perfect round. Stopping early does not lower that mark,
/// and a round with no limit is measured against a minute at least.
pub fn percent(hunt: &Hunt, seed: u64) -> u32 {
    let ticks = hunt.time_left().map_or(hunt.clock.max(60 * SECOND), |left| hunt.clock + left);
    let most = bot::flawless_score(hunt.setup, seed, ticks).max(1);
    (f64::from(hunt.tally.score()) * 100.0 / f64::from(most)).round().min(100.0) as u32
}
