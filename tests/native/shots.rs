//! Each kind of shot flies in its own way.

use crate::support::*;
use glam::{Vec2, vec2};
use rockpool::games::arena::shot::Shot;
use rockpool::games::arena::{Arena, Hazard, ShotKind};
use rockpool::games::choice::Choice;

/// Fires to the right, and lists the shot's states until it is gone.
fn flight(arena: &mut Arena, kind: ShotKind, from: Vec2) -> Vec<Shot> {
    arena.field.shots.push(Shot::new(kind, from, Vec2::X));
    let fly = |_| {
        wait(arena, 1);
        arena.field.shots.first().cloned()
    };
    let flight: Vec<_> = (0..3000).map_while(fly).collect();
    assert!(arena.field.shots.is_empty(), "the {kind:?} shot flies for ever");
    flight
}

fn flight_past(player: Vec2, kind: ShotKind, from: Vec2) -> Vec<Shot> {
    let mut arena = Scene::new().cheat().start();
    move_to(&mut arena, player);
    flight(&mut arena, kind, from)
}

#[test]
fn slow_and_fast_shots_fly_straight_and_end_at_the_wall() {
    for kind in [ShotKind::Slow, ShotKind::Fast] {
        let flight = flight_past(START, kind, vec2(900.0, 200.0));
        assert!(flight.iter().all(|shot| shot.body.at.y == 200.0 && shot.body.step().x > 0.0), "{kind:?}");
        assert_near(flight.last().unwrap().body.at.x, 1280.0, 20.0);
    }
}

#[test]
fn only_the_fast_shot_outruns_the_player_and_the_slow_one_is_the_slowest() {
    let player = Scene::new().start().submarines[0].top_speed();
    let speed = |kind| flight_past(START, kind, vec2(900.0, 200.0))[0].body.step().length() * 60.0;
    for &kind in ShotKind::ALL {
        assert_eq!(speed(kind) > player, kind == ShotKind::Fast, "{kind:?}");
        assert_eq!(speed(kind) > speed(ShotKind::Slow), kind != ShotKind::Slow, "{kind:?}");
    }
}

#[test]
fn only_the_bouncing_shot_comes_back_from_an_obstacle() {
    for &kind in ShotKind::ALL {
        let mut arena = Scene::new().with(block(vec2(300.0, 200.0), 40, 300)).start();
        let flight = flight(&mut arena, kind, vec2(250.0, 200.0));
        assert!(flight.iter().all(|shot| shot.body.at.x < 280.0), "{kind:?} went through");
        assert_eq!(flight.iter().any(|shot| shot.body.at.x < 100.0), kind == ShotKind::Bouncing, "{kind:?}");
    }
}

#[test]
fn a_tracking_shot_curves_to_the_player_on_either_side() {
    for player in [vec2(500.0, 150.0), vec2(500.0, 570.0)] {
        let mut arena = Scene::new().start();
        move_to(&mut arena, player);
        flight(&mut arena, ShotKind::Tracking, vec2(200.0, 360.0));
        assert_eq!(arena.submarines[0].last_hit, Some(Hazard::Shot(ShotKind::Tracking)));
    }
}

#[test]
fn a_spiral_shot_turns_one_way_in_an_ever_wider_curve_wherever_the_player_is() {
    for player in [vec2(900.0, 50.0), vec2(900.0, 670.0)] {
        let flight = flight_past(player, ShotKind::Spiral, vec2(640.0, 200.0));
        let headings: Vec<_> = flight.iter().step_by(30).map(|shot| shot.heading).collect();
        let turns: Vec<_> = headings.windows(2).map(|pair| pair[0].angle_to(pair[1])).collect();
        assert!(turns.windows(2).all(|pair| pair[0] > pair[1] && pair[1] > 0.0), "{turns:?}");
        assert!(turns.iter().sum::<f32>() > 3.0);
    }
}

#[test]
fn a_shot_is_spent_by_its_hit() {
    for &kind in ShotKind::ALL {
        let mut arena = Scene::new().start();
        arena.field.shots.push(Shot::new(kind, START, Vec2::X));
        assert_eq!(hits(&wait(&mut arena, 1)), [Hazard::Shot(kind)]);
        assert!(arena.field.shots.is_empty());
    }
}
