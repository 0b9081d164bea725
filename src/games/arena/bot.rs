//! A bot that plays the arena, for measuring balance.
//!
//! It has a player's limits. It sees only what is drawn, and 250 ms late. It watches the nearest few
//! hazards, misjudges their speed a little, and expects neither bounces nor turns. It has eight
//! directions, as on a keyboard, and changes its mind ten times a second at most.

use super::enemy::Beam;
use super::motion::TICK;
use super::nav_grid::{Cell, FlowField};
use super::submarine::Input;
use super::tuning::{self, FIELD, HAZARD_HITBOX, SUBMARINE_HITBOX, SUBMARINE_HULL, SUBMARINE_RADIUS};
use super::{Arena, PickupKind};
use crate::games::game::{Ticks, seconds};
use crate::games::rng::Rng;
use glam::Vec2;
use std::collections::VecDeque;

const REACTION: Ticks = seconds(0.25);
const DECIDES_EVERY: Ticks = seconds(0.1);
const HAZARDS_WATCHED: usize = 6;
const SPEED_ERROR: f32 = 0.2;
/// It predicts each course at this many points, one decision apart.
const LOOKAHEAD: u32 = 6;
/// The gap to a hazard below which a course counts as risky.
const SAFE_GAP: f32 = 70.0;

/// The corners of the field, clockwise.
const CORNERS: [Vec2; 4] =
    [Vec2::new(30.0, 30.0), Vec2::new(1250.0, 30.0), Vec2::new(1250.0, 690.0), Vec2::new(30.0, 690.0)];

pub struct Bot {
    style: Style,
    seen: VecDeque<Observation>,
    goal: Option<(Vec2, FlowField)>,
    input: Input,
    clock: Ticks,
    rng: Rng,
}

/// All but `Dodge` are lazy strategies, which should earn little. Each still takes an open exit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Dodge,
    StandStill,
    HideInCorner,
    CircleTheWall,
}

/// What is visible on the screen in one tick.
#[derive(Default)]
struct Observation {
    hazards: Vec<SeenHazard>,
    beams: Vec<Beam>,
    good_pickups: Vec<(PickupKind, Vec2)>,
    exit: Option<Vec2>,
    reversed: bool,
}

#[derive(Clone, Copy)]
struct SeenHazard {
    at: Vec2,
    step: Vec2,
    radius: f32,
}

