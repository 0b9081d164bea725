//! What is kept about a player, and about the device.

use super::badges::Badge;
use super::comfort::Comfort;
use super::controls::Bindings;
use super::keeper::{KeptPet, Memory, PetMode};
use super::name;
use super::roster::PICTURES;
use super::save::Record;
use super::text::{Filler, Phrase};
use crate::games::arena::{Difficulty, Mode};
use crate::games::choice::Choice;
use crate::games::hunt::{self, Length};
use crate::games::pet::Form;
use crate::games::pet::companion::Companion;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Guest has none.
    pub name: String,
    pub picture: u8,
    /// The wallet.
    pub coins: u32,
    /// The arena's total score since the last New game.
    pub total: u32,
    /// The deepest arena level reached.
    pub reached: u8,
    /// By [`Board`].
    pub bests: BTreeMap<String, u32>,
    /// The coins that each arena run has paid so far, by its id.
    pub paid: BTreeMap<String, u32>,
    /// Ids of wares from the shop.
    pub owned: Vec<String>,
    /// At most one ware from each shelf.
    pub wearing: Vec<String>,
    pub badges: Vec<Badge>,
    /// Pieces collected in Plastic Hunt, ever.
    pub litter: u32,
    /// Rounds of it finished, each of which tells a fact.
    pub rounds: u32,
    /// The best result code of each nickname in each contest, the latest last.
    pub results: Vec<String>,
    pub pet: Option<KeptPet>,
    pub companion: Option<Companion>,
    /// The creatures that their pets have been.
    pub forms: Vec<Form>,
    pub album: Vec<Memory>,
    pub settings: Settings,
    /// When it was deleted, in seconds since 1970. Undo clears this.
    pub deleted: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub cheat: bool,
    pub keys: Bindings,
    /// A language's code. Empty follows the browser.
    pub language: String,
    /// Which pet the pendant shows.
    pub pet: PetMode,
    pub comfort: Comfort,
}

/// A table of high scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Board {
    Hunt(hunt::Mode, Length),
    Arena(Mode, Difficulty),
}

/// What all players on a device share.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub last_player: String,
    pub muted: bool,
}

impl Record for Player {
    fn is_sound(&self) -> bool {
        let is_name = |text: &str| name::clean(text).is_ok_and(|clean| clean == text);
        (self.is_guest() || is_name(&self.name))
            && self.settings.comfort.is_sound()
            && self.companion.as_ref().is_none_or(|companion| is_name(&companion.name))
            && self.picture < PICTURES
            && self.pet.as_ref().is_none_or(|kept| is_name(&kept.life.name))
    }
}

impl Record for Device {}

impl Player {
    pub fn is_guest(&self) -> bool {
        self.name.is_empty()
    }

    pub fn shown_name(&self) -> Filler {
        if self.is_guest() { Phrase::new("player.guest").into() } else { self.name.as_str().into() }
    }

    pub fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// With or without assists.
    pub fn best(&self, board: Board) -> Option<u32> {
        self.best_of(board, false).max(self.best_of(board, true))
    }

    pub fn is_best_assisted(&self, board: Board) -> bool {
        self.best_of(board, true) > self.best_of(board, false)
    }

    /// Keeps the score if it is a new best, and tells whether it was. An assisted score never replaces one without.
    pub fn submit(&mut self, board: Board, score: u32, assisted: bool) -> bool {
        let better = score > self.best_of(board, assisted).unwrap_or(0);
        if better {
            self.bests.insert(board.key(assisted), score);
        }
        better
    }

    fn best_of(&self, board: Board, assisted: bool) -> Option<u32> {
        self.bests.get(&board.key(assisted)).copied()
    }
}

impl Board {
    fn key(self, assisted: bool) -> String {
        let parts = match self {
            Self::Hunt(mode, length) => ["hunt", mode.name(), length.name()],
            Self::Arena(mode, difficulty) => ["arena", mode.name(), difficulty.name()],
        };
        parts.join("/") + if assisted { "/assisted" } else { "" }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            cheat: false,
            keys: Bindings::default(),
            language: String::new(),
            pet: PetMode::Classic,
            comfort: Comfort::default(),
        }
    }
}
