//! Remembers how far the device's clock has been set back, so that putting it right is not taken for time passing.

use super::tuning::DAY;
use serde::{Deserialize, Serialize};

/// Correcting a clock that was fast leaves a rollback that is never undone, so only this many are kept.
const MOST_KEPT: usize = 8;

/// The rollbacks that have not been undone, latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClockRollbacks(Vec<Rollback>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rollback {
    seconds: u32,
    days: u32,
}

impl ClockRollbacks {
    /// Records that the clock went back by `seconds`, across `midnights`. Returns the days that it counts as.
    pub fn note(&mut self, seconds: u32, midnights: u32) -> u32 {
        // A few hours back across midnight must not make the same date come twice.
        let days = midnights.min(seconds.saturating_add(DAY / 2) / DAY);
        if self.0.len() >= MOST_KEPT {
            self.0.remove(0);
        }
        self.0.push(Rollback { seconds, days });
        days
    }

    /// The clock has moved forward by `step`. Returns the seconds and days of that which only undo rollbacks.
    pub fn undo(&mut self, step: u32) -> (u32, u32) {
        // A clock that is put right by hand may be left a little slow.
        let mut left = step.saturating_add(step / 100);
        let (mut seconds, mut days) = (0, 0_u32);
        while let Some(undone) = self.0.pop_if(|latest| latest.seconds <= left) {
            left -= undone.seconds;
            seconds += undone.seconds;
            days = days.saturating_add(undone.days);
        }
        (seconds.min(step), days)
    }
}
