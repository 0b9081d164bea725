//! Pocket Pet: every number and rule of Classic, at its exact tick.

use crate::support::*;
use rockpool::games::game::Game;
use rockpool::games::pet::Need::{Boredom, Hunger, Sleepiness};
use rockpool::games::pet::Stage::{Adult, Baby, Child, Teen};
use rockpool::games::pet::{Death, Event, Need, Pet, Stage};

const NEEDS: [Need; 3] = [Hunger, Sleepiness, Boredom];

fn newborn() -> Pet {
    Pet::start("Pip".to_owned(), 0)
}

/// Just after the notice, and needing nothing.
fn aged(stage: Stage) -> Pet {
    Pet { form: form_of(stage), notice: 0, ..newborn() }
}

fn levels(pet: &Pet) -> [u8; 3] {
    NEEDS.map(|need| pet.needs.level(need))
}

fn seconds_per_point(stage: Stage) -> [f32; 3] {
    NEEDS.map(|need| {
        let mut pet = aged(stage);
        let first = wait_for(&mut pet, |event| *event == Event::Rose(need));
        assert_eq!(wait_for(&mut pet, |event| *event == Event::Rose(need)), first);
        assert_eq!(pet.needs.level(need), 2);
        first as f32 / 60.0
    })
}

/// Tends every need but one until the end, and lists the events with their ticks.
fn raise(pet: &mut Pet, neglected: Option<Need>) -> Vec<(u32, Event)> {
    let mut events = Vec::new();
    for tick in 1..=20_000 {
        let press = NEEDS.into_iter().find(|&need| Some(need) != neglected && pet.needs.level(need) >= 3);
        events.extend(pet.tick(press).into_iter().map(|event| (tick, event)));
    }
    events
}

#[test]
fn a_pet_is_born_a_baby_with_its_name_and_no_needs() {
    let pet = newborn();
    assert_eq!((pet.name.as_str(), pet.stage(), levels(&pet)), ("Pip", Baby, [0, 0, 0]));
}

#[test]
fn each_stage_lasts_a_minute_and_each_notice_three_seconds() {
    let mut pet = newborn();
    let mut life = raise(&mut pet, None);
    life.retain(|(_, event)| matches!(event, Event::NoticeEnded | Event::Grew(_) | Event::Died(_)));
    let in_seconds = [
        (3, Event::NoticeEnded),
        (63, Event::Grew(Child)),
        (66, Event::NoticeEnded),
        (126, Event::Grew(Teen)),
        (129, Event::NoticeEnded),
        (189, Event::Grew(Adult)),
        (192, Event::NoticeEnded),
        (252, Event::Died(Death::OldAge)),
        (255, Event::NoticeEnded),
    ];
    assert_eq!(life, in_seconds.map(|(seconds, event)| (seconds * 60, event)));
    assert_eq!(pet.outcome(), Some(Death::OldAge));
}

#[test]
fn during_a_notice_time_stands_still_and_the_buttons_do_nothing() {
    let mut pet = Pet { age: 3000, ..aged(Baby) };
    wait_for(&mut pet, |event| *event == Event::Grew(Child));
    let before = pet.clone();
    assert_eq!(levels(&before), [3, 2, 2]);
    assert_eq!(hold(&mut pet, Some(Hunger), 180), [Event::NoticeEnded]);
    assert_eq!(pet, Pet { notice: 0, ..before });
}

#[test]
fn needs_rise_at_the_rates_of_their_stage() {
    let rates = [Baby, Child, Teen, Adult].map(seconds_per_point);
    assert_eq!(rates, [[3.0, 4.0, 5.0], [4.0, 5.0, 6.0], [4.0, 7.0, 6.0], [5.0, 7.0, 6.0]]);
}

/// How many needs rise more slowly in the older stage, and how many faster.
fn slower_and_faster(older: Stage, younger: Stage) -> (usize, usize) {
    let pairs = seconds_per_point(older).into_iter().zip(seconds_per_point(younger));
    (pairs.clone().filter(|(old, young)| old > young).count(), pairs.filter(|(old, young)| old < young).count())
}

