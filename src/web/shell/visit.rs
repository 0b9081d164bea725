//! What screens remember for one player until the tab closes, such as an undo history. Nothing here is stored.

use std::any::Any;

/// Holds at most one value of each type.
#[derive(Default)]
pub struct VisitState(Vec<Box<dyn Any>>);

impl VisitState {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.iter().find_map(|value| value.downcast_ref())
    }

    pub fn set<T: Any>(&mut self, value: T) {
        self.take::<T>();
        self.0.push(Box::new(value));
    }

    pub fn take<T: Any>(&mut self) -> Option<T> {
        let index = self.0.iter().position(|value| value.is::<T>())?;
        self.0.remove(index).downcast().ok().map(|value| *value)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
