//! Keeps a draft's problems up to date. Finding them is slow among large obstacles, so only a new layout is checked.

use crate::games::arena::level::{Level, Problem, Thing};

#[derive(Default)]
pub struct Checker {
    /// The things of the level that was checked last.
    checked: Option<Vec<Thing>>,
    problems: Vec<Problem>,
}

impl Checker {
    /// Returns true if the level had to be checked.
    pub fn update(&mut self, level: &Level) -> bool {
        let is_known =
            self.checked.as_ref().is_some_and(|things| things.iter().map(layout).eq(level.things.iter().map(layout)));
        if !is_known {
            (self.checked, self.problems) = (Some(level.things.clone()), level.problems());
        }
        !is_known
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}

/// The fields of a thing that a problem can depend on.
fn layout(thing: &Thing) -> impl PartialEq {
    let Thing { kind, place, width, height, path, angle: _, second: _, shot: _ } = thing;
    (kind, place, width, height, path)
}
