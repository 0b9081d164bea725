//! Deleting players, and finding records that cannot be read.

use super::designer::StoredLevel;
use super::name;
use super::profile::{Device, Player};
use super::run::SavedRun;
use super::save::{Fault, Id, Key, Slot, Store};
use super::text::{Filler, Phrase};
use crate::games::choice::Choice;

/// A tab that was closed before it could finish deleting leaves its flag. After a day, no tab still offers Undo.
const UNDO_LASTS: u32 = 24 * 60 * 60;

impl Store {
    /// Only sets a flag, which [`Self::restore_player`] clears.
    pub fn delete_player(&mut self, id: &Id, now: u32) {
        self.change_player(id, move |player| player.deleted = player.deleted.or(Some(now)));
    }

    /// If their name has been taken meanwhile, it gets a number.
    pub fn restore_player(&mut self, id: &Id) {
        let Some(player) = self.read::<Player>(&Key::Player(id.clone())).ok().filter(|player| player.deleted.is_some())
        else {
            return;
        };
        let name = name::unique(&player.name, "", |name| self.find_player(name).is_some());
        self.change_player(id, move |player| (player.deleted, player.name) = (None, name.clone()));
    }

    pub fn is_deleted(&self, id: &Id) -> bool {
        self.read::<Player>(&Key::Player(id.clone())).is_ok_and(|player| player.deleted.is_some())
    }

    /// Removes a deleted player's keys. Their own goes last, so that an interrupted purge can be finished.
    pub fn purge_player(&mut self, id: &Id) {
        if !self.is_deleted(id) {
            return;
        }
        let runs = Slot::ALL.iter().map(|&slot| Key::Run(id.clone(), slot));
        let keys: Vec<_> = runs.chain(self.levels_of(id).into_iter().map(|(level, _)| Key::Level(level))).collect();
        keys.iter().for_each(|key| self.remove(key));
        if !keys.iter().any(|key| self.is_waiting(key)) {
            self.remove(&Key::Player(id.clone()));
        }
    }

    /// At the start of a visit: finishes the deletions that other visits began, and gives the [`Self::troubles`].
    pub fn tidy_up(&mut self, now: u32) -> Vec<(Key, Phrase)> {
        for key in self.keys() {
            // Most players are not deleted, which shows without parsing them.
            if let Key::Player(id) = &key
                && self.text(&key).is_some_and(|text| !text.contains("\"deleted\":null"))
                && let Ok(Player { deleted: Some(when), .. }) = self.read(&key)
                && now.abs_diff(when) > UNDO_LASTS
            {
                self.purge_player(id);
            }
        }
        self.troubles()
    }

    /// Why a record that is there cannot be read.
    pub fn fault_of(&self, key: &Key) -> Option<Fault> {
        let fault = match key {
            Key::Device => self.read::<Device>(key).err(),
            Key::Player(_) => self.read::<Player>(key).err(),
            Key::Run(..) => self.read::<SavedRun>(key).err(),
            Key::Level(_) => self.read::<StoredLevel>(key).err(),
        };
        fault.filter(|&fault| fault != Fault::Missing)
    }

    /// Each record that cannot be read, with a line that names it.
    pub fn troubles(&self) -> Vec<(Key, Phrase)> {
        let described = |key: Key| {
            let why = if self.fault_of(&key)? == Fault::Newer { "trouble.newer" } else { "trouble.damaged" };
            Some((key.clone(), Phrase::new(why).with("record", self.describe(&key))))
        };
        self.keys().into_iter().filter_map(described).collect()
    }

    fn describe(&self, key: &Key) -> Phrase {
        let (kind, name) = match key {
            Key::Device => return Phrase::new("record.device"),
            Key::Player(_) => ("record.player", self.name_in(key)),
            Key::Level(_) => ("record.level", self.name_in(key)),
            Key::Run(owner, _) => ("record.run", self.name_in(&Key::Player(owner.clone()))),
        };
        Phrase::new(kind).with("name", name.unwrap_or_else(|| key.to_string().as_str().into()))
    }

    /// The name in a record's text, if that much of it is left.
    fn name_in(&self, key: &Key) -> Option<Filler> {
        let text = self.text(key)?;
        // Fields are stored in alphabetical order, so a player's name follows their Companion's.
        let has_companion = text.contains("\"companion\":{");
        let name = text.split("\"name\":\"").nth(1 + usize::from(has_companion))?.split('"').next()?;
        Some(if name.is_empty() {
            Phrase::new("player.guest").into()
        } else {
            name::shortened(name, 40).as_str().into()
        })
    }
}
