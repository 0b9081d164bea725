//! Survival Arena: a run through the levels, in which submarines dodge until the exit opens.

pub mod bot;
mod config;
pub mod enemy;
mod enemy_table;
mod event;
pub mod field;
mod kinds;
pub mod layout;
pub mod level;
pub mod motion;
pub mod nav_grid;
mod near_miss;
pub mod obstacle;
pub mod shot;
pub mod spawn;
pub mod submarine;

pub mod terrain;
pub mod tuning;
mod world;

pub use config::{Difficulty, Mode, RunConfig};
pub use enemy_table::{BehaviourKind, EnemyKind, EnemyStats, SpriteMotion};
pub use event::Event;
pub use kinds::{Hazard, PadKind, PickupKind, Shape, ShotKind};

use super::game::{Game, Ticks, count_down};
use super::rng::Rng;
use field::Field;
use level::Level;
use serde::{Deserialize, Serialize};
use submarine::{Carryover, Input, Submarine};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arena {
    pub config: RunConfig,
    /// The level's number, counted from 1.
    pub level: u8,
    pub submarines: Vec<Submarine>,
    pub field: Field,
    pub phase: Phase,
    /// Time survived in all of this run's levels.
    pub clock: Ticks,
    rng: Rng,
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub config: RunConfig,
    pub level: u8,
    /// One entry for each player.
    pub carryover: Vec<Carryover>,
    pub custom: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    /// The field stands still while the submarines go through the exit.
    Leaving(Ticks),
    /// The field stands still, so that the player sees what ended the run.
    Sinking(Ticks, Hazard),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost(Hazard),
}

impl Setup {
    /// A run from its beginning.
    pub fn new(config: RunConfig) -> Self {
        let players = if config.mode == Mode::Duo { 2 } else { 1 };
        Self { config, level: config.first_level, carryover: vec![Carryover::FRESH; players], custom: None }
    }

    pub fn custom(level: Level, difficulty: Difficulty, players: usize) -> Self {
        let carryover = vec![Carryover::FRESH; players];
        Self { config: RunConfig::new(Mode::Custom, difficulty), level: 1, carryover, custom: Some(level) }
    }
}

impl Game for Arena {
    type Setup = Setup;
    type Input = [Input; 2];
    type Event = Event;
    type Outcome = Ending;

    fn start(Setup { config, level, carryover, custom }: Setup, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let definition = custom
            .unwrap_or_else(|| if config.mode == Mode::Endless { Level::endless() } else { Level::built_in(level) });
        let field = Field::new(&definition, config.mode, &mut rng);
        let submarines =
            field.starts.iter().zip(carryover).map(|(&at, carryover)| Submarine::new(at, carryover)).collect();
        Self { config, level, submarines, field, phase: Phase::Playing, clock: 0, rng }
    }

    fn tick(&mut self, inputs: [Input; 2]) -> Vec<Event> {
        let mut events = Vec::new();
        match &mut self.phase {
            Phase::Playing => self.play(inputs, &mut events),
            Phase::Leaving(left) => {
                if count_down(left) {
                    self.next_level(&mut events);
                }
            }
            Phase::Sinking(left, hazard) => {
                if count_down(left) {
                    self.phase = Phase::Over(Ending::Lost(*hazard));
                }
            }
            Phase::Over(_) => {}
        }
        events
    }

    fn outcome(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }
}

impl Arena {
    fn play(&mut self, inputs: [Input; 2], events: &mut Vec<Event>) {
        self.field.tick(&mut self.submarines, inputs, self.config, &mut self.rng, events);
        self.clock += 1;
        let exit = self.field.open_exit();
        let is_leaving = |submarine: &Submarine| {
            submarine.is_alive() && exit.is_some_and(|exit| exit.distance(submarine.body.at) < tuning::EXIT_RADIUS)
        };
        if self.submarines.iter().any(is_leaving) {
            for submarine in &mut self.submarines {
                submarine.earn(tuning::COINS_PER_LEVEL);
            }
            self.phase = Phase::Leaving(tuning::LEAVING);
            events.push(Event::LevelPassed);
        } else if !self.submarines.iter().any(Submarine::is_alive) {
            let last_to_sink = self.submarines.iter().max_by_key(|submarine| submarine.effects.safe);
            let hazard = last_to_sink.and_then(|submarine| submarine.last_hit).unwrap_or(Hazard::BadPickup);
            self.phase = Phase::Sinking(tuning::SINKING, hazard);
        }
    }

    fn next_level(&mut self, events: &mut Vec<Event>) {
        if self.config.mode == Mode::Custom || self.level >= tuning::LEVELS {
            self.phase = Phase::Over(Ending::Won);
            return;
        }
        self.level += 1;
        self.field = Field::new(&Level::built_in(self.level), self.config.mode, &mut self.rng);
        for (submarine, &start) in self.submarines.iter_mut().zip(&self.field.starts) {
            let held = submarine.held;
            *submarine = Submarine::new(start, submarine.carryover());
            submarine.held = held;
            submarine.heal(tuning::HEALTH_PER_LEVEL);
        }
        self.phase = Phase::Playing;
        events.push(Event::LevelBegan);
    }
}
