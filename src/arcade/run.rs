//! An arena run as the arcade sees it: who it pays, and how it is saved and brought back.

use super::attachment::Attached;
use super::badges::Badge;
use super::checksum;
use super::profile::Board;
use super::save::record::{self, NOTHING_TO_REWRITE, Upgrade};
use super::save::{Fault, Id, Key, Record, Store};
use super::text::Phrase;
use crate::games::arena::diver::Cargo;
use crate::games::arena::{Arena, Difficulty, Ending, Mode, Setup, Terms, tuning};
use crate::games::choice::Choice;
use crate::games::game::Game;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};

/// How many replaced runs each player keeps: the latest, and those that got furthest.
pub const MOST_REPLACED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The player pressed Save.
    Saved,
    /// Each mode has one of its own, and so has cheat mode.
    Auto,
}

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

/// A row of the Load game screen.
pub struct Listed {
    pub key: Key,
    pub saved: SavedRun,
    /// Another run has taken its slot. It is kept for as long as anything else that was deleted.
    pub is_replaced: bool,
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

    /// Banks, and then writes the run. What the slot held is kept as a replaced run, unless this one carries it on.
    pub fn save(&self, store: &mut Store, arena: &Arena, slot: Slot, now: u32) -> Result<(), Fault> {
        self.bank(store, arena);
        store.player(&self.crew[0]).ok_or(Fault::Missing)?;
        let key = self.key(slot, arena.terms);
        if let Ok(old) = store.read::<SavedRun>(&key)
            && !self.carries_on(&old, arena)
        {
            keep_replaced(store, &key, &old, now);
        }
        store.put(&key, &SavedRun::of(self.clone(), arena, now))?;
        if slot == Slot::Saved && store.is_written(&key) {
            self.drop_autosaves(store, arena);
        }
        Ok(())
    }

    /// Banks a run that is over. Its deliberate save stays, and can be played again.
    pub fn finish(&self, store: &mut Store, arena: &Arena) {
        self.bank(store, arena);
        self.drop_autosaves(store, arena);
    }

    pub fn key(&self, slot: Slot, terms: Terms) -> Key {
        let name = match (slot, terms.mode) {
            (Slot::Saved, _) => "saved",
            _ if terms.cheat => "cheat",
            (_, Mode::Solo) => "auto",
            (_, mode) => mode.name(),
        };
        Key::Run(self.crew[0].clone(), Id::parse(name).expect("a slot's name is an id"))
    }

    /// Whether `arena` is the saved run at the same point or a later one.
    fn carries_on(&self, saved: &SavedRun, arena: &Arena) -> bool {
        saved.run.id == self.id && saved.progress() <= (arena.level, arena.divers.iter().map(|diver| diver.coins).sum())
    }

    fn drop_autosaves(&self, store: &mut Store, arena: &Arena) {
        for listed in runs_kept_by(store, &self.crew[0]) {
            if !listed.is_replaced && !listed.is_deliberate() && self.carries_on(&listed.saved, arena) {
                store.remove(&listed.key);
            }
        }
    }
}

/// Every saved run in which the player has a seat, the latest first.
pub fn runs_of(store: &Store, player: &Id) -> Vec<Listed> {
    let mut runs: Vec<_> = store.keys().into_iter().filter_map(|key| Listed::read(store, key)).collect();
    // A run goes with the player who keeps it.
    runs.retain(|run| run.saved.run.crew.contains(player) && store.player(run.saved.owner()).is_some());
    runs.sort_by_key(|run| std::cmp::Reverse((run.saved.saved, run.saved.progress(), run.is_deliberate())));
    runs
}

fn runs_kept_by(store: &Store, player: &Id) -> Vec<Listed> {
    let own = store.keys().into_iter().filter(|key| matches!(key, Key::Run(owner, _) if owner == player));
    own.filter_map(|key| Listed::read(store, key)).collect()
}

fn keep_replaced(store: &mut Store, key: &Key, old: &SavedRun, now: u32) {
    // The key follows from the content, so trying again after a failed write makes no second copy.
    let copy = key.with_id(Id::derived(&old.content()));
    store.put_text(&copy, record::with_deletion(record::to_json(old), Some(now)));
    let mut replaced = runs_kept_by(store, old.owner());
    replaced.retain(|run| run.is_replaced && run.key != copy);
    replaced.sort_by_key(|run| std::cmp::Reverse(run.saved.progress()));
    for run in replaced.iter().skip(MOST_REPLACED - 1) {
        store.remove(&run.key);
    }
}

impl Listed {
    fn read(store: &Store, key: Key) -> Option<Self> {
        let Key::Run(..) = key else { return None };
        let (saved, deleted) = record::decode_with_deletion(store.text(&key).as_deref()).ok()?;
        Some(Self { key, saved, is_replaced: deleted.is_some() })
    }

    pub fn is_deliberate(&self) -> bool {
        self.key == self.saved.run.key(Slot::Saved, self.saved.terms)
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

    /// The level and then the coins, neither of which ever falls during a run.
    fn progress(&self) -> (u8, u32) {
        (self.level, self.cargo.iter().fold(0, |sum, cargo| cargo.coins.saturating_add(sum)))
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

impl Attached for SavedRun {
    const PLAYER_IDS: &'static str = "/run/crew";

    fn owner(&self) -> &Id {
        &self.run.crew[0]
    }

    fn title(&self) -> Phrase {
        Phrase::of("load.summary", self.terms.mode.name())
            .with("level", self.level)
            .with("difficulty", Phrase::of("difficulty", self.terms.difficulty.name()))
            .with("count", self.cargo[0].coins)
    }

    fn changed(&self) -> u32 {
        self.saved
    }

    fn content(&self) -> String {
        format!("{} {}", self.run.id, self.snapshot)
    }
}

impl Record for SavedRun {
    const UPGRADES: &'static [Upgrade] = &[NOTHING_TO_REWRITE];

    fn is_valid(&self) -> bool {
        let seats = Setup::new(self.terms).cargo.len();
        self.terms.mode != Mode::Custom
            && (1..=tuning::LEVELS).contains(&self.level)
            && [self.run.crew.len(), self.cargo.len()] == [seats; 2]
            && self.cargo.iter().all(|cargo| cargo.health <= tuning::FULL_HEALTH)
    }
}
