//! Editing a level: its history, its live checks, and how it saves itself.

use crate::samples::*;
use crate::support::*;
use glam::{Vec2, vec2};
use rockpool::arcade::games::arena::designer::{Checker, Draft, Edit, Handle, OpenLevel, Setting};
use rockpool::arcade::games::arena::level_file::{describe, read};
use rockpool::arcade::store::{Backend, Key};
use rockpool::games::arena::level::{Kind, Level, Look, Music, Point, Thing};
use rockpool::games::arena::{EnemyKind, PickupKind, Shape, ShotKind};
use rockpool::games::choice::Choice;
use rockpool::games::rng::Rng;

const COIN: Kind = Kind::Pickup(PickupKind::Coin);

/// Also with places and numbers far out of range.
fn edit_at_random(draft: &mut Draft, rng: &mut Rng) {
    if rng.percent(40) {
        draft.selected = Some(rng.below(draft.level().things.len() as u32 + 1) as usize);
    }
    let at = rng.point(-FIELD / 2.0, FIELD * 1.5);
    let stop = Handle::Stop(rng.below(9) as usize);
    draft.apply(match rng.below(20) {
        0..3 => Edit::Place(any_kind(rng), at),
        3..7 => Edit::Drag(rng.pick(&[Handle::Body, Handle::Size, Handle::Direction, stop]), at),
        7 => Edit::AddStop,
        8 => Edit::RemoveStop,
        9 => Edit::Duplicate,
        10 => Edit::Delete,
        11 => Edit::Shot(rng.pick(ShotKind::ALL)),
        12 => Edit::Name(rng.pick(&NAMES).repeat(rng.below(30) as usize)),
        13 => Edit::Look(rng.pick(Look::ALL)),
        14 => Edit::Music(rng.pick(Music::ALL)),
        15 => Edit::RandomShape(rng.pick(Shape::ALL), rng.percent(50)),
        16 => Edit::RandomPickups(rng.percent(50)),
        _ => Edit::Set(rng.pick(Setting::ALL), number(rng, 0, 1500)),
    });
}

#[test]
fn undo_and_redo_pass_through_every_step_of_any_edits() {
    for seed in cases(20, 500) {
        let rng = &mut Rng::new(seed);
        let mut draft = Draft::new(any_level(rng, seed as usize % 20));
        let mut history = vec![draft.level().clone()];
        while history.len() <= 250 {
            (0..=rng.below(3)).for_each(|_| edit_at_random(&mut draft, rng));
            draft.commit_step();
            history.push(draft.level().clone());
            history.dedup();
        }
        for level in history.iter().rev().skip(1) {
            draft.undo();
            assert_eq!(draft.level(), level, "seed {seed}");
        }
        assert!(!draft.can_undo());
        for level in &history[1..] {
            draft.redo();
            assert_eq!(draft.level(), level, "seed {seed}");
        }
        assert!(!draft.can_redo());
    }
}

#[test]
fn the_latest_thousand_steps_can_be_undone() {
    let mut draft = Draft::new(Level::blank());
    for _ in 0..1003 {
        draft.apply(Edit::Place(COIN, START));
        draft.commit_step();
    }
    (0..1003).for_each(|_| draft.undo());
    assert_eq!(draft.level().things.len(), 3);
}

#[test]
fn a_drag_is_one_step_and_an_edit_after_undo_ends_redo() {
    let mut draft = Draft::new(Scene::new().level);
    draft.selected = Some(0);
    for x in 1..=50u8 {
        draft.apply(Edit::Drag(Handle::Body, vec2(x.into(), 90.0)));
    }
    assert_eq!(draft.level().things[0].place, Point { x: 50, y: 90 });
    draft.undo();
    assert_eq!((draft.level(), draft.can_undo(), draft.can_redo()), (&Scene::new().level, false, true));
    draft.apply(Edit::Look(Look::Ice));
    draft.redo();
    assert_eq!(draft.level(), &Level { look: Look::Ice, ..Scene::new().level });
}

