//! What a round of Plastic Hunt gives its player, and the badges and facts.

use crate::support::*;
use rockpool::arcade::games::arena::SUBMARINES;
use rockpool::arcade::games::hunt::{Badge, HuntBoard, HuntPayout, OCEANS, facts};
use rockpool::arcade::games::pet::{SHELLS, companion};
use rockpool::arcade::player::{Player, Roster, roster};
use rockpool::arcade::rewards::{Price, Shelf};
use rockpool::games::choice::Choice;
use rockpool::games::game::Game;
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Hunt, Length, Mode, Setup};
use rockpool::games::pet::Form;
use rockpool::games::pet::companion::Companion;
use rockpool::games::time::Time;

/// Pays every few seconds, as pausing does, and twice at the end.
fn after_round(mut player: Player, mode: Mode, reaction: u32, assisted: bool) -> (Player, Hunt) {
    let mut store = empty_store();
    let id = roster::guest(&mut store);
    store.change_player(&id, move |guest| guest.clone_from(&player));
    let (mut hunt, mut bot) = (Hunt::start(Setup::new(mode, Length::Minute), 1), Bot::new(Style::Careful(reaction), 1));
    let mut payout = HuntPayout::new(id.clone());
    while hunt.outcome().is_none() {
        hunt.tick(bot.act(&hunt));
        if hunt.clock.is_multiple_of(600) {
            payout.pay(&mut store, &hunt, assisted);
        }
    }
    payout.pay(&mut store, &hunt, assisted);
    player = store.player(&id).unwrap();
    (player, hunt)
}

#[test]
fn a_round_pays_counts_and_tells_a_fact_once_however_often_it_is_paid() {
    let (player, hunt) = after_round(Player::default(), Mode::Classic, 20, false);
    let progress = hunt_progress(&player);
    assert_eq!((player.coins, progress.litter, progress.rounds), (hunt.tally.score() / 10, 60, 1));
}

#[test]
fn badges_follow_how_a_round_was_played() {
    use Badge::*;
    let earned = |mode, reaction| {
        let names = after_round(Player::default(), mode, reaction, false).0.badges;
        let mut badges: Vec<_> = names.iter().map(|name| Badge::named(name).unwrap()).collect();
        badges.sort();
        badges
    };
    assert_eq!(earned(Mode::Classic, 20), [FirstLitter, Spotless, Quick]);
    assert_eq!(earned(Mode::Classic, 150), [FirstLitter]);
    assert_eq!(earned(Mode::Rescue, 12), [FirstLitter, Spotless, Quick, TopStreak, SealFreed]);
}

#[test]
fn an_assisted_round_earns_coins_and_is_marked_without_replacing_an_unassisted_best() {
    let board = HuntBoard(Mode::Rescue, Length::Minute);
    let (unassisted, _) = after_round(Player::default(), Mode::Rescue, 90, false);
    let (assisted, hunt) = after_round(unassisted.clone(), Mode::Rescue, 12, true);
    let plain = unassisted.best(board).plain.unwrap();
    assert_eq!(assisted.best(board).shown().collect::<Vec<_>>(), [(plain, false), (hunt.tally.score(), true)]);
    assert_eq!(assisted.coins, unassisted.coins + hunt.coins());
}

#[test]
fn litter_collected_cleans_the_companions_pool() {
    let companion = Companion::hatch("Pip".to_owned(), Time { utc: 1_800_000_000, offset: 0 }, 1);
    assert_eq!(companion.litter(), 1);
    let mut player = Player::default();
    companion::adopt(&mut player, &companion);
    let (player, _) = after_round(player, Mode::Classic, 20, false);
    assert_eq!(companion::of(&player).unwrap().litter(), 0);
}

#[test]
fn every_fact_has_words_a_source_and_a_year_and_they_come_in_turn() {
    assert!(facts::count() >= 10);
    for (round, fact) in (1..).zip(facts::all()) {
        assert!(is_in_catalog(&fact.text.key), "{}", fact.text.key);
        let credit = say(&fact.credit);
        assert!(
            credit.len() > 10 && credit[credit.len() - 4..].parse::<u16>().is_ok_and(|year| year > 2000),
            "{credit}"
        );
        assert_eq!(facts::after_round(round).unwrap().text, fact.text);
    }
    assert_eq!(facts::after_round(facts::count() as u32 + 1).unwrap().text, facts::after_round(1).unwrap().text);
}

#[test]
fn every_badge_form_and_ware_has_its_words_and_its_picture() {
    let exists = |path: String| std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path).exists();
    for name in all_badges() {
        assert!(is_in_catalog(&format!("badge.{name}")) && is_in_catalog(&format!("badge.how.{name}")), "{name}");
        assert!(exists(format!("assets/art/badges/{}.svg", name.split('-').next().unwrap())), "{name}");
    }
    for name in Form::ALL.iter().map(|form| form.name()) {
        assert!(is_in_catalog(&format!("form.{name}")) && is_in_catalog(&format!("form.clue.{name}")), "{name}");
        assert!(include_str!("../../assets/art/pet/bodies.txt").contains(&format!("@{name}-1 ")), "{name}");
    }
    for ware in SUBMARINES.wares().chain(SHELLS.wares()).chain(OCEANS.wares()) {
        let is_styled = include_str!("../../www/styles/wares.css").contains(&ware.id());
        assert!(
            is_in_catalog(&ware.title().key) && (is_styled || exists(format!("assets/art/arena/{}.svg", ware.id())))
        );
    }
    let for_sale = |shelf: &'static Shelf| shelf.wares().filter(|ware| matches!(ware.price, Price::Coins(_))).count();
    assert_eq!([&SHELLS, &OCEANS].map(for_sale), [6, 3]);
}
