//! One game being played: its seed, its pause, whether it was assisted, and the recording of its input.

use crate::arcade::session::Runner;
use crate::games::game::{Game, Ticks};
use crate::web::platform::events::{Button, Command, Message};
use std::ops::Deref;

/// It dereferences to its [`Runner`], for reading the game and the recording.
pub struct Session<G: Game> {
    runner: Runner<G>,
    pub seed: u64,
    /// Some of it was played with an assist, or below full speed.
    pub assisted: bool,
    /// Whether the field was last shown turned upright.
    is_turned: Option<bool>,
}

/// Whether a message asks a game to pause (`true`) or to resume (`false`). It is the same for every game.
pub fn pause_request(message: &Message, is_running: bool) -> Option<bool> {
    match message {
        Message::Hidden | Message::Blurred | Message::Leaving => Some(true),
        Message::Host(Command::Pause(paused)) => Some(*paused),
        Message::Key(key) => (key.pressed()? == "Escape" || key.shortcut() == Some('p')).then_some(is_running),
        // While it is paused, Start presses the button that has the focus.
        Message::Button(Button::Start) => is_running.then_some(true),
        _ => None,
    }
}

impl<G: Game> Session<G> {
    pub fn start(setup: G::Setup, seed: u64) -> Self {
        Self::resume(G::start(setup, seed), seed)
    }

    /// For a game that has been started already.
    pub fn resume(game: G, seed: u64) -> Self {
        Self { runner: Runner::new(game), seed, assisted: false, is_turned: None }
    }

    pub fn is_over(&self) -> bool {
        self.runner.game().outcome().is_some()
    }

    /// Plays the ticks that have come due. `pace` is the player's game speed, where 1 is full speed.
    pub fn advance(&mut self, elapsed_ms: f64, pace: f64, input: impl FnMut(&G) -> G::Input) -> Vec<G::Event> {
        self.assisted |= pace < 1.0 && self.runner.is_running();
        self.runner.advance(elapsed_ms * pace, input)
    }

    /// Plays the next tick now, so that a tap is answered at once.
    pub fn step(&mut self, input: G::Input) -> Vec<G::Event> {
        self.runner.step(input)
    }

    /// Freezes the game for so many ticks.
    pub fn freeze(&mut self, ticks: Ticks) {
        self.runner.hold(ticks);
    }

    /// Returns whether that changed anything. A game that is over is never paused.
    pub fn set_paused(&mut self, paused: bool) -> bool {
        let changes = !self.is_over() && paused != self.runner.is_paused();
        if changes {
            self.runner.set_paused(paused);
        }
        changes
    }

    /// Notes which way the field is shown, and returns whether it has turned since last time.
    pub fn has_turned(&mut self, is_turned: bool) -> bool {
        self.is_turned.replace(is_turned) == Some(!is_turned)
    }
}

impl<G: Game> Deref for Session<G> {
    type Target = Runner<G>;

    fn deref(&self) -> &Runner<G> {
        &self.runner
    }
}
