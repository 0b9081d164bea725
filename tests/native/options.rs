//! What a site chooses in the arcade's address.

use rockpool::arcade::games::GameId::{Arena, Hunt, Pet};
use rockpool::arcade::games::hunt::{LENGTH_OPTION, MODE_OPTION};
use rockpool::arcade::options::Options;
use rockpool::games::hunt::{Length, Mode};

fn defaults() -> Options {
    Options {
        seed: None,
        sound: true,
        games: vec![Hunt, Arena, Pet],
        embed: false,
        shared: false,
        ..Options::default()
    }
}

#[test]
fn a_plain_address_offers_every_game_with_sound() {
    assert_eq!(Options::parse(""), defaults());
}

#[test]
fn each_option_sets_its_own_field() {
    let cases = [
        ("?lang=pt", Options { language: "pt".to_owned(), ..defaults() }),
        ("?seed=18446744073709551615", Options { seed: Some(u64::MAX), ..defaults() }),
        ("?sound=off", Options { sound: false, ..defaults() }),
        ("?games=pet,hunt,pet", Options { games: vec![Hunt, Pet], ..defaults() }),
        ("?mode=rescue", Options { game_options: [("mode".into(), "rescue".into())].into(), ..defaults() }),
        ("?length=30", Options { game_options: [("length".into(), "30".into())].into(), ..defaults() }),
        ("?embed=1", Options { embed: true, ..defaults() }),
        ("?shared=yes", Options { shared: true, ..defaults() }),
    ];
    for (query, expected) in cases {
        assert_eq!(Options::parse(query), expected, "{query}");
        assert_eq!(Options::parse(&expected.query()), expected, "{query}");
    }
}

#[test]
fn a_games_option_is_its_default_until_the_address_sets_it() {
    let chosen = |options: Options| (options.chosen(&MODE_OPTION), options.chosen(&LENGTH_OPTION));
    assert_eq!(chosen(defaults()), (Mode::Classic, Length::Minute));
    assert_eq!(chosen(Options::parse("?mode=rescue&length=30")), (Mode::Rescue, Length::Short));
}

#[test]
fn anything_unknown_or_bad_is_ignored() {
    for query in
        ["?", "?&&=", "?colour=red", "?seed=-1", "?seed=1e3", "?sound=maybe", "?games=", "?games=chess", "?海=%"]
    {
        assert_eq!(Options::parse(query), defaults(), "{query}");
    }
}

#[test]
fn a_bad_option_leaves_the_good_ones() {
    let expected = Options { seed: Some(7), games: vec![Pet], ..defaults() };
    assert_eq!(Options::parse("?seed=7&seed=x&games=chess,pet&embed"), expected);
}

#[test]
fn an_address_still_works_after_an_editor_has_encoded_it() {
    let expected = Options { sound: false, games: vec![Hunt, Arena], ..defaults() };
    assert_eq!(Options::parse("?Games=Hunt%2C%20Arena&amp;sound=0"), expected);
}
