//! The addresses of the screens.

use rockpool::arcade::options::Title;
use rockpool::arcade::route::Route;
use rockpool::games::choice::Choice;

#[test]
fn the_addresses_that_people_bookmark_stay_put() {
    let routes = [Route::Lobby, Route::Hunt, Route::Pet, Route::Arena, Route::Shop];
    assert_eq!(routes.map(Route::hash), ["#/", "#/hunt", "#/pet", "#/arena", "#/shop"]);
}

#[test]
fn every_route_is_found_at_its_own_address() {
    for &route in Route::ALL {
        assert_eq!(Route::parse(&route.hash()), Some(route));
    }
}

#[test]
fn the_address_of_a_dive_leads_to_where_it_began() {
    let routes = ["#/arena/play", "#/designer/test", "#/level-play/RPL1"].map(|hash| Route::parse(hash).unwrap());
    assert_eq!(routes.map(Route::afresh), [Route::Arena, Route::Designer, Route::Level]);
    assert_eq!(routes.map(Route::title), [Some(Title::Arena); 3]);
}

#[test]
fn no_address_at_all_is_the_lobby() {
    assert_eq!(["", "#"].map(Route::parse), [Some(Route::Lobby); 2]);
}

#[test]
fn capitals_slashes_and_a_query_are_forgiven() {
    assert_eq!(["#hunt", "#/HUNT/", "#/hunt?from=mail"].map(Route::parse), [Some(Route::Hunt); 3]);
}

#[test]
fn an_unknown_address_is_no_route() {
    assert_eq!(["#/chess", "#/hunt/more", "#/arena/x", "#/海"].map(Route::parse), [None; 4]);
}

#[test]
fn a_route_knows_which_game_it_belongs_to() {
    let titles = [Route::Hunt, Route::Pet, Route::Endless, Route::Shop, Route::Lobby].map(Route::title);
    assert_eq!(titles, [Some(Title::Hunt), Some(Title::Pet), Some(Title::Arena), None, None]);
}
