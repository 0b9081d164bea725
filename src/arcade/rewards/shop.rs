//! Wares, and buying and wearing them.

use crate::arcade::player::Player;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;

choices! {
    pub enum Badge {
        Shopper = "bag",
    }
}

/// One kind of ware. A game lists its shelves in its `GameInfo`.
pub struct Shelf {
    /// Its catalog key is `shelf.NAME`.
    pub name: &'static str,
    /// Its place in the shop, lowest first.
    pub order: u8,
    /// Each ware's name and price. A player starts out wearing the first.
    pub stock: &'static [(&'static str, Price)],
    /// Whether a player wears one of its wares at a time.
    pub is_worn: bool,
    pub title: fn(Ware) -> Phrase,
    /// The folder and name of a ware's picture in `assets/art`. Without one, a style sheet draws it from its id.
    pub picture: fn(Ware) -> Option<(&'static str, String)>,
    /// What the player has to do before they can have a ware, if anything.
    pub requirement: fn(Ware, &Player) -> Option<Phrase>,
}

#[derive(Clone, Copy)]
pub struct Ware {
    pub shelf: &'static Shelf,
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
    /// It is not for sale, and comes with raising a pet.
    Raised,
}

impl Shelf {
    /// A shelf of skins, each with the catalog key `ware.ID`, drawn by a style sheet.
    pub const fn of_skins(name: &'static str, order: u8, stock: &'static [(&'static str, Price)]) -> Self {
        let title = |ware: Ware| Phrase::of("ware", &ware.id());
        Self { name, order, stock, is_worn: true, title, picture: |_| None, requirement: |_, _| None }
    }

    pub fn wares(&'static self) -> impl Iterator<Item = Ware> {
        self.stock.iter().map(move |&(name, price)| Ware { shelf: self, name, price })
    }

    pub fn ware(&'static self, name: &str) -> Option<Ware> {
        self.wares().find(|ware| ware.name == name)
    }
}

impl Ware {
    pub fn id(self) -> String {
        [self.shelf.name, self.name].join("-")
    }

    pub fn title(self) -> Phrase {
        (self.shelf.title)(self)
    }
}

impl PartialEq for Ware {
    fn eq(&self, other: &Self) -> bool {
        (self.shelf.name, self.name) == (other.shelf.name, other.name)
    }
}

pub fn owns(player: &Player, ware: Ware) -> bool {
    ware.price == Price::Free || player.owned.contains(&ware.id())
}

/// Buying what is already owned costs nothing, so a double tap pays once.
pub fn buy(player: &mut Player, ware: Ware) -> Result<(), Phrase> {
    if owns(player, ware) {
        return Ok(());
    }
    if let Some(requirement) = (ware.shelf.requirement)(ware, player) {
        return Err(requirement);
    }
    let Price::Coins(price) = ware.price else { return Err(Phrase::new("shop.secret")) };
    let short = || Phrase::new("shop.short").with("count", price - player.coins).with("ware", ware.title());
    player.coins = player.coins.checked_sub(price).ok_or_else(short)?;
    grant(player, ware);
    player.award(Badge::Shopper, true);
    Ok(())
}

pub fn grant(player: &mut Player, ware: Ware) {
    if !owns(player, ware) {
        player.owned.push(ware.id());
    }
}

pub fn wear(player: &mut Player, ware: Ware) {
    if owns(player, ware) && ware.shelf.is_worn {
        player.wearing.retain(|id| ware.shelf.wares().all(|other| other.id() != *id));
        player.wearing.push(ware.id());
    }
}

/// What the player wears from a shelf.
pub fn worn(player: &Player, shelf: &'static Shelf) -> Ware {
    let chosen = shelf.wares().find(|ware| player.wearing.contains(&ware.id()));
    chosen.or(shelf.wares().next()).expect("a shelf is empty")
}