impl Observation {
    fn of(arena: &Arena) -> Self {
        let field = &arena.field;
        let still = |at, radius| SeenHazard { at, step: Vec2::ZERO, radius };
        let enemies = field.enemies.iter().map(|enemy| (enemy.actor.body, enemy.kind().radius()));
        let shots = field.shots.iter().map(|shot| (shot.body, tuning::SHOT_RADIUS));
        let moving = enemies.chain(shots).map(|(body, radius)| SeenHazard { at: body.at, step: body.step(), radius });
        let markers = field.spawns.iter().map(|spawn| still(spawn.thing.place.into(), 30.0));
        let (good, bad): (Vec<_>, Vec<_>) =
            field.pickups.iter().map(|pickup| (pickup.kind, pickup.at)).partition(|(kind, _)| kind.is_good());
        Self {
            hazards: moving.chain(markers).chain(bad.iter().map(|&(_, at)| still(at, tuning::PICKUP_RADIUS))).collect(),
            beams: field.enemies.iter().filter_map(|enemy| enemy.beam()).collect(),
            good_pickups: good,
            exit: field.open_exit(),
            reversed: arena.submarines[0].effects.reversed > 0,
        }
    }
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, seen: VecDeque::new(), goal: None, input: Input::default(), clock: 0, rng: Rng::new(seed) }
    }

    /// The first player's input for the next tick.
    pub fn steer(&mut self, arena: &Arena) -> [Input; 2] {
        if arena.field.clock == 0 {
            self.seen.clear();
            self.goal = None;
        }
        self.seen.push_back(Observation::of(arena));
        let observation = if self.seen.len() > REACTION as usize { self.seen.pop_front() } else { None };
        self.input.act = false;
        if self.clock.is_multiple_of(DECIDES_EVERY) {
            self.input = self.decide(arena, observation.unwrap_or_default());
        }
        self.clock += 1;
        [self.input, Input::default()]
    }

    fn decide(&mut self, arena: &Arena, mut observation: Observation) -> Input {
        let me = arena.submarines[0].body.at;
        let (goal, goal_weight) = self.choose_goal(arena, &observation);
        if self.goal.as_ref().is_none_or(|(known, _)| *known != goal) {
            self.goal = Some((goal, arena.field.terrain.nav_grid().flow_to(&[Cell::at(goal)])));
        }
        if self.style != Style::Dodge {
            observation.hazards.clear();
            observation.beams.clear();
        }
        for hazard in &mut observation.hazards {
            hazard.step += self.rng.direction() * hazard.step.length() * self.rng.between(0.0, SPEED_ERROR);
            hazard.at += hazard.step * REACTION as f32;
        }
        observation.hazards.sort_by_key(|hazard| (hazard.at.distance(me) - hazard.radius) as i32);
        observation.hazards.truncate(HAZARDS_WATCHED);

        // Standing still comes first, so that it wins a tie.
        let courses = [(0, 0), (-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let courses = courses.map(|(x, y)| Vec2::new(x as f32, y as f32));
        let judged = courses.map(|course| {
            let (risk, detour) = self.evaluate(arena, &observation, course.normalize_or_zero());
            (risk + detour * goal_weight, risk, course)
        });
        let (_, risk, course) = judged.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Input { act: risk > 2.0, ..Input::towards(if observation.reversed { -course } else { course }) }
    }

    /// Where it would like to be, and how much each unit of distance from there matters.
    fn choose_goal(&self, arena: &Arena, observation: &Observation) -> (Vec2, f32) {
        let me = &arena.submarines[0];
        if let Some(exit) = observation.exit {
            return (exit, 0.002);
        }
        let corner = |n: u32| CORNERS[n as usize % CORNERS.len()];
        match self.style {
            Style::StandStill => (arena.field.starts[0], 0.0),
            Style::HideInCorner => (corner(0), 0.002),
            Style::CircleTheWall => {
                let current =
                    (0..4).find(|&n| self.goal.as_ref().is_some_and(|(goal, _)| *goal == corner(n))).unwrap_or(0);
                (corner(current + u32::from(corner(current).distance(me.body.at) < 50.0)), 0.002)
            }
            Style::Dodge => {
                let worth = |kind| match kind {
                    PickupKind::Charge => 0.0015_f32,
                    PickupKind::Health if me.health <= 80 => 0.0015,
                    PickupKind::Coin | PickupKind::Health => 0.0005,
                    _ => 0.0009,
                };
                let good_pickups = observation.good_pickups.iter().map(|&(kind, at)| (at, worth(kind)));
                good_pickups.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((FIELD / 2.0, 0.0002))
            }
        }
    }

    /// How dangerous a course looks, and how far from the goal it leads.
    fn evaluate(&self, arena: &Arena, observation: &Observation, course: Vec2) -> (f32, f32) {
        let me = &arena.submarines[0];
        let risk_at = |gap: f32| {
            let closeness = (1.0 - (gap - SUBMARINE_RADIUS * SUBMARINE_HITBOX) / SAFE_GAP).max(0.0);
            closeness * closeness * closeness * 2.0
        };
        let (mut at, mut risk, mut detour) = (me.body.at, 0.0, 0.0);
        for point in 1..=LOOKAHEAD {
            at = arena
                .field
                .terrain
                .slide(at, at + course * me.top_speed() * TICK * DECIDES_EVERY as f32, SUBMARINE_HULL)
                .at;
            let ahead = (point * DECIDES_EVERY) as f32;
            let gaps = observation
                .hazards
                .iter()
                .map(|hazard| (hazard.at + hazard.step * ahead).distance(at) - hazard.radius * HAZARD_HITBOX);
            let beams = observation
                .beams
                .iter()
                .map(|beam| beam.nearest(at).distance(at) - tuning::BEAM_RADIUS * HAZARD_HITBOX);
            if me.effects.shield <= point * DECIDES_EVERY + REACTION {
                risk += gaps.chain(beams).map(risk_at).sum::<f32>() * (1.0 - 0.1 * point as f32);
            }
            if point <= 2
                && let Some((goal, flow)) = &self.goal
            {
                let straight = arena.field.terrain.nav_grid().is_clear_between(at, *goal);
                detour += 3.0 * flow.distance(at).unwrap_or(2000.0)
                    + if straight { 2.0 * goal.distance(at) } else { 2.0 * goal.distance(me.body.at) };
            }
        }
        (risk, detour)
    }
}
