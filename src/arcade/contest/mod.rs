//! Contests between schools: one round of Reef Rescue that is the same for everyone, and its results.

pub mod entry;
mod rules;
pub mod scoring;
pub mod sheet;
pub mod standings;

pub use rules::{Contest, MOST_TEAMS};
