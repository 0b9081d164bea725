//! Draws one frame of a run, from the back to the front.

use super::{Art, DANGER, DEBUFF, FOAM, ICE, KELP, LAGOON, Painter, Pose, SUN, hazards, sine_wave, terrain};
use crate::games::arena::field::{Field, Pickup};
use crate::games::arena::level::Kind;
use crate::games::arena::submarine::Submarine;
use crate::games::arena::tuning::{self, EXIT_RADIUS, FIELD, PICKUP_RADIUS, SUBMARINE_RADIUS};
use crate::games::arena::{Arena, Phase, PickupKind};
use crate::games::game::SECOND;
use crate::games::rng::Rng;
use glam::Vec2;

/// Each seat's colour, for the ring round its submarine.
const SEAT_COLOURS: [&str; 2] = [SUN, LAGOON];
/// A submarine's picture has room for its periscope, so its hull is smaller than its box.
const SUB_PICTURE: f32 = SUBMARINE_RADIUS + 4.0;

pub struct Scene<'a> {
    pub arena: &'a Arena,
    pub skins: &'a [Art],
    /// How far to interpolate between the last two ticks, from 0 to 1.
    pub fraction: f32,
    /// The clock for decorative animation, in seconds.
    pub time: f32,
}

/// Plankton that swells on the music's beat. `pulse` is 1 on the beat, and falls to 0.
pub fn draw_plankton(painter: &Painter, time: f32, pulse: f32) {
    let mut rng = Rng::new(7);
    for size in [22.0, 7.0, 3.0] {
        for _ in 0..12 {
            let home = rng.point(Vec2::ZERO, FIELD) + Vec2::new(rng.between(-5.0, 5.0), -size / 2.0) * time;
            // Drawing the circles one by one is quicker than one path that spans the field.
            painter
                .circle(home.rem_euclid(FIELD), size * (1.0 + 0.45 * pulse))
                .fill_with(ICE, (0.25 + 0.3 * pulse) / size);
        }
    }
}

pub fn draw(painter: &Painter, scene: &Scene) {
    let (arena, field, time) = (scene.arena, &scene.arena.field, scene.time);
    let fraction = if arena.phase == Phase::Playing { scene.fraction } else { 1.0 };
    terrain::draw(painter, &field.terrain, field.look, fraction);
    draw_exit(painter, field, time);
    for pickup in &field.pickups {
        draw_pickup(painter, pickup, time);
    }
    hazards::draw(painter, field, fraction, time);
    for (seat, submarine) in arena.submarines.iter().enumerate() {
        let at = submarine.body.between(fraction);
        match (arena.phase, field.exit) {
            (Phase::Leaving(left), Some(exit)) => {
                let left = left as f32 / tuning::LEAVING as f32;
                let pose = Pose::rotated((1.0 - left) * 9.0).scaled(left);
                painter.draw_sprite(scene.skins[seat], exit.lerp(at, left * left), SUB_PICTURE, pose);
            }
            _ => draw_submarine(painter, scene, seat, at),
        }
    }
    if let Phase::Sinking(left, _) = arena.phase {
        // A shrinking ring shows where the last hit happened.
        let left = left as f32 / tuning::SINKING as f32;
        for submarine in &arena.submarines {
            painter.circle(submarine.body.at, 75.0 + 260.0 * left * left * left).stroke_with(DANGER, 0.9, 5.0);
        }
    }
}

fn draw_exit(painter: &Painter, field: &Field, time: f32) {
    let Some(exit) = field.exit else { return };
    if !field.is_exit_open() {
        painter.draw_sprite(Art("exit-", "closed"), exit, EXIT_RADIUS, Pose::UPRIGHT.faded(0.8));
        painter.pen.arc(painter.point(exit), EXIT_RADIUS + 3.0, field.progress()).stroke_with(KELP, 0.55, 4.0);
        return;
    }
    for ring in [0.0, 0.5] {
        let out = (time * 0.7 + ring).fract();
        painter.circle(exit, EXIT_RADIUS + 70.0 * out).fill_with(KELP, 0.2 * (1.0 - out)).stroke_with(
            KELP,
            1.0 - out,
            4.0,
        );
    }
    painter.draw_sprite(Art::of(Kind::Exit), exit, EXIT_RADIUS, Pose::UPRIGHT.scaled(1.15));
}