#[test]
fn a_drag_ends_the_same_whichever_way_it_went() {
    for seed in cases(200, 5000) {
        let rng = &mut Rng::new(seed);
        let mut direct = Draft::new(any_level(rng, 6));
        direct.selected = Some(rng.below(direct.level().things.len() as u32) as usize);
        let handle = rng.pick(&[Handle::Body, Handle::Size, Handle::Direction, Handle::Stop(0)]);
        let (setting, is_slider) = (rng.pick(Setting::ALL), rng.percent(50));
        let (mut winding, mut last) = (direct.clone(), Edit::Delete);
        for _ in 0..6 {
            last = if is_slider {
                Edit::Set(setting, rng.pick(&[0, 7, 150, 700, 1500]))
            } else {
                Edit::Drag(handle, rng.point(-FIELD / 2.0, FIELD * 1.5))
            };
            winding.apply(last.clone());
            // Each release of an arrow key ends a step.
            if rng.percent(30) {
                winding.commit_step();
            }
        }
        direct.apply(last);
        assert_eq!(winding.level(), direct.level(), "seed {seed}");
    }
}

#[test]
fn a_thing_just_placed_is_dragged_from_how_it_was_placed_until_it_is_let_go() {
    let (mut draft, middle) = (Draft::new(Level::blank()), vec2(400.0, 300.0));
    draft.apply(Edit::Place(Kind::Enemy(EnemyKind::Patroller), middle));
    let path_after = |draft: &mut Draft, to| {
        draft.apply(Edit::Drag(Handle::Body, to));
        draft.level().things[0].path[0].x
    };
    assert_eq!([FIELD, middle, FIELD].map(|to| path_after(&mut draft, to)), [1280, 600, 1280]);
    draft.end_drag();
    assert_eq!(path_after(&mut draft, middle), 400);
}

#[test]
fn a_drag_after_undo_does_not_bring_back_what_was_undone() {
    let mut draft = Draft::new(Level::blank());
    for edit in [Edit::Look(Look::Ice), Edit::Set(Setting::Speed, 60)] {
        draft.apply(edit);
        draft.commit_step();
    }
    (0..2).for_each(|_| draft.undo());
    draft.apply(Edit::Set(Setting::Speed, 70));
    assert_eq!(draft.level(), &Level { speed: 70, ..Level::blank() });
}

#[test]
fn a_level_is_checked_again_only_for_a_new_layout_and_no_problem_is_missed() {
    for seed in cases(5, 200) {
        let rng = &mut Rng::new(seed);
        let (mut draft, mut checker) = (Draft::new(any_level(rng, 6)), Checker::default());
        for step in 0..60 {
            edit_at_random(&mut draft, rng);
            checker.update(draft.level());
            assert_eq!(checker.problems(), draft.level().problems(), "seed {seed}, {step}");
            draft.apply(Edit::Name(step.to_string()));
            draft.apply(Edit::Set(rng.pick(&[Setting::Second, Setting::Seconds, Setting::Angle]), step));
            assert!(!checker.update(draft.level()), "seed {seed}, {step}");
        }
    }
}

#[test]
fn no_edit_makes_a_level_that_the_reader_refuses_or_changes() {
    for seed in cases(20, 500) {
        let rng = &mut Rng::new(seed);
        let mut draft = Draft::new(any_level(rng, 4));
        for step in 0..150 {
            edit_at_random(&mut draft, rng);
            assert_eq!(read(&draft.level().to_json()).as_ref(), Ok(draft.level()), "seed {seed}, {step}");
        }
    }
}

#[test]
fn a_full_level_takes_nothing_more() {
    let mut draft = Draft::new(Level { things: vec![Thing::new(COIN, START.into()); 1999], ..Level::blank() });
    let had_room = [Edit::Place(COIN, EXIT), Edit::Place(COIN, EXIT), Edit::Duplicate].map(|edit| draft.apply(edit));
    assert_eq!((had_room, draft.level().things.len()), ([true, false, false], 2000));
}

