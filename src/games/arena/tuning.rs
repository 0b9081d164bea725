//! The numbers of Survival Arena. Lengths are field units, and speeds are units a second.

use super::{Difficulty, EnemyKind, Hazard, PickupKind, ShotKind};
use crate::games::game::{SECOND, Ticks, seconds};
use glam::Vec2;

/// Raise this when a change to the rules or to their state would make an older snapshot play
/// differently. Saved runs then restart their level from their checkpoint.
pub const RULES: u32 = 1;

pub const FIELD: Vec2 = Vec2::new(1280.0, 720.0);
pub const LEVELS: u8 = 10;

// The submarine.
pub const SUBMARINE_RADIUS: f32 = 26.0;
/// How close its centre comes to a wall.
pub const SUBMARINE_HULL: f32 = 18.0;
pub const SUBMARINE_SPEED: f32 = 270.0;
/// The share of a change of course that takes effect each tick.
pub const SUBMARINE_GRIP: f32 = 0.4;
pub const FULL_HEALTH: u32 = 100;
pub const HEALTH_PER_LEVEL: u32 = 25;
pub const HEALTH_ON_REVIVAL: u32 = 30;
pub const SAFE_AFTER_HIT: Ticks = seconds(1.2);
pub const KNOCK_BACK: f32 = 420.0;
pub const KNOCK_BACK_FADE: f32 = 0.86;

// Hitboxes, as shares of the drawing.
pub const HAZARD_HITBOX: f32 = 0.7;
pub const SUBMARINE_HITBOX: f32 = 0.5;
pub const PICKUP_HITBOX: f32 = 1.5;

// Pads and pickups.
pub const PAD_RADIUS: f32 = 46.0;
pub const BOOST: f32 = 1.5;
pub const BOOST_LASTS: Ticks = seconds(1.2);
pub const DRAG: f32 = 0.55;
pub const DRAG_LASTS: Ticks = seconds(0.5);
pub const PICKUP_RADIUS: f32 = 20.0;
pub const PICKUP_EVERY: Ticks = 6 * SECOND;
pub const PICKUP_LIFE: Ticks = 9 * SECOND;
pub const GOOD_PICKUPS: &[PickupKind] = &[
    PickupKind::Coin,
    PickupKind::Coin,
    PickupKind::Coin,
    PickupKind::Health,
    PickupKind::Health,
    PickupKind::Shield,
    PickupKind::Freeze,
    PickupKind::Slow,
];
pub const BAD_PICKUPS: &[PickupKind] = &[PickupKind::Harm, PickupKind::Sluggish, PickupKind::Reverse];
pub const HEALTH_PICKUP: u32 = 20;
pub const POWER_LASTS: Ticks = 5 * SECOND;
pub const SLOWED_PACE: f32 = 0.35;
pub const CURSE_LASTS: Ticks = 4 * SECOND;
pub const SLUGGISH: f32 = 0.6;

// Coins.
pub const COINS_PER_SECOND: u32 = 1;
pub const COINS_PER_PICKUP: u32 = 3;
pub const COINS_PER_LEVEL: u32 = 5;
pub const COINS_PER_NEAR_MISS: u32 = 1;
/// How far beyond a hit a near miss reaches.
pub const NEAR_MISS: f32 = 22.0;

// The field.
pub const EXIT_RADIUS: f32 = 46.0;
pub const MOVER_SPEED: f32 = 60.0;
/// The water left round each random obstacle, which keeps it from sealing anything off.
pub const OBSTACLE_GAP: f32 = 76.0;
pub const MARKER_LEAD: Ticks = seconds(1.1);
/// Nothing appears closer to a submarine than this.
pub const PERSONAL_SPACE: f32 = 110.0;
pub const LEAVING: Ticks = seconds(1.2);
pub const SINKING: Ticks = seconds(1.3);

// Attacks.
pub const MAX_ATTACKERS: u32 = 3;
pub const MAX_SHOTS: usize = 120;
pub const SHOT_RADIUS: f32 = 11.0;
pub const SHOT_BOUNCES: u8 = 3;
pub const SHOT_LIFE: f32 = 9.0;
pub const TRACKING_SHOT_LIFE: f32 = 4.0;
/// In radians a second.
pub const TRACKING_SHOT_TURN: f32 = 1.7;
pub const SHOOTER_RELOAD: f32 = 2.6;
pub const SHOOTER_WIND_UP: f32 = 0.6;
/// The share of its prey's top speed that a tracker never exceeds.
pub const TRACKER_LIMIT: f32 = 0.8;
pub const LASER_RELOAD: f32 = 3.2;
pub const LASER_FIRES: Ticks = seconds(0.3);
pub const BEAM_RADIUS: f32 = 26.0;
/// Beams keep at least this far apart, so that they cannot strobe.
pub const BEAM_SPACING: Ticks = seconds(0.6);

