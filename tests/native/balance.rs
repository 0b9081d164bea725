//! The arena's balance, on the first of the seeds that `./arcade bench balance` plays. Tune the game, never the bots.

use crate::support::cases;
use rockpool::games::arena::Difficulty::{Easy, Hard, Normal};
use rockpool::games::arena::balance::{self, Help};
use rockpool::games::arena::bot::Style;
use rockpool::games::arena::bot::trial::Trial;
use rockpool::games::arena::{Difficulty, Earning, Mode, RunConfig, Setup, Upgrade, tuning};
use rockpool::games::choice::Choice;
use std::ops::RangeBounds;

fn seeds(quick: u64) -> u64 {
    cases(quick, 200).end
}

fn play(style: Style, difficulty: Difficulty, seeds: u64) -> Trial {
    Trial::run(&Setup::new(RunConfig::new(Mode::Solo, difficulty)), style, seeds)
}

#[track_caller]
fn assert_within(figure: f64, range: impl RangeBounds<f64> + std::fmt::Debug) {
    assert!(range.contains(&figure), "{figure} is not in {range:?}");
}

#[track_caller]
fn assert_time_pays_most(trial: &Trial) {
    let time = trial.mean(|run| run.earned_by_time());
    for &source in Earning::ALL {
        assert!(trial.mean(|run| run.earned(source)) < time, "{source:?} pays more than time");
    }
}

#[test]
fn a_novice_gets_far_on_easy_and_earns_most_by_time() {
    let novice = play(Style::Novice, Easy, seeds(40));
    assert_within(novice.percent(|run| run.level > 1), 95.0..);
    assert_within(novice.percent(|run| run.level >= 5), 70.0..);
    assert_within(novice.finishes(), 25.0..);
    assert_time_pays_most(&novice);
}

#[test]
fn a_skilled_player_mostly_finishes_normal_and_seldom_hard() {
    assert_within(play(Style::Skilled, Normal, seeds(40)).finishes(), 60.0..=85.0);
    assert_within(play(Style::Skilled, Hard, seeds(40)).finishes(), 10.0..=35.0);
}

#[test]
fn easy_can_be_finished_without_the_dash() {
    assert_within(play(Style::NeverDashing, Easy, seeds(10)).finishes(), 80.0..);
}

#[test]
fn standing_still_costs_half_the_health_in_level_1() {
    assert_within(play(Style::StandStill, Normal, seeds(40)).mean(|run| run.damage[0]), 50.0..);
}

#[test]
fn daring_pays_half_as_much_again_as_caution_which_earns_most_by_time() {
    let [daring, cautious] = [Style::Daring, Style::Cautious].map(|style| play(style, Normal, seeds(10)));
    assert_within(daring.a_minute(|run| run.coins) / cautious.a_minute(|run| run.coins), 1.5..);
    assert_time_pays_most(&cautious);
}

#[test]
#[ignore = "takes minutes, since fewer seeds cannot tell 15 points from luck; `./arcade test --full` runs it"]
fn no_upgrade_moves_the_finishes_by_more_than_15_points() {
    let finishes = |upgrade| balance::finishes_with(upgrade, 200);
    let usual = finishes(None);
    let moves = Upgrade::ALL.iter().map(|&upgrade| (upgrade, finishes(Some(upgrade)) - usual));
    assert_eq!(moves.filter(|(_, points)| points.abs() > 15.0).collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "takes a minute, so only `./arcade test --full` runs it"]
fn every_upgrade_helps_in_the_way_that_it_promises() {
    for help in Help::of_each_upgrade(200) {
        assert!(help.gain() > 0.0, "{help:?}");
    }
}

#[test]
fn hard_pays_more_than_easy_for_each_level_passed() {
    for level in 1..=tuning::LEVELS {
        let [easy, hard] = [Easy, Hard].map(|difficulty| balance::pay_for_passing(level, difficulty, 40));
        assert!(hard > easy, "level {level} pays {hard} on Hard and {easy} on Easy");
    }
}
