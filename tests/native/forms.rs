//! Care decides which of the twelve forms a Classic pet takes.

use crate::support::*;
use Way::*;
use rockpool::arcade::games::pet::{AlbumEntry, Parting, classic};
use rockpool::arcade::player::Player;
use rockpool::arcade::rewards;
use rockpool::games::game::Game;
use rockpool::games::pet::{Death, Form, Need, Pet, Stage};

#[derive(Clone, Copy)]
enum Way {
    Prompt,
    /// As prompt, with a game at the first sign of boredom.
    Playful,
    /// Waits until the pet calls.
    Late,
    /// Offers food at every chance.
    Pushy,
}

fn press(way: Way, pet: &Pet) -> Option<Need> {
    let waits_for = match way {
        Prompt => [3, 5, 5],
        Playful => [3, 5, 1],
        Late => [7, 7, 7],
        Pushy => [0, 5, 5],
    };
    let needs = [Need::Hunger, Need::Sleepiness, Need::Boredom].into_iter().zip(waits_for);
    needs.rev().find(|&(need, level)| pet.needs.level(need) >= level).map(|(need, _)| need)
}

/// One way for each stage before adulthood.
fn raise(ways: [Way; 3]) -> Player {
    let (mut player, tab) = (Player::default(), empty_store().new_id());
    let mut pet = Pet::start("Pip".to_owned(), 0);
    classic::adopt(&mut player, &pet, &tab);
    while pet.outcome().is_none() {
        if !pet.tick(press(ways.get(pet.stage() as usize).copied().unwrap_or(Prompt), &pet)).is_empty() {
            classic::save(&mut player, &pet, &tab);
        }
    }
    assert_eq!(pet.death, Some(Death::OldAge));
    player
}

#[test]
fn every_form_is_reached_by_a_way_of_caring() {
    use Form::*;
    let lives = [
        ([Prompt, Prompt, Prompt], [Blip, Tadlet, Quiff, Axolotl]),
        ([Prompt, Prompt, Late], [Blip, Tadlet, Quiff, Octopus]),
        ([Late, Playful, Prompt], [Blip, Prickle, Glider, Seadragon]),
        ([Prompt, Playful, Late], [Blip, Tadlet, Glider, Ray]),
        ([Prompt, Pushy, Prompt], [Blip, Tadlet, Shelly, Hermit]),
        ([Late, Late, Late], [Blip, Prickle, Shelly, Blobfish]),
    ];
    for (ways, forms) in lives {
        assert_eq!(pet_progress(&raise(ways)).forms, forms);
    }
    let counts = [Stage::Baby, Stage::Child, Stage::Teen, Stage::Adult].map(|stage| {
        let mut forms: Vec<_> =
            lives.iter().flat_map(|(_, forms)| forms).filter(|form| form.stage() == stage).collect();
        forms.sort();
        forms.dedup();
        forms.len()
    });
    assert_eq!(counts, [1, 2, 3, 6]);
}

#[test]
fn a_baby_forgives_being_offered_what_it_does_not_need() {
    assert_eq!(pet_progress(&raise([Pushy, Prompt, Prompt])).forms[1], Form::Tadlet);
}

#[test]
fn a_life_enters_the_album_once_and_its_adult_unlocks_a_submarine() {
    let player = raise([Prompt; 3]);
    assert_eq!(pet_progress(&player).album, [AlbumEntry("Pip".to_owned(), Form::Axolotl, Parting::OldAge)]);
    assert_eq!(player.owned, ["sub-axolotl"]);
    let mut rich = Player { coins: 9999, ..Player::default() };
    assert_eq!(rewards::buy(&mut rich, ware_with_id("sub-axolotl")).unwrap_err().key, "shop.raise");
}

#[test]
fn refusals_in_a_row_are_one_slip() {
    let mut pet = Pet { form: Form::Tadlet, notice: 0, ..Pet::start("Pip".to_owned(), 0) };
    hold(&mut pet, Some(Need::Hunger), 5);
    assert_eq!(pet.care.slips, 1);
}
