//! The Companion's two minigames, each played with the pendant's three buttons.

use super::tuning;
use crate::games::choice::choices;
use crate::games::game::{Game, Ticks};
use crate::games::rng::Rng;
use serde::Serialize;

choices! {
    pub enum MinigameKind {
        /// Follow a pearl while three clams change places.
        Pearls = "pearls",
        /// Catch bubbles as they sink in three lanes.
        Bubbles = "bubbles",
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Minigame {
    pub board: Board,
    pub points: u32,
    rng: Rng,
}

#[derive(Clone, Debug, Serialize)]
pub enum Board {
    Pearls(Pearls),
    Bubbles(Bubbles),
}

#[derive(Clone, Debug, Serialize)]
pub struct Pearls {
    /// The round, counted from 0.
    pub round: u32,
    /// Which of the three places it is in.
    pub pearl: u8,
    /// Where the pearl was shown at the start of the round. Screen readers announce this and the swaps.
    pub shown_at: u8,
    /// For each swap so far in this round, the clam that did not move.
    pub swaps: Vec<u8>,
    pub step: Step,
    /// Time spent in this step.
    pub clock: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Step {
    Showing,
    /// The two clams other than `resting` change places.
    Swapping {
        resting: u8,
        swaps_left: u32,
    },
    Asking,
    /// The clams are open. Holds the place that the player chose.
    Revealing(u8),
}

#[derive(Clone, Debug, Serialize)]
pub struct Bubbles {
    /// Where the pet is.
    pub lane: u8,
    /// Each bubble's lane, and the tick at which it will land.
    pub falling: Vec<(u8, Ticks)>,
    pub clock: Ticks,
    released: u32,
    next_release: Ticks,
}

/// True if a point was won, and false if it was missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored(pub bool);

impl Game for Minigame {
    type Setup = MinigameKind;
    /// The button pressed, from 0 on the left.
    type Input = Option<u8>;
    type Event = Scored;
    /// The coins won.
    type Outcome = u32;

    fn start(kind: MinigameKind, seed: u64) -> Self {
        let board = match kind {
            MinigameKind::Pearls => Board::Pearls(Pearls {
                round: 0,
                pearl: 1,
                shown_at: 1,
                swaps: Vec::new(),
                step: Step::Showing,
                clock: 0,
            }),
            MinigameKind::Bubbles => {
                Board::Bubbles(Bubbles { lane: 1, falling: Vec::new(), clock: 0, released: 0, next_release: 0 })
            }
        };
        Self { board, points: 0, rng: Rng::new(seed) }
    }

    fn tick(&mut self, button: Option<u8>) -> Vec<Scored> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let button = button.filter(|&button| button < 3);
        let scored = match &mut self.board {
            Board::Pearls(pearls) => pearls.tick(button, &mut self.rng),
            Board::Bubbles(bubbles) => bubbles.tick(button, &mut self.rng),
        };
        self.points += u32::from(scored == Some(true));
        scored.map(Scored).into_iter().collect()
    }

    fn outcome(&self) -> Option<u32> {
        match &self.board {
            Board::Pearls(pearls) => {
                (pearls.round == tuning::PEARL_ROUNDS).then_some(self.points * tuning::COINS_PER_PEARL)
            }
            Board::Bubbles(bubbles) => {
                (bubbles.released == tuning::BUBBLES && bubbles.falling.is_empty()).then_some(self.points)
            }
        }
    }
}

impl Minigame {
    pub fn kind(&self) -> MinigameKind {
        if matches!(self.board, Board::Pearls(_)) { MinigameKind::Pearls } else { MinigameKind::Bubbles }
    }
}

impl Pearls {
    /// Swaps get quicker with each round.
    pub fn swap_takes(&self) -> Ticks {
        tuning::FIRST_SWAP - self.round * tuning::SWAP_QUICKENS
    }

    fn tick(&mut self, button: Option<u8>, rng: &mut Rng) -> Option<bool> {
        self.clock += 1;
        let mut swap = |swaps_left| Step::Swapping { resting: rng.below(3) as u8, swaps_left };
        self.step = match (self.step, button) {
            (Step::Showing, _) if self.clock >= tuning::PEARL_SHOWN => swap(2 + self.round),
            (Step::Swapping { resting, swaps_left }, _) if self.clock >= self.swap_takes() => {
                self.pearl = if self.pearl == resting { resting } else { 3 - resting - self.pearl };
                self.swaps.push(resting);
                if swaps_left == 0 { Step::Asking } else { swap(swaps_left - 1) }
            }
            (Step::Asking, Some(chosen)) => Step::Revealing(chosen),
            (Step::Revealing(_), _) if self.clock >= tuning::PEARL_SHOWN => {
                self.round += 1;
                self.shown_at = self.pearl;
                self.swaps.clear();
                Step::Showing
            }
            _ => return None,
        };
        self.clock = 0;
        if let Step::Revealing(chosen) = self.step { Some(chosen == self.pearl) } else { None }
    }
}

impl Bubbles {
    fn tick(&mut self, button: Option<u8>, rng: &mut Rng) -> Option<bool> {
        self.lane = button.unwrap_or(self.lane);
        if self.clock >= self.next_release && self.released < tuning::BUBBLES {
            self.falling.push((rng.below(3) as u8, self.clock + tuning::BUBBLE_FALLS));
            self.next_release = self.clock + tuning::FIRST_BUBBLE_GAP - self.released * tuning::BUBBLES_QUICKEN;
            self.released += 1;
        }
        self.clock += 1;
        let landed = self.falling.first().is_some_and(|&(_, lands)| lands <= self.clock);
        landed.then(|| self.falling.remove(0).0 == self.lane)
    }
}
