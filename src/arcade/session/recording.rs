//! A record of a game's input, from which it can be replayed.

use crate::games::game::Ticks;

/// Every change of input, with the tick at which it happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording<I> {
    pub changes: Vec<(Ticks, I)>,
    pub length: Ticks,
}

impl<I: Copy + Default + PartialEq> Recording<I> {
    pub fn push(&mut self, input: I) {
        if input != self.changes.last().map_or_else(I::default, |&(_, last)| last) {
            self.changes.push((self.length, input));
        }
        self.length += 1;
    }

    /// One for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = I> {
        let (mut changes, mut input) = (self.changes.iter().peekable(), I::default());
        (0..self.length).map(move |tick| {
            input = changes.next_if(|(at, _)| *at == tick).map_or(input, |&(_, next)| next);
            input
        })
    }
}
