//! The runner: sixty ticks a second on any display, pauses, stalls and recordings.

use crate::support::*;
use rockpool::arcade::formats::checksum;
use rockpool::arcade::session::Runner;
use rockpool::games::arena::{Arena, RunConfig};
use rockpool::games::game::Game;
use rockpool::games::hunt::{Event, Hunt, Input, Length};

fn hunt() -> Runner<Hunt> {
    Runner::new(Hunt::start(classic(Length::Short), 1))
}

/// Shows this many frames, and tells how many ticks the game has played in all.
fn show(runner: &mut Runner<Hunt>, frames: u32, milliseconds: f64) -> u32 {
    for _ in 0..frames {
        runner.advance(milliseconds, |_| Input::Wait);
    }
    runner.game().clock
}

fn arena(seed: u64) -> Arena {
    built_in(RunConfig { cheat: true, ..solo() }, 8, seed)
}

fn twenty_seconds_at(hertz: u32, seed: u64) -> Runner<Arena> {
    let (mut runner, mut masher) = (Runner::new(arena(seed)), Masher::new(1));
    for _ in 0..20 * hertz {
        runner.advance(1000.0 / f64::from(hertz), |_| masher.press());
    }
    runner
}

#[test]
fn the_state_is_the_same_at_30_60_and_144_hertz() {
    let states = [30, 60, 144].map(|hertz| {
        let runner = twenty_seconds_at(hertz, 1);
        (runner.game().clock, checksum::of_state(runner.game()))
    });
    assert_eq!(states, [(1200, states[0].1); 3]);
    assert_ne!(checksum::of_state(twenty_seconds_at(60, 2).game()), states[0].1);
}

#[test]
fn a_jittery_60_hertz_display_gets_one_tick_each_frame() {
    let mut runner = hunt();
    for frame in 1..=600 {
        assert_eq!(show(&mut runner, 1, 1000.0 / 60.0 + if frame % 2 == 0 { 2.0 } else { -2.0 }), frame);
    }
}

#[test]
fn a_paused_game_takes_no_input_and_does_not_catch_up() {
    let mut runner = hunt();
    show(&mut runner, 10, 100.0);
    runner.set_paused(true);
    assert_eq!(runner.step(Input::Collect(0)), []);
    assert_eq!(show(&mut runner, 100, 100.0), 60);
    runner.set_paused(false);
    assert_eq!(show(&mut runner, 10, 100.0), 120);
}

#[test]
fn a_stall_plays_a_quarter_of_a_second_at_most() {
    let mut runner = hunt();
    assert_eq!(show(&mut runner, 1, 60_000.0), 15);
    assert_eq!(show(&mut runner, 1, 100.0), 21);
}

#[test]
fn a_clock_that_runs_backwards_costs_no_time() {
    let mut runner = hunt();
    assert_eq!(show(&mut runner, 1, -5000.0), 0);
    assert_eq!(show(&mut runner, 1, 100.0), 6);
}

#[test]
fn a_step_answers_at_once_and_does_not_speed_the_game_up() {
    let mut runner = hunt();
    show(&mut runner, 1, 100.0);
    let item = runner.game().items[0];
    assert_eq!(runner.step(Input::Collect(item.id)), [Event::Collected(item, runner.game().points_for(item.kind))]);
    assert_eq!(runner.game().clock, 7);
    assert_eq!(show(&mut runner, 9, 100.0), 60);
}

#[test]
fn a_hold_lets_time_pass_without_the_game() {
    let mut runner = hunt();
    runner.hold(3);
    assert_eq!(show(&mut runner, 1, 50.0), 0);
    assert_eq!(show(&mut runner, 1, 50.0), 3);
}

#[test]
fn the_runner_stops_with_the_game() {
    let mut runner = hunt();
    show(&mut runner, 400, 100.0);
    assert!(!runner.is_running());
    assert_eq!(runner.recording().length, 1800);
}

#[test]
fn a_recording_replays_to_the_same_checksum_and_an_altered_one_does_not() {
    let runner = twenty_seconds_at(144, 1);
    let (mut recording, played) = (runner.recording().clone(), checksum::of_state(runner.game()));
    assert_eq!(checksum::of_state(&replay(&recording, arena(1))), played);
    assert_ne!(checksum::of_state(&replay(&recording, arena(2))), played);
    recording.changes.last_mut().unwrap().1[0].x ^= 64;
    assert_ne!(checksum::of_state(&replay(&recording, arena(1))), played);
}

#[test]
fn a_recording_holds_taps_at_their_ticks() {
    let mut runner = hunt();
    show(&mut runner, 1, 100.0);
    runner.step(Input::Collect(0));
    show(&mut runner, 9, 100.0);
    assert_eq!(runner.recording().changes, [(6, Input::Collect(0)), (7, Input::Wait)]);
    assert_eq!(replay(runner.recording(), Hunt::start(classic(Length::Short), 1)).tally, runner.game().tally);
}

#[test]
fn the_checksum_is_fnv_1a() {
    assert_eq!(checksum::of_bytes(b"foobar"), 0xbf9c_f968);
}
