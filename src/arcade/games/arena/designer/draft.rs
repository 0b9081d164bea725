//! A level being edited, with its history.

use super::Edit;
use super::edit::DragTarget;
use crate::games::arena::level::{Level, Thing};
use std::collections::VecDeque;

pub const MOST_STEPS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Draft {
    pub selected: Option<usize>,
    level: Level,
    /// The level at the end of the last step. The edits since then will make one step.
    committed: Level,
    drag: Option<Drag>,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
}

/// A run of edits that move the same handle or slider of the same thing.
#[derive(Clone, Debug)]
struct Drag {
    target: DragTarget,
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
        Self { selected: None, committed: level.clone(), level, drag: None, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn selected_thing(&self) -> Option<&Thing> {
        self.level.things.get(self.selected?)
    }

    /// Returns false if the level is too full. Each edit of a drag applies to the level as it was when the drag
    /// began, so a path that was clamped at the field's edge gets its shape back when it is dragged away again.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let selected = self.selected;
        match (edit.drag_target(), &self.drag) {
            (Some(target), Some(drag)) if (drag.target, drag.selected) == (target, selected) => {
                self.level.clone_from(&drag.start);
            }
            (target, _) => self.drag = target.map(|target| Drag { target, selected, start: self.level.clone() }),
        }
        edit.apply(&mut self.level, &mut self.selected)
    }

    /// Ends a drag. Committing a step does not end it, because a drag with the arrow keys spans many steps.
    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Drops the edits since the last step, and leaves the history as it was.
    pub fn cancel(&mut self) {
        self.end_drag();
        self.level.clone_from(&self.committed);
    }

    /// Makes the edits since the last step into one undo step.
    pub fn commit_step(&mut self) {
        if self.level != self.committed {
            self.undo.push_back(Step::between(&self.level, &self.committed));
            self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
            self.redo.clear();
            self.committed = self.level.clone();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.level != self.committed
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && self.level == self.committed
    }

    pub fn undo(&mut self) {
        self.commit_step();
        if let Some(step) = self.undo.pop_back() {
            let back = self.apply_step(step);
            self.redo.push(back);
        }
    }

    pub fn redo(&mut self) {
        self.commit_step();
        if let Some(step) = self.redo.pop() {
            let back = self.apply_step(step);
            self.undo.push_back(back);
        }
    }

    /// Applies a step, and returns its inverse.
    fn apply_step(&mut self, Step { mut other, before, after }: Step) -> Step {
        self.end_drag();
        let things = &self.level.things;
        self.selected = (other.things.len() == 1).then_some(before);
        other.things = [&things[..before], &other.things, &things[things.len() - after..]].concat();
        let back = Step::between(&other, &self.level);
        (self.level, self.committed) = (other.clone(), other);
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
