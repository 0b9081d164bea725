//! Draws obstacles from the same rounded boxes that the rules collide with, and the pads.

use super::{ABYSS, Art, FOAM, Painter, Pose};
use crate::games::arena::Shape;
use crate::games::arena::level::{Kind, Look};
use crate::games::arena::obstacle::Obstacle;
use crate::games::arena::terrain::Terrain;
use crate::games::arena::tuning::PAD_RADIUS;
use glam::Vec2;

/// The lit and the shaded colour of a look's stone.
fn stone(look: Look) -> (&'static str, &'static str) {
    match look {
        Look::Shallows => ("#b9b08c", "#5f6f68"),
        Look::Kelp => ("#6f9f68", "#2d5546"),
        Look::Coral => ("#d09a62", "#7d4d38"),
        Look::Wreck => ("#97836a", "#4d4646"),
        Look::Jelly => ("#7f86d8", "#3d3f8c"),
        Look::Ruins => ("#b5a767", "#625c38"),
        Look::Ice => ("#c9eaf7", "#5f95bd"),
        Look::Vents => ("#86706a", "#3f3238"),
        Look::Trench => ("#527593", "#22364e"),
        Look::Lair => ("#8773ab", "#41335f"),
    }
}

pub fn draw(painter: &Painter, terrain: &Terrain, look: Look, fraction: f32) {
    for pad in &terrain.pads {
        painter.draw_sprite(Art::of(Kind::Pad(pad.kind)), pad.at, PAD_RADIUS, Pose::UPRIGHT);
    }
    for obstacle in terrain.obstacles.iter().filter(|obstacle| obstacle.moves()) {
        draw_route(painter, &obstacle.route.stops, FOAM, 0.22);
    }
    for obstacle in &terrain.obstacles {
        draw_obstacle(painter, obstacle, obstacle.body.between(fraction), look);
    }
}

pub fn draw_route(painter: &Painter, stops: &[Vec2], colour: &str, opacity: f32) {
    let pen = painter.line(stops);
    if stops.len() > 2 {
        pen.close_path();
    }
    pen.dash_with(colour, opacity, 3.0, 10.0);
}

pub fn draw_obstacle(painter: &Painter, obstacle: &Obstacle, at: Vec2, look: Look) {
    let (pen, centre, (lit, shaded)) = (&painter.pen, painter.point(at), stone(look));
    let half = painter.vector(obstacle.half).abs();
    let outline = |inset: f32, shift: Vec2| {
        pen.begin_path();
        for part in obstacle.boxes() {
            let Vec2 { x, y } = (painter.vector(part.half).abs() - inset).max(Vec2::ONE);
            let turn = if part.tilted { Vec2::ONE.normalize() } else { Vec2::X };
            let corners =
                [(-x, -y), (x, -y), (x, y), (-x, y)].map(|corner| centre + shift + turn.rotate(corner.into()));
            pen.rounded(corners, (part.corner - inset).max(3.0).min(x.min(y)));
        }
        pen
    };
    // The stroke goes first, so that the fill hides the seams of a cross.
    outline(0.0, Vec2::ZERO).stroke_with(ABYSS, 0.8, 7.0).fill_with(shaded, 1.0);
    outline(5.0, Vec2::new(-1.0, -3.0)).fill_with(lit, 0.55);
    outline(half.min_element() * 0.16 + 5.0, Vec2::new(-2.0, -5.0)).fill_with(lit, 0.6);

    let spot = |x: f32, y: f32| centre + half * Vec2::new(x, y);
    let small = half.min_element();
    match obstacle.shape {
        Shape::Rock => {
            let cracks: [&[(f32, f32)]; 2] = [
                &[(0.2, -0.9), (0.08, -0.4), (0.42, -0.05), (0.3, 0.4), (0.5, 0.75)],
                &[(-0.88, 0.2), (-0.3, 0.22), (0.3, 0.4)],
            ];
            for crack in cracks {
                pen.line(&crack.iter().map(|&(x, y)| spot(x, y)).collect::<Vec<_>>()).stroke_with(shaded, 0.9, 3.0);
            }
            pen.line(&[spot(-0.58, -0.26), spot(-0.48, -0.46), spot(-0.3, -0.6)]).stroke_with(FOAM, 0.45, 5.0);
        }
        Shape::Block => {
            let joints =
                [[(-0.85, -0.02), (0.85, -0.02)], [(-0.25, -0.78), (-0.25, -0.02)], [(0.35, -0.02), (0.35, 0.72)]];
            for joint in joints {
                pen.line(&joint.map(|(x, y)| spot(x, y))).stroke_with(shaded, 0.9, 3.0);
            }
        }
        Shape::Log => {
            let along = |a: f32, b: f32| if half.x >= half.y { spot(a, b) } else { spot(b, a) };
            for (from, to, side) in [(-0.7, 0.1, -0.38), (-0.3, 0.72, 0.2)] {
                pen.line(&[along(from, side), along(to, side)]).stroke_with(shaded, 0.9, 3.0);
            }
            pen.circle(along(0.4, -0.28), small * 0.2).stroke_with(shaded, 0.9, 3.0);
        }
        Shape::Crystal => {
            pen.line(&[spot(0.0, -0.86), spot(-0.86, 0.0), spot(-0.1, -0.1)]).fill_with(FOAM, 0.3);
            pen.line(&[spot(0.0, 0.86), spot(0.86, 0.0), spot(-0.1, -0.1)]).fill_with(shaded, 0.6);
        }
        Shape::Cross => {
            for (x, y) in [(0.0, 0.0), (0.7, 0.0), (-0.7, 0.0), (0.0, 0.7), (0.0, -0.7)] {
                pen.circle(spot(x, y) - Vec2::new(1.0, 3.0), small * 0.08).fill_with(shaded, 0.9);
            }
        }
    }
}
