//! The one writer. It reads afresh before every change, so an old tab cannot undo a newer one's
//! progress, and it never writes over a record that it cannot read.

use super::record::{self, Fault, Header, Record};
use super::{Backend, Id, Key, PREFIX};
use crate::games::chance::Chance;
use std::cell::Cell;
use std::rc::Rc;

/// Takes a record's text to its next text; `None` is no record.
type Change = Box<dyn Fn(Option<&str>) -> Result<Option<String>, Fault>>;

pub struct Store {
    backend: Box<dyn Backend>,
    /// In the order of their first failed write.
    waiting: Vec<Waiting>,
    chance: Chance,
    revision: u32,
}

/// Changes to one record that the backend has refused so far.
struct Waiting {
    key: Key,
    changes: Vec<Change>,
    /// What they make of `base`. If another tab writes, they are applied to its text instead.
    text: Option<String>,
    base: Option<String>,
    /// Set if one of them replaces the whole record, which cannot be applied to another tab's text.
    /// The result then goes to this key instead, so that both versions are kept.
    spare_key: Option<Key>,
}

impl Store {
    /// `seed` is for new ids, and must differ from tab to tab.
    pub fn new(backend: Box<dyn Backend>, seed: u64) -> Self {
        Self { backend, waiting: Vec::new(), chance: Chance::new(seed), revision: 0 }
    }

    pub fn new_id(&mut self) -> Id {
        Id::random(&mut self.chance)
    }

    /// Sorted, and including records that are still waiting to be written.
    pub fn keys(&self) -> Vec<Key> {
        let waiting = self.waiting.iter().map(|waiting| waiting.key.to_string());
        let mut names: Vec<_> = self.backend.keys().into_iter().chain(waiting).collect();
        names.sort();
        names.dedup();
        let is_there = |key: &Key| !self.is_waiting(key) || self.text(key).is_some();
        names.iter().filter_map(|name| Key::parse(name)).filter(is_there).collect()
    }

    /// As stored, with any waiting changes.
    pub fn text(&self, key: &Key) -> Option<String> {
        let stored = self.backend.get(&key.to_string());
        match self.waiting.iter().find(|waiting| waiting.key == *key) {
            Some(waiting) => waiting.applied_to(stored),
            None => stored,
        }
    }

    pub fn read<R: Record>(&self, key: &Key) -> Result<R, Fault> {
        record::decode(self.text(key).as_deref())
    }

    pub fn header(&self, key: &Key) -> Header {
        Header::of(&self.text(key).unwrap_or_default())
    }

    /// The player that a run or a level belongs to.
    pub fn owner_of(&self, key: &Key) -> Option<Id> {
        match key {
            Key::Device | Key::Player(_) => None,
            Key::Run(player, _) => Some(player.clone()),
            Key::Level(_) => self.header(key).owner,
        }
    }

