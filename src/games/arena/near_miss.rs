//! Tracks whether a hazard has passed close to a submarine.

use serde::{Deserialize, Serialize};

/// Each hazard pays for one near miss at most: when it has come close and left again without a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum NearMiss {
    Far,
    /// It is close to the submarine in this seat.
    Close(u8),
    /// It has paid or hit, and can pay no more.
    Spent,
}
