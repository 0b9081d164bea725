//! Tells a pinch from a drag, by counting the fingers on the board and the timeline.

use crate::web::platform::input::{Phase, Pointer};

#[derive(Default)]
pub struct Fingers {
    down: Vec<i32>,
    /// From the second finger's landing until the last one lifts.
    is_pinching: bool,
}

impl Fingers {
    /// Follows the pointer, and tells whether it is part of a pinch.
    pub fn pinch(&mut self, pointer: &Pointer) -> bool {
        if pointer.phase == Phase::Down {
            self.down.retain(|&id| id != pointer.id);
            if pointer.touch && pointer.target.closest(".board, .lanes").is_some() {
                self.is_pinching = !self.down.is_empty();
                self.down.push(pointer.id);
            }
        }
        let is_part = self.is_pinching && self.down.contains(&pointer.id);
        if pointer.phase == Phase::Up {
            self.down.retain(|&id| id != pointer.id);
        }
        is_part
    }
}
