//! The numbers of Pocket Pet.

use super::{Need, Stage};
use crate::games::game::{SECOND, Ticks};
use std::ops::Range;

pub const NOTICE: Ticks = 3 * SECOND;
pub const STAGE: Ticks = 60 * SECOND;
/// How long a meal, a game or a nap keeps the pet busy.
pub const BUSY: Ticks = SECOND;

/// A need shows in its face from here on.
pub const SHOWS_AT: u8 = 4;
pub const CALLS_AT: u8 = 7;
pub const DIES_AT: u8 = 10;

/// The care mistakes allowed in one stage. With more, the pet grows into its scruffier form.
pub const SLIPS_FORGIVEN: u32 = 1;

pub const COINS_PER_STAGE: u32 = 70;

/// How long a need takes to rise by one point.
pub const fn ticks_per_point(stage: Stage, need: Need) -> Ticks {
    let [hunger, sleepiness, boredom] = match stage {
        Stage::Baby => [3, 4, 5],
        Stage::Child => [4, 5, 6],
        Stage::Teen => [4, 7, 6],
        Stage::Adult => [5, 7, 6],
    };
    SECOND
        * match need {
            Need::Hunger => hunger,
            Need::Sleepiness => sleepiness,
            Need::Boredom => boredom,
        }
}

/// The points that tending takes off a need.
pub const fn relief(need: Need) -> u8 {
    match need {
        Need::Hunger => 3,
        Need::Boredom => 4,
        Need::Sleepiness => 5,
    }
}

// The Companion. Its times are in seconds.
pub const HOUR: u32 = 60 * 60;
pub const DAY: u32 = 24 * HOUR;
pub const WAKING_HOURS: Range<u32> = 7..21;
/// How long it stays awake after being woken at night.
pub const STAYS_UP: u32 = 5 * 60;
/// No need of a Companion ever rises past this.
pub const MAX_NEED: u32 = 8;
/// The last visited day of each stage: two school weeks in all.
pub const LAST_DAYS: [u32; 4] = [2, 5, 8, 10];
pub const SHORTEST_DAY: u32 = 6 * HOUR;
/// After this long alone it has a tale to tell.
pub const MISSED_AFTER: u32 = 2 * HOUR;
pub const TALES: u32 = 8;
/// Mess is counted in pieces of Plastic Hunt litter. Each day's worth shows as one piece in the pool.
pub const MESS_PER_DAY: i32 = 10;
pub const MOST_MESS: i32 = 4 * MESS_PER_DAY;
pub const COINS_PER_WISH: u32 = 20;

pub const fn seconds_per_point(need: Need) -> u32 {
    HOUR * match need {
        Need::Hunger | Need::Sleepiness => 2,
        Need::Boredom => 3,
    }
}

// The Companion's minigames.
pub const PEARL_ROUNDS: u32 = 5;
pub const PEARL_SHOWN: Ticks = SECOND;
pub const FIRST_SWAP: Ticks = 40;
pub const SWAP_QUICKENS: Ticks = 6;
pub const COINS_PER_PEARL: u32 = 6;
pub const BUBBLES: u32 = 20;
pub const BUBBLE_FALLS: Ticks = 80;
pub const FIRST_BUBBLE_GAP: Ticks = 66;
pub const BUBBLES_QUICKEN: Ticks = 2;
