//! What the arena reports, for sound and effects to follow.

use super::{EnemyKind, Hazard, PadKind, PickupKind};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    LevelBegan,
    ExitOpened,
    LevelPassed,
    Spawned {
        kind: EnemyKind,
        at: Vec2,
    },
    /// An enemy left the field.
    Vanished {
        at: Vec2,
    },
    Fired,
    LaserCharging,
    LaserFired,
    Hit {
        at: Vec2,
        by: Hazard,
    },
    NearMiss {
        at: Vec2,
    },
    Sank {
        at: Vec2,
    },
    Revived {
        at: Vec2,
    },
    Collected {
        kind: PickupKind,
        at: Vec2,
    },
    Used {
        kind: PickupKind,
        at: Vec2,
    },
    Crossed(PadKind),
    BossHurt {
        from: Vec2,
        at: Vec2,
    },
    BossBeaten {
        at: Vec2,
    },
}
