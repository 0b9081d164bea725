//! What importing a backup would change: each of its players beside what this device has.

use super::{Backup, PlayerData};
use crate::arcade::player::attachment::Attachment;
use crate::arcade::player::{Player, name};
use crate::arcade::store::{Id, Key, Store};
use crate::games::choice::choices;

/// One player of a backup, beside what this device has.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub status: Status,
    /// The id that they have here, or will have.
    pub target: Id,
    /// The player with that id, if there is one already.
    pub here: Option<PlayerData>,
    /// The runs and levels here of which the backup holds another version.
    pub replaced: Vec<Attachment>,
    /// Matters only where the player differs.
    pub decision: Decision,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// Importing only adds.
    New,
    Same,
    Differs,
}

choices! {
    pub enum Decision {
        KeepMine = "mine",
        UseBackup = "backup",
        KeepBoth = "both",
    }
}

/// One for each of the backup's players.
pub fn preview(store: &Store, backup: &Backup) -> Vec<Comparison> {
    let everyone = PlayerData::of_everyone(store);
    let by_id = |wanted: &Id| everyone.iter().find(|here| here.id == *wanted);
    // Someone who is matched by id, or has been matched already, is not also matched by name.
    let mut unmatched: Vec<_> =
        everyone.iter().filter(|here| backup.players.iter().all(|incoming| incoming.id != here.id)).collect();
    let mut comparisons = Vec::new();
    for incoming in &backup.players {
        let copies = earlier_copies(store, incoming);
        let mut compared_copies = copies.iter().filter_map(by_id).map(|copy| compare(store, incoming, copy, true));
        let by_name = || name::closest(&incoming.player.name, unmatched.iter().copied(), |here| &here.player.name);
        // An unused Guest has nothing to compare, and keeps their place and their settings.
        let by_own_id = by_id(&incoming.id).filter(|here| incoming.player.is_guest() || !is_unused_guest(here));
        let comparison = compared_copies
            .find(|comparison| comparison.status != Status::Differs)
            .or_else(|| Some(compare(store, incoming, by_own_id.or_else(by_name)?, false)))
            .unwrap_or_else(|| newcomer(store, incoming));
        unmatched.retain(|here| here.id != comparison.target);
        comparisons.push(comparison);
    }
    comparisons
}

fn newcomer(store: &Store, incoming: &PlayerData) -> Comparison {
    // A damaged or deleted player may hold their id, and must not be written over.
    let is_taken = store.text(&Key::Player(incoming.id.clone())).is_some();
    let target = if is_taken { next_copy(store, incoming) } else { incoming.id.clone() };
    Comparison { status: Status::New, target, here: None, replaced: Vec::new(), decision: Decision::KeepMine }
}

/// `is_copy` is true for a player whom an earlier import added under a numbered name.
fn compare(store: &Store, incoming: &PlayerData, here: &PlayerData, is_copy: bool) -> Comparison {
    let (mut replaced, mut adds_some) = (Vec::new(), false);
    for attachment in &incoming.attachments {
        match here.attachment(&key_for(store, attachment, &here.id, Some(here))) {
            Some(mine) if mine.content != attachment.content => replaced.push(mine.clone()),
            Some(_) => {}
            None => adds_some = true,
        }
    }
    let mut theirs = incoming.player.clone();
    if is_copy {
        theirs.name.clone_from(&here.player.name);
    }
    let agrees = replaced.is_empty() && has_same_record(&theirs, &here.player);
    let status = if agrees && !adds_some {
        Status::Same
    } else if agrees || is_unused_guest(here) {
        Status::New
    } else {
        Status::Differs
    };
    Comparison { status, target: here.id.clone(), here: Some(here.clone()), replaced, decision: Decision::KeepMine }
}

fn is_unused_guest(here: &PlayerData) -> bool {
    here.player.is_guest() && !here.player.has_progress() && here.attachments.is_empty()
}

/// Apart from what belongs to a device or a visit rather than to the child.
pub(super) fn has_same_record(first: &Player, second: &Player) -> bool {
    let mut first = Player { played: second.played, last_boards: second.last_boards.clone(), ..first.clone() };
    if first.is_guest() {
        first.settings = second.settings.clone();
    }
    first == *second
}

/// Where an imported run or level goes. It keeps its id, unless that is taken by a record that is someone else's,
/// deleted or unreadable.
pub(super) fn key_for(store: &Store, attachment: &Attachment, owner: &Id, here: Option<&PlayerData>) -> Key {
    let (own, id) = match &attachment.key {
        Key::Run(_, slot) => (Key::Run(owner.clone(), slot.clone()), slot.as_str()),
        Key::Level(id) => (attachment.key.clone(), id.as_str()),
        other => (other.clone(), ""),
    };
    let spare = |number: usize| own.with_id(Id::derived(&format!("{id}{owner}{}", "+".repeat(number))));
    let is_theirs = |key: &Key| here.is_some_and(|here| here.attachment(key).is_some());
    // An earlier import may have had to use a spare key, though the first has become free since.
    let earlier = [own.clone(), spare(0)].into_iter().find(is_theirs);
    let mut candidates = std::iter::once(own.clone()).chain((0..).map(spare));
    earlier.or_else(|| candidates.find(|key| is_theirs(key) || store.text(key).is_none())).unwrap_or(own)
}

/// The copies that earlier imports made.
fn earlier_copies(store: &Store, incoming: &PlayerData) -> Vec<Id> {
    incoming.copy_ids("import").take_while(|id| store.text(&Key::Player(id.clone())).is_some()).collect()
}

/// An earlier copy may have been played since, so a new one never takes its place.
pub(super) fn next_copy(store: &Store, incoming: &PlayerData) -> Id {
    let mut free = incoming.copy_ids("import").filter(|id| store.text(&Key::Player(id.clone())).is_none());
    free.next().expect("there is no end of ids")
}