fn draw_pickup(painter: &Painter, pickup: &Pickup, time: f32) {
    let fade = pickup.life.map_or(1.0, |left| (left as f32 / (2 * SECOND) as f32).min(1.0));
    let beat = sine_wave(time * 0.8 + pickup.at.x / 97.0);
    if pickup.kind == PickupKind::Charge {
        let out = (time * 0.9).fract();
        painter.circle(pickup.at, PICKUP_RADIUS + 55.0 * out).stroke_with(SUN, 1.0 - out, 4.0);
    }
    let pose = Pose::UPRIGHT.scaled((1.0 + 0.06 * beat) * (0.6 + 0.4 * fade)).faded(0.35 + 0.65 * fade);
    painter.draw_sprite(Art::of(Kind::Pickup(pickup.kind)), pickup.at, PICKUP_RADIUS + 2.0, pose);
}

fn draw_submarine(painter: &Painter, scene: &Scene, seat: usize, at: Vec2) {
    let (arena, time, colour) = (scene.arena, scene.time, SEAT_COLOURS[seat]);
    let (submarine, skin): (&Submarine, _) = (&arena.submarines[seat], scene.skins[seat]);
    if !submarine.is_alive() {
        painter.draw_sprite(skin, at, SUB_PICTURE, Pose::rotated(2.8).faded(0.65));
        if arena.phase == Phase::Playing {
            painter.circle(at, 46.0 + 5.0 * sine_wave(time)).dash_with(KELP, 0.9, 4.0, 10.0);
        }
        return;
    }
    // The second seat's ring is dashed, so that colour is not all that tells them apart.
    let ring = painter.circle(at, SUBMARINE_RADIUS + 10.0).fill_with(colour, 0.12);
    if seat == 0 {
        ring.stroke_with(colour, 0.6, 3.0);
    } else {
        ring.dash_with(colour, 0.9, 3.0, 7.0);
    }
    // It leans into a climb or a dive, rather than standing on its nose.
    let facing = painter.vector(submarine.facing);
    let lean = Vec2::new(if facing.x < -0.01 { -1.0 } else { 1.0 }, facing.y * 0.6).normalize();
    let pose = painter.facing(painter.field_vector(lean)).faded(if submarine.effects.safe > 0 { 0.5 } else { 1.0 });
    painter.draw_sprite(skin, at - painter.field_vector(Vec2::Y * 4.0), SUB_PICTURE, pose);

    let effects = submarine.effects;
    let rings = [
        (if arena.config.cheat { tuning::POWER_LASTS } else { effects.shield }, tuning::POWER_LASTS, ICE),
        (effects.safe, tuning::SAFE_AFTER_HIT, FOAM),
        (effects.sluggish.max(effects.reversed), tuning::DEBUFF_LASTS, DEBUFF),
    ];
    for (step, (left, full, colour)) in rings.into_iter().filter(|(left, ..)| *left > 0).enumerate() {
        let radius = SUBMARINE_RADIUS + 12.0 + 7.0 * step as f32;
        painter.circle(at, radius).fill_with(colour, 0.14);
        painter.pen.arc(painter.point(at), radius, left as f32 / full as f32).stroke_with(colour, 0.95, 5.0);
    }
    let debuffs = [(effects.sluggish, PickupKind::Sluggish), (effects.reversed, PickupKind::Reverse)];
    let icons = debuffs.into_iter().filter_map(|(left, kind)| (left > 0).then_some(kind)).chain(submarine.held);
    for (step, kind) in icons.enumerate() {
        let offset = painter.field_vector(Vec2::from_angle(-2.3 + 0.8 * step as f32) * (SUBMARINE_RADIUS + 18.0));
        painter.draw_sprite(Art::of(Kind::Pickup(kind)), at + offset, 12.0, Pose::UPRIGHT);
    }
    let charge =
        arena.field.pickups.iter().find(|pickup| pickup.kind == PickupKind::Charge).map(|charge| (charge.at, SUN));
    let goal = arena.field.open_exit().map(|exit| (exit, KELP)).or(charge);
    if let Some((goal, colour)) = goal.filter(|(goal, _)| goal.distance(at) > 120.0) {
        let way = (goal - at).normalize();
        painter.arrow(at + way * (74.0 + 6.0 * sine_wave(time * 1.5)), way, 13.0).stroke_with(colour, 1.0, 7.0);
    }
}
