//! Stored records when writes fail, tabs take turns, and text is damaged.

use crate::disk::Disk;
use crate::samples::*;
use crate::support::*;
use rockpool::arcade::backup::{Decision, export};
use rockpool::arcade::games::arena::designer::{Edit, OpenLevel, levels_of};
use rockpool::arcade::games::arena::{ArenaProgress, SUBMARINES, SavedRun, Slot, runs_of};
use rockpool::arcade::games::pet::{AlbumEntry, Parting, PetProgress, classic};
use rockpool::arcade::player::{Player, Roster, roster};
use rockpool::arcade::recovery::{deleted, troubles};
use rockpool::arcade::rewards::{self, Price, Ware};
use rockpool::arcade::store::record::{self, Upgrade};
use rockpool::arcade::store::{Backend, Key, Record, RecordError, Store};
use rockpool::games::choice::Choice;
use rockpool::games::game::Game;
use rockpool::games::pet::{Form, Pet, Stage};
use rockpool::games::rng::Rng;
use serde::{Deserialize, Serialize};

/// Tries an operation with each of its writes failing, once or from then on, and repeats it in the same tab
/// or a new one. `operation` tells whether it claims to have worked. Returns the storage as it should end.
#[track_caller]
fn assert_survives_any_failure(start: &Disk, operation: impl Fn(&mut Store) -> bool) -> Store {
    let clean = start.copy();
    clean.mend();
    assert!(operation(&mut clean.tab()));
    let (old, new) = (start.records(), clean.records());
    assert_ne!(old, new);
    for failing in (0..clean.writes()).flat_map(|n| [n..n + 1, n..usize::MAX]) {
        for closes in [false, true] {
            let (disk, case) = (start.copy(), format!("writes {failing:?} fail, tab closed: {closes}"));
            let mut store = disk.tab();
            disk.fail(failing.clone());
            let worked = operation(&mut store);
            let now = disk.records();
            for key in old.keys().chain(new.keys()).chain(now.keys()) {
                assert!([old.get(key), new.get(key)].contains(&now.get(key)), "{case}: {key}");
            }
            assert_eq!(worked && !store.is_behind(), now == new, "{case}");
            assert!(worked || now == old, "{case}");
            disk.mend();
            if closes {
                store = disk.tab();
            }
            assert!(operation(&mut store), "{case}");
            store.retry();
            assert!(!store.is_behind() && disk.records() == new, "{case}");
        }
    }
    clean.tab()
}

fn buy(store: &mut Store, ware: Ware) -> bool {
    store.change_player(&id("ada"), move |player| rewards::buy(player, ware)) == Some(Ok(()))
}

fn lagoon() -> Ware {
    ware_with_id("sub-lagoon")
}

#[test]
fn saving_a_run_survives_any_failed_write() {
    let save = |store: &mut Store| run_of("dive", &["ada"]).save(store, &carrying(&[45]), Slot::Saved, 2).is_ok();
    assert_eq!(roll(&assert_survives_any_failure(&classroom(), save)), ["Ada: 545 Cave Reef", "Ben: 27"]);
}

#[test]
fn finishing_a_run_survives_any_failed_write() {
    let store = assert_survives_any_failure(&classroom(), |store| {
        run_of("dive", &["ada"]).finish(store, &carrying(&[45]));
        true
    });
    assert_eq!(roll(&store), ["Ada: 545 Cave Reef", "Ben: 27"]);
    let store = assert_survives_any_failure(&classroom(), |store| {
        run_of("duo", &["ben", "ada"]).finish(store, &carrying(&[10, 6]));
        true
    });
    assert_eq!(roll(&store), ["Ada: 531 Cave Reef", "Ben: 30"]);
}

#[test]
fn buying_survives_any_failed_write() {
    let ada = assert_survives_any_failure(&classroom(), |store| buy(store, lagoon())).player(&id("ada")).unwrap();
    assert_eq!((ada.coins, ada.owned), (350, vec!["sub-lagoon".to_owned()]));
}

#[test]
fn renaming_survives_any_failed_write() {
    let rename = |store: &mut Store| roster::name_player(store, Some(&id("ada")), "Zoë", 3).is_ok();
    assert_eq!(roll(&assert_survives_any_failure(&classroom(), rename)), ["Ben: 27", "Zoë: 530 Cave Reef"]);
}

