//! Writes a backup to this device. It never merges two players' progress, whatever it replaces goes to
//! "Recently deleted", and doing it twice changes nothing more.

use super::preview::{has_same_record, key_for, next_copy};
use super::{Backup, Comparison, Decision, PlayerData, Status};
use crate::arcade::player::roster::{self, MOST_PLAYERS};
use crate::arcade::player::{Player, Roster, Settings, name};
use crate::arcade::store::{Id, Key, Store, record};
use crate::arcade::text::Phrase;

/// A record's key and its new text.
type Write = (Key, String);

/// Refuses, before any write, a backup that would not fit. Returns the players that it wrote.
/// `guest` is what a second Guest is called, and `now` is in seconds since 1970.
pub fn import(
    store: &mut Store,
    backup: &Backup,
    comparisons: &[Comparison],
    guest: &str,
    now: u32,
) -> Result<Vec<Id>, Phrase> {
    let pairs = || backup.players.iter().zip(comparisons);
    let targets: Vec<_> = pairs().map(|(incoming, comparison)| target_of(store, incoming, comparison)).collect();
    // A run for two names both of its players, and either may have another id here.
    let id_here = |id: &Id| {
        let index = backup.players.iter().position(|incoming| incoming.id == *id);
        index.map_or(id, |index| targets[index].as_ref().unwrap_or(&comparisons[index].target)).clone()
    };

    let mut names: Vec<_> = store.players().into_iter().map(|(id, player)| (id, player.name)).collect();
    let unused = unused_guest(store);
    let (mut writes, mut spare_guest) = (Vec::new(), None);
    for ((incoming, comparison), target) in pairs().zip(&targets) {
        let Some(target) = target else { continue };
        let here = comparison.here.as_ref().filter(|here| here.id == *target);
        // A Guest who has never played makes way, so that there is only one.
        let spare = unused.clone().filter(|(id, _)| incoming.player.is_guest() && id != target);
        let replaced = spare.as_ref().map(|(_, guest)| guest).or(here.map(|here| &here.player));
        let mut player = adapted(&incoming.player, replaced);
        spare_guest = spare.map(|(id, _)| id).or(spare_guest);

        names.retain(|(id, _)| id != target && Some(id) != spare_guest.as_ref());
        let is_taken = |name: &str| names.iter().any(|(_, other)| name::same_spelling(name, other));
        player.name = name::unique(&player.name, guest, is_taken);
        names.push((target.clone(), player.name.clone()));

        // The way back is written first, so that an import that is cut off has destroyed nothing.
        if let Some(here) = here.filter(|_| comparison.status == Status::Differs) {
            writes.extend(deleted_attachments(store, comparison, now));
            if !has_same_record(&player, &here.player) {
                writes.extend(deleted_player(store, here, now));
            }
        }
        writes.push((Key::Player(target.clone()), record::encode(&player)));
        for attachment in &incoming.attachments {
            writes.push((key_for(store, attachment, target, here), attachment.json_for(id_here).to_string()));
        }
    }

    if names.iter().filter(|(_, name)| !name.is_empty()).count() > MOST_PLAYERS {
        return Err(Phrase::new("backup.crowded").with("count", MOST_PLAYERS));
    }
    if !store.put_all(writes) {
        return Err(Phrase::new("backup.no_room"));
    }
    if let Some(id) = spare_guest.filter(|id| !targets.contains(&Some(id.clone()))) {
        store.remove(&Key::Player(id));
    }
    Ok(targets.into_iter().flatten().collect())
}

fn unused_guest(store: &Store) -> Option<(Id, Player)> {
    store.players().into_iter().find(|(id, player)| player.is_guest() && !roster::has_progress(store, id, player))
}

/// The id to write the player under, unless nothing of theirs is to be written.
fn target_of(store: &Store, incoming: &PlayerData, comparison: &Comparison) -> Option<Id> {
    match (comparison.status, comparison.decision) {
        (Status::Same, _) | (Status::Differs, Decision::KeepMine) => None,
        (Status::Differs, Decision::KeepBoth) => Some(next_copy(store, incoming)),
        _ => Some(comparison.target.clone()),
    }
}

/// The backup's player, made fit to take the place of the one here.
fn adapted(incoming: &Player, here: Option<&Player>) -> Player {
    let mut player = incoming.clone();
    // Guest's settings were chosen at this device.
    if let Some(mine) = here
        && player.is_guest()
        && mine.is_guest()
        && mine.settings != Settings::default()
    {
        player.settings = mine.settings.clone();
    }
    player
}

/// A deleted copy of each run and level that is about to be replaced.
fn deleted_attachments(store: &Store, comparison: &Comparison, now: u32) -> Vec<Write> {
    let copies = comparison.replaced.iter().map(|attachment| {
        let ids = (0..).map(|number: u32| Id::derived(&format!("{number}{}{}", attachment.key, attachment.content)));
        let key = first_unused(store, ids.map(|id| attachment.key.with_id(id)));
        (key, record::with_deletion(attachment.json_for(Id::clone), Some(now)))
    });
    copies.collect()
}

/// A deleted copy of the player with all their runs and levels, so that they come back whole.
fn deleted_player(store: &Store, here: &PlayerData, now: u32) -> Vec<Write> {
    let key = first_unused(store, here.copy_ids("replaced").map(Key::Player));
    let Key::Player(copy) = &key else { return Vec::new() };
    let mut writes = vec![(key.clone(), record::with_deletion(record::to_json(&here.player), Some(now)))];
    for attachment in &here.attachments {
        let key = match &attachment.key {
            Key::Run(_, slot) => Key::Run(copy.clone(), slot.clone()),
            other => other.with_id(Id::derived(&format!("{other}{copy}"))),
        };
        let json = attachment.json_for(|id| if *id == here.id { copy } else { id }.clone());
        writes.push((key, json.to_string()));
    }
    writes
}

/// The keys follow from the content, so a deleted record under one of them is this very copy, from an earlier try.
fn first_unused(store: &Store, mut keys: impl Iterator<Item = Key>) -> Key {
    let is_unused = |key: &Key| store.text(key).is_none() || store.header(key).deleted.is_some();
    keys.find(is_unused).expect("there is no end of keys")
}
