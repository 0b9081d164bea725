//! Buying and wearing skins, and passes to later levels.

use crate::support::*;
use rockpool::arcade::games::arena::{ArenaProgress, DUCK, PASSES, SUBMARINES, starting_levels};
use rockpool::arcade::player::Player;
use rockpool::arcade::rewards::{self, Price, Ware};
use std::collections::BTreeSet;

fn with_coins(coins: u32) -> Player {
    let mut player = Player { coins, ..Player::default() };
    player.sections.set(&ArenaProgress { total: 77, reached: 4, ..ArenaProgress::default() });
    player
}

fn for_sale(id: &str) -> (Ware, u32) {
    let ware = ware_with_id(id);
    let Price::Coins(price) = ware.price else { panic!("{id} is not for sale") };
    (ware, price)
}

#[track_caller]
fn refusal(mut player: Player, ware: Ware) -> String {
    let before = player.clone();
    let message = rewards::buy(&mut player, ware).unwrap_err();
    assert_eq!(player, before);
    message.key
}

#[test]
fn at_least_12_skins_are_for_sale() {
    assert!(SUBMARINES.wares().filter(|ware| matches!(ware.price, Price::Coins(_))).count() >= 12);
}

#[test]
fn every_ware_has_a_name_of_its_own() {
    assert!(all_wares().iter().all(|ware| is_in_catalog(&ware.title().key)));
    assert_eq!(all_wares().iter().map(|ware| say(&ware.title())).collect::<BTreeSet<_>>().len(), all_wares().len());
}

#[test]
fn buying_takes_the_price_from_the_wallet_once_and_leaves_the_total() {
    let (ware, price) = for_sale("sub-shark");
    for spare in [0, price] {
        let mut player = with_coins(price + spare);
        assert_eq!([rewards::buy(&mut player, ware), rewards::buy(&mut player, ware)], [Ok(()), Ok(())]);
        assert_eq!((player.coins, arena_progress(&player).total, player.owned), (spare, 77, vec![ware.id()]));
    }
}

#[test]
fn too_few_coins_buy_nothing_and_the_message_says_how_many_are_missing() {
    let (ware, price) = for_sale("sub-shark");
    assert_eq!(refusal(with_coins(price - 1), ware), "shop.short");
    assert!(say(&rewards::buy(&mut with_coins(price - 1), ware).unwrap_err()).contains("1 more coin for"));
}

#[test]
fn a_secret_skin_cannot_be_bought_but_can_be_found() {
    let mut player = with_coins(1_000_000);
    assert_eq!(refusal(player.clone(), DUCK), "shop.secret");
    rewards::grant(&mut player, DUCK);
    assert!(rewards::owns(&player, DUCK));
}

#[test]
fn a_player_wears_one_skin_at_a_time_and_only_their_own() {
    let mut player = with_coins(1_000_000);
    let (classic, shark) = (rewards::worn(&player, &SUBMARINES), for_sale("sub-shark").0);
    rewards::wear(&mut player, shark);
    assert_eq!(rewards::worn(&player, &SUBMARINES).name, "classic");
    rewards::buy(&mut player, shark).unwrap();
    for skin in [shark, classic, shark] {
        rewards::wear(&mut player, skin);
        assert_eq!(rewards::worn(&player, &SUBMARINES).name, skin.name);
    }
}

#[test]
fn a_pass_is_sold_only_for_a_level_already_reached() {
    let mut player = with_coins(1_000_000);
    assert_eq!(starting_levels(&player), [1]);
    assert_eq!(refusal(player.clone(), for_sale("pass-5").0), "shop.unreached");
    rewards::buy(&mut player, for_sale("pass-4").0).unwrap();
    assert_eq!(starting_levels(&player), [1, 4]);
}

#[test]
fn there_is_a_pass_for_every_level_after_the_first() {
    let player = Player { owned: PASSES.wares().map(Ware::id).collect(), ..Player::default() };
    assert_eq!(starting_levels(&player), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
}