#[test]
fn deleting_survives_any_failed_write() {
    let disk = classroom();
    let flagged = assert_survives_any_failure(&disk, |store| {
        store.set_deleted(&Key::Player(id("ada")), Some(5));
        true
    });
    assert_eq!((roll(&flagged), flagged.keys().len()), (vec!["Ben: 27".to_owned()], 6));
    disk.tab().set_deleted(&Key::Player(id("ada")), Some(5));
    let purged = assert_survives_any_failure(&disk, |store| {
        deleted::purge(store, &Key::Player(id("ada")));
        true
    });
    assert_eq!(purged.keys(), [Key::Player(id("ben")), Key::Run(id("ben"), id("saved"))]);
}

#[test]
fn importing_survives_any_failed_write() {
    let file = export(&classroom().tab(), None);
    let ahead = classroom();
    for name in ["ada", "ben"] {
        ahead.tab().change_player(&id(name), |player| player.earn(1));
    }
    let cases = [
        (&Disk::default(), Decision::KeepMine, vec!["Ada: 530 Cave Reef", "Ben: 27"]),
        (&ahead, Decision::UseBackup, vec!["Ada: 530 Cave Reef", "Ben: 27"]),
        (&ahead, Decision::KeepBoth, vec!["Ada: 531 Cave Reef", "Ada 2: 530 Cave Reef", "Ben: 28", "Ben 2: 27"]),
    ];
    for (disk, decision, players) in cases {
        assert_eq!(roll(&assert_survives_any_failure(disk, |store| import(store, &file, decision).is_ok())), players);
    }
}

#[test]
fn on_a_full_device_the_room_that_an_autosave_leaves_takes_its_runs_coins() {
    let disk = classroom();
    disk.leave_room_for(0);
    run_of("dive", &["ada"]).finish(&mut disk.tab(), &carrying(&[1030]));
    assert_eq!(roll(&disk.tab())[0], "Ada: 1530 Cave Reef");
}

#[test]
fn a_save_that_does_not_fit_leaves_the_autosave() {
    let disk = classroom();
    let (mut store, mut run) = (disk.tab(), run_of("dive", &["ada"]));
    run.pay(&mut store, &carrying(&[30]));
    let before = disk.records();
    disk.leave_room_for(100);
    run.save(&mut store, &carrying(&[30]), Slot::Saved, 2).unwrap();
    assert!(!store.is_written(&run.info.key(Slot::Saved, solo())) && disk.records() == before);
}

#[test]
fn changes_that_are_waiting_are_in_the_export() {
    let (disk, mut elsewhere) = (classroom(), empty_store());
    let mut store = disk.tab();
    disk.fail(0..usize::MAX);
    buy(&mut store, lagoon());
    add_player(&mut store, "Cem", 9);
    add_level(&mut store, "cem", "Maze");
    store.remove(&Key::Level(id("cave")));
    import(&mut elsewhere, &export(&store, None), Decision::KeepMine).unwrap();
    assert_eq!(roll(&elsewhere), ["Ada: 350 Reef", "Ben: 27", "Cem: 9 Maze"]);
    assert_eq!(roll(&disk.tab()), ["Ada: 530 Cave Reef", "Ben: 27"]);
}

