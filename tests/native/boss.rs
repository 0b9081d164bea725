//! The boss of level ten: its phases, its minions and the ending.

use crate::support::*;
use glam::{Vec2, vec2};
use rockpool::games::arena::{Arena, Ending, EnemyKind, Event, PickupKind, RunConfig};
use rockpool::games::game::Game;
use std::collections::BTreeSet;

fn hatched(mut arena: Arena) -> Arena {
    wait_until(&mut arena, |arena| arena.field.boss().is_some());
    arena
}

fn lair() -> Arena {
    hatched(built_in(RunConfig { cheat: true, ..solo() }, 10, 1))
}

fn boss_alone() -> Arena {
    hatched(Scene::new().cheat().with(enemy(EnemyKind::Boss, vec2(200.0, 120.0))).start())
}

fn charges(arena: &Arena) -> Vec<Vec2> {
    arena.field.pickups.iter().filter(|pickup| pickup.kind == PickupKind::Charge).map(|pickup| pickup.at).collect()
}

fn collect_charge(arena: &mut Arena) -> Vec<Event> {
    wait_until(arena, |arena| !charges(arena).is_empty());
    move_to(arena, charges(arena)[0]);
    wait(arena, 1)
}

#[test]
fn depth_charges_wear_the_boss_down_through_three_phases() {
    let mut arena = lair();
    let mut phases = Vec::new();
    while let Some(boss) = arena.field.boss() {
        phases.push(boss.phase());
        assert!(collect_charge(&mut arena).iter().any(|event| matches!(event, Event::BossHurt { .. })));
        assert!(phases.len() < 50, "the boss cannot be beaten");
    }
    phases.dedup();
    assert_eq!(phases, [0, 1, 2]);
}

#[test]
fn each_phase_brings_a_new_shot_and_a_new_enemy() {
    let mut arena = boss_alone();
    let (mut shots, mut minions) = (BTreeSet::new(), BTreeSet::new());
    for phase in 0..3 {
        while arena.field.boss().unwrap().phase() < phase {
            collect_charge(&mut arena);
        }
        let known = (shots.len(), minions.len());
        for _ in 0..90 * 6 {
            wait(&mut arena, 10);
            shots.extend(arena.field.shots.iter().map(|shot| shot.kind));
            minions.extend(arena.field.enemies[1..].iter().map(|enemy| enemy.kind()));
        }
        assert!(shots.len() > known.0 && minions.len() > known.1, "phase {phase}: {shots:?} {minions:?}");
    }
}

#[test]
fn the_boss_shoots_out_other_enemies_with_a_marker_first() {
    let mut arena = boss_alone();
    wait_until(&mut arena, |arena| !arena.field.spawns.is_empty());
    assert_eq!(arena.field.spawns[0].thrown_from, Some(arena.field.enemies[0].at()));
    assert!(wait_until(&mut arena, |arena| arena.field.enemies.len() == 2) >= 60);
    assert_ne!(arena.field.enemies[1].kind(), EnemyKind::Boss);
}

#[test]
fn the_brood_does_not_pile_up() {
    let mut arena = boss_alone();
    let events = wait(&mut arena, 180 * 60);
    assert!(events.iter().filter(|event| matches!(event, Event::Spawned { .. })).count() > 30);
    assert!(arena.field.enemies.len() < 10);
}

#[test]
fn waiting_neither_hurts_the_boss_nor_opens_the_exit() {
    let mut arena = lair();
    move_to(&mut arena, vec2(640.0, 360.0));
    let events = wait(&mut arena, 90 * 60);
    assert!(!events.contains(&Event::ExitOpened) && !events.contains(&Event::LevelPassed));
    assert_eq!((arena.field.boss().unwrap().wounds, charges(&arena).len()), (0, 1));
}

#[test]
fn beating_the_boss_clears_the_field_and_its_exit_wins_the_game() {
    let mut arena = lair();
    let is_beaten = |events: &Vec<Event>| events.iter().any(|event| matches!(event, Event::BossBeaten { .. }));
    let last_blow = (0..50).map(|_| collect_charge(&mut arena)).find(is_beaten).unwrap();
    assert!(last_blow.contains(&Event::ExitOpened));
    wait(&mut arena, 60 * 60);
    assert!(arena.field.enemies.is_empty() && arena.field.shots.is_empty() && charges(&arena).is_empty());
    pass_level(&mut arena);
    assert_eq!((arena.outcome(), arena.level), (Some(Ending::Won), 10));
}
