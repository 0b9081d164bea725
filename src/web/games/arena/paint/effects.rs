//! Sparks, rings, bubbles and shake. They follow the rules' events, and have luck of their own.

use super::{Art, CURSE, DANGER, FOAM, ICE, KELP, LAGOON, Painter, Pose, SUN, sway};
use crate::arcade::text::Phrase;
use crate::games::arena::submarine::Submarine;
use crate::games::arena::tuning::{self, FIELD};
use crate::games::arena::{Event, PickupKind};
use crate::games::rng::Rng;
use crate::web::platform::words;
use glam::Vec2;

const MOST_PARTICLES: usize = 260;
const RAINBOW: [&str; 5] = ["#ff9f43", SUN, KELP, LAGOON, CURSE];
/// In seconds.
const WHALE_CROSSING: f32 = 11.0;

pub struct Effects {
    /// Whether there are sparks and bubbles. Rings and numbers carry meaning, and always show.
    pub particles: bool,
    specks: Vec<Particle>,
    shake: f32,
    /// How far across it has swum, from 0 to 1.
    whale: Option<f32>,
    rng: Rng,
}

struct Particle {
    look: Look,
    colour: &'static str,
    at: Vec2,
    velocity: Vec2,
    /// In seconds.
    age: f32,
    life: f32,
}

enum Look {
    Dot(f32),
    Ring(f32),
    Words(String),
    /// A line to this place.
    Streak(Vec2),
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: true, specks: Vec::new(), shake: 0.0, whale: None, rng: Rng::new(1) }
    }

    pub fn follow(&mut self, event: Event) {
        let plus = |count| Phrase::new("plus").with("count", count);
        match event {
            Event::LevelBegan => self.specks.clear(),
            Event::Hatched { at, species } => self.add(Look::Ring(species.radius() * 2.0), DANGER, at, 0.35),
            Event::Vanished { at } => self.burst(at, FOAM, 8),
            Event::Hit { at, by } => {
                self.shake = 5.0 + by.damage() as f32 / 3.0;
                self.burst(at, DANGER, 16);
                self.float(&Phrase::new("minus").with("count", by.damage()), at, DANGER);
            }
            Event::Fell { at } => self.burst(at, FOAM, 36),
            Event::NearMiss { at } => {
                self.float(&Phrase::new("arena.near_miss").with("count", tuning::COINS_PER_NEAR_MISS), at, SUN)
            }
            Event::Revived { at } => self.burst(at, KELP, 20),
            Event::Took { kind: PickupKind::Coin, at } => {
                self.burst(at, SUN, 8);
                self.float(&plus(tuning::COINS_PER_PICKUP), at, SUN);
            }
            Event::Took { kind, at } => {
                self.burst(at, if kind.is_good() { KELP } else { CURSE }, 10);
                if kind == PickupKind::Health {
                    self.float(&plus(tuning::HEALTH_PICKUP), at, KELP);
                }
            }
            Event::Used { kind, at } => {
                self.add(Look::Ring(if kind == PickupKind::Shield { 110.0 } else { 900.0 }), ICE, at, 0.7)
            }
            Event::BossHurt { from, at } => {
                self.shake = 12.0;
                self.add(Look::Streak(at), SUN, from, 0.4);
                self.add(Look::Ring(230.0), SUN, at, 0.6);
                self.burst(at, SUN, 30);
            }
            Event::BossBeaten { at } => {
                self.shake = 22.0;
                self.add(Look::Ring(1200.0), SUN, at, 1.6);
                RAINBOW.into_iter().for_each(|colour| self.burst(at, colour, 24));
            }
            _ => {}
        }
    }

    /// A bubble behind a submarine that is moving.
    pub fn wake(&mut self, submarine: &Submarine, rainbow: bool) {
        if self.particles && submarine.body.step().length() > 1.0 && self.rng.percent(70) {
            let plain = if submarine.effects.boost > 0 { LAGOON } else { ICE };
            let (colour, size) = if rainbow { (self.rng.pick(&RAINBOW), 9.0) } else { (plain, 5.0) };
            let at = submarine.body.at - submarine.facing * 22.0 + self.rng.direction() * 6.0;
            let size = self.rng.between(0.5, 1.0) * size;
            self.add(Look::Dot(size), colour, at, 0.55);
        }
    }

    /// Tells whether it was not already passing.
    pub fn call_whale(&mut self) -> bool {
        let called = self.whale.is_none();
        self.whale.get_or_insert(0.0);
        called
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shake = (self.shake - 45.0 * seconds).max(0.0);
        self.whale = self.whale.map(|way| way + seconds / WHALE_CROSSING).filter(|&way| way < 1.0);
        self.specks.retain_mut(|particle| {
            particle.at += particle.velocity * seconds;
            particle.velocity *= (1.0 - 4.0 * seconds).max(0.0);
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    pub fn shake(&self) -> Vec2 {
        Vec2::from_angle(self.shake * 3.0) * self.shake
    }

    pub fn draw_behind(&self, painter: &Painter) {
        if let Some(way) = self.whale {
            let across = painter.vector(FIELD).abs().x + 600.0;
            let at = FIELD / 2.0 + painter.field_vector(Vec2::new((way - 0.5) * across, 30.0 * sway(way * 2.0)));
            painter.stamp(Art("", "whale"), at, 260.0, Pose::UPRIGHT.faded(0.3));
        }
    }

    pub fn draw_in_front(&self, painter: &Painter) {
        for particle in &self.specks {
            let (done, colour) = (particle.age / particle.life, particle.colour);
            let left = 1.0 - done;
            match &particle.look {
                Look::Dot(size) => {
                    painter.circle(particle.at, size * (0.4 + 0.6 * left)).fill_with(colour, 0.8 * left);
                }
                Look::Ring(size) => {
                    painter.circle(particle.at, size * (1.0 - left * left)).stroke_with(colour, left, 5.0);
                }
                Look::Streak(to) => {
                    painter.line(&[particle.at.lerp(*to, done), *to]).stroke_with(colour, left, 12.0);
                }
                Look::Words(text) => {
                    let at = particle.at - painter.field_vector(Vec2::Y * (44.0 + 36.0 * done));
                    painter.write(text, at.clamp(Vec2::splat(50.0), FIELD - 50.0), colour, 2.5 * left);
                }
            }
        }
    }

    fn add(&mut self, look: Look, colour: &'static str, at: Vec2, life: f32) {
        if self.specks.len() < MOST_PARTICLES {
            self.specks.push(Particle { look, colour, at, velocity: Vec2::ZERO, age: 0.0, life });
        }
    }

    fn float(&mut self, phrase: &Phrase, at: Vec2, colour: &'static str) {
        self.add(Look::Words(words::say(phrase)), colour, at, 0.9);
    }

    fn burst(&mut self, at: Vec2, colour: &'static str, count: usize) {
        self.add(Look::Ring(60.0), colour, at, 0.35);
        let room = if self.particles { MOST_PARTICLES - self.specks.len() } else { 0 };
        for _ in 0..count.min(room) {
            let velocity = self.rng.direction() * self.rng.between(80.0, 300.0 + 8.0 * count as f32);
            let (size, life) = (self.rng.between(2.5, 6.0), self.rng.between(0.35, 0.8));
            self.specks.push(Particle { look: Look::Dot(size), colour, at, velocity, age: 0.0, life });
        }
    }
}