#[test]
fn two_tabs_keep_all_that_they_earn_buy_and_make() {
    let wares: Vec<_> = SUBMARINES.wares().collect();
    let price = |ware: &Ware| if let Price::Coins(coins) = ware.price { coins } else { 0 };
    for seed in cases(40, 2000) {
        let (disk, rng, is_flaky) = (classroom(), &mut Rng::new(seed), seed % 2 == 1);
        let (mut tabs, mut purses, mut bought, mut made) = ([disk.tab(), disk.tab()], [0, 0], Vec::new(), 2);
        let mut arena = carrying(&[0]);
        for _ in 0..40 {
            let tab = rng.below(2) as usize;
            let (store, mut run) = (&mut tabs[tab], run_of(["left", "right"][tab], &["ada"]));
            match rng.below(7) {
                0..3 => {
                    purses[tab] += rng.below(200);
                    arena.submarines[0].coins = purses[tab];
                    run.save(store, &arena, rng.pick(&[Slot::Auto, Slot::Saved]), 2).unwrap();
                }
                3 => bought.extend(Some(rng.pick(&wares)).filter(|&ware| buy(store, ware))),
                4 => {
                    OpenLevel::begin(store, id("ada"), Scene::new().level).save(store, 2);
                    made += 1;
                }
                5 => drop(roster::name_player(store, Some(&id("ada")), rng.pick(&["Ada", "Zoë"]), 1).unwrap()),
                _ => disk.fail(0..if is_flaky { rng.below(12) as usize } else { 0 }),
            }
        }
        disk.mend();
        tabs.iter_mut().for_each(Store::retry);
        let ada = disk.tab().player(&id("ada")).unwrap();
        let spent: u32 = wares.iter().filter(|&&ware| rewards::owns(&ada, ware)).map(price).sum();
        assert_eq!(ada.coins + spent, 530 + purses[0] + purses[1], "seed {seed}");
        assert_eq!(levels_of(&disk.tab(), &id("ada")).len(), made, "seed {seed}");
        // A purchase that had to wait lapses, unpaid, if the other tab has spent the coins.
        assert!(is_flaky || bought.iter().all(|&ware| rewards::owns(&ada, ware)), "seed {seed}");
        assert_eq!(export(&tabs[0], None), export(&tabs[1], None), "seed {seed}");
    }
}

#[test]
fn an_old_tab_does_not_bring_a_deleted_player_back() {
    let disk = classroom();
    let (mut old, mut other) = (disk.tab(), disk.tab());
    disk.fail(0..1);
    buy(&mut old, lagoon());
    other.set_deleted(&Key::Player(id("ada")), Some(5));
    deleted::purge(&mut other, &Key::Player(id("ada")));
    old.retry();
    assert_eq!(run_of("dive", &["ada"]).save(&mut old, &carrying(&[99]), Slot::Auto, 6), Err(RecordError::Missing));
    assert_eq!(disk.tab().keys(), [Key::Player(id("ben")), Key::Run(id("ben"), id("saved"))]);
}

#[test]
fn what_had_to_wait_is_kept_beside_what_another_tab_wrote_meanwhile() {
    let disk = classroom();
    let (mut waiting, mut other) = (disk.tab(), disk.tab());
    let work = |store: &mut Store, name: &str, coins| {
        let mut bench = OpenLevel::open(id("reef"), id("ada"), OpenLevel::starter("Reef".to_owned()));
        bench.draft.apply(Edit::Name(name.to_owned()));
        bench.save(store, 2);
        run_of(name, &["ada"]).save(store, &carrying(&[coins]), Slot::Saved, 2).unwrap();
    };
    disk.fail(0..usize::MAX);
    work(&mut waiting, "North", 1);
    disk.mend();
    work(&mut other, "South", 2);
    waiting.retry();
    assert_eq!(roll(&disk.tab())[0], "Ada: 533 Cave North South");
    let mut runs: Vec<_> = runs_of(&disk.tab(), &id("ada")).iter().map(|run| run.saved.run.id.to_string()).collect();
    runs.sort();
    assert_eq!(runs, ["North", "South", "dive", "duo"]);
}

#[test]
fn one_pet_is_not_lived_twice() {
    let disk = classroom();
    let (mut left, mut right, ada) = (disk.tab(), disk.tab(), id("ada"));
    let pet = |stage| Pet { form: form_of(stage), ..Pet::start("Pip".to_owned(), 0) };
    let keep = |store: &mut Store, tab: &'static str, stage| {
        store.change_player(&ada, move |player| classic::save(player, &pet(stage), &id(tab))).unwrap()
    };
    left.change_player(&ada, move |player| classic::adopt(player, &pet(Stage::Baby), &id("left")));
    assert!(keep(&mut left, "left", Stage::Child));
    let opened = right.change_player(&ada, |player| classic::open(player, &id("right")));
    assert_eq!(opened, Some(Some(pet(Stage::Child))));
    assert!(!keep(&mut left, "left", Stage::Teen));
    assert_eq!(pet_progress(&left.player(&ada).unwrap()).pet.unwrap().life.stage(), Stage::Child);
    assert!(keep(&mut right, "right", Stage::Teen));
    assert_eq!(left.player(&ada).unwrap().coins, 530 + pet(Stage::Teen).coins());
}

