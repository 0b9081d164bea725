//! An arena run as the arcade sees it: who it pays, and how it is saved and brought back.

use super::badges::Badge;
use super::checksum;
use super::profile::Board;
use super::save::{Fault, Id, Key, Record, Slot, Store};
use crate::games::arena::diver::Cargo;
use crate::games::arena::{Arena, Difficulty, Ending, Mode, Setup, Terms, tuning};
use crate::games::game::Game;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub id: Id,
    /// Whoever started it, seat by seat. The first keeps its saves.
    pub crew: Vec<Id>,
    /// Some of it was played below full speed.
    pub assisted: bool,
}

/// A checkpoint that every release can read, and a snapshot that only the same rules can.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    pub run: Run,
    /// In seconds since 1970.
    pub saved: u32,
    pub terms: Terms,
    pub level: u8,
    pub cargo: Vec<Cargo>,
    rules: u32,
    snapshot: String,
    checksum: u32,
}

pub struct Resumed {
    pub arena: Arena,
    /// Otherwise the level has started again from the checkpoint.
    pub exact: bool,
}

impl Run {
    pub fn new(store: &mut Store, crew: Vec<Id>) -> Self {
        Self { id: store.new_id(), crew, assisted: false }
    }

    /// Pays each player what this run has not paid them yet, in one write each. Doing it again,
    /// or from an older save of the same run, pays nothing.
    pub fn bank(&self, store: &mut Store, arena: &Arena) {
        let (terms, level, won) = (arena.terms, arena.level, arena.outcome() == Some(Ending::Won));
        for (id, diver) in self.crew.iter().zip(&arena.divers).filter(|_| terms.earns_coins()) {
            let (run, coins, assisted) = (self.id.to_string(), diver.coins, self.assisted);
            store.change_player(id, move |player| {
                let due = coins.saturating_sub(player.paid.get(&run).copied().unwrap_or(0));
                if due > 0 {
                    player.earn(due);
                    player.total = player.total.saturating_add(due);
                    player.paid.insert(run.clone(), coins);
                }
                if terms.earns_high_score() {
                    player.submit(Board::Arena(terms.mode, terms.difficulty), coins, assisted);
                }
                player.reached = player.reached.max(level);
                player.award(Badge::Kraken, won);
                player.award(Badge::KrakenOnHard, won && terms.difficulty == Difficulty::Hard);
            });
        }
    }

    /// Banks, and then writes the run. A deliberate save outdates this run's autosave.
    pub fn save(&self, store: &mut Store, arena: &Arena, slot: Slot, now: u32) -> Result<(), Fault> {
        self.bank(store, arena);
        store.player(&self.crew[0]).ok_or(Fault::Missing)?;
        store.put(&self.key(slot), &SavedRun::of(self.clone(), arena, now))?;
        if slot == Slot::Saved && store.is_written(&self.key(slot)) {
            self.drop_autosave(store);
        }
        Ok(())
    }

    /// Banks a run that is over. Its deliberate save stays, and can be played again.
    pub fn finish(&self, store: &mut Store, arena: &Arena) {
        self.bank(store, arena);
        self.drop_autosave(store);
    }

    pub fn key(&self, slot: Slot) -> Key {
        Key::Run(self.crew[0].clone(), slot)
    }

    fn drop_autosave(&self, store: &mut Store) {
        let key = self.key(Slot::Auto);
        if store.read::<SavedRun>(&key).is_ok_and(|auto| auto.run.id == self.id) {
            store.remove(&key);
        }
    }
}

impl SavedRun {
    fn of(run: Run, arena: &Arena, saved: u32) -> Self {
        let bytes = postcard::to_allocvec(arena).unwrap_or_default();
        Self {
            run,
            saved,
            terms: arena.terms,
            level: arena.level,
            cargo: arena.divers.iter().map(|diver| diver.cargo()).collect(),
            rules: tuning::RULES,
            snapshot: BASE64.encode(&bytes),
            checksum: checksum::of_bytes(&bytes),
        }
    }

    /// Whoever it pays.
    pub fn is_same_moment(&self, other: &Self) -> bool {
        (&self.run.id, &self.snapshot) == (&other.run.id, &other.snapshot)
    }

    /// `seed` is for a level that has to start again.
    pub fn resume(&self, seed: u64) -> Resumed {
        let bytes = BASE64.decode(&self.snapshot).unwrap_or_default();
        let intact = self.rules == tuning::RULES && checksum::of_bytes(&bytes) == self.checksum;
        let snapshot = intact.then(|| postcard::from_bytes::<Arena>(&bytes).ok()).flatten();
        match snapshot.filter(|arena| arena.divers.len() == self.cargo.len()) {
            Some(arena) => Resumed { arena, exact: true },
            None => {
                let setup = Setup { terms: self.terms, level: self.level, cargo: self.cargo.clone(), custom: None };
                Resumed { arena: Arena::start(setup, seed), exact: false }
            }
        }
    }
}

impl Record for SavedRun {
    fn is_sound(&self) -> bool {
        let seats = Setup::new(self.terms).cargo.len();
        self.terms.mode != Mode::Custom
            && (1..=tuning::LEVELS).contains(&self.level)
            && [self.run.crew.len(), self.cargo.len()] == [seats; 2]
            && self.cargo.iter().all(|cargo| cargo.health <= tuning::FULL_HEALTH)
    }
}
