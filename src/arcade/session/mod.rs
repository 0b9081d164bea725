//! Playing a game in real time.

mod recording;
mod runner;

pub use recording::Recording;
pub use runner::Runner;