/// Everything that a visit does with Ada's records, short of deleting her.
fn visit(store: &mut Store, backup: &str) {
    deleted::purge_expired(store, 2);
    roster::last_player(store);
    store.change_device(|device| device.muted = true);
    for slot in [Slot::Auto, Slot::Saved] {
        if let Ok(saved) = store.read::<SavedRun>(&run_of("dive", &["ada"]).info.key(slot, solo())) {
            wait(&mut saved.resume(1).arena, 5);
        }
        run_of("dive", &["ada"]).save(store, &carrying(&[45]), slot, 2).ok();
    }
    if let Some(mut kept) = store.player(&id("ada")).and_then(|ada| pet_progress(&ada).pet) {
        wait(&mut kept.life, 600);
    }
    buy(store, lagoon());
    roster::name_player(store, Some(&id("ada")), "Zoë", 1).ok();
    OpenLevel::open(id("reef"), id("ada"), OpenLevel::starter("Reef".to_owned())).save(store, 2);
    import(store, backup, Decision::UseBackup).unwrap();
}

#[test]
fn a_mutated_record_fails_alone_and_is_never_overwritten() {
    let start = classroom();
    start.tab().change_device(|device| device.last_player = "ada".to_owned());
    start
        .tab()
        .change_player(&id("ada"), |player| classic::adopt(player, &Pet::start("Pip".to_owned(), 0), &id("tab")));
    let (backup, keys, mut unreadable) = (export(&start.tab(), None), start.tab().keys(), 0);
    for seed in cases(280, 14_000) {
        let (disk, key) = (start.copy(), &keys[seed as usize % keys.len()]);
        let (mut store, name) = (disk.tab(), key.to_string());
        let text = mutated(disk.get(&name).unwrap().as_bytes(), &mut Rng::new(seed));
        let text = String::from_utf8_lossy(&text).into_owned();
        disk.plant(&name, &text);
        let troubles = troubles::list(&store);
        visit(&mut store, &backup);
        if !troubles.is_empty() {
            unreadable += 1;
            assert!(troubles.len() == 1 && troubles[0].key == *key, "seed {seed}");
            match &troubles[0].field {
                None => assert_eq!(disk.get(&name), Some(text), "seed {seed}"),
                // The import has moved this Ada to "Recently deleted".
                Some(field) => {
                    deleted::list(&store).iter().for_each(|entry| store.set_deleted(&entry.key, None));
                    assert!(
                        troubles::list(&store).iter().any(|kept| kept.field.as_ref() == Some(field)),
                        "seed {seed}"
                    );
                }
            }
        }
    }
    assert!(unreadable > 100);
}

#[test]
fn a_record_that_cannot_be_read_is_named() {
    let disk = classroom();
    disk.tab().change_player(&id("ada"), |player| classic::adopt(player, &Pet::start("Pip".to_owned(), 0), &id("tab")));
    let spoil = |key: &str, how: fn(&str) -> String| disk.plant(key, &how(&disk.get(key).unwrap()));
    spoil("rockpool:player:ada", |text| text[..text.len() - 5].to_owned());
    spoil("rockpool:level:reef", |text| text.replace("\"version\":", "\"version\":9"));
    spoil("rockpool:run:ben:saved", |_| "[]".to_owned());
    let said: Vec<_> = troubles::list(&disk.tab()).iter().map(|trouble| say(&trouble.line)).collect();
    assert_eq!(
        said,
        ["The level Reef: made by a newer Rockpool.", "The player Ada: damaged.", "A saved run of Ben: damaged."]
    );
    assert_eq!(roll(&disk.tab()), ["Ben: 27"]);
}

#[test]
fn erasing_touches_only_our_keys_and_leaves_nothing_waiting() {
    let disk = classroom();
    for key in ["other:rockpool:device", "rockpool", "rockpool2:device", "rockpool:device", "rockpool:future"] {
        disk.plant(key, "?");
    }
    let mut store = disk.tab();
    disk.fail(0..1);
    add_player(&mut store, "Cem", 1);
    roster::erase_everything(&mut store);
    let guest = Key::Player(roster::guest(&mut store)).to_string();
    assert_eq!(disk.keys(), ["other:rockpool:device", "rockpool", "rockpool2:device", &guest]);
    assert_eq!((store.players().remove(0).1, store.is_behind()), (Player::default(), false));
}

