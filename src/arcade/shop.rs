//! What coins can buy.

use super::badges::Badge;
use super::options::Title;
use super::profile::Player;
use super::text::Phrase;
use crate::games::choice::{Choice, choices};

choices! {
    pub enum Shelf {
        Sub = "sub",
        Shell = "shell",
        Ocean = "ocean",
        /// The right to start a run from a level already reached.
        Pass = "pass",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ware {
    pub shelf: Shelf,
    pub name: &'static str,
    pub price: Price,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price {
    /// Everyone has it from the start.
    Free,
    Coins(u32),
    /// It is not for sale, and has to be found.
    Secret,
    /// It comes with raising the adult pet of the same name.
    Raised,
}

const fn ware(shelf: Shelf, name: &'static str, coins: u32) -> Ware {
    Ware { shelf, name, price: if coins == 0 { Price::Free } else { Price::Coins(coins) } }
}

const fn raised(name: &'static str) -> Ware {
    Ware { shelf: Shelf::Sub, name, price: Price::Raised }
}

pub const DUCK: Ware = Ware { shelf: Shelf::Sub, name: "duck", price: Price::Secret };

/// A submarine's id is also the name of its picture; `www/core/wares.css` draws shells and oceans.
/// For each, its name's catalog key is `ware.ID`.
pub const WARES: &[Ware] = &[
    ware(Shelf::Sub, "classic", 0),
    ware(Shelf::Sub, "lagoon", 180),
    ware(Shelf::Sub, "clownfish", 200),
    ware(Shelf::Sub, "bumblebee", 200),
    ware(Shelf::Sub, "melon", 250),
    ware(Shelf::Sub, "turtle", 300),
    ware(Shelf::Sub, "shark", 400),
    ware(Shelf::Sub, "orca", 400),
    ware(Shelf::Sub, "narwhal", 500),
    ware(Shelf::Sub, "rocket", 600),
    ware(Shelf::Sub, "pirate", 700),
    ware(Shelf::Sub, "robot", 800),
    ware(Shelf::Sub, "galaxy", 1000),
    ware(Shelf::Sub, "royal", 1500),
    DUCK,
    raised("axolotl"),
    raised("octopus"),
    raised("seadragon"),
    raised("ray"),
    raised("hermit"),
    raised("blobfish"),
    ware(Shelf::Shell, "violet", 0),
    ware(Shelf::Shell, "mint", 180),
    ware(Shelf::Shell, "wave", 200),
    ware(Shelf::Shell, "clownfish", 250),
    ware(Shelf::Shell, "melon", 300),
    ware(Shelf::Shell, "starlight", 450),
    ware(Shelf::Shell, "gold", 800),
    ware(Shelf::Ocean, "reef", 0),
    ware(Shelf::Ocean, "sunset", 200),
    ware(Shelf::Ocean, "arctic", 350),
    ware(Shelf::Ocean, "night", 500),
    ware(Shelf::Pass, "2", 180),
    ware(Shelf::Pass, "3", 200),
    ware(Shelf::Pass, "4", 220),
    ware(Shelf::Pass, "5", 240),
    ware(Shelf::Pass, "6", 260),
    ware(Shelf::Pass, "7", 280),
    ware(Shelf::Pass, "8", 300),
    ware(Shelf::Pass, "9", 320),
    ware(Shelf::Pass, "10", 350),
];

impl Shelf {
    /// The game that its wares are for.
    pub fn title(self) -> Title {
        match self {
            Self::Sub | Self::Pass => Title::Arena,
            Self::Shell => Title::Pet,
            Self::Ocean => Title::Hunt,
        }
    }

    pub fn wares(self) -> impl Iterator<Item = Ware> {
        WARES.iter().copied().filter(move |ware| ware.shelf == self)
    }
}

impl Ware {
    pub fn id(self) -> String {
        [self.shelf.name(), self.name].join("-")
    }

    pub fn with_id(id: &str) -> Option<Self> {
        WARES.iter().copied().find(|ware| ware.id() == id)
    }

    /// The level that a pass opens.
    pub fn level(self) -> Option<u8> {
        self.name.parse().ok().filter(|_| self.shelf == Shelf::Pass)
    }

    pub fn title(self) -> Phrase {
        match self.level() {
            Some(level) => Phrase::new("ware.pass").with("level", level),
            None if self.price == Price::Raised => Phrase::of("form", self.name),
            None => Phrase::of("ware", &self.id()),
        }
    }
}

impl Player {
    pub fn owns(&self, ware: Ware) -> bool {
        ware.price == Price::Free || self.owned.contains(&ware.id())
    }

    /// Buying what is already owned costs nothing, so a double tap pays once.
    pub fn buy(&mut self, ware: Ware) -> Result<(), Phrase> {
        if self.owns(ware) {
            return Ok(());
        }
        let price = match ware.price {
            Price::Coins(price) => price,
            Price::Raised => return Err(Phrase::new("shop.raise").with("form", Phrase::of("form", ware.name))),
            Price::Free | Price::Secret => return Err(Phrase::new("shop.secret")),
        };
        if let Some(level) = ware.level().filter(|&level| level > self.reached) {
            return Err(Phrase::new("shop.unreached").with("level", level));
        }
        let short = || Phrase::new("shop.short").with("count", price - self.coins).with("ware", ware.title());
        self.coins = self.coins.checked_sub(price).ok_or_else(short)?;
        self.grant(ware);
        self.award(Badge::Shopper, true);
        Ok(())
    }

    pub fn grant(&mut self, ware: Ware) {
        if !self.owns(ware) {
            self.owned.push(ware.id());
        }
    }

    pub fn wear(&mut self, ware: Ware) {
        if self.owns(ware) && ware.shelf != Shelf::Pass {
            self.wearing.retain(|id| Ware::with_id(id).is_none_or(|worn| worn.shelf != ware.shelf));
            self.wearing.push(ware.id());
        }
    }

    /// What is worn from a shelf; at first, its first ware.
    pub fn worn(&self, shelf: Shelf) -> Ware {
        let chosen = shelf.wares().find(|ware| self.wearing.contains(&ware.id()));
        chosen.or(shelf.wares().next()).unwrap_or(WARES[0])
    }

    /// The levels that a new run may start from.
    pub fn starting_levels(&self) -> Vec<u8> {
        std::iter::once(1).chain(Shelf::Pass.wares().filter(|&pass| self.owns(pass)).filter_map(Ware::level)).collect()
    }
}