// The boss.
pub const BOSS_PHASES: u32 = 3;
pub const CHARGES_PER_PHASE: u32 = 3;
pub const CHARGE_EVERY: Ticks = 4 * SECOND;
/// Seconds between its moves, which are a volley and a launch by turns.
pub const BOSS_RELOAD: [f32; 3] = [1.7, 1.4, 1.2];
pub const BOSS_VOLLEYS: [&[ShotKind]; 3] =
    [&[ShotKind::Slow], &[ShotKind::Bouncing, ShotKind::Slow], &[ShotKind::Spiral, ShotKind::Tracking]];
pub const BOSS_BROOD: [&[EnemyKind]; 3] = [
    &[EnemyKind::SlowBouncer, EnemyKind::FastBouncer],
    &[EnemyKind::Tracker, EnemyKind::FastBouncer, EnemyKind::Spinner],
    &[EnemyKind::Tracker, EnemyKind::FastBouncer, EnemyKind::Shooter],
];
pub const MAX_BROOD: usize = 6;
pub const BROOD_LIFE: Ticks = 14 * SECOND;

// Endless.
pub const ENDLESS_JOIN_EVERY: Ticks = 7 * SECOND;
/// Newcomers follow this list once, and are then drawn from it at random.
pub const ENDLESS_ROSTER: &[EnemyKind] = &[
    EnemyKind::SlowBouncer,
    EnemyKind::FastBouncer,
    EnemyKind::Tracker,
    EnemyKind::Spinner,
    EnemyKind::Shooter,
    EnemyKind::Patroller,
    EnemyKind::Laser,
    EnemyKind::FastBouncer,
];
pub const ENDLESS_MAX_ENEMIES: usize = 80;
pub const ENDLESS_SPEED_PER_MINUTE: f32 = 0.15;
/// No level runs faster, since a shot could then skip through the thinnest wall.
pub const MAX_SPEED: f32 = 2.0;

impl Difficulty {
    /// Multiplies the speed of enemies, shots and obstacles.
    pub const fn speed(self) -> f32 {
        [0.8, 1.0, 1.25][self as usize]
    }

    pub const fn good_pickup_percent(self) -> u32 {
        [85, 70, 50][self as usize]
    }

    /// In seconds.
    pub const fn laser_charge(self) -> f32 {
        [1.5, 1.2, 0.9][self as usize]
    }
}

impl EnemyKind {
    /// Of the drawing.
    pub const fn radius(self) -> f32 {
        match self {
            Self::SlowBouncer => 36.0,
            Self::FastBouncer => 21.0,
            Self::Tracker => 24.0,
            Self::Patroller | Self::Spinner | Self::Laser => 27.0,
            Self::Shooter => 28.0,
            Self::Boss => 96.0,
        }
    }

    pub const fn speed(self) -> f32 {
        match self {
            Self::SlowBouncer => 105.0,
            Self::FastBouncer => 220.0,
            Self::Tracker => 92.0,
            Self::Patroller => 150.0,
            Self::Spinner => 170.0,
            Self::Shooter => 28.0,
            Self::Laser => 130.0,
            Self::Boss => 42.0,
        }
    }
}

impl ShotKind {
    pub const fn speed(self) -> f32 {
        match self {
            Self::Slow => 115.0,
            Self::Fast => 340.0,
            Self::Bouncing => 190.0,
            Self::Tracking => 140.0,
            Self::Spiral => 130.0,
        }
    }

    /// How many leave at once, and the angle between them in radians.
    pub const fn volley(self) -> (u32, f32) {
        match self {
            Self::Slow => (3, 0.38),
            Self::Fast | Self::Bouncing | Self::Tracking => (1, 0.0),
            Self::Spiral => (5, std::f32::consts::TAU / 5.0),
        }
    }
}

impl Hazard {
    pub const fn damage(self) -> u32 {
        match self {
            Self::Enemy(EnemyKind::SlowBouncer) => 20,
            Self::Enemy(EnemyKind::FastBouncer) => 12,
            Self::Enemy(EnemyKind::Tracker) => 18,
            Self::Enemy(EnemyKind::Patroller) => 17,
            Self::Enemy(EnemyKind::Spinner) => 16,
            Self::Enemy(EnemyKind::Shooter) => 7,
            Self::Enemy(EnemyKind::Laser) => 6,
            Self::Enemy(EnemyKind::Boss) => 30,
            Self::Shot(ShotKind::Slow) => 14,
            Self::Shot(ShotKind::Fast) => 10,
            Self::Shot(ShotKind::Bouncing) => 9,
            Self::Shot(ShotKind::Tracking) => 11,
            Self::Shot(ShotKind::Spiral) => 8,
            Self::Beam => 22,
            Self::BadPickup => 15,
        }
    }
}
