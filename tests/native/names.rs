//! Names in any script, and logging in by one.

use crate::support::*;
use rockpool::arcade::player::name::{clean, same, shortened};
use rockpool::arcade::player::{Player, Roster, roster};
use rockpool::arcade::store::Key;
use rockpool::arcade::text::Phrase;

const FAMILY: &str = "👨\u{200d}👩\u{200d}👧\u{200d}👦";

fn hint(typed: &str) -> String {
    clean(typed).unwrap_err().key
}

#[test]
fn an_empty_or_blank_name_gets_a_hint() {
    for typed in ["", "   ", "\t\n", "\u{a0}\u{3000}", "\u{200b}", "\u{3164} \u{feff}", "\0"] {
        assert_eq!(hint(typed), "name.empty", "{typed:?}");
    }
}

#[test]
fn a_name_has_at_most_24_characters_as_a_person_counts_them() {
    for character in ["a", "ğ", "e\u{301}", "Ж", "海", "한", "م", "कि", "🇵🇹", "👍🏽", FAMILY] {
        assert_eq!(clean(&character.repeat(24)), Ok(character.repeat(24)));
        assert_eq!(hint(&character.repeat(25)), "name.long", "{character}");
    }
}

#[test]
fn a_tower_of_accents_is_too_long() {
    assert_eq!(hint(&format!("a{}", "\u{301}".repeat(5000))), "name.long");
}

#[test]
fn stray_spaces_and_control_characters_go() {
    assert_eq!(clean("  Ana \t\n María\u{7} ").as_deref(), Ok("Ana María"));
}

#[test]
fn markup_and_joiners_in_a_name_stay_as_typed() {
    for name in ["<b>Ada</b>", "O'Neil & \"Co\"", "{count}", "علی\u{200c}رضا"] {
        assert_eq!(clean(name).as_deref(), Ok(name));
    }
}

#[test]
fn case_and_invisible_marks_do_not_make_another_name() {
    let pairs = [
        ("Ada", "ADA"),
        ("İpek", "ipek"),
        ("Işık", "IŞIK"),
        ("Νικος", "ΝΙΚΟΣ"),
        ("Ada", "A\u{200b}da"),
        ("Χταπόδι", "ΧΤΑΠΟΔΙ"),
        ("Μάιος", "ΜΑΪΟΣ"),
        ("Weiß", "WEISS"),
        ("Zoe\u{308}", "ZOË"),
    ];
    for (first, second) in pairs {
        assert!(same(first, second), "{first} and {second}");
    }
}

#[test]
fn letters_accents_and_spaces_do_make_another_name() {
    for (first, second) in
        [("Ada", "Adam"), ("Rene", "René"), ("Jo Ann", "JoAnn"), ("Ada", ""), ("Иван", "Йван"), ("Lukasz", "Łukasz")]
    {
        assert!(!same(first, second), "{first} and {second}");
    }
}

#[test]
fn shortening_never_splits_a_character() {
    assert_eq!(shortened(&FAMILY.repeat(3), 2), FAMILY.repeat(2));
}

#[test]
fn logging_in_again_finds_the_same_player() {
    let mut store = empty_store();
    let ada = roster::log_in(&mut store, "Ada").unwrap();
    assert_eq!(roster::log_in(&mut store, "  aDA "), Ok(ada.clone()));
    assert_ne!(roster::log_in(&mut store, "Ben").unwrap(), ada);
    assert_eq!((store.player(&ada).unwrap().name.as_str(), store.players().len()), ("Ada", 2));
}

#[test]
fn a_bad_name_or_a_search_creates_nobody() {
    let mut store = empty_store();
    assert!(roster::log_in(&mut store, " ").is_err() && roster::log_in(&mut store, &"a".repeat(25)).is_err());
    assert_eq!((roster::find(&store, "Ada"), store.keys()), (None, vec![]));
}

#[test]
fn a_first_visit_plays_as_guest_and_a_later_one_as_whoever_played_last() {
    let mut store = empty_store();
    let guest = roster::last_player(&mut store);
    assert_eq!(say(&Phrase::new("number").with("count", store.player(&guest).unwrap().shown_name())), "Guest");
    let ada = roster::log_in(&mut store, "Ada").unwrap();
    let last = ada.to_string();
    store.change_device(move |device| device.last_player = last.clone());
    assert_eq!(roster::last_player(&mut store), ada);
    store.set_deleted(&Key::Player(ada), Some(1));
    assert_eq!(roster::last_player(&mut store), guest);
}

#[test]
fn players_who_are_stored_apart_stay_apart() {
    let mut store = empty_store();
    let [small, capital] =
        ["Χταπόδι", "ΧΤΑΠΟΔΙ"].map(|name| store.add_player(&Player { name: name.to_owned(), ..Player::default() }));
    for (typed, id) in [("Χταπόδι", &small), ("χταπόδι", &small), ("ΧΤΑΠΟΔΙ", &capital), ("χταποδι", &capital)]
    {
        assert_eq!(roster::log_in(&mut store, typed).as_ref(), Ok(id), "{typed}");
    }
    assert_eq!(roster::name_player(&mut store, Some(&capital), "ΧΤΑΠΟΔΙ", 5), Ok(capital));
    assert_eq!(roster::name_player(&mut store, None, "Χταποδί", 5).unwrap_err().key, "players.taken");
}

#[test]
fn someone_new_starts_with_guests_settings_and_nobody_else_does() {
    let mut store = empty_store();
    let (guest, ada) = (roster::guest(&mut store), roster::log_in(&mut store, "Ada").unwrap());
    store.change_player(&guest, |guest| (guest.settings.comfort.speed, guest.settings.language) = (60, "el".into()));
    let made = [
        roster::log_in(&mut store, "Ada"),
        roster::log_in(&mut store, "Ben"),
        roster::name_player(&mut store, None, "Cem", 1),
    ]
    .map(Result::unwrap);
    let settings = |id| store.player(id).unwrap().settings;
    assert_eq!(made.each_ref().map(|id| settings(id) == settings(&guest)), [false, true, true]);
    assert_eq!(settings(&ada), Player::default().settings);
}
