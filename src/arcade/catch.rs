//! What a round of Plastic Hunt gives its player.

use super::badges::Badge;
use super::profile::{Board, Player};
use super::save::{Id, Store};
use crate::games::game::Game;
use crate::games::hunt::Hunt;

/// A round that is stopped early finds a fact only with this many pieces of litter.
pub const PIECES_FOR_A_FACT: u32 = 5;

/// A round's account with whoever started it.
pub struct Catch {
    pub player: Id,
    pub assisted: bool,
    coins_paid: u32,
    litter_counted: u32,
    closed: bool,
}

impl Catch {
    pub fn new(player: Id, assisted: bool) -> Self {
        Self { player, assisted, coins_paid: 0, litter_counted: 0, closed: false }
    }

    /// Pays what has been earned since last time. A score that can still fall is no best until the round is over.
    pub fn bank(&mut self, store: &mut Store, hunt: &Hunt) {
        self.pay(store, hunt, hunt.outcome().is_some() || !hunt.score_can_fall());
    }

    /// Pays for a round that its player has left, whose score now stands.
    pub fn abandon(&mut self, store: &mut Store, hunt: &Hunt) {
        self.pay(store, hunt, true);
    }

    fn pay(&mut self, store: &mut Store, hunt: &Hunt, score_stands: bool) {
        let (tally, over, assisted) = (hunt.tally, hunt.outcome().is_some(), self.assisted);
        let coins = hunt.coins() - std::mem::replace(&mut self.coins_paid, hunt.coins());
        let litter = tally.collected() - std::mem::replace(&mut self.litter_counted, tally.collected());
        let finds_fact = over && finds_a_fact(hunt) && !std::mem::replace(&mut self.closed, true);
        let (board, full_time) = (Board::Hunt(hunt.setup.mode, hunt.setup.length), hunt.time_left() == Some(0));
        store.change_player(&self.player, move |player: &mut Player| {
            player.earn(coins);
            player.litter = player.litter.saturating_add(litter);
            player.rounds = player.rounds.saturating_add(finds_fact.into());
            player.companion.iter_mut().for_each(|companion| companion.clean_pool(litter));
            if score_stands {
                player.submit(board, tally.score(), assisted);
            }
            player.award(Badge::Spotless, full_time && tally.lost == 0);
            player.award(Badge::Quick, full_time && tally.collected() >= 20 && tally.reaction_ms() < Some(800));
            player.award(Badge::TopStreak, tally.best_multiplier >= 5);
            player.award(Badge::SealFreed, tally.nets > 0);
        });
    }
}

/// Whether a finished round was really played.
pub fn finds_a_fact(hunt: &Hunt) -> bool {
    hunt.time_left() == Some(0) || hunt.tally.collected() >= PIECES_FOR_A_FACT
}