    /// Changes a record that exists, deleted or not. `change` runs again if its write has to wait and another tab
    /// gets in first, so it should decide everything from the record that it is given.
    pub fn update<R: Record, T: 'static>(
        &mut self,
        key: &Key,
        change: impl Fn(&mut R) -> T + 'static,
    ) -> Result<T, Fault> {
        let answer = Rc::new(Cell::new(None));
        let reply = Rc::clone(&answer);
        self.edit::<R>(key, Box::new(move |record| reply.set(Some(change(record)))))?;
        answer.take().ok_or(Fault::Missing)
    }

    /// Creates a record, or replaces a readable one whole.
    pub fn put<R: Record>(&mut self, key: &Key, record: &R) -> Result<(), Fault> {
        let text = record::encode(record);
        let replace = move |old: Option<&str>| match record::decode::<R>(old) {
            Ok(_) | Err(Fault::Missing) => Ok(Some(text.clone())),
            Err(fault) => Err(fault),
        };
        let spare_key = matches!(key, Key::Run(..) | Key::Level(_)).then(|| key.with_id(self.new_id()));
        self.apply(key, Box::new(replace), spare_key)
    }

    /// Writes the text as it is. The caller has made sure that the key is free or its record readable.
    pub fn put_text(&mut self, key: &Key, text: String) {
        self.apply(key, Box::new(move |_| Ok(Some(text.clone()))), None).ok();
    }

    /// Does [`Self::put_text`] for each, if all of them fit. Returns whether they did.
    pub fn put_all(&mut self, records: Vec<(Key, String)>) -> bool {
        // Browsers count their quota in UTF-16 units.
        let size = |key: &Key, text: &str| key.to_string().len() + text.encode_utf16().count();
        let stored = |key: &Key| self.backend.get(&key.to_string()).map_or(0, |text| size(key, &text));
        let growth = records.iter().map(|(key, text)| size(key, text).saturating_sub(stored(key))).sum();
        let fits = growth == 0 || self.backend.has_room_for(growth);
        for (key, text) in records.into_iter().filter(|_| fits) {
            self.put_text(&key, text);
        }
        fits
    }

    /// Removes every key of ours but one, readable or not, and nobody else's.
    pub fn erase_except(&mut self, kept: &Key) {
        self.waiting.retain(|waiting| waiting.key == *kept);
        let kept = kept.to_string();
        for name in self.backend.keys().iter().filter(|name| name.starts_with(PREFIX) && **name != kept) {
            self.backend.set(name, None).ok();
        }
        self.retry();
        self.revision = self.revision.wrapping_add(1);
    }

    /// Marks a record as deleted at this time, or with `None`, brings it back.
    pub fn set_deleted(&mut self, key: &Key, deleted: Option<u32>) {
        let mark = move |text: Option<&str>| Ok(Some(record::with_deletion(record::parse(text)?, deleted)));
        self.apply(key, Box::new(mark), None).ok();
    }

    /// Removes a record for good.
    pub fn remove(&mut self, key: &Key) {
        self.apply(key, Box::new(|_| Ok(None)), None).ok();
    }

    /// Differs after every change made through this store.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether what is stored outlives the visit.
    pub fn lasts(&self) -> bool {
        self.backend.lasts()
    }

    /// Whether some change is waiting for room.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether this record would be there, as it is now, at the next visit.
    pub fn is_written(&self, key: &Key) -> bool {
        self.lasts() && !self.is_waiting(key)
    }

    pub fn is_waiting(&self, key: &Key) -> bool {
        self.waiting.iter().any(|waiting| waiting.key == *key)
    }

    /// Tries again to write what is waiting.
    pub fn retry(&mut self) {
        self.sidestep_other_tabs();
        let before = self.waiting.len();
        self.waiting.retain_mut(|waiting| !waiting.write(self.backend.as_mut()));
        // A later change may have made room for an earlier one.
        if self.waiting.len() < before {
            self.retry();
        }
    }

    fn edit<R: Record>(&mut self, key: &Key, change: Box<dyn Fn(&mut R)>) -> Result<(), Fault> {
        let edit = move |text: Option<&str>| {
            let (mut record, deleted) = record::decode_with_deletion(text)?;
            change(&mut record);
            Ok(Some(record::with_deletion(record::to_json(&record), deleted)))
        };
        self.apply(key, Box::new(edit), None)
    }

    /// Moves each waiting record to its spare key, if another tab has written a version of its own meanwhile.
    fn sidestep_other_tabs(&mut self) {
        for waiting in &mut self.waiting {
            let stored = self.backend.get(&waiting.key.to_string());
            let is_overtaken = stored.is_some() && stored != waiting.base;
            if let Some(spare_key) = waiting.spare_key.take_if(|_| is_overtaken) {
                (waiting.key, waiting.base) = (spare_key, None);
                self.revision = self.revision.wrapping_add(1);
            }
        }
    }

    fn apply(&mut self, key: &Key, change: Change, spare_key: Option<Key>) -> Result<(), Fault> {
        self.sidestep_other_tabs();
        let base = self.backend.get(&key.to_string());
        let index = self.waiting.iter().position(|waiting| waiting.key == *key);
        let current = index.map_or_else(|| base.clone(), |index| self.waiting[index].applied_to(base.clone()));
        let text = change(current.as_deref())?;
        let mut changes = index.map_or_else(Vec::new, |index| std::mem::take(&mut self.waiting[index].changes));
        changes.push(change);
        let spare_key = spare_key.or_else(|| self.waiting[index?].spare_key.take());
        let waiting = Waiting { key: key.clone(), changes, text, base, spare_key };
        match index {
            Some(index) => self.waiting[index] = waiting,
            None => self.waiting.push(waiting),
        }
        self.revision = self.revision.wrapping_add(1);
        self.retry();
        Ok(())
    }
}

impl Waiting {
    fn applied_to(&self, stored: Option<String>) -> Option<String> {
        if stored == self.base {
            return self.text.clone();
        }
        if stored.is_some() && self.spare_key.is_some() {
            return stored;
        }
        self.changes.iter().fold(stored, |text, change| change(text.as_deref()).unwrap_or(text))
    }

    /// Tells whether the backend now holds the result.
    fn write(&mut self, backend: &mut dyn Backend) -> bool {
        let name = self.key.to_string();
        let stored = backend.get(&name);
        (self.text, self.base) = (self.applied_to(stored.clone()), stored);
        self.text == self.base || backend.set(&name, self.text.as_deref()).is_ok()
    }
}
