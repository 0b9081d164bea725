//! What is kept about a player, and about the device.

use super::badges::Badge;
use super::comfort::Comfort;
use super::controls::Bindings;
use super::keeper::{KeptPet, Memory, PetMode};
use super::name;
use super::roster::PICTURES;
use super::save::Record;
use super::save::record::{NOTHING_TO_REWRITE, Upgrade};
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
    /// When they last began or finished a game, in seconds since 1970.
    pub played: Option<u32>,
    /// For each game, the [`Board`] that they last played for.
    #[serde(default)]
    pub last_boards: BTreeMap<String, String>,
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

/// A player's best scores on a board. An assisted score never replaces or hides one without assists.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Best {
    pub plain: Option<u32>,
    pub assisted: Option<u32>,
}

/// What all players on a device share.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub last_player: String,
    pub muted: bool,
    /// The browser has been asked to keep the data for good. Firefox shows a prompt each time.
    #[serde(default)]
    pub asked_to_persist: bool,
}

impl Record for Player {
    const UPGRADES: &'static [Upgrade] = &[NOTHING_TO_REWRITE];

    fn is_valid(&self) -> bool {
        let is_name = |text: &str| name::clean(text).is_ok_and(|clean| clean == text);
        (self.is_guest() || is_name(&self.name))
            && self.settings.comfort.is_valid()
            && self.companion.as_ref().is_none_or(|companion| is_name(&companion.name))
            && self.picture < PICTURES
            && self.pet.as_ref().is_none_or(|kept| is_name(&kept.life.name))
    }
}

impl Record for Device {
    const UPGRADES: &'static [Upgrade] = &[NOTHING_TO_REWRITE];
}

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

    /// Whether they have earned anything.
    pub fn has_progress(&self) -> bool {
        let Self { name, picture, settings, played, last_boards, .. } = self.clone();
        *self != Self { name, picture, settings, played, last_boards, ..Self::default() }
    }

    pub fn best(&self, board: Board) -> Best {
        let [plain, assisted] = [false, true].map(|assisted| self.bests.get(&board.key(assisted)).copied());
        Best { plain, assisted }
    }

    /// Keeps the score if it is a new best, and tells whether it was.
    pub fn submit(&mut self, board: Board, score: u32, assisted: bool) -> bool {
        self.last_boards.insert(board.game().to_owned(), board.key(false));
        let best = self.best(board);
        let better = score > if assisted { best.assisted } else { best.plain }.unwrap_or(0);
        if better {
            self.bests.insert(board.key(assisted), score);
        }
        better
    }

    /// Of one game's boards, the one that they last played for, or else the first on which they have a score.
    pub fn last_board(&self, boards: &[Board]) -> Option<Board> {
        let is_last = |board: &Board| self.last_boards.get(board.game()) == Some(&board.key(false));
        let has_score = |board: &Board| self.best(*board).highest().is_some();
        boards.iter().copied().filter(has_score).min_by_key(|board| !is_last(board))
    }
}

impl Best {
    pub fn highest(self) -> Option<u32> {
        self.plain.max(self.assisted)
    }

    /// The higher of each kind.
    pub fn max(self, other: Self) -> Self {
        Self { plain: self.plain.max(other.plain), assisted: self.assisted.max(other.assisted) }
    }

    /// Whether this score is a new best. One without assists has only the others without assists to beat.
    pub fn is_beaten_by(self, score: u32, assisted: bool) -> bool {
        score > if assisted { self.highest() } else { self.plain }.unwrap_or(0)
    }

    /// The scores worth showing, each with whether it was assisted.
    pub fn shown(self) -> impl Iterator<Item = (u32, bool)> {
        let assisted = self.assisted.filter(|_| self.assisted > self.plain);
        [(self.plain, false), (assisted, true)].into_iter().filter_map(|(score, assisted)| Some((score?, assisted)))
    }

    /// "Your best: 120", with an assisted score marked as such.
    pub fn describe(self) -> Option<Phrase> {
        Some(match self.shown().collect::<Vec<_>>()[..] {
            [(score, false)] => Phrase::new("lobby.best").with("score", score),
            [(score, true)] => Phrase::new("best.assisted").with("score", score),
            [(plain, _), (assisted, _)] => Phrase::new("best.both").with("score", plain).with("assisted", assisted),
            _ => return None,
        })
    }
}

impl Board {
    pub fn all_of_hunt() -> Vec<Self> {
        hunt::Mode::ALL
            .iter()
            .flat_map(|&mode| Length::ALL.iter().map(move |&length| Self::Hunt(mode, length)))
            .collect()
    }

    pub fn all_of_arena() -> Vec<Self> {
        Mode::ALL.iter().flat_map(|&mode| Difficulty::ALL.iter().map(move |&level| Self::Arena(mode, level))).collect()
    }

    fn game(self) -> &'static str {
        if matches!(self, Self::Hunt(..)) { "hunt" } else { "arena" }
    }

    fn key(self, assisted: bool) -> String {
        let parts = match self {
            Self::Hunt(mode, length) => [self.game(), mode.name(), length.name()],
            Self::Arena(mode, difficulty) => [self.game(), mode.name(), difficulty.name()],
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
