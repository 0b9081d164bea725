//! Draws what hurts, and the warnings that come before it.

use super::{Art, DANGER, FOAM, ICE, LAGOON, Painter, Pose, sine_wave};
use crate::games::arena::enemy::{Beam, Behaviour, Enemy};
use crate::games::arena::field::Field;
use crate::games::arena::level::Kind;
use crate::games::arena::spawn::Spawn;
use crate::games::arena::tuning::{self, BEAM_RADIUS, FIELD};
use crate::games::arena::{ShotKind, SpriteMotion};
use crate::games::game::SECOND;
use glam::Vec2;

/// Shots are small, so they are drawn a little larger than their radius.
const SHOT_PICTURE: f32 = tuning::SHOT_RADIUS + 2.0;
/// With more enemies than this, they are drawn from pre-rotated sprites. No built-in level has so many.
const CROWD: usize = 40;

pub fn draw(painter: &Painter, field: &Field, fraction: f32, time: f32) {
    for spawn in &field.spawns {
        draw_marker(painter, spawn);
    }
    for beam in field.enemies.iter().filter_map(Enemy::beam) {
        draw_beam(painter, beam);
    }
    let time = if field.frozen > 0 { 0.0 } else { time };
    let enemies = field.enemies.iter().map(|enemy| sprite_of(painter, enemy, fraction, time));
    if field.enemies.len() > CROWD {
        painter.draw_crowd(enemies);
    } else {
        for (art, at, radius, pose) in enemies {
            painter.draw_sprite(art, at, radius, pose);
        }
    }
    draw_freeze_timers(painter, field, fraction);
    for shot in &field.shots {
        let spins = matches!(shot.kind, ShotKind::Slow | ShotKind::Spiral);
        let pose = if spins { Pose::rotated(time * 7.0) } else { painter.facing(shot.heading) };
        painter.draw_sprite(Art::shot(shot.kind), shot.body.between(fraction), SHOT_PICTURE, pose);
    }
}

fn draw_marker(painter: &Painter, spawn: &Spawn) {
    let (kind, at) = (spawn.thing.kind, Vec2::from(spawn.thing.place));
    let (radius, done) = (kind.radius(), 1.0 - spawn.left as f32 / tuning::SPAWN_WARNING as f32);
    painter.circle(at, radius + 6.0).fill_with(DANGER, 0.1).dash_with(DANGER, 0.6, 3.0, 8.0);
    painter.pen.arc(painter.point(at), radius + 6.0, done).stroke_with(DANGER, 1.0, 4.0);
    let (place, pose) = match spawn.thrown_from {
        Some(from) => {
            (from.lerp(at, done), Pose::rotated(done * 12.0).scaled(0.5 + 0.4 * sine_wave(done / 2.0)).faded(0.6))
        }
        None => (at, Pose::UPRIGHT.scaled(0.3 + 0.5 * done).faded(0.25 + 0.3 * done)),
    };
    painter.draw_sprite(Art::of(kind), place, radius, pose);
}

fn draw_beam(painter: &Painter, beam: Beam) {
    let ends = [beam.through - beam.axis * FIELD.x, beam.through + beam.axis * FIELD.x];
    let (pen, charge) = (painter.line(&ends), beam.charge);
    if beam.firing {
        pen.stroke_with(DANGER, 0.9, 2.0 * BEAM_RADIUS).stroke_with(FOAM, 0.9, BEAM_RADIUS * 0.6);
    } else {
        pen.stroke_with(DANGER, 0.08 + 0.14 * charge, 2.0 * BEAM_RADIUS);
        pen.stroke_with(DANGER, 0.3 + 0.55 * charge, 2.0 + BEAM_RADIUS * 0.7 * charge * charge);
    }
}

fn sprite_of(painter: &Painter, enemy: &Enemy, fraction: f32, time: f32) -> (Art, Vec2, f32, Pose) {
    let (kind, at) = (enemy.kind(), enemy.actor.body.between(fraction));
    let mut art = Art::of(Kind::Enemy(kind));
    let pose = match &enemy.behaviour {
        Behaviour::Shoot(shooter) => painter.facing(shooter.aim).scaled(1.0 + 0.4 * shooter.wind_up().unwrap_or(0.0)),
        Behaviour::Boss(boss) => {
            art = Art::boss(boss.phase());
            Pose::rotated(0.06 * sine_wave(time * 0.5)).scaled(1.0 + 0.5 * (boss.wind_up() - 0.75).max(0.0))
        }
        behaviour => match kind.stats().sprite {
            SpriteMotion::Upright => Pose::UPRIGHT,
            SpriteMotion::FacesHeading => painter.facing(enemy.actor.heading),
            SpriteMotion::Wobbles => Pose::rotated(0.14 * sine_wave(time * 3.0)),
            SpriteMotion::Spins => {
                let is_reversed = matches!(behaviour, Behaviour::Orbit { clockwise: false, .. });
                Pose::rotated(time * if is_reversed { -6.0 } else { 6.0 })
            }
        },
    };
    (art, at, kind.radius(), pose)
}

/// A ring round each enemy counts down a freeze or a slowing.
fn draw_freeze_timers(painter: &Painter, field: &Field, fraction: f32) {
    let (left, colour) = if field.frozen > 0 { (field.frozen, ICE) } else { (field.slowed, LAGOON) };
    if left == 0 {
        return;
    }
    for enemy in &field.enemies {
        let (kind, at) = (enemy.kind(), enemy.actor.body.between(fraction));
        let opacity = (left as f32 / SECOND as f32).min(1.0);
        painter.circle(at, kind.radius() + 3.0).fill_with(colour, 0.3 * opacity);
        painter.pen.arc(painter.point(at), kind.radius() + 3.0, left as f32 / tuning::POWER_LASTS as f32);
        painter.pen.stroke_with(colour, 0.9, 3.0);
    }
}