/// Version 1 had `gold`, which 2 renamed, and 3 added `pearls`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chest {
    coins: u32,
    pearls: u32,
}

impl Record for Chest {
    const UPGRADES: &'static [Upgrade] = &[
        |fields| {
            let gold = fields.remove("gold").unwrap_or_default();
            fields.insert("coins".to_owned(), gold);
        },
        |fields| drop(fields.insert("pearls".to_owned(), 1.into())),
    ];
}

#[test]
fn a_record_gets_just_the_upgrades_that_it_lacks() {
    let cases = [
        (r#"{"version":1,"gold":5}"#, Ok(Chest { coins: 5, pearls: 1 })),
        (r#"{"version":2,"coins":6}"#, Ok(Chest { coins: 6, pearls: 1 })),
        (r#"{"version":3,"coins":7,"pearls":0}"#, Ok(Chest { coins: 7, pearls: 0 })),
        (r#"{"version":4,"coins":7,"pearls":0}"#, Err(RecordError::Newer)),
        (r#"{"version":0,"gold":5}"#, Err(RecordError::Damaged)),
        (r#"{"version":1}"#, Err(RecordError::Damaged)),
        (r#"{"coins":7,"pearls":0}"#, Err(RecordError::Damaged)),
    ];
    for (text, expected) in cases {
        assert_eq!(record::decode(Some(text)), expected, "{text}");
    }
}

#[test]
fn an_old_record_is_rewritten_by_its_first_change_and_not_by_reading() {
    let disk = Disk::default();
    disk.plant("rockpool:device", r#"{"version":1,"gold":5}"#);
    assert_eq!((disk.tab().read(&Key::Device), disk.writes()), (Ok(Chest { coins: 5, pearls: 1 }), 0));
    disk.tab().update(&Key::Device, |chest: &mut Chest| chest.coins += 1).unwrap();
    assert_eq!(disk.get("rockpool:device").unwrap(), r#"{"coins":6,"pearls":1,"version":3}"#);
}

#[test]
fn forty_busy_players_fit_in_half_the_quota() {
    let (disk, rng) = (Disk::default(), &mut Rng::new(1));
    let (store, mut arena) = (&mut disk.tab(), built_in(solo(), 9, 1));
    for _ in 0..2400 {
        arena.submarines[0].health = 100;
        wait(&mut arena, 1);
    }
    for number in 0..40 {
        let mut player = Player {
            name: format!("Sneaky Starfish {number}"),
            owned: SUBMARINES.wares().map(Ware::id).collect(),
            badges: all_badges(),
            ..Player::default()
        };
        let album = vec![AlbumEntry("Bubbles the Second".to_owned(), Form::Seadragon, Parting::OldAge); 20];
        player.sections.set(&PetProgress { album, forms: Form::ALL.to_vec(), ..PetProgress::default() });
        let paid = (0..100).map(|_| (store.new_id().to_string(), 500)).collect();
        player.sections.set(&ArenaProgress { paid, ..ArenaProgress::default() });
        let owner = store.new_id();
        store.put(&Key::Player(owner.clone()), &player).unwrap();
        run_of("dive", &[owner.as_str()]).save(store, &arena, Slot::Saved, 1).unwrap();
        for _ in 0..3 {
            OpenLevel::begin(store, owner.clone(), any_level(rng, 50)).save(store, 1);
        }
    }
    assert_eq!(disk.records().len(), 200);
    // At worst a browser takes two bytes for each character.
    assert!(2 * disk.size() < 5 * 1024 * 1024 / 2, "{} characters", disk.size());
}

#[test]
fn of_two_guests_made_at_once_an_unused_one_gives_way() {
    for (coins, guests_left) in [(0, 1), (5, 2)] {
        let (mut store, guest) = (Disk::default().tab(), Player { coins, ..Player::default() });
        ["a", "b"].iter().for_each(|name| store.put(&Key::Player(id(name)), &guest).unwrap());
        ["a", "b"].iter().for_each(|name| roster::drop_spare_guest(&mut store, &id(name)));
        assert_eq!((store.players().len(), roster::guest(&mut store)), (guests_left, id("a")));
    }
}
