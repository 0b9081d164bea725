//! Finds what would make a level unfair or impossible to finish.

use super::{Kind, Level, Thing};
use crate::games::arena::layout;
use crate::games::arena::nav_grid::{Cell, FlowField, NavGrid};
use crate::games::arena::tuning::{PERSONAL_SPACE, SUBMARINE_HULL};
use crate::games::choice::choices;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    pub flaw: Flaw,
    /// The index of the thing at fault.
    pub thing: Option<usize>,
}

choices! {
    pub enum Flaw {
        NoStart = "no_start",
        NoExit = "no_exit",
        OneTooMany = "one_too_many",
        InWall = "in_wall",
        OnStart = "on_start",
        OutOfReach = "out_of_reach",
    }
}

impl Level {
    /// At most one for each thing. A level without problems can be played and shared.
    pub fn problems(&self) -> Vec<Problem> {
        let terrain = layout::fixed(self);
        let nav_grid = terrain.nav_grid();
        let start = self.place_of(Kind::Start);
        let starts: Vec<_> = start.into_iter().chain(self.place_of(Kind::SecondStart)).collect();
        // A start inside a wall is reported once, and not as everything else being out of reach.
        let reach = start.filter(|&at| nav_grid.room(at) >= SUBMARINE_HULL).map(|at| nav_grid.flow_to(&[Cell::at(at)]));

        let missing = [(Kind::Start, Flaw::NoStart), (Kind::Exit, Flaw::NoExit)].into_iter();
        let missing = missing.filter(|&(kind, _)| self.place_of(kind).is_none());
        let mut problems: Vec<_> = missing.map(|(_, flaw)| Problem { flaw, thing: None }).collect();
        let mut seen = Vec::new();
        for (index, thing) in self.things.iter().enumerate() {
            let flaw = if seen.contains(&thing.kind) {
                Some(Flaw::OneTooMany)
            } else {
                seen.extend(thing.kind.is_unique().then_some(thing.kind));
                misplacement(thing, nav_grid, &starts, reach.as_ref())
            };
            problems.extend(flaw.map(|flaw| Problem { flaw, thing: Some(index) }));
        }
        problems
    }
}

fn misplacement(thing: &Thing, nav_grid: &NavGrid, starts: &[Vec2], reach: Option<&FlowField>) -> Option<Flaw> {
    let at = thing.place.into();
    let (room, must_be_reached) = match thing.kind {
        Kind::Obstacle(_) | Kind::Pad(_) => return None,
        Kind::Enemy(species) => (species.hull() - 4.0, false),
        Kind::Start | Kind::SecondStart | Kind::Exit | Kind::Pickup(_) => (SUBMARINE_HULL, true),
    };
    if nav_grid.room(at) < room {
        Some(Flaw::InWall)
    } else if thing.kind.joins()
        && starts.iter().any(|start| start.distance(at) < PERSONAL_SPACE.max(thing.kind.radius() + 50.0))
    {
        Some(Flaw::OnStart)
    } else if must_be_reached && reach.is_some_and(|reach| !reach.reaches(at)) {
        Some(Flaw::OutOfReach)
    } else {
        None
    }
}