#[test]
fn a_child_needs_everything_less_often_than_a_baby() {
    assert_eq!(slower_and_faster(Child, Baby), (3, 0));
}

#[test]
fn a_teen_needs_one_thing_less_often_than_a_child() {
    assert_eq!(slower_and_faster(Teen, Child), (1, 0));
}

#[test]
fn an_adult_needs_one_thing_less_often_than_a_teen() {
    assert_eq!(slower_and_faster(Adult, Teen), (1, 0));
}

#[test]
fn feeding_takes_off_3_sleep_5_and_play_4_at_once() {
    for (need, after) in [(Hunger, [5, 6, 5]), (Sleepiness, [8, 1, 5]), (Boredom, [8, 6, 1])] {
        let mut pet = aged(Baby);
        wait(&mut pet, 25 * 60);
        assert_eq!(levels(&pet), [8, 6, 5]);
        assert_eq!(pet.tick(Some(need)), [Event::Tended(need)]);
        assert_eq!(levels(&pet), after);
    }
}

#[test]
fn a_need_never_falls_below_zero() {
    let mut pet = aged(Baby);
    wait(&mut pet, 180);
    assert_eq!(pet.tick(Some(Hunger)), [Event::Tended(Hunger)]);
    assert_eq!(pet.needs.level(Hunger), 0);
}

#[test]
fn a_tended_pet_is_busy_for_a_second() {
    let mut pet = aged(Baby);
    wait(&mut pet, 6 * 60);
    pet.tick(Some(Hunger));
    assert!(!pet.accepts_input());
    assert_eq!(hold(&mut pet, Some(Boredom), 59), []);
    assert_eq!(pet.tick(Some(Boredom)), [Event::Tended(Boredom)]);
}

#[test]
fn a_pet_refuses_what_it_does_not_need_and_stays_attentive() {
    for need in NEEDS {
        let mut pet = aged(Baby);
        assert_eq!(pet.tick(Some(need)), [Event::Refused(need)]);
        assert!(pet.accepts_input());
    }
}

#[test]
fn a_pet_calls_at_7_and_dies_at_10_of_whichever_need_is_neglected() {
    for (need, seconds) in [(Hunger, 3), (Sleepiness, 4), (Boredom, 5)] {
        let mut pet = aged(Baby);
        let mut life = raise(&mut pet, Some(need));
        life.retain(|(_, event)| matches!(event, Event::Called(_) | Event::Died(_)));
        let death = Death::Neglect(need);
        assert_eq!(life, [(7 * seconds * 60, Event::Called(need)), (10 * seconds * 60, Event::Died(death))]);
        assert_eq!((pet.outcome(), pet.needs.level(need)), (Some(death), 10));
    }
}

#[test]
fn a_meal_in_the_last_tick_saves_the_pet() {
    let mut pet = aged(Baby);
    wait(&mut pet, 30 * 60 - 1);
    pet.tick(Some(Hunger));
    assert_eq!((pet.death, pet.needs.level(Hunger)), (None, 7));
}

#[test]
fn neglect_in_the_last_tick_of_a_stage_is_still_fatal() {
    let mut pet = Pet { age: 30 * 60, ..aged(Baby) };
    wait(&mut pet, 30 * 60);
    assert_eq!((pet.stage(), pet.death), (Baby, Some(Death::Neglect(Hunger))));
}

#[test]
fn death_is_announced_for_three_seconds_and_then_nothing_changes() {
    let mut pet = newborn();
    wait_for(&mut pet, |event| matches!(event, Event::Died(_)));
    assert_eq!(wait_until(&mut pet, |pet| pet.outcome().is_some()), 180);
    let dead = pet.clone();
    assert_eq!(hold(&mut pet, Some(Hunger), 600), []);
    assert_eq!(pet, dead);
}

#[test]
fn a_reload_at_any_tick_brings_back_the_same_pet() {
    let mut pet = newborn();
    for tick in 0..3000 {
        pet.tick((tick % 500 == 0).then_some(Sleepiness));
        assert_eq!(serde_json::from_str::<Pet>(&serde_json::to_string(&pet).unwrap()).unwrap(), pet);
    }
    assert!(pet.outcome().is_some());
}
