//! The desk's contests, kept in step with its store. Only codes are stored: their scores are replayed.

use super::desk_store::{self, ContestRecord, DeskKey, DeskStore};
use crate::arcade::contest::Contest;
use crate::arcade::contest::scoring::{Pupil, Scoring};
use std::collections::BTreeSet;

/// The open contest comes first.
#[derive(Default)]
pub struct ContestList(Vec<Scoring>);

impl ContestList {
    pub fn current(&self) -> Option<&Scoring> {
        self.0.first()
    }

    pub fn current_mut(&mut self) -> Option<&mut Scoring> {
        self.0.first_mut()
    }

    pub fn by_name(&self) -> Vec<&Contest> {
        let mut contests: Vec<_> = self.0.iter().map(|scoring| &scoring.contest).collect();
        contests.sort_by_key(|contest| (&contest.name, contest.id));
        contests
    }

    /// Catches up with the store, which another tab may have changed.
    pub fn sync(&mut self, store: &DeskStore) {
        // A contest whose record cannot be read is still there, and can be used for this visit.
        self.0.retain(|scoring| store.text(&DeskKey::Contest(scoring.contest.id)).is_some());
        for (contest, record) in desk_store::contests(store) {
            let index = self.position(&contest).unwrap_or_else(|| {
                self.0.push(Scoring::new(contest));
                self.0.len() - 1
            });
            if let Some(open) = self.0.first_mut().filter(|open| index == 0 && !open.is_busy()) {
                open.take(&record.results.join(" ")).ok();
                open.removed = record.removed;
            }
        }
    }

    /// `now` is in seconds since 1970.
    pub fn open(&mut self, store: &mut DeskStore, contest: Contest, now: u32) {
        update(store, &contest, move |record| record.opened = now);
        let scoring = self.position(&contest).map_or_else(|| Scoring::new(contest), |index| self.0.remove(index));
        self.0.insert(0, scoring);
        self.sync(store);
    }

    pub fn delete_current(&mut self, store: &mut DeskStore) {
        if !self.0.is_empty() {
            store.remove(&DeskKey::Contest(self.0.remove(0).contest.id));
            self.sync(store);
        }
    }

    /// Leaves a pupil out of the open contest's results, or lets them back in.
    pub fn set_removed(&mut self, store: &mut DeskStore, pupil: Pupil, is_removed: bool) {
        let Some(scoring) = self.0.first_mut() else { return };
        let change = move |removed: &mut Vec<Pupil>| {
            removed.retain(|other| *other != pupil);
            if is_removed {
                removed.push(pupil.clone());
            }
        };
        change(&mut scoring.removed);
        update(store, &scoring.contest, move |record| change(&mut record.removed));
    }

    pub fn is_busy(&self) -> bool {
        self.0.iter().any(Scoring::is_busy)
    }

    /// Replays up to `most` waiting codes, and stores a contest's once they are all done.
    pub fn work(&mut self, store: &mut DeskStore, most: usize) {
        let Some(scoring) = self.0.iter_mut().find(|scoring| scoring.is_busy()) else { return };
        scoring.work(most);
        if !scoring.is_busy() {
            let codes: Vec<_> = scoring.marks.iter().map(|mark| mark.code.clone()).collect();
            // Another tab may have stored codes too.
            update(store, &scoring.contest, move |record| {
                let all: BTreeSet<_> = record.results.drain(..).chain(codes.iter().cloned()).collect();
                record.results = all.into_iter().collect();
            });
        }
    }

    fn position(&self, contest: &Contest) -> Option<usize> {
        self.0.iter().position(|scoring| scoring.contest == *contest)
    }
}

/// A record that cannot be read is left as it is, and the desk shows a warning.
fn update(store: &mut DeskStore, contest: &Contest, change: impl Fn(&mut ContestRecord) + 'static) {
    let code = contest.encode();
    let change = move |record: &mut ContestRecord| {
        record.contest.clone_from(&code);
        change(record);
    };
    store.update_or_create(&DeskKey::Contest(contest.id), change).ok();
}
