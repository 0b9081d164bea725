//! A file of every stored and shared format, which each later release must still read.

use crate::disk::Disk;
use crate::samples::*;
use crate::support::*;
use glam::vec2;
use rockpool::arcade::backup::{Backup, Decision, export, export_as_code};
use rockpool::arcade::contest::entry::Entry;
use rockpool::arcade::formats::checksum;
use rockpool::arcade::games;
use rockpool::arcade::games::arena::controls::{BoundKey, Control};
use rockpool::arcade::games::arena::designer::{OpenLevel, StoredLevel};
use rockpool::arcade::games::arena::level_code;
use rockpool::arcade::games::arena::level_file::read;
use rockpool::arcade::games::arena::{ArenaBoard, ArenaProgress, ArenaSettings, SavedRun, Slot};
use rockpool::arcade::games::hunt::{HuntBoard, HuntProgress};
use rockpool::arcade::games::pet::{AlbumEntry, Parting, PetProgress, classic, companion};
use rockpool::arcade::player::comfort::{Preferences, Switch};
use rockpool::arcade::player::{DamagedField, Device, Player, PoolRecord, Roster};
use rockpool::arcade::pool::{self, Piece, Pool, Spot};
use rockpool::arcade::recovery::deleted;
use rockpool::arcade::store::{Key, Record, record};
use rockpool::games::arena::field::Field;
use rockpool::games::arena::level::{Kind, Level, Look, Music, Point, Random, Thing};
use rockpool::games::arena::{Difficulty, EnemyKind, Mode, RunConfig, Shape, ShotKind, Star, Stars, tuning};
use rockpool::games::game::Game;
use rockpool::games::hunt::{self, Length};
use rockpool::games::pet::companion::Companion;
use rockpool::games::pet::{Form, Need, Pet, Stage};
use rockpool::games::time::Time;
use serde_json::Value;
use std::fs;

/// What this code writes.
pub const CURRENT: &str = "tests/fixtures";
/// What the first release wrote. It is never rewritten.
pub const RELEASE_1: &str = "tests/fixtures/v1";
pub const FOLDERS: [&str; 2] = [RELEASE_1, CURRENT];

pub fn path(name: &str) -> String {
    format!("{CURRENT}/{name}")
}

