//! Remembers how far the device's clock has been set back, so that putting it right is not taken for time passing.

use super::tuning::DAY;
use serde::{Deserialize, Serialize};

/// A clock that was wrong before and has been put right leaves one for good, so the oldest are forgotten.
const MOST_KEPT: usize = 8;

/// Those not yet undone, latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SetBacks(Vec<SetBack>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetBack {
    seconds: u32,
    days: u32,
}

impl SetBacks {
    /// The clock has gone back so far, across so many midnights. Returns the days that it counts as.
    pub fn note(&mut self, seconds: u32, midnights: u32) -> u32 {
        // A few hours back across midnight must not make the same date come twice.
        let days = midnights.min(seconds.saturating_add(DAY / 2) / DAY);
        if self.0.len() >= MOST_KEPT {
            self.0.remove(0);
        }
        self.0.push(SetBack { seconds, days });
        days
    }

    /// The clock has gone on so far. Returns the seconds and the days of that which only put it right.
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
