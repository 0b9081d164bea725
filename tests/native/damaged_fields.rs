//! A field of a player's record that cannot be read costs only itself, and its text is kept.

use crate::disk::Disk;
use crate::release_1::{self, fields_of};
use crate::samples::*;
use crate::support::*;
use rockpool::arcade::backup::{Backup, Decision, export};
use rockpool::arcade::games::arena::{Slot, runs_of};
use rockpool::arcade::games::pet::{classic, companion};
use rockpool::arcade::games::{self, Achievement};
use rockpool::arcade::player::{DamagedField, Player, Roster};
use rockpool::arcade::recovery::troubles;
use rockpool::arcade::store::{Backend, Store};
use rockpool::games::choice::Choice;
use rockpool::games::game::Game;
use rockpool::games::pet::Pet;
use rockpool::games::pet::companion::Companion;
use rockpool::games::rng::Rng;
use rockpool::games::time::Time;
use serde_json::{Value, json};

const ZOE: &str = "rockpool:player:zoe";

/// The field that is lost, the place in it that is spoilt, and what stands there instead.
const DAMAGE: [(&str, &str, &str); 7] = [
    ("/pet", "/life/form", r#""tadlex""#),
    ("/companion", "/needs", r#""hungry""#),
    ("/companion", "/name", r#""""#),
    ("/album", "/0/2", r#""flew_off""#),
    ("/picture", "", "99"),
    ("/settings/keys", "/1/4", "7"),
    ("/settings/comfort", "/speed", "200"),
];

fn record_on(disk: &Disk) -> Value {
    disk.get(ZOE).unwrap().parse().unwrap()
}

fn zoe(store: &Store) -> Player {
    store.player(&id("zoe")).unwrap()
}

/// Zoë has something in every field, a level and two runs. Also returns the field as it now stands.
fn spoilt(field: &str, place: &str, value: &str) -> (Disk, DamagedField) {
    let disk = release_1::storage();
    let mut record = record_on(&disk);
    *record.pointer_mut(&[field, place].concat()).unwrap() = value.parse().unwrap();
    disk.plant(ZOE, &record.to_string());
    let name = field.rsplit('/').next().unwrap().to_owned();
    (disk, DamagedField { field: name, text: record.pointer(field).unwrap().to_string() })
}

/// In the form in which any two copies of a player can be compared, without the lists of damage.
fn readable_fields(mut player: Player) -> Value {
    games::normalise(&mut player);
    player.sections.0.remove("damaged");
    player.settings.sections.0.remove("damaged");
    fields_of(&player)
}

/// The undamaged Zoë, with this field at its default.
fn all_but(field: &str) -> Value {
    let mut fields = readable_fields(zoe(&release_1::storage().tab()));
    fields.pointer_mut(field).unwrap().clone_from(fields_of(&Player::default()).pointer(field).unwrap());
    fields
}

fn is_told(store: &Store) -> bool {
    troubles::notice_for(&zoe(store)).is_some()
}

fn listed(store: &Store) -> Vec<DamagedField> {
    troubles::list(store).into_iter().map(|trouble| trouble.field.unwrap()).collect()
}

#[test]
fn a_damaged_field_costs_only_itself() {
    for (field, place, value) in DAMAGE {
        let (disk, damaged) = spoilt(field, place, value);
        let store = disk.tab();
        assert_eq!(readable_fields(zoe(&store)), all_but(field), "{field}");
        assert!(roll(&store).contains(&"Zoë 🐙: 325 Reef".to_owned()), "{field}");
        assert_eq!((runs_of(&store, &id("zoe")).len(), zoe(&store).badges.len()), (2, 4), "{field}");
        assert_eq!((is_told(&store), listed(&store), disk.writes()), (true, vec![damaged], 0));
    }
}

#[test]
fn the_child_is_told_which_part_is_damaged() {
    let store = spoilt("/pet", "/life/form", r#""tadlex""#).0.tab();
    let trouble = troubles::list(&store).remove(0);
    assert_eq!(say(&trouble.line), "One part of Zoë 🐙’s progress, “pet”: damaged. The rest is safe.");
    assert!(trouble.text(&store).contains(r#""form":"tadlex""#));
    assert_eq!((pet_progress(&zoe(&store)).pet, companion::of(&zoe(&store)).unwrap().name.as_str()), (None, "Pop"));
}

#[test]
fn the_damaged_text_outlives_later_writes_and_a_new_pet() {
    for (field, place, value) in DAMAGE {
        let (disk, damaged) = spoilt(field, place, value);
        let mut store = disk.tab();
        run_of("new", &["zoe"]).save(&mut store, &carrying(&[10]), Slot::Auto, NOW).unwrap();
        assert_eq!(listed(&store), std::slice::from_ref(&damaged));
        store.change_player(&id("zoe"), |zoe| {
            classic::adopt(zoe, &Pet::start("Neo".to_owned(), 0), &id("tab"));
            companion::adopt(zoe, &Companion::hatch("Nia".to_owned(), Time { utc: NOW, offset: 0 }, 1));
            games::announce(zoe, Achievement::CollectedLitter(1));
            games::normalise(zoe);
            zoe.settings.comfort.music = 5;
        });
        let (store, pets) = (disk.tab(), pet_progress(&zoe(&disk.tab())));
        assert_eq!(pets.pet.unwrap().life.name, if field == "/pet" { "Neo" } else { "Pip" });
        assert_eq!(pets.companion.unwrap().name, if field == "/companion" { "Nia" } else { "Pop" });
        assert_eq!((zoe(&store).coins, is_told(&store), listed(&store)), (335, true, vec![damaged]));
    }
}

#[test]
fn a_player_with_a_damaged_field_exports_and_imports_whole_with_its_text() {
    for (field, place, value) in DAMAGE {
        let (disk, damaged) = spoilt(field, place, value);
        let (file, elsewhere) = (export(&disk.tab(), Some(&id("zoe"))), Disk::default());
        assert_eq!(Backup::read(&file).unwrap().left_out, 0);
        assert_eq!(import(&mut elsewhere.tab(), &file, Decision::KeepMine), Ok(1));
        let store = elsewhere.tab();
        assert_eq!(readable_fields(zoe(&store)), all_but(field), "{field}");
        assert_eq!((roll(&store), runs_of(&store, &id("zoe")).len()), (vec!["Zoë 🐙: 325 Reef".to_owned()], 1));
        assert_eq!(listed(&store), [damaged]);
        for (disk, &decision) in
            [&disk, &elsewhere].into_iter().flat_map(|disk| Decision::ALL.iter().map(move |d| (disk, d)))
        {
            let before = disk.contents();
            assert_eq!((import(&mut disk.tab(), &file, decision), disk.contents()), (Ok(0), before), "{field}");
        }
    }
}

#[test]
fn discarding_a_damaged_field_removes_nothing_else() {
    for (field, place, value) in DAMAGE {
        let mut store = spoilt(field, place, value).0.tab();
        troubles::list(&store)[0].discard(&mut store);
        assert_eq!((is_told(&store), readable_fields(zoe(&store))), (false, all_but(field)), "{field}");
    }
}

/// The pointer of every value at or below `pointer`.
fn places(json: &Value, pointer: String) -> Vec<String> {
    let children: Vec<_> = match json.pointer(&pointer).unwrap() {
        Value::Object(fields) => fields.keys().cloned().collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    let below = children.iter().flat_map(|child| places(json, format!("{pointer}/{}", child.replace('/', "~1"))));
    below.chain([pointer.clone()]).collect()
}

#[test]
fn whichever_field_is_damaged_every_other_survives_a_write() {
    const VALUES: [&str; 8] = ["-1", "0.5", "4294967296", "null", "true", r#""tadlex""#, "[[]]", r#"{"a":[]}"#];
    let record = record_on(&release_1::storage());
    let names = |json: &Value, prefix: &str| -> Vec<_> {
        json.as_object().unwrap().keys().map(|name| format!("{prefix}/{name}")).collect()
    };
    let mut fields = [names(&record, ""), names(&record["settings"], "/settings")].concat();
    // The first three say whose record it is, and how to read it.
    fields.retain(|field| !["/name", "/version", "/deleted", "/settings"].contains(&field.as_str()));
    let mut found = 0;
    for seed in cases(200, 2000) {
        let (rng, field) = (&mut Rng::new(seed), &fields[seed as usize % fields.len()]);
        let places = places(&record, field.clone());
        let place = &places[rng.below(places.len() as u32) as usize][field.len()..];
        let (disk, damaged) = spoilt(field, place, rng.pick(&VALUES));
        let mut store = disk.tab();
        store.change_player(&id("zoe"), games::normalise).unwrap();
        let (mut actual, expected) = (readable_fields(zoe(&store)), all_but(field));
        if is_told(&store) {
            found += 1;
            assert_eq!(listed(&store), [damaged], "seed {seed}");
        } else {
            // The new value is one that the field can have.
            actual.pointer_mut(field).unwrap().clone_from(expected.pointer(field).unwrap());
        }
        assert_eq!(actual, expected, "seed {seed}");
    }
    assert!(found > 150, "{found}");
}

#[test]
fn a_field_that_this_release_does_not_know_survives_a_write_and_a_backup() {
    let (disk, elsewhere) = (release_1::storage(), Disk::default());
    let mut record = record_on(&disk);
    (record["chess"], record["settings"]["board"]) = (json!({ "wins": 3 }), json!("wood"));
    disk.plant(ZOE, &record.to_string());
    run_of("new", &["zoe"]).finish(&mut disk.tab(), &carrying(&[10]));
    import(&mut elsewhere.tab(), &export(&disk.tab(), None), Decision::KeepMine).unwrap();
    for disk in [disk, elsewhere] {
        let record = record_on(&disk);
        assert_eq!(
            json!([record["coins"], record["chess"], record["settings"]["board"]]),
            json!([335, { "wins": 3 }, "wood"])
        );
        assert!(!is_told(&disk.tab()));
    }
}

#[test]
fn a_damaged_list_of_damage_is_kept_too() {
    let (disk, damaged) = spoilt("/picture", "", "99");
    let mut record = record_on(&disk);
    record["damaged"] = json!([{ "fielb": "pet" }]);
    disk.plant(ZOE, &record.to_string());
    disk.tab().change_player(&id("zoe"), |zoe| zoe.earn(1));
    let list = DamagedField { field: "damaged".to_owned(), text: r#"[{"fielb":"pet"}]"#.to_owned() };
    assert_eq!(listed(&disk.tab()), [list, damaged]);
}
