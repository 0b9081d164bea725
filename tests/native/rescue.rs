//! Reef Rescue: currents, waves, streaks, animals, nets and bottles.

use crate::support::*;
use rockpool::arcade::formats::checksum;
use rockpool::arcade::session::Recording;
use rockpool::games::game::Game;
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Animal, Event, Hunt, Input, Item, Kind, Length, Litter, Mode, Setup};

const CAN: Kind = Kind::Litter(Litter::Can);

fn rescue(length: Length, seed: u64) -> Hunt {
    Hunt::start(Setup::new(Mode::Rescue, length), seed)
}

/// Waits for the next item and turns it into `kind`, with nothing else in the water.
fn offer(hunt: &mut Hunt, kind: Kind) -> Item {
    hunt.items.clear();
    wait_until(hunt, |hunt| !hunt.items.is_empty());
    hunt.items[0].kind = kind;
    hunt.items[0]
}

/// The points that a can gave.
fn catch(hunt: &mut Hunt) -> u32 {
    let (can, before) = (offer(hunt, CAN), hunt.tally.score());
    hunt.tick(Input::Collect(can.id));
    hunt.tally.score() - before
}

fn on_a_streak(catches: usize) -> Hunt {
    let mut hunt = rescue(Length::UntilStopped, 1);
    (0..catches).for_each(|_| _ = catch(&mut hunt));
    hunt
}

fn played(mut hunt: Hunt, style: Style) -> (Hunt, Vec<Item>, Recording<Input>) {
    let (mut bot, mut appeared, mut recording) = (Bot::new(style, 9), Vec::new(), Recording::default());
    while hunt.outcome().is_none() {
        let input = bot.act(&hunt);
        recording.push(input);
        let events = hunt.tick(input).into_iter();
        appeared.extend(events.filter_map(|event| if let Event::Appeared(item) = event { Some(item) } else { None }));
    }
    (hunt, appeared, recording)
}

#[test]
fn a_streak_raises_the_multiplier_to_five() {
    let mut hunt = on_a_streak(0);
    let points: Vec<_> = (0..22).map(|_| catch(&mut hunt)).collect();
    assert_eq!(points, [[20; 4].as_slice(), &[40; 4], &[60; 4], &[80; 4], &[100; 6]].concat());
}

#[test]
fn a_miss_resets_the_multiplier_but_the_second_half_of_a_double_tap_does_not() {
    let mut hunt = on_a_streak(16);
    hunt.tick(Input::Miss);
    assert_eq!(hunt.multiplier(), 5);
    hunt.tick(Input::Miss);
    assert_eq!(hunt.multiplier(), 1);

    let mut late = on_a_streak(16);
    wait(&mut late, 20);
    assert!(late.tick(Input::Miss).contains(&Event::Missed));
    assert_eq!(late.multiplier(), 1);
}

#[test]
fn litter_that_gets_away_costs_one_step_and_an_animal_that_swims_on_costs_none() {
    for (kind, multiplier) in [(CAN, 4), (Kind::Animal(Animal::Turtle), 5)] {
        let mut hunt = on_a_streak(30);
        let item = offer(&mut hunt, kind);
        wait_for(&mut hunt, |event| *event == Event::Sank(item));
        assert_eq!(hunt.multiplier(), multiplier);
    }
}

#[test]
fn tapping_an_animal_costs_points_and_the_streak_but_never_goes_below_zero() {
    for (catches, score) in [(0, 0), (8, 215)] {
        let mut hunt = on_a_streak(catches);
        let jellyfish = offer(&mut hunt, Kind::Animal(Animal::Jellyfish));
        hunt.tick(Input::Collect(jellyfish.id));
        assert_eq!((hunt.tally.score(), hunt.multiplier(), hunt.tally.animals_disturbed), (score, 1, 1));
        assert_eq!(hunt.tally.collected() as usize, catches);
    }
}