pub fn text(folder: &str, name: &str) -> String {
    fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

#[track_caller]
pub fn stored<R: Record>(folder: &str, name: &str) -> R {
    record::decode(Some(&text(folder, name))).unwrap()
}

#[test]
fn the_device_record_reads() {
    for folder in FOLDERS {
        let device: Device = stored(folder, "device.json");
        assert_eq!((device.last_player.as_str(), device.muted), ("zoe", true));
    }
}

#[track_caller]
pub fn assert_is_zoe(zoe: &Player) {
    let (arena, hunt, pets) = (arena_progress(zoe), hunt_progress(zoe), pet_progress(zoe));
    assert_eq!((zoe.name.as_str(), zoe.picture, zoe.coins, arena.total, arena.reached), ("Zoë 🐙", 4, 321, 654, 3));
    assert_eq!(zoe.best(HuntBoard(hunt::Mode::Classic, Length::Short)).plain, Some(305));
    assert_eq!(zoe.best(ArenaBoard(Mode::Solo, Difficulty::Hard)).plain, Some(120));
    assert_eq!(arena.paid["dive"], 120);
    assert_eq!([zoe.owned.join(" "), zoe.wearing.join(" ")], ["sub-orca pass-2", "sub-orca"]);
    let pet = &pets.pet.as_ref().unwrap().life;
    assert_eq!((pet.name.as_str(), pet.stage(), pet.age), ("Pip", Stage::Child, 77));
    let companion = pets.companion.as_ref().unwrap();
    assert_eq!((companion.name.as_str(), companion.day, companion.level(Need::Hunger)), ("Pop", 1, 4));
    assert_eq!(pets.album, [AlbumEntry("Bo".to_owned(), Form::Hermit, Parting::SwamOff)]);
    assert_eq!(pets.forms, [Form::Tadlet, Form::Blip]);
    assert_eq!(zoe.badges, ["crown"]);
    assert_eq!((hunt.litter, hunt.rounds, zoe.settings.comfort.slowness), (42, 2, 3));
    assert_eq!(Entry::decode(&hunt.results[0]).unwrap().nickname, "Zoë");
    let settings: ArenaSettings = zoe.settings.sections.get();
    assert_eq!(
        (settings.difficulty, zoe.settings.comfort.is_on(Switch::Shake, Preferences::default())),
        (Difficulty::Hard, false)
    );
    assert_eq!(settings.keys.meaning("KeyQ"), Some((1, Control::Action)));
    assert_eq!(settings.keys.meaning("KeyR"), Some((1, Control::Dash)));
}

/// Level 1 cleared unhurt on Easy, and level 2 cleared with all its animals on Hard.
fn zoes_stars() -> [Stars; 3] {
    let mut stars = [Stars::default(); 3];
    for (difficulty, level, star) in [(0, 1, Star::Unhurt), (2, 2, Star::FreedAll)] {
        stars[difficulty].add(level, Star::Cleared);
        stars[difficulty].add(level, star);
    }
    stars
}

#[test]
fn the_player_record_holds_stars_and_the_first_releases_has_none() {
    let stars = FOLDERS.map(|folder| arena_progress(&stored(folder, "player.json")).stars);
    assert_eq!(stars, [Default::default(), zoes_stars()]);
}

#[test]
fn the_player_record_holds_a_pool() {
    let pool = Pool::of(&stored(CURRENT, "player.json")).with_visitors(0);
    let boulder = Piece { thing: pool::Thing::Boulder, spot: Spot { x: 34, y: 86 }, is_flipped: true };
    assert_eq!((pool.scene.pieces[1], pool.spare(boulder.thing)), (boulder, 1));
    let residents: Vec<_> = pool.scene.residents().map(|(species, _)| species).collect();
    assert_eq!(residents, [pool::Species::Prawn, pool::Species::Limpet]);
    assert_eq!(pool.scene.visitors, ["blip", "seal"]);
}

#[test]
fn the_stored_level_holds_its_makers_ghost() {
    let (mut store, level) = (empty_store(), stored::<StoredLevel>(CURRENT, "stored-level.json"));
    store.put(&Key::Level(id("reef")), &level).unwrap();
    let ghost = OpenLevel::open(id("reef"), level.owner, level.level).makers_ghost(&store);
    assert_eq!(ghost.map(|ghost| ghost.merit()), Some((true, 85)));
}

#[test]
fn the_player_record_reads() {
    for folder in FOLDERS {
        assert_is_zoe(&stored(folder, "player.json"));
    }
}

#[test]
fn the_player_record_holds_when_and_what_they_last_played() {
    let zoe: Player = stored(CURRENT, "player.json");
    assert_eq!((zoe.played, zoe.last_boards["arena"].as_str()), (Some(NOW), "solo/hard"));
}

#[test]
fn the_deleted_player_can_be_brought_back() {
    let disk = Disk::default();
    disk.plant("rockpool:player:cem", &text(CURRENT, "deleted-player.json"));
    let (mut store, key) = (disk.tab(), Key::Player(id("cem")));
    assert_eq!((roll(&store).len(), deleted::list(&store)[0].when), (0, NOW));
    deleted::restore(&mut store, &key, "Guest").unwrap();
    assert_eq!(roll(&store), ["Cem: 55"]);
}

#[test]
fn the_player_with_damaged_fields_reads_with_their_text() {
    let ben: Player = stored(CURRENT, "damaged-player.json");
    let damaged = |field: &str, text: &str| [DamagedField { field: field.to_owned(), text: text.to_owned() }];
    assert_eq!((ben.name.as_str(), ben.coins), ("Ben", 7));
    assert_eq!(ben.sections.damaged(), damaged("forms", r#"["tadlex"]"#));
    assert_eq!(ben.settings.sections.damaged(), damaged("difficulty", r#""hart""#));
}

#[test]
fn each_current_record_has_the_current_version() {
    let versions = [
        ("player.json", Player::VERSION),
        ("deleted-player.json", Player::VERSION),
        ("damaged-player.json", Player::VERSION),
        ("suspend-data.json", Player::VERSION),
        ("device.json", Device::VERSION),
        ("saved-run.json", SavedRun::VERSION),
        ("stored-level.json", StoredLevel::VERSION),
    ];
    for (name, version) in versions {
        assert_eq!(text(CURRENT, name).parse::<Value>().unwrap()["version"], version, "{name}");
    }
}

#[test]
fn the_saved_run_resumes_exactly_under_its_own_rules_and_from_its_checkpoint_under_others() {
    for folder in FOLDERS {
        let (saved, json): (SavedRun, Value) =
            (stored(folder, "saved-run.json"), text(folder, "saved-run.json").parse().unwrap());
        assert_eq!((&saved.run, saved.saved), (&run_of("dive", &["zoe"]).info, 1_800_000_000));
        let resumed = saved.resume(1);
        let arena = &resumed.arena;
        assert_eq!((arena.config, arena.level), (RunConfig::new(Mode::Solo, Difficulty::Hard), 3));
        assert_eq!(arena.submarines[0].carryover(), cargo(64, 120));
        if json["rules"] == tuning::RULES {
            let is_same = resumed.exact && json["checksum"] == checksum::of_state(arena);
            assert!(is_same, "the snapshot's layout has changed: raise tuning::RULES");
            assert!(arena.clock > 0);
            assert_eq!((arena.field.time_left, arena.field.exit), (Some(3600 - arena.clock), Some(EXIT)));
        } else {
            assert_eq!((resumed.exact, arena.clock), (false, 0));
        }
    }
}

/// The first release's level, with all that has been added since.
fn restocked_aquarium() -> Level {
    let mut level = read(&text(RELEASE_1, "level.json")).unwrap();
    let new_kinds: Vec<_> = Kind::all().filter(|&kind| level.place_of(kind).is_none()).collect();
    let things = (0..).zip(new_kinds).map(|(index, kind)| Thing::new(kind, Point { x: 380 + 50 * index, y: 660 }));
    level.things.extend(things);
    Level { maker: "Zoë".to_owned(), message: "Free the seal first!".to_owned(), ..level }
}

/// Every kind of thing, and every field, that the first release had.
#[track_caller]
fn assert_is_the_aquarium(level: Level) {
    let shapes = vec![Shape::Cross, Shape::Rock, Shape::Log, Shape::Block, Shape::Crystal];
    let random = Random { obstacles: 3, movers: 1, shapes, pads: 2, pickups: true };
    assert_eq!((level.name.as_str(), level.look, level.music), ("Ενυδρείο 🐠", Look::Vents, Music::Chase));
    assert_eq!((level.seconds, level.speed, level.random), (45, 120, random));
    assert_eq!(
        level.things.iter().take(26).map(|thing| thing.kind.name()).collect::<Vec<_>>().join(" "),
        "start second_start exit rock block log crystal cross fast_pad slow_pad slow_bouncer fast_bouncer tracker \
         patroller spinner shooter laser boss health coin shield freeze slow harm sluggish reverse"
    );
    let path = vec![Point { x: 400, y: 200 }, Point { x: 500, y: 200 }];
    assert_eq!(level.things[4], Thing { path, ..block(vec2(400.0, 80.0), 90, 50) });
    let shooter = enemy(EnemyKind::Shooter, vec2(1000.0, 300.0));
    assert_eq!(level.things[15], Thing { angle: 200, second: 2, shot: ShotKind::Spiral, ..shooter });
}

#[test]
fn the_level_file_and_the_level_code_read_as_the_same_level() {
    for folder in FOLDERS {
        let [file, code] = ["level.json", "level-code.txt"].map(|name| read(&text(folder, name)).unwrap());
        assert_eq!(file, code);
        assert_is_the_aquarium(file);
    }
}

#[test]
fn the_current_level_file_and_code_hold_every_kind_a_maker_and_a_message() {
    let level = restocked_aquarium();
    assert_eq!(text(CURRENT, "level.json"), level.to_json());
    assert_eq!(text(CURRENT, "level-code.txt").trim(), level_code::encode(&level).unwrap());
}

#[test]
#[ignore = "rewrites fixtures"]
fn rewrite_level() {
    let level = restocked_aquarium();
    fs::write(path("level.json"), level.to_json()).unwrap();
    fs::write(path("level-code.txt"), level_code::encode(&level).unwrap() + "\n").unwrap();
}

#[test]
fn the_stored_level_reads() {
    for folder in FOLDERS {
        let StoredLevel { owner, changed, level, .. } = stored(folder, "stored-level.json");
        assert_eq!((owner, changed, level.name.as_str(), level.seconds), (id("zoe"), 1_800_000_060, "Reef", 30));
        assert_eq!([Kind::Start, Kind::Exit].map(|kind| level.place_of(kind)), [Some(vec2(160.0, 360.0)), Some(EXIT)]);
    }
}

#[test]
fn the_backup_imports() {
    for folder in FOLDERS {
        let (file, mut store) = (text(folder, "backup.json"), empty_store());
        assert_eq!(Backup::read(&file).unwrap().left_out, 1);
        import(&mut store, &file, Decision::KeepMine).unwrap();
        assert_eq!(roll(&store), ["Ben: 7", "Zoë 🐙: 321 Reef"]);
        assert_is_zoe(&store.player(&id("zoe")).unwrap());
        let run: SavedRun = store.read(&Key::Run(id("zoe"), id("saved"))).unwrap();
        assert_eq!((run.level, run.carryover), (3, vec![cargo(64, 120)]));
    }
}

#[test]
fn the_code_that_carries_a_player_out_of_a_frame_reads() {
    let backup = Backup::from_code(&text(CURRENT, "carry-code.txt")).unwrap();
    assert_eq!(backup.players.len(), 1);
    assert_is_zoe(&backup.players[0].player);
}

#[test]
#[ignore = "rewrites fixtures"]
fn rewrite_player_and_backup() {
    let mut zoe = Player {
        name: "Zoë 🐙".to_owned(),
        picture: 4,
        coins: 321,
        played: Some(NOW),
        owned: vec!["sub-orca".to_owned(), "pass-2".to_owned()],
        wearing: vec!["sub-orca".to_owned()],
        ..Player::default()
    };
    zoe.sections.set(&ArenaProgress {
        total: 654,
        reached: 3,
        paid: [("dive".to_owned(), 120)].into(),
        stars: zoes_stars(),
        freed: vec!["seal".to_owned()],
    });
    zoe.sections.set(&PoolRecord { things: "12".to_owned(), pool: vec![50_780, 134_861], species: 0b101 });
    zoe.submit(HuntBoard(hunt::Mode::Classic, Length::Short), 305, false);
    zoe.submit(ArenaBoard(Mode::Solo, Difficulty::Hard), 120, false);
    classic::adopt(&mut zoe, &Pet { form: Form::Tadlet, age: 77, ..Pet::start("Pip".to_owned(), 0) }, &id("tab"));
    companion::adopt(&mut zoe, &Companion::hatch("Pop".to_owned(), Time { utc: 1_800_000_000, offset: 3600 }, 4));
    let album = vec![AlbumEntry("Bo".to_owned(), Form::Hermit, Parting::SwamOff)];
    zoe.sections.set(&PetProgress { album, ..pet_progress(&zoe) });
    zoe.badges = vec!["crown".to_owned()];
    let results = vec![crate::contests::code(&crate::contests::cup(), "Zoë", 1, 54)];
    zoe.sections.set(&HuntProgress { litter: 42, rounds: 2, results });
    zoe.settings.comfort.slowness = 3;
    zoe.settings.comfort.switch(Switch::Shake, false);
    zoe.settings.sections.change(|settings: &mut ArenaSettings| {
        settings.difficulty = Difficulty::Hard;
        settings.keys.bind(1, Control::Dash, BoundKey("KeyR".to_owned(), "R".to_owned())).unwrap();
        settings.keys.bind(1, Control::Action, BoundKey("KeyQ".to_owned(), "Q".to_owned())).unwrap();
    });
    fs::write(path("player.json"), record::encode(&zoe) + "\n").unwrap();

    let device = Device { last_player: "zoe".to_owned(), muted: true, asked_to_persist: true };
    let self_made = text(CURRENT, "challenge-codes.txt").lines().nth(1).unwrap().to_owned();
    let ghost = self_made[..self_made.find("RPL").unwrap()].to_owned();
    let level = StoredLevel { ghost, ..stored(RELEASE_1, "stored-level.json") };
    let cem = Player { name: "Cem".to_owned(), coins: 55, ..Player::default() };
    let spoilt = r#"{"version":1,"name":"Ben","coins":7,"forms":["tadlex"],"settings":{"difficulty":"hart"}}"#;
    let mut ben: Player = record::decode(Some(spoilt)).unwrap();
    games::normalise(&mut ben);
    let files = [
        ("device.json", record::encode(&device)),
        ("stored-level.json", record::encode(&level)),
        ("deleted-player.json", record::with_deletion(record::to_json(&cem), Some(NOW))),
        ("damaged-player.json", record::encode(&ben)),
    ];
    files.into_iter().for_each(|(name, text)| fs::write(path(name), text + "\n").unwrap());

    let disk = Disk::default();
    disk.plant("rockpool:player:ben", text(CURRENT, "damaged-player.json").trim());
    disk.plant("rockpool:player:zoe", text(CURRENT, "player.json").trim());
    disk.plant("rockpool:run:zoe:saved", text(CURRENT, "saved-run.json").trim());
    disk.plant("rockpool:level:reef", text(CURRENT, "stored-level.json").trim());
    disk.plant("rockpool:level:cut", "{\"changed\":18");
    fs::write(path("backup.json"), export(&disk.tab(), None)).unwrap();
    fs::write(path("carry-code.txt"), export_as_code(&disk.tab(), &id("zoe")) + "\n").unwrap();
}

/// The snapshot holds every kind of enemy, so that a change to any of them shows.
#[test]
#[ignore = "rewrites a fixture"]
fn rewrite_saved_run() {
    let level = read(&text(CURRENT, "level.json")).unwrap();
    let mut arena = Scene::new().level(level).seconds(60).difficulty(Difficulty::Hard).start();
    let is_full = |field: &Field| {
        field.enemies.len() >= 12 && !field.shots.is_empty() && !field.strikes.is_empty() && !field.spawns.is_empty()
    };
    while !is_full(&arena.field) {
        assert!(arena.clock < 3600, "the field never holds something of each sort");
        wait(&mut arena, 1);
        (arena.level, arena.submarines[0].health, arena.submarines[0].coins) = (3, 64, 120);
    }
    let (mut store, mut run) = (empty_store(), run_of("dive", &["zoe"]));
    add_player(&mut store, "Zoe", 0);
    run.save(&mut store, &arena, Slot::Saved, 1_800_000_000).unwrap();
    fs::write(path("saved-run.json"), store.text(&run.info.key(Slot::Saved, solo())).unwrap() + "\n").unwrap();
}
