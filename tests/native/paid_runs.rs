//! The list of paid runs stays short, and no saved run is paid twice.

use crate::disk::Disk;
use crate::fixtures::{RELEASE_1, text};
use crate::samples::*;
use crate::support::*;
use rockpool::arcade::backup::{Decision, export};
use rockpool::arcade::games::arena::{MOST_PAID_RUNS, Run, SavedRun, Slot, runs_of};
use rockpool::arcade::player::Roster;
use rockpool::arcade::store::{Backend, Id, Key, Store};
use rockpool::games::rng::Rng;
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn coins(store: &Store, player: &str) -> u32 {
    store.player(&id(player)).unwrap().coins
}

fn paid(store: &Store, player: &str) -> BTreeMap<String, u32> {
    arena_progress(&store.player(&id(player)).unwrap()).paid
}

fn ada_and_ben() -> Store {
    let mut store = empty_store();
    ["Ada", "Ben"].iter().for_each(|name| add_player(&mut store, name, 0));
    store
}

/// Each earns one coin. Their ids sort after every other in these tests, so the list forgets the others first.
fn finish_runs(store: &mut Store, player: &str, count: usize) {
    let arena = carrying(&[1]);
    for _ in 0..count {
        run_of(&format!("zz{}", store.new_id()), &[player]).finish(store, &arena);
    }
}

/// Loads a save, earns `more` in each seat, and ends the run.
fn play_on(store: &mut Store, saved: &SavedRun, more: u32) {
    let mut arena = saved.resume(1).arena;
    arena.submarines.iter_mut().for_each(|submarine| submarine.coins += more);
    Run::resume(saved).finish(store, &arena);
}

fn saved_by(store: &Store, player: &str, slot: &str) -> SavedRun {
    store.read(&Key::Run(id(player), id(slot))).unwrap()
}

#[test]
fn hundreds_of_runs_are_each_paid_and_leave_a_short_list() {
    let mut store = ada_and_ben();
    finish_runs(&mut store, "ada", 300);
    assert_eq!((coins(&store, "ada"), paid(&store, "ada").len()), (300, MOST_PAID_RUNS));
}

#[test]
fn a_long_list_from_the_first_release_shrinks_with_the_next_run_and_keeps_what_is_saved() {
    let (disk, mut zoe) = (Disk::default(), text(RELEASE_1, "player.json").parse::<Value>().unwrap());
    (0..500).for_each(|number| zoe["paid"][format!("old{number}")] = json!(9));
    disk.plant("rockpool:player:zoe", &zoe.to_string());
    disk.plant("rockpool:run:zoe:saved", &text(RELEASE_1, "saved-run.json"));
    let mut store = disk.tab();
    finish_runs(&mut store, "zoe", 1);
    assert_eq!((paid(&store, "zoe").len(), paid(&store, "zoe")["dive"]), (MOST_PAID_RUNS, 120));
    play_on(&mut store, &saved_by(&disk.tab(), "zoe", "saved"), 0);
    assert_eq!(coins(&store, "zoe"), 322);
}

#[test]
fn a_saved_a_replaced_and_a_shared_run_are_remembered_however_many_others_follow() {
    let mut store = ada_and_ben();
    run_of("replaced", &["ada"]).save(&mut store, &carrying(&[10]), Slot::Saved, 1).unwrap();
    run_of("kept", &["ada"]).save(&mut store, &carrying(&[20]), Slot::Saved, 2).unwrap();
    run_of("duo", &["ben", "ada"]).save(&mut store, &carrying(&[30, 40]), Slot::Saved, 3).unwrap();
    for others in [0, 100] {
        finish_runs(&mut store, "ada", others);
        for listed in runs_of(&store, &id("ada")) {
            play_on(&mut store, &listed.saved, 5);
        }
        assert_eq!([coins(&store, "ada"), coins(&store, "ben")], [85 + others as u32, 35]);
    }
}

