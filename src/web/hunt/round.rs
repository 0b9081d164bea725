//! A round in progress: it plays, sounds, speaks and pays.

use super::ocean::{self, Ocean};
use crate::arcade::catch::Catch;
use crate::arcade::options::Title;
use crate::arcade::profile::{Best, Board};
use crate::arcade::runner::Runner;
use crate::arcade::school::lms;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::game::{Game, SECOND};
use crate::games::hunt::{Event, Hunt, Input, Kind};
use crate::web::context::Context;

pub struct Round {
    pub runner: Runner<Hunt>,
    pub catch: Catch,
    pub best_before: Best,
    /// What an LMS made of the score.
    pub grade: Option<Phrase>,
    seed: u64,
}

impl Round {
    pub fn new(cx: &Context, hunt: Hunt, seed: u64) -> Self {
        Self {
            catch: Catch::new(cx.player.clone(), hunt.setup.large_items || cx.comfort().hunt_pace() < 1.0),
            best_before: cx.me.best(Board::Hunt(hunt.setup.mode, hunt.setup.length)),
            runner: Runner::new(hunt),
            grade: None,
            seed,
        }
    }

    pub fn hunt(&self) -> &Hunt {
        self.runner.game()
    }

    pub fn is_over(&self) -> bool {
        self.hunt().outcome().is_some()
    }

    /// Left, or with no limit, played.
    pub fn seconds(&self) -> u32 {
        seconds_of(self.hunt())
    }

    pub fn pass(&mut self, cx: &mut Context, ocean: &mut Ocean, ms: f64) {
        if self.runner.is_running() {
            let pace = cx.comfort().hunt_pace();
            self.catch.assisted |= pace < 1.0;
            let events = self.runner.advance(ms * pace, |_| Input::Wait);
            self.follow(cx, ocean, events);
        }
    }

    pub fn act(&mut self, cx: &mut Context, ocean: &mut Ocean, input: Input) {
        if self.runner.is_running() {
            let events = self.runner.step(input);
            self.follow(cx, ocean, events);
        }
    }

    fn follow(&mut self, cx: &mut Context, ocean: &mut Ocean, events: Vec<Event>) {
        let hunt = self.runner.game();
        for event in events {
            ocean.follow(event, hunt);
            match event {
                // Nothing need be done about an animal, so nothing is said.
                Event::Appeared(item) if !item.kind.is_animal() => cx.announce(ocean::describe(item)),
                Event::Collected(item, _) if matches!(item.kind, Kind::Net { .. }) => cx.play(Sound::GoodPickup),
                Event::Collected(item, _) => {
                    cx.play(Sound::Pop((hunt.points_for(item.kind) / 5 + hunt.multiplier()) as u8))
                }
                Event::Changed(item) if item.kind != Kind::Fragment => cx.play(Sound::Snip),
                Event::Disturbed(..) => cx.play(Sound::BadPickup),
                Event::Missed => cx.play(Sound::Splash),
                Event::Wave(_) => cx.play(Sound::Boost),
                Event::Appeared(_) | Event::Changed(_) | Event::Sank(_) => {}
            }
        }
        if hunt.outcome().is_some() {
            self.catch.bank(&mut cx.store, hunt);
            cx.finished(Title::Hunt, hunt.tally.score());
            self.grade = cx.course.as_mut().and_then(|course| course.complete(Some(lms::percent(hunt, self.seed))));
            ocean.clear();
            cx.play(Sound::Fanfare);
            cx.announce(Phrase::new("hunt.ended").with("score", hunt.tally.score()));
        }
    }
}

pub fn seconds_of(hunt: &Hunt) -> u32 {
    hunt.time_left().map_or(hunt.clock / SECOND, |left| left.div_ceil(SECOND))
}
