//! Follows the address and links from one screen to the next.

use super::App;
use crate::arcade::games::{self as registry, GameId};
use crate::arcade::route::{Route, RouteKind};
use crate::web::platform::dom::Node;
use crate::web::platform::events::Message;
use crate::web::platform::page;
use crate::web::shell::screen::Opener;
use crate::web::{games, screens};

impl App {
    pub(super) fn follow_address(&mut self) {
        // A page such as `designer/` names the route that it opens with.
        let hash =
            Some(page::hash()).filter(|hash| !hash.is_empty()).unwrap_or_else(|| Node::root().attribute("data-home"));
        self.cx.school.follow(&hash);
        let route = self.openable(registry::route_at(&hash).unwrap_or(Route::LOBBY));
        // An address that was typed has no way back but the lobby.
        if !self.cx.trail.contains(&route) {
            (self.route, self.cx.trail) = (route, Vec::new());
        }
        if route.has_code() {
            Route::code_in(&hash).clone_into(&mut self.cx.link_code);
        }
        if !page::hash().is_empty() {
            page::replace_hash(&self.hash_of(route));
        }
        self.open(route, None);
    }

    /// `opener` is for a screen that needs more than its address to open.
    pub(super) fn go(&mut self, route: Route, opener: Option<Opener>) {
        let route = if opener.is_some() { route } else { self.openable(route) };
        // Back from a run leads to the menu, not to the form that started it. In an embed, Back is the host's.
        if opener.is_some() && self.route.kind == RouteKind::Form || route == self.route || self.cx.options.embed {
            page::replace_hash(&self.hash_of(route));
        } else {
            page::push_hash(&self.hash_of(route));
        }
        self.open(route, opener);
    }

    pub(super) fn hash_of(&self, route: Route) -> String {
        self.cx.school.hash(route, &self.cx.link_code)
    }

    /// Where an address alone leads.
    fn openable(&self, route: Route) -> Route {
        let is_offered =
            |game: GameId| self.cx.options.games.contains(&game) || game.info().always_open.contains(&route);
        let changes_player = matches!(route, Route::PLAYERS | Route::CARRY);
        if !GameId::of(route).is_none_or(is_offered) || changes_player && self.cx.has_fixed_player() {
            return Route::LOBBY;
        }
        route.on_reload()
    }

    pub(super) fn open(&mut self, route: Route, opener: Option<Opener>) {
        let first = self.screen.is_none();
        if let Some(mut old) = self.screen.take() {
            old.handle(&mut self.cx, &Message::Leaving);
        }
        if first || route == Route::LOBBY {
            self.cx.has_lobby = !self.cx.options.embed || route == Route::LOBBY;
        }
        let left = std::mem::replace(&mut self.route, route);
        let left = self.openable(left);
        let trail = &mut self.cx.trail;
        if left != Route::CARRY {
            trail.push(left);
        }
        trail.truncate(trail.iter().position(|&earlier| earlier == route).unwrap_or(trail.len()));
        self.cx.refresh();
        let screen = match (opener, GameId::of(route)) {
            (Some(opener), _) => opener(&mut self.cx),
            (None, Some(game)) => games::open(game, route, &mut self.cx),
            (None, None) => screens::open(route, &mut self.cx),
        };
        self.screen = Some(screen);
        self.draw_all();
        if let Some(screen) = &self.screen {
            screen.view().focus_within(screen.view());
        }
    }
}
