//! A stand-in for localStorage that several tabs share, and that can be full or refuse chosen writes.

use rockpool::arcade::store::{Backend, Key, Refused, Store, StoreKey};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

pub type Contents = BTreeMap<String, String>;

/// Its clones are the same storage.
#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<State>>);

#[derive(Clone, Default)]
struct State {
    contents: Contents,
    reads: usize,
    writes: usize,
    failing: Range<usize>,
    quota: Option<usize>,
    tabs: u64,
}

impl Disk {
    pub fn tab(&self) -> Store {
        self.0.borrow_mut().tabs += 1;
        Store::new(Box::new(self.clone()), self.0.borrow().tabs)
    }

    /// Another storage, with the same contents.
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.0.borrow().clone())))
    }

    pub fn contents(&self) -> Contents {
        self.0.borrow().contents.clone()
    }

    /// Without other applications' keys and the scratch key.
    pub fn records(&self) -> Contents {
        self.contents().into_iter().filter(|(name, _)| Key::parse(name).is_some()).collect()
    }

    /// As another program would.
    pub fn plant(&self, key: &str, text: &str) {
        self.0.borrow_mut().contents.insert(key.to_owned(), text.to_owned());
    }

    /// Counts writes from 0 again, and refuses these.
    pub fn fail(&self, writes: Range<usize>) {
        let mut state = self.0.borrow_mut();
        (state.writes, state.failing) = (0, writes);
    }

    pub fn mend(&self) {
        self.fail(0..0);
        self.0.borrow_mut().quota = None;
    }

    pub fn reads(&self) -> usize {
        self.0.borrow().reads
    }

    /// How many were tried.
    pub fn writes(&self) -> usize {
        self.0.borrow().writes
    }

    /// In UTF-16 units, as browsers count.
    pub fn size(&self) -> usize {
        size_of(&self.0.borrow().contents)
    }

    pub fn leave_room_for(&self, characters: usize) {
        let quota = self.size() + characters;
        self.0.borrow_mut().quota = Some(quota);
    }
}

impl Backend for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow_mut().reads += 1;
        self.0.borrow().contents.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let state = &mut *self.0.borrow_mut();
        state.writes += 1;
        let size = |text: Option<&str>| text.map_or(0, |text| key.len() + text.encode_utf16().count());
        let old = state.contents.get(key).map(String::as_str);
        let overflows = state.quota.is_some_and(|quota| size_of(&state.contents) - size(old) + size(text) > quota);
        if overflows || state.failing.contains(&(state.writes - 1)) {
            return Err(Refused);
        }
        match text {
            Some(text) => state.contents.insert(key.to_owned(), text.to_owned()),
            None => state.contents.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().contents.keys().cloned().collect()
    }

    fn lasts(&self) -> bool {
        true
    }
}

fn size_of(contents: &Contents) -> usize {
    contents.iter().map(|(key, text)| key.len() + text.encode_utf16().count()).sum()
}
