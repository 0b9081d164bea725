//! Each game's screens. The rest of the registry is in `src/arcade/games/mod.rs`.

mod arena;
pub mod hunt;
mod pet;

use super::shell::context::Context;
use super::shell::screen::Screen;
use crate::arcade::games::GameId;
use crate::arcade::route::Route;

/// `route` is one of the game's own.
pub fn open(game: GameId, route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match game {
        GameId::Hunt => hunt::open(route, cx),
        GameId::Arena => arena::open(route, cx),
        GameId::Pet => pet::open(route, cx),
    }
}
