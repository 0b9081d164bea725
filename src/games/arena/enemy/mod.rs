//! Enemies: what they share, and how those without a weapon move.

mod boss;
mod laser;
mod shooter;

pub use boss::Boss;
pub use laser::{Beam, Laser};
pub use shooter::Shooter;

use super::contact::Graze;
use super::level::Thing;
use super::motion::{Body, Route, TICK, bounce};
use super::surroundings::Surroundings;
use super::{EnemyKind, tuning};
use crate::games::game::Ticks;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    pub swimmer: Swimmer,
    pub behaviour: Behaviour,
    /// The boss's brood leaves after a while.
    pub life: Option<Ticks>,
    pub(super) graze: Graze,
}

/// The part of an enemy that moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Swimmer {
    pub species: EnemyKind,
    pub body: Body,
    pub heading: Vec2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Behaviour {
    Bounce,
    Track,
    Patrol(Route),
    Spin { centre: Vec2, radius: f32, clockwise: bool },
    Shoot(Shooter),
    Laser(Laser),
    Boss(Boss),
}

impl Enemy {
    pub fn new(species: EnemyKind, thing: &Thing) -> Self {
        let at = thing.place.into();
        let behaviour = match species {
            EnemyKind::SlowBouncer | EnemyKind::FastBouncer => Behaviour::Bounce,
            EnemyKind::Tracker => Behaviour::Track,
            EnemyKind::Patroller => Behaviour::Patrol(Route::new(thing.stops())),
            EnemyKind::Spinner => Behaviour::Spin { centre: at, radius: thing.extent().x / 2.0, clockwise: true },
            EnemyKind::Shooter => Behaviour::Shoot(Shooter::new(thing.shot)),
            EnemyKind::Laser => Behaviour::Laser(Laser::new(thing.heading())),
            EnemyKind::Boss => Behaviour::Boss(Boss::default()),
        };
        let swimmer = Swimmer { species, body: Body::new(at), heading: thing.heading() };
        Self { swimmer, behaviour, life: None, graze: Graze::Far }
    }

    pub fn at(&self) -> Vec2 {
        self.swimmer.body.at
    }

    pub fn species(&self) -> EnemyKind {
        self.swimmer.species
    }

    pub fn is_attacking(&self) -> bool {
        match &self.behaviour {
            Behaviour::Shoot(shooter) => shooter.wind_up().is_some(),
            Behaviour::Laser(_) => self.beam().is_some(),
            _ => false,
        }
    }

    pub fn beam(&self) -> Option<Beam> {
        let Behaviour::Laser(laser) = &self.behaviour else { return None };
        laser.beam(self.at())
    }

    /// `pack` holds the places of the last few trackers to move, which this one keeps away from.
    pub(super) fn act(&mut self, pack: &[Vec2], world: &mut Surroundings) {
        let swimmer = &mut self.swimmer;
        match &mut self.behaviour {
            Behaviour::Bounce => swimmer.bounce_along(world),
            Behaviour::Track => swimmer.track(pack, world),
            Behaviour::Patrol(route) => swimmer.patrol(route, world),
            Behaviour::Spin { centre, radius, clockwise } => swimmer.spin(*centre, *radius, clockwise, world),
            Behaviour::Shoot(shooter) => shooter.act(swimmer, world),
            Behaviour::Laser(laser) => laser.act(swimmer, world),
            Behaviour::Boss(boss) => boss.act(swimmer, world),
        }
    }
}

impl Swimmer {
    fn stride(&self, world: &Surroundings) -> f32 {
        world.stride(self.species.speed())
    }

    /// Returns the normal of the wall that it touched.
    fn swim(&mut self, step: Vec2, world: &Surroundings) -> Option<Vec2> {
        let slide = world.terrain.slide(self.body.at, self.body.at + step, self.species.hull());
        self.body.move_to(slide.at);
        slide.wall
    }

    fn bounce_along(&mut self, world: &Surroundings) {
        if let Some(wall) = self.swim(self.heading * self.stride(world), world) {
            self.heading = bounce(self.heading, wall);
        }
    }

    fn track(&mut self, pack: &[Vec2], world: &mut Surroundings) {
        let at = self.body.at;
        let Some((prey, prey_speed)) = world.prey_near(at).map(|prey| (prey.body, prey.top_speed())) else { return };
        // Every second tracker heads for where its prey is going, so a pack closes in from two sides.
        let lead = if pack.len() % 2 == 1 { prey.step() * (at.distance(prey.at) / 6.0).min(50.0) } else { Vec2::ZERO };
        let way = if world.terrain.nav_grid().is_clear_between(at, prey.at) { None } else { world.way_to_prey(at) };
        let mut wish = way.unwrap_or_else(|| (prey.at + lead - at).normalize_or(self.heading));
        for &other in pack.iter().rev().take(6).filter(|other| other.distance(at) < 3.0 * self.species.radius()) {
            wish += (at - other).normalize_or(wish.perp()) * 0.9;
        }
        // Leaning towards something straight behind would never turn it, so it swings to one side first.
        if self.heading.dot(wish.normalize_or_zero()) < -0.95 {
            wish = self.heading.perp() * self.heading.perp_dot(wish).signum();
        }
        self.heading = self.heading.lerp(wish, 0.12 * world.pace).normalize_or(self.heading);
        let stride = self.stride(world).min(prey_speed * tuning::TRACKER_LIMIT * TICK);
        self.swim(self.heading * stride, world);
    }

    fn patrol(&mut self, route: &mut Route, world: &Surroundings) {
        let step = route.follow(self.body.at, self.stride(world)) - self.body.at;
        self.heading = step.normalize_or(self.heading);
        if self.swim(step, world).is_some() && self.body.step().length() < step.length() * 0.2 {
            route.skip();
        }
    }

    fn spin(&mut self, centre: Vec2, radius: f32, clockwise: &mut bool, world: &Surroundings) {
        let offset = self.body.at - centre;
        let outward = offset.normalize_or(self.heading);
        let round = if *clockwise { outward.perp() } else { -outward.perp() };
        // It hatches at the centre and swings out to its orbit.
        let pull = ((radius - offset.length()) / 12.0).clamp(-2.0, 2.0);
        self.heading = (round + outward * pull).normalize_or(round);
        if self.swim(self.heading * self.stride(world), world).is_some_and(|wall| wall.dot(round) < -0.6) {
            *clockwise = !*clockwise;
        }
    }
}
