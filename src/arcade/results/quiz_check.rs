//! Checks a long text of answer codes a slice at a time, so that the desk can show how far it is.

use super::quiz_results::{QuizResults, Taken};
use crate::arcade::formats::code::Found;
use crate::arcade::learning::quiz::ANSWER_CODE;

/// How many codes are checked between two paints.
const SLICE: usize = 500;

pub struct QuizCheck {
    pub results: QuizResults,
    pub taken: Taken,
    /// How many codes the text has.
    pub size: usize,
    waiting: std::vec::IntoIter<Found>,
}

impl QuizCheck {
    pub fn new(results: QuizResults, text: &str) -> Self {
        let found = ANSWER_CODE.find_all(text);
        Self { results, taken: Taken::default(), size: found.len(), waiting: found.into_iter() }
    }

    pub fn checked(&self) -> usize {
        self.size - self.waiting.len()
    }

    /// Checks the next slice, and tells whether any codes are left.
    pub fn step(&mut self) -> bool {
        self.waiting.by_ref().take(SLICE).for_each(|found| self.results.take_one(found, &mut self.taken));
        self.checked() < self.size
    }
}
