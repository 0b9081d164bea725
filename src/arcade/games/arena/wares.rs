//! What the shop sells for the arena: submarines, and passes to later levels.

use super::progress::ArenaProgress;
use crate::arcade::player::Player;
use crate::arcade::rewards::Price::{Coins, Free, Raised, Secret};
use crate::arcade::rewards::{self, Shelf, Ware};
use crate::arcade::text::Phrase;
use crate::games::arena::level::Look;
use crate::games::choice::Choice;

pub const DUCK: Ware = Ware { shelf: &SUBMARINES, name: "duck", price: Secret };

/// A submarine's id is also the name of its picture. One that is `Raised` has the name of its pet.
pub static SUBMARINES: Shelf = Shelf {
    name: "sub",
    order: 1,
    stock: &[
        ("classic", Free),
        ("lagoon", Coins(180)),
        ("clownfish", Coins(200)),
        ("bumblebee", Coins(200)),
        ("melon", Coins(250)),
        ("turtle", Coins(300)),
        ("shark", Coins(400)),
        ("orca", Coins(400)),
        ("narwhal", Coins(500)),
        ("rocket", Coins(600)),
        ("pirate", Coins(700)),
        ("robot", Coins(800)),
        ("galaxy", Coins(1000)),
        ("royal", Coins(1500)),
        ("duck", Secret),
        ("axolotl", Raised),
        ("octopus", Raised),
        ("seadragon", Raised),
        ("ray", Raised),
        ("hermit", Raised),
        ("blobfish", Raised),
    ],
    is_worn: true,
    title: |ware| if ware.price == Raised { Phrase::of("form", ware.name) } else { Phrase::of("ware", &ware.id()) },
    picture: |ware| Some(("arena", ware.id())),
    requirement: |ware, _| (ware.price == Raised).then(|| Phrase::new("shop.raise").with("form", ware.title())),
};

/// A pass lets a run start from a level that the player has reached. Its name is that level's number.
pub static PASSES: Shelf = Shelf {
    name: "pass",
    order: 4,
    stock: &[
        ("2", Coins(180)),
        ("3", Coins(200)),
        ("4", Coins(220)),
        ("5", Coins(240)),
        ("6", Coins(260)),
        ("7", Coins(280)),
        ("8", Coins(300)),
        ("9", Coins(320)),
        ("10", Coins(350)),
    ],
    is_worn: false,
    title: |pass| Phrase::new("ware.pass").with("level", level_of(pass)),
    picture: |pass| Some(("arena", ["look-", Look::ALL[usize::from(level_of(pass)) - 1].name()].concat())),
    requirement: |pass, player| {
        let is_reached = level_of(pass) <= player.sections.get::<ArenaProgress>().reached;
        (!is_reached).then(|| Phrase::new("shop.unreached").with("level", level_of(pass)))
    },
};

/// The levels that a new run may start from.
pub fn starting_levels(player: &Player) -> Vec<u8> {
    let passes = PASSES.wares().filter(|&pass| rewards::owns(player, pass));
    std::iter::once(1).chain(passes.map(level_of)).collect()
}

fn level_of(pass: Ware) -> u8 {
    pass.name.parse().expect("a pass is not named after a level")
}
