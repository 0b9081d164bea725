//! A stand-in for a player, for measuring balance.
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
const WATCHES: usize = 6;
const MISJUDGES: f32 = 0.2;
/// It imagines each course at this many points, one decision apart.
const FORESIGHT: u32 = 6;
/// The gap to a hazard below which it starts to worry.
const COMFORT: f32 = 70.0;

pub struct Bot {
    style: Style,
    seen: VecDeque<Sight>,
    goal: Option<(Vec2, FlowField)>,
    input: Input,
    clock: Ticks,
    rng: Rng,
}

/// All but the first are lazy ways to play, which should not pay. Each still takes an open exit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Dodge,
    StandStill,
    HideInCorner,
    CircleTheWall,
}

/// One picture of the screen.
#[derive(Default)]
struct Sight {
    hazards: Vec<Blip>,
    beams: Vec<Beam>,
    treats: Vec<(PickupKind, Vec2)>,
    exit: Option<Vec2>,
    reversed: bool,
}

#[derive(Clone, Copy)]
struct Blip {
    at: Vec2,
    step: Vec2,
    radius: f32,
}

impl Sight {
    fn of(arena: &Arena) -> Self {
        let field = &arena.field;
        let still = |at, radius| Blip { at, step: Vec2::ZERO, radius };
        let enemies = field.enemies.iter().map(|enemy| (enemy.swimmer.body, enemy.species().radius()));
        let shots = field.shots.iter().map(|shot| (shot.body, tuning::SHOT_RADIUS));
        let moving = enemies.chain(shots).map(|(body, radius)| Blip { at: body.at, step: body.step(), radius });
        let markers = field.spawns.iter().map(|spawn| still(spawn.thing.place.into(), 30.0));
        let (good, bad): (Vec<_>, Vec<_>) =
            field.pickups.iter().map(|pickup| (pickup.kind, pickup.at)).partition(|(kind, _)| kind.is_good());
        Self {
            hazards: moving.chain(markers).chain(bad.iter().map(|&(_, at)| still(at, tuning::PICKUP_RADIUS))).collect(),
            beams: field.enemies.iter().filter_map(|enemy| enemy.beam()).collect(),
            treats: good,
            exit: field.exit.filter(|_| field.is_exit_open()),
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
        self.seen.push_back(Sight::of(arena));
        let sight = if self.seen.len() > REACTION as usize { self.seen.pop_front() } else { None };
        self.input.act = false;
        if self.clock.is_multiple_of(DECIDES_EVERY) {
            self.input = self.decide(arena, sight.unwrap_or_default());
        }
        self.clock += 1;
        [self.input, Input::default()]
    }

    fn decide(&mut self, arena: &Arena, mut sight: Sight) -> Input {
        let me = arena.submarines[0].body.at;
        let (goal, eagerness) = self.choose_goal(arena, &sight);
        if self.goal.as_ref().is_none_or(|(known, _)| *known != goal) {
            self.goal = Some((goal, arena.field.terrain.nav_grid().flow_to(&[Cell::at(goal)])));
        }
        if self.style != Style::Dodge {
            sight.hazards.clear();
            sight.beams.clear();
        }
        for blip in &mut sight.hazards {
            blip.step += self.rng.direction() * blip.step.length() * self.rng.between(0.0, MISJUDGES);
            blip.at += blip.step * REACTION as f32;
        }
        sight.hazards.sort_by_key(|blip| (blip.at.distance(me) - blip.radius) as i32);
        sight.hazards.truncate(WATCHES);

        let courses = [4, 0, 1, 2, 3, 5, 6, 7, 8].map(|n| Vec2::new((n % 3 - 1) as f32, (n / 3 - 1) as f32));
        let judged = courses.map(|course| {
            let (fear, detour) = self.imagine(arena, &sight, course.normalize_or_zero());
            (fear + detour * eagerness, fear, course)
        });
        let (_, fear, course) = judged.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Input { act: fear > 2.0, ..Input::towards(if sight.reversed { -course } else { course }) }
    }

    /// Where it would like to be, and how much each unit of distance from there matters.
    fn choose_goal(&self, arena: &Arena, sight: &Sight) -> (Vec2, f32) {
        let me = &arena.submarines[0];
        if let Some(exit) = sight.exit {
            return (exit, 0.002);
        }
        let corner =
            |n: u32| Vec2::new([30.0, 1250.0, 1250.0, 30.0][n as usize % 4], [30.0, 690.0][n as usize / 2 % 2]);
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
                let treats = sight.treats.iter().map(|&(kind, at)| (at, worth(kind)));
                treats.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((FIELD / 2.0, 0.0002))
            }
        }
    }

    /// How dangerous a course looks, and how far from the goal it leads.
    fn imagine(&self, arena: &Arena, sight: &Sight, course: Vec2) -> (f32, f32) {
        let me = &arena.submarines[0];
        let worry = |gap: f32| {
            let closeness = (1.0 - (gap - SUBMARINE_RADIUS * SUBMARINE_HITBOX) / COMFORT).max(0.0);
            closeness * closeness * closeness * 2.0
        };
        let (mut at, mut fear, mut detour) = (me.body.at, 0.0, 0.0);
        for point in 1..=FORESIGHT {
            at = arena
                .field
                .terrain
                .slide(at, at + course * me.top_speed() * TICK * DECIDES_EVERY as f32, SUBMARINE_HULL)
                .at;
            let ahead = (point * DECIDES_EVERY) as f32;
            let gaps = sight
                .hazards
                .iter()
                .map(|blip| (blip.at + blip.step * ahead).distance(at) - blip.radius * HAZARD_HITBOX);
            let beams =
                sight.beams.iter().map(|beam| beam.nearest(at).distance(at) - tuning::BEAM_RADIUS * HAZARD_HITBOX);
            if me.effects.shield <= point * DECIDES_EVERY + REACTION {
                fear += gaps.chain(beams).map(worry).sum::<f32>() * (1.0 - 0.1 * point as f32);
            }
            if let Some((goal, flow)) = self.goal.as_ref().filter(|_| point <= 2) {
                let straight = arena.field.terrain.nav_grid().is_clear_between(at, *goal);
                detour += 3.0 * flow.distance(at).unwrap_or(2000.0)
                    + if straight { 2.0 * goal.distance(at) } else { 2.0 * goal.distance(me.body.at) };
            }
        }
        (fear, detour)
    }
}
