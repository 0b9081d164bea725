//! The addresses of the screens.

use rockpool::arcade::games::{self, GameId, arena, hunt, pet, route_at};
use rockpool::arcade::route::Route;

#[test]
fn the_addresses_that_people_bookmark_stay_put() {
    let routes = [Route::LOBBY, hunt::HUNT, pet::PET, arena::TITLE, Route::SHOP];
    assert_eq!(routes.map(Route::hash), ["#/", "#/hunt", "#/pet", "#/arena", "#/shop"]);
}

#[test]
fn every_route_is_found_at_its_own_address() {
    for route in games::routes() {
        assert_eq!(route_at(&route.hash()), Some(route));
    }
}

#[test]
fn the_address_of_a_run_leads_to_where_it_began() {
    let routes = ["#/arena/play", "#/designer/test", "#/level-play/RPL1"].map(|hash| route_at(hash).unwrap());
    assert_eq!(routes.map(Route::on_reload), [arena::TITLE, arena::DESIGNER, arena::SHARED_LEVEL]);
    assert_eq!(routes.map(GameId::of), [Some(GameId::Arena); 3]);
}

#[test]
fn no_address_at_all_is_the_lobby() {
    assert_eq!(["", "#"].map(route_at), [Some(Route::LOBBY); 2]);
}

#[test]
fn capitals_slashes_and_a_query_are_forgiven() {
    assert_eq!(["#hunt", "#/HUNT/", "#/hunt?from=mail"].map(route_at), [Some(hunt::HUNT); 3]);
}

#[test]
fn an_unknown_address_is_no_route() {
    assert_eq!(["#/chess", "#/hunt/more", "#/arena/x", "#/海"].map(route_at), [None; 4]);
}

#[test]
fn a_route_knows_which_game_it_belongs_to() {
    let games = [hunt::HUNT, pet::PET, arena::ENDLESS, Route::SHOP, Route::LOBBY].map(GameId::of);
    assert_eq!(games, [Some(GameId::Hunt), Some(GameId::Pet), Some(GameId::Arena), None, None]);
}
