//! The names of everything that can be in the arena.

use crate::games::choice::choices;
use serde::{Deserialize, Serialize};

choices! {
    pub enum EnemyKind {
        SlowBouncer = "slow_bouncer",
        FastBouncer = "fast_bouncer",
        Tracker = "tracker",
        Patroller = "patroller",
        Spinner = "spinner",
        Shooter = "shooter",
        Laser = "laser",
        Boss = "boss",
    }
}

choices! {
    pub enum ShotKind {
        Slow = "slow",
        Fast = "fast",
        Bouncing = "bouncing",
        Tracking = "tracking",
        Spiral = "spiral",
    }
}

choices! {
    /// What a pickup does, for better or worse.
    pub enum PickupKind {
        Health = "health",
        Coin = "coin",
        Shield = "shield",
        Freeze = "freeze",
        Slow = "slow",
        Harm = "harm",
        Sluggish = "sluggish",
        Reverse = "reverse",
        /// Appears only while there is a boss to hurt.
        Charge = "charge",
    }
}

choices! {
    pub enum Shape {
        Rock = "rock",
        Block = "block",
        Log = "log",
        Crystal = "crystal",
        Cross = "cross",
    }
}

choices! {
    pub enum PadKind {
        Fast = "fast_pad",
        Slow = "slow_pad",
    }
}

/// Whatever can take health away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hazard {
    Enemy(EnemyKind),
    Shot(ShotKind),
    Beam,
    BadPickup,
}

impl EnemyKind {
    /// How close its centre comes to a wall.
    pub fn hull(self) -> f32 {
        self.radius() * 0.75
    }
}

impl PickupKind {
    pub fn is_good(self) -> bool {
        !matches!(self, Self::Harm | Self::Sluggish | Self::Reverse)
    }

    /// A power waits in the submarine's slot for the action key.
    pub fn is_power(self) -> bool {
        matches!(self, Self::Shield | Self::Freeze | Self::Slow)
    }
}

impl Shape {
    /// The others are always as high as they are wide.
    pub fn stretches(self) -> bool {
        matches!(self, Self::Block | Self::Log)
    }
}
