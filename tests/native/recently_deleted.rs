//! Deleted players and levels can be brought back for 30 days.

use crate::samples::*;
use crate::support::*;
use rockpool::arcade::backup::export;
use rockpool::arcade::player::{Roster, roster};
use rockpool::arcade::recovery::deleted;
use rockpool::arcade::store::{Key, Store};
use rockpool::arcade::text::Phrase;

const DAY: u32 = 86_400;

fn listed(store: &Store) -> Vec<String> {
    let line =
        |entry: deleted::Deleted| Phrase::new("check.player").with("name", entry.name).with("summary", entry.detail);
    deleted::list(store).into_iter().map(|entry| say(&line(entry))).collect()
}

fn restore_all(store: &mut Store) {
    for entry in deleted::list(store) {
        deleted::restore(store, &entry.key, "Guest").unwrap();
    }
}

#[test]
fn everything_deleted_is_listed_in_a_later_visit_and_comes_back_as_it_was() {
    let disk = classroom();
    for (now, key) in (NOW..).zip([Key::Level(id("reef")), Key::Level(id("cave")), Key::Player(id("ben"))]) {
        disk.tab().set_deleted(&key, Some(now));
    }
    assert_eq!(roll(&disk.tab()), ["Ada: 530"]);
    assert_eq!(listed(&disk.tab()), ["Ben: Player with 27 coins", "Cave: Level by Ada", "Reef: Level by Ada"]);
    assert!(!["Ben", "Reef", "run:ben"].iter().any(|deleted| export(&disk.tab(), None).contains(deleted)));
    restore_all(&mut disk.tab());
    assert_eq!(disk.contents(), classroom().contents());
}

#[test]
fn it_goes_for_good_after_30_days_and_not_when_the_clock_is_set_back() {
    for (now, records_left) in [(NOW + 30 * DAY, 6), (NOW - 400 * DAY, 6), (NOW + 30 * DAY + 1, 2)] {
        let mut store = classroom().tab();
        store.set_deleted(&Key::Player(id("ada")), Some(NOW));
        deleted::purge_expired(&mut store, now);
        assert_eq!(store.keys().len(), records_left, "at {now}");
    }
}

#[test]
fn coins_that_another_tab_pays_a_deleted_player_come_back_with_them() {
    let mut store = classroom().tab();
    store.set_deleted(&Key::Player(id("ben")), Some(NOW));
    store.change_player(&id("ben"), |ben| ben.earn(3));
    assert_eq!(listed(&store), ["Ben: Player with 30 coins"]);
}

#[test]
fn a_player_whose_name_was_taken_meanwhile_comes_back_with_a_number() {
    let mut store = classroom().tab();
    store.set_deleted(&Key::Player(id("ben")), Some(NOW));
    roster::log_in(&mut store, "BEN").unwrap();
    restore_all(&mut store);
    assert_eq!(roll(&store)[1..], ["BEN: 0", "Ben 2: 27"]);
}

#[test]
fn a_full_device_says_why_a_player_cannot_come_back() {
    let mut store = classroom().tab();
    store.set_deleted(&Key::Player(id("ben")), Some(NOW));
    (0..99).for_each(|number| add_player(&mut store, &format!("P{number}"), 0));
    assert_eq!(deleted::restore(&mut store, &Key::Player(id("ben")), "Guest").unwrap_err().key, "players.full");
    assert_eq!(listed(&store).len(), 1);
}
