//! Badges, across the three games. None is for coming back, and none can be lost.

use super::facts;
use super::profile::{Board, Player};
use crate::games::arena::{Difficulty, Mode};
use crate::games::choice::{Choice, choices};
use crate::games::pet::Form;

choices! {
    /// Each is named after its picture in `assets/art/badges`, before any dash.
    pub enum Badge {
        FirstLitter = "sprout",
        HundredLitter = "broom",
        ThousandLitter = "broom-gold",
        Spotless = "target",
        Quick = "bolt",
        TopStreak = "flame",
        SealFreed = "scissors",
        AllFacts = "book",
        Hatched = "egg",
        FullLife = "star",
        Farewell = "compass-sea",
        HalfTheForms = "album",
        AllForms = "album-gold",
        FirstExit = "compass",
        DeepDiver = "compass-gold",
        Kraken = "crown",
        KrakenOnHard = "gem",
        Stayer = "stopwatch",
        Together = "friends",
        Designer = "pencil",
        Shopper = "bag",
    }
}

impl Player {
    pub fn award(&mut self, badge: Badge, earned: bool) {
        if earned && !self.badges.contains(&badge) {
            self.badges.push(badge);
        }
    }

    /// Awards those that the record itself shows to be earned. The rest are awarded where they happen.
    pub fn review_badges(&mut self) {
        let best = |mode| {
            Difficulty::ALL.iter().filter_map(|&difficulty| self.best(Board::Arena(mode, difficulty)).highest()).max()
        };
        let earned = [
            (Badge::FirstLitter, self.litter >= 1),
            (Badge::HundredLitter, self.litter >= 100),
            (Badge::ThousandLitter, self.litter >= 1000),
            (Badge::AllFacts, self.rounds as usize >= facts::count()),
            (Badge::Hatched, !self.forms.is_empty()),
            (Badge::HalfTheForms, self.forms.len() >= Form::ALL.len() / 2),
            (Badge::AllForms, self.forms.len() >= Form::ALL.len()),
            (Badge::FirstExit, self.reached >= 2),
            (Badge::DeepDiver, self.reached >= 6),
            (Badge::Stayer, best(Mode::Endless) >= Some(120)),
            (Badge::Together, best(Mode::Duo) >= Some(30)),
        ];
        earned.into_iter().for_each(|(badge, earned)| self.award(badge, earned));
    }
}