#[test]
fn a_net_takes_three_cuts() {
    let mut hunt = on_a_streak(0);
    let net = offer(&mut hunt, Kind::Net { cuts_left: 3 });
    let scores = [0; 4].map(|_| {
        hunt.tick(Input::Collect(net.id));
        hunt.tally.score()
    });
    assert_eq!((scores, hunt.tally.nets), ([0, 0, 50, 50], 1));
}

#[test]
fn a_bottle_left_for_two_seconds_breaks_into_fragments_worth_little() {
    let mut hunt = on_a_streak(0);
    let bottle = offer(&mut hunt, Kind::Litter(Litter::Bottle));
    assert_eq!(wait_for(&mut hunt, |event| matches!(event, Event::Changed(item) if item.id == bottle.id)), 120);
    hunt.tick(Input::Collect(bottle.id));
    assert_eq!((hunt.tally.score(), hunt.tally.fragments, hunt.tally.count(Litter::Bottle)), (2, 1, 0));
}

#[test]
fn each_wave_brings_more_and_drifts_faster() {
    let mut hunt = rescue(Length::Minute, 3);
    let waves = [0; 5].map(|_| {
        let mut count = wait(&mut hunt, 300).iter().filter(|event| matches!(event, Event::Appeared(_))).count();
        let item = *hunt.items.last().unwrap();
        let before = hunt.spawner.x_of(&item);
        count += wait(&mut hunt, 300).iter().filter(|event| matches!(event, Event::Appeared(_))).count();
        (count, hunt.spawner.x_of(&item).abs_diff(before))
    });
    assert!(waves.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1), "{waves:?}");
}

#[test]
fn items_stay_inside_and_apart_with_keys_of_their_own_in_both_modes_and_sizes() {
    for (seed, (mode, large_items, size)) in cases(30, 600)
        .zip([(Mode::Rescue, false, 16), (Mode::Rescue, true, 16), (Mode::Classic, true, 22)].into_iter().cycle())
    {
        let mut hunt = Hunt::start(Setup { large_items, ..Setup::new(mode, Length::Long) }, seed);
        while hunt.outcome().is_none() {
            hunt.tick(Input::Wait);
            for (index, item) in hunt.items.iter().enumerate() {
                let (x, side) = (hunt.spawner.x_of(item), hunt.spawner.item_size());
                assert!((0..=(160 - side as i32) * 100).contains(&x) && item.y + side <= 90, "seed {seed}: {item:?}");
                for other in &hunt.items[..index] {
                    assert!(x.abs_diff(hunt.spawner.x_of(other)) >= size * 100 || item.y.abs_diff(other.y) >= size);
                    assert_ne!(item.key, other.key);
                }
            }
        }
    }
}

#[test]
fn spawns_depend_on_the_seed_alone() {
    let spawns = |seed, style| played(rescue(Length::Minute, seed), style).1;
    assert_eq!(spawns(5, Style::Careful(20)), spawns(5, Style::Everywhere));
    assert_ne!(spawns(5, Style::Everywhere), spawns(6, Style::Everywhere));
}

#[test]
fn aiming_scores_at_least_twice_as_much_as_tapping_everywhere() {
    for seed in cases(10, 200) {
        let score = |style| played(rescue(Length::Minute, seed), style).0.tally.score();
        assert!(score(Style::Careful(54)) >= 2 * score(Style::Everywhere), "seed {seed}");
    }
}

#[test]
fn a_recorded_round_replays_exactly() {
    let (hunt, _, recording) = played(rescue(Length::Minute, 8), Style::Careful(30));
    assert_eq!(checksum::of_state(&replay(&recording, rescue(Length::Minute, 8))), checksum::of_state(&hunt));
    assert_ne!(replay(&recording, rescue(Length::Minute, 9)).tally, hunt.tally);
}

/// If this fails, a table was edited or the rules changed. Add a new version instead.
#[test]
fn version_one_of_each_mode_plays_as_it_always_has() {
    let scores = [Mode::Classic, Mode::Rescue].map(|mode| {
        let setup = Setup { version: 1, ..Setup::new(mode, Length::Minute) };
        played(Hunt::start(setup, 2026), Style::Careful(36)).0.tally.score()
    });
    assert_eq!(scores, [930, 5065]);
}