fn problems(level: &Level) -> Vec<(Option<usize>, String)> {
    level.problems().into_iter().map(|problem| (problem.thing, say(&describe(problem, level)))).collect()
}

#[track_caller]
fn assert_problem(scene: Scene, thing: usize, message: &str) {
    let found = problems(&scene.level);
    assert!(matches!(&found[..], [(at, said)] if *at == Some(thing) && said.ends_with(message)), "{found:?}");
}

#[test]
fn a_level_needs_a_start_and_an_exit_and_a_new_one_has_both() {
    let missing = ["The level needs a start.", "The level needs an exit."].map(|said| (None, said.to_owned()));
    assert_eq!(problems(&Level::blank()), missing);
    assert_eq!(problems(&OpenLevel::starter(String::new())), []);
}

#[test]
fn a_second_exit_or_boss_is_one_too_many() {
    let (boss, exit) = (enemy(EnemyKind::Boss, vec2(200.0, 200.0)), Thing::new(Kind::Exit, EXIT.into()));
    assert_problem(Scene::new().with(exit), 3, "a level can have only one.");
    assert_problem(Scene::new().with(boss.clone()).with(boss), 4, "a level can have only one.");
}

#[test]
fn a_thing_inside_a_wall_is_pointed_at() {
    let at = vec2(200.0, 200.0);
    for thing in [enemy(EnemyKind::Tracker, at), Thing::new(COIN, at.into())] {
        assert_problem(Scene::new().with(block(at, 100, 100)).with(thing), 4, "this is inside a wall.");
    }
    assert_problem(Scene::new().with(block(START, 100, 100)), 0, "this is inside a wall.");
}

#[test]
fn an_enemy_on_either_start_is_pointed_at() {
    for start in [START, SECOND_START] {
        let beside = |distance| Scene::new().with(enemy(EnemyKind::Tracker, start + Vec2::X * distance));
        assert_problem(beside(109.0), 3, "this is too close to the start.");
        assert_eq!(problems(&beside(110.0).level), []);
    }
}

#[test]
fn an_exit_behind_a_wall_is_out_of_reach_unless_the_wall_has_a_gap_or_moves_away() {
    let wall = block(vec2(900.0, 360.0), 24, 720);
    assert_problem(Scene::new().with(wall.clone()), 2, "this cannot be reached from the start.");
    let gate = Thing { path: vec![Point { x: 1000, y: 360 }], ..wall };
    for way in [gate, block(vec2(900.0, 300.0), 24, 600)] {
        assert_eq!(problems(&Scene::new().with(way).level), []);
    }
}

#[test]
fn two_tabs_that_edit_one_level_both_keep_their_work() {
    let disk = classroom();
    let open = || (disk.tab(), OpenLevel::open(id("reef"), id("ada"), OpenLevel::starter("Reef".to_owned())));
    let mut tabs = [open(), open()];
    for (tab, name) in [(0, "Left"), (1, "Right"), (0, "Left2"), (1, "Right2")] {
        let (store, bench) = &mut tabs[tab];
        bench.draft.apply(Edit::Name(name.to_owned()));
        bench.save_changes(store, 2);
    }
    assert_eq!(roll(&disk.tab()), ["Ada: 530 Cave Left2 Right2", "Ben: 27"]);
}

#[test]
fn a_draft_whose_record_was_damaged_is_saved_beside_it() {
    let disk = classroom();
    let mut bench = OpenLevel::open(id("reef"), id("ada"), OpenLevel::starter("Reef".to_owned()));
    let key = Key::Level(id("reef")).to_string();
    disk.plant(&key, "{\"cut");
    bench.save(&mut disk.tab(), 2);
    assert_eq!((disk.get(&key).unwrap().as_str(), roll(&disk.tab())[0].as_str()), ("{\"cut", "Ada: 530 Cave Reef"));
}
