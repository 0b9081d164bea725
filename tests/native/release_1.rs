//! What the first release stored and shared opens whole. The files that also have a current version are read in
//! `fixtures.rs` and `school_fixtures.rs`, and the embed messages in `tests/browser/hosting/messages.spec.js`.

use crate::disk::Disk;
use crate::fixtures::{RELEASE_1, assert_is_zoe, text};
use crate::samples::*;
use crate::support::*;
use rockpool::arcade::backup::{Backup, Decision};
use rockpool::arcade::formats::checksum;
use rockpool::arcade::games::arena::runs_of;
use rockpool::arcade::player::roster;
use rockpool::arcade::recovery::{deleted, troubles};
use rockpool::arcade::store::Key;
use rockpool::games::arena::Mode;
use serde_json::Value;
use std::fs;

/// Each file with its checksum. Never change a line of this.
const FILES: &[(&str, u32)] = &[
    ("backup.json", 0x45a9bfbd),
    ("carry-code.txt", 0x1e0b1c24),
    ("desk-contest.json", 0x53356b6d),
    ("desk-form.json", 0x19c59753),
    ("desk-logos.json", 0x81f4c376),
    ("device.json", 0x34075511),
    ("embed-messages.json", 0x56530a7a),
    ("level-code.txt", 0x73fb9490),
    ("level.json", 0x5347e8ae),
    ("player.json", 0xea0963ce),
    ("project-code.txt", 0xe38bcec1),
    ("rescue-file.json", 0x246ee2f6),
    ("saved-run.json", 0x16db5171),
    ("stored-level.json", 0xb7af5a5c),
    ("suspend-data.json", 0xbfb4ab18),
];

const PLAYERS: [&str; 5] = [": 0", "Ben: 21", "Zoë 🐙: 325 Reef", "Χταπόδι: 0", "ΧΤΑΠΟΔΙ: 0"];

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

#[test]
fn its_fixtures_are_never_rewritten() {
    let names = fs::read_dir(RELEASE_1).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let found = names.map(|name| (checksum::of_bytes(text(RELEASE_1, &name).as_bytes()), name));
    assert_eq!(sorted(found.collect()), sorted(FILES.iter().map(|&(name, sum)| (sum, name.to_owned())).collect()));
}

#[test]
fn the_code_that_carries_a_player_to_their_own_tab_reads() {
    let backup = Backup::from_code(&text(RELEASE_1, "carry-code.txt")).unwrap();
    assert_is_zoe(&backup.players[0].player);
    assert_eq!((backup.players.len(), backup.players[0].attachments.len()), (1, 2));
}

#[test]
fn its_storage_opens_whole() {
    let (disk, dump) = (Disk::default(), text(RELEASE_1, "rescue-file.json").parse::<Value>().unwrap());
    for (key, text) in dump["records"].as_object().unwrap() {
        disk.plant(key, text.as_str().unwrap());
    }
    let mut store = disk.tab();
    assert_eq!((roster::last_player(&mut store), troubles::list(&store)), (id("zoe"), vec![]));
    assert_eq!(sorted(roll(&store)), sorted(PLAYERS.map(str::to_owned).to_vec()));
    let modes = |player| runs_of(&store, &id(player)).iter().map(|run| run.saved.config.mode).collect::<Vec<_>>();
    assert_eq!([modes("ben"), modes("zoe")], [[Mode::Duo, Mode::Endless], [Mode::Duo, Mode::Solo]]);
    deleted::restore(&mut store, &Key::Player(id("cem")), "Guest").unwrap();
    assert!(roll(&store).contains(&"Cem: 55 Maze".to_owned()));
}

#[test]
fn its_crash_pages_download_imports() {
    let mut store = empty_store();
    import(&mut store, &text(RELEASE_1, "rescue-file.json"), Decision::KeepMine).unwrap();
    assert_eq!(sorted(roll(&store)), sorted(PLAYERS.map(str::to_owned).to_vec()));
}
