//! The screens that belong to no game.

mod badges;
mod lobby;
mod players;
mod reading;
mod settings;
mod shop;

use super::shell::context::Context;
use super::shell::screen::Screen;
use crate::arcade::route::Route;

/// `route` is one of [`Route::SHARED`].
pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::ABOUT => Box::new(reading::Reading::new("about")),
        Route::ACCESSIBILITY => Box::new(reading::Reading::new("accessibility")),
        Route::BADGES => Box::new(badges::Badges::new()),
        Route::SHOP => Box::new(shop::Shop::new(cx)),
        Route::SETTINGS => Box::new(settings::SettingsScreen::new()),
        Route::PLAYERS => Box::new(players::Players::new(cx)),
        Route::CARRY => Box::new(players::Players::carrying(cx)),
        _ => Box::new(lobby::Lobby::new()),
    }
}
