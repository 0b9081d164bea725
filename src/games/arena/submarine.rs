//! A player's submarine.

use super::motion::{Body, TICK};
use super::terrain::Terrain;
use super::{Event, Hazard, PadKind, PickupKind, tuning};
use crate::games::game::{Ticks, count_down};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submarine {
    pub body: Body,
    pub health: u32,
    pub coins: u32,
    pub held: Option<PickupKind>,
    pub effects: Effects,
    pub last_hit: Option<Hazard>,
    /// The direction in which it last steered.
    pub facing: Vec2,
    velocity: Vec2,
    knock_back: Vec2,
}

/// How much longer each effect lasts.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Effects {
    /// Invulnerability after a hit.
    pub safe: Ticks,
    pub shield: Ticks,
    pub boost: Ticks,
    pub drag: Ticks,
    pub sluggish: Ticks,
    pub reversed: Ticks,
}

/// What a submarine takes from one level to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carryover {
    pub health: u32,
    pub coins: u32,
}

/// One player's input: a direction in hundredths, and the action key.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub x: i8,
    pub y: i8,
    pub act: bool,
}

impl Carryover {
    pub const FRESH: Self = Self { health: tuning::FULL_HEALTH, coins: 0 };
}

impl Input {
    /// A direction of length 1 or more is full speed.
    pub fn towards(direction: Vec2) -> Self {
        let hundredths = (direction / direction.abs().max_element().max(1.0) * 100.0).round();
        Self { x: hundredths.x as i8, y: hundredths.y as i8, act: false }
    }

    /// Never longer than 1, so diagonals are no faster.
    pub fn direction(self) -> Vec2 {
        (Vec2::new(self.x.into(), self.y.into()) / 100.0).clamp_length_max(1.0)
    }
}

impl Submarine {
    pub fn new(at: Vec2, Carryover { health, coins }: Carryover) -> Self {
        Self {
            body: Body::new(at),
            health,
            coins,
            held: None,
            effects: Effects::default(),
            last_hit: None,
            facing: Vec2::X,
            velocity: Vec2::ZERO,
            knock_back: Vec2::ZERO,
        }
    }

    pub fn carryover(&self) -> Carryover {
        Carryover { health: self.health, coins: self.coins }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn can_be_hurt(&self) -> bool {
        self.is_alive() && self.effects.safe == 0 && self.effects.shield == 0
    }

    pub fn top_speed(&self) -> f32 {
        let Effects { boost, drag, sluggish, .. } = self.effects;
        let factors = [(boost, tuning::BOOST), (drag, tuning::DRAG), (sluggish, tuning::SLUGGISH)];
        factors.iter().filter(|(left, _)| *left > 0).fold(tuning::SUBMARINE_SPEED, |speed, (_, factor)| speed * factor)
    }

    pub(super) fn steer(&mut self, input: Input, terrain: &Terrain, events: &mut Vec<Event>) {
        let Effects { safe, shield, boost, drag, sluggish, reversed } = &mut self.effects;
        for timer in [safe, shield, boost, drag, sluggish, reversed] {
            count_down(timer);
        }
        let mut desired = Vec2::ZERO;
        if self.is_alive() {
            desired = input.direction() * if self.effects.reversed > 0 { -1.0 } else { 1.0 };
            self.cross_pad(terrain, events);
        }
        self.facing = desired.normalize_or(self.facing);
        self.velocity = self.velocity.lerp(desired * self.top_speed(), tuning::SUBMARINE_STEERING);
        let to = self.body.at + (self.velocity + self.knock_back) * TICK;
        self.knock_back *= tuning::KNOCK_BACK_FADE;
        self.body.move_to(terrain.slide(self.body.at, to, tuning::SUBMARINE_HULL).at);
    }

    fn cross_pad(&mut self, terrain: &Terrain, events: &mut Vec<Event>) {
        let Some(pad) = terrain.pad_under(self.body.at) else { return };
        let Effects { boost, drag, .. } = &mut self.effects;
        let (timer, opposite, lasts) = match pad {
            PadKind::Fast => (boost, drag, tuning::BOOST_LASTS),
            PadKind::Slow => (drag, boost, tuning::DRAG_LASTS),
        };
        if *timer == 0 {
            events.push(Event::Crossed(pad));
        }
        (*timer, *opposite) = (lasts, 0);
    }

    pub(super) fn hurt(&mut self, by: Hazard, from: Vec2, events: &mut Vec<Event>) {
        let at = self.body.at;
        self.health = self.health.saturating_sub(by.damage());
        self.last_hit = Some(by);
        self.effects.safe = tuning::SAFE_AFTER_HIT;
        self.knock_back = (at - from).normalize_or(-self.facing) * tuning::KNOCK_BACK;
        events.push(Event::Hit { at, by });
        if !self.is_alive() {
            events.push(Event::Sank { at });
        }
    }

    pub(super) fn heal(&mut self, health: u32) {
        self.health = self.health.saturating_add(health).min(tuning::FULL_HEALTH);
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }
}