#[test]
fn saves_that_a_backup_brings_back_after_the_list_forgot_them_pay_only_for_getting_further() {
    let (mut store, mut run) = (ada_and_ben(), run_of("duo", &["ben", "ada"]));
    run.save(&mut store, &carrying(&[1, 30]), Slot::Saved, 1).unwrap();
    run.save(&mut store, &carrying(&[1, 50]), Slot::Auto, 2).unwrap();
    let file = export(&store, Some(&id("ben")));
    runs_of(&store, &id("ben")).iter().for_each(|listed| store.remove(&listed.key));
    finish_runs(&mut store, "ada", 40);
    assert_eq!((coins(&store, "ada"), paid(&store, "ada").get("duo")), (90, None));

    import(&mut store, &file, Decision::KeepMine).unwrap();
    let [earlier, later] = ["saved", "duo"].map(|slot| saved_by(&store, "ben", slot));
    for (saved, more, expected) in
        [(&earlier, 0, 90), (&earlier, 2, 92), (&earlier, 2, 92), (&later, 0, 92), (&later, 3, 95)]
    {
        play_on(&mut store, saved, more);
        assert_eq!(coins(&store, "ada"), expected);
    }
}

#[test]
fn a_damaged_list_does_not_pay_a_saved_run_again() {
    let disk = classroom();
    disk.plant(
        "rockpool:player:ada",
        &disk.get("rockpool:player:ada").unwrap().replace(r#""dive":30"#, r#""dive":-30"#),
    );
    let mut store = disk.tab();
    for listed in runs_of(&store, &id("ada")) {
        play_on(&mut store, &listed.saved, 1);
    }
    assert_eq!(coins(&store, "ada"), 532);
}

#[test]
fn a_save_whose_payment_was_never_written_pays_when_it_is_loaded() {
    let disk = classroom();
    let unpaid = disk.get("rockpool:player:ada").unwrap();
    run_of("dive", &["ada"]).save(&mut disk.tab(), &carrying(&[45]), Slot::Auto, 2).unwrap();
    disk.plant("rockpool:player:ada", &unpaid);
    play_on(&mut disk.tab(), &saved_by(&disk.tab(), "ada", "auto"), 0);
    assert_eq!(coins(&disk.tab(), "ada"), 545);
}

#[test]
fn in_any_order_each_run_pays_the_most_that_it_ever_held_and_the_list_stays_short() {
    for seed in cases(4, 40) {
        let (mut store, rng) = (ada_and_ben(), &mut Rng::new(seed));
        let mut most: BTreeMap<(Id, Id), u32> = BTreeMap::new();
        for step in 0..200 {
            let players = rng.pick(&[&["ada"][..], &["ben"], &["ada", "ben"], &["ben", "ada"]]);
            let saves = runs_of(&store, &id(players[0]));
            let (mut run, mut arena) = match saves.get(rng.below(20) as usize) {
                Some(listed) => (Run::resume(&listed.saved), listed.saved.resume(1).arena),
                None => (run_of(store.new_id().as_str(), players), carrying(&vec![0; players.len()])),
            };
            for _ in 0..=rng.below(2) {
                for (player, submarine) in run.info.players.iter().zip(&mut arena.submarines) {
                    submarine.coins += rng.below(9);
                    let most = most.entry((player.clone(), run.info.id.clone())).or_default();
                    *most = submarine.coins.max(*most);
                }
                match rng.pick(&[None, None, Some(Slot::Saved), Some(Slot::Auto)]) {
                    Some(slot) => run.save(&mut store, &arena, slot, step).unwrap(),
                    None => run.finish(&mut store, &arena),
                }
            }
            for name in ["ada", "ben"] {
                let earned: u32 =
                    most.iter().filter(|((player, _), _)| *player == id(name)).map(|(_, most)| most).sum();
                assert_eq!(coins(&store, name), earned, "seed {seed}, step {step}");
                assert!(paid(&store, name).len() <= MOST_PAID_RUNS, "seed {seed}, step {step}");
            }
        }
        assert!(most.len() > 6 * MOST_PAID_RUNS);
    }
}
