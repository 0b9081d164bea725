//! A level being edited, with its history.

use super::Edit;
use super::edit::Handle;
use crate::games::arena::level::{Level, Thing};
use std::collections::VecDeque;

pub const MOST_STEPS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Draft {
    pub selected: Option<usize>,
    level: Level,
    /// The level at the end of the last step. The edits since then will make one step.
    settled: Level,
    drag: Option<Drag>,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
}

/// A run of edits that move the same handle of the same thing.
#[derive(Clone, Debug)]
struct Drag {
    handle: Handle,
    selected: Option<usize>,
    start: Level,
}

/// Takes one level to another. It holds only the run of things that differ, so a large level's history stays small.
#[derive(Clone, Debug)]
struct Step {
    /// The other level, with only that run of things.
    other: Level,
    /// How many things before and after the run are the same in both.
    before: usize,
    after: usize,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self { selected: None, settled: level.clone(), level, drag: None, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn selected_thing(&self) -> Option<&Thing> {
        self.level.things.get(self.selected?)
    }

    /// Tells whether there was room for it. Each edit of a drag applies to the level as it was when the drag
    /// began, so what a limit squeezes on the way out comes back on the way in.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let selected = self.selected;
        match (edit.handle(), &self.drag) {
            (Some(handle), Some(drag)) if (drag.handle, drag.selected) == (handle, selected) => {
                self.level.clone_from(&drag.start);
            }
            (handle, _) => self.drag = handle.map(|handle| Drag { handle, selected, start: self.level.clone() }),
        }
        edit.apply(&mut self.level, &mut self.selected)
    }

    /// Ends a drag. The end of a step does not, since keys take many steps to go out and back.
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    /// Drops the edits since the last step, and leaves the history as it was.
    pub fn cancel(&mut self) {
        self.let_go();
        self.level.clone_from(&self.settled);
    }

    /// Ends a step, such as one whole drag.
    pub fn settle(&mut self) {
        if self.level != self.settled {
            self.undo.push_back(Step::between(&self.level, &self.settled));
            self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
            self.redo.clear();
            self.settled = self.level.clone();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.level != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && self.level == self.settled
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(step) = self.undo.pop_back() {
            let back = self.take(step);
            self.redo.push(back);
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(step) = self.redo.pop() {
            let back = self.take(step);
            self.undo.push_back(back);
        }
    }

    /// Returns the step that leads back.
    fn take(&mut self, Step { mut other, before, after }: Step) -> Step {
        self.let_go();
        let things = &self.level.things;
        self.selected = (other.things.len() == 1).then_some(before);
        other.things = [&things[..before], &other.things, &things[things.len() - after..]].concat();
        let back = Step::between(&other, &self.level);
        (self.level, self.settled) = (other.clone(), other);
        back
    }
}

impl Step {
    fn between(from: &Level, to: &Level) -> Self {
        let before = from.things.iter().zip(&to.things).take_while(|(a, b)| a == b).count();
        let ends = from.things[before..].iter().rev().zip(to.things[before..].iter().rev());
        let after = ends.take_while(|(a, b)| a == b).count();
        let things = to.things[before..to.things.len() - after].to_vec();
        Self { other: Level { things, ..to.clone() }, before, after }
    }
}
