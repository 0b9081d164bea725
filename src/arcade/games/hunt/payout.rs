//! What a round of Plastic Hunt gives its player.

use super::facts;
use super::progress::{Badge, HuntBoard, HuntProgress};
use crate::arcade::games::{self, Achievement};
use crate::arcade::player::{Player, Roster};
use crate::arcade::store::{Id, Store};
use crate::games::game::Game;
use crate::games::hunt::Hunt;

/// A round that is stopped early finds a fact only with this many pieces of litter.
pub const PIECES_FOR_A_FACT: u32 = 5;

/// Pays one round to whoever started it, and remembers how much it has paid so far.
pub struct HuntPayout {
    pub player: Id,
    coins_paid: u32,
    litter_counted: u32,
    closed: bool,
}

impl HuntPayout {
    pub fn new(player: Id) -> Self {
        Self { player, coins_paid: 0, litter_counted: 0, closed: false }
    }

    /// Pays what has been earned since last time. A score that can still fall is no best until the round is over.
    pub fn pay(&mut self, store: &mut Store, hunt: &Hunt, assisted: bool) {
        self.write(store, hunt, assisted, hunt.outcome().is_some() || !hunt.score_can_fall());
    }

    /// Pays for a round that its player has left, whose score now stands.
    pub fn abandon(&mut self, store: &mut Store, hunt: &Hunt, assisted: bool) {
        self.write(store, hunt, assisted, true);
    }

    fn write(&mut self, store: &mut Store, hunt: &Hunt, assisted: bool, score_stands: bool) {
        let (tally, over) = (hunt.tally, hunt.outcome().is_some());
        let coins = hunt.coins() - std::mem::replace(&mut self.coins_paid, hunt.coins());
        let litter = tally.collected() - std::mem::replace(&mut self.litter_counted, tally.collected());
        let finds_fact = over && finds_a_fact(hunt) && !std::mem::replace(&mut self.closed, true);
        let (board, full_time) = (HuntBoard(hunt.setup.mode, hunt.setup.length), hunt.time_left() == Some(0));
        store.change_player(&self.player, move |player: &mut Player| {
            player.earn(coins);
            let progress = player.sections.change(|progress: &mut HuntProgress| {
                progress.litter = progress.litter.saturating_add(litter);
                progress.rounds = progress.rounds.saturating_add(finds_fact.into());
                progress.clone()
            });
            games::announce(player, Achievement::CollectedLitter(litter));
            if score_stands {
                player.submit(board, tally.score(), assisted);
            }
            player.award(Badge::Spotless, full_time && tally.lost == 0);
            player.award(Badge::Quick, full_time && tally.collected() >= 20 && tally.reaction_ms() < Some(800));
            player.award(Badge::TopStreak, tally.best_multiplier >= 5);
            player.award(Badge::SealFreed, tally.nets > 0);
            player.award(Badge::FirstLitter, progress.litter >= 1);
            player.award(Badge::HundredLitter, progress.litter >= 100);
            player.award(Badge::ThousandLitter, progress.litter >= 1000);
            player.award(Badge::AllFacts, progress.rounds as usize >= facts::count());
        });
    }
}

/// Whether a finished round was really played.
pub fn finds_a_fact(hunt: &Hunt) -> bool {
    hunt.time_left() == Some(0) || hunt.tally.collected() >= PIECES_FOR_A_FACT
}
