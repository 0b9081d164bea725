//! The desk's contests, kept in step with the drawer. Only codes are stored: their scores are replayed.

use super::contest::Contest;
use super::drawer::{Drawer, Folder, folder_name};
use super::marking::{Marking, Pupil};
use std::collections::BTreeSet;

/// The open contest comes first. They all stay here, so that they outlast a storage that refuses them.
#[derive(Default)]
pub struct Register(Vec<Marking>);

impl Register {
    pub fn current(&self) -> Option<&Marking> {
        self.0.first()
    }

    pub fn current_mut(&mut self) -> Option<&mut Marking> {
        self.0.first_mut()
    }

    pub fn by_name(&self) -> Vec<&Contest> {
        let mut contests: Vec<_> = self.0.iter().map(|marking| &marking.contest).collect();
        contests.sort_by_key(|contest| (&contest.name, contest.id));
        contests
    }

    /// Takes up what the drawer holds, which another tab may have changed.
    pub fn sync(&mut self, drawer: &mut Drawer) {
        let stored = drawer.contests();
        let is_drawer_whole = drawer.trouble().is_none();
        self.0.retain(|marking| !is_drawer_whole || stored.contains(&marking.contest));
        for contest in stored {
            if self.position(&contest).is_none() {
                self.0.push(Marking::new(contest));
            }
        }
        if let Some(marking) = self.0.first_mut().filter(|marking| !marking.is_busy()) {
            let folder: Folder = drawer.read(&folder_name(&marking.contest));
            marking.take(&folder.results.join(" ")).ok();
            if is_drawer_whole || marking.removed.is_empty() {
                marking.removed = folder.removed;
            }
        }
    }

    /// `now` is in seconds since 1970.
    pub fn open(&mut self, drawer: &mut Drawer, contest: Contest, now: u32) {
        drawer.update(&folder_name(&contest), |folder: &mut Folder| {
            (folder.contest, folder.opened) = (contest.encode(), now)
        });
        let marking = self.position(&contest).map_or_else(|| Marking::new(contest), |index| self.0.remove(index));
        self.0.insert(0, marking);
        self.sync(drawer);
    }

    pub fn delete_current(&mut self, drawer: &mut Drawer) {
        if !self.0.is_empty() {
            drawer.remove(&folder_name(&self.0.remove(0).contest));
            self.sync(drawer);
        }
    }

    /// Leaves a pupil out of the open contest's results, or lets them back in.
    pub fn set_removed(&mut self, drawer: &mut Drawer, pupil: Pupil, is_removed: bool) {
        if let Some(marking) = self.0.first_mut() {
            marking.removed.retain(|other| *other != pupil);
            marking.removed.extend(is_removed.then_some(pupil));
            keep(drawer, marking);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.0.iter().any(Marking::is_busy)
    }

    /// Replays up to `most` waiting codes, and stores a contest's once they are all done.
    pub fn work(&mut self, drawer: &mut Drawer, most: usize) {
        if let Some(marking) = self.0.iter_mut().find(|marking| marking.is_busy()) {
            marking.work(most);
            if !marking.is_busy() {
                keep(drawer, marking);
            }
        }
    }

    fn position(&self, contest: &Contest) -> Option<usize> {
        self.0.iter().position(|marking| marking.contest == *contest)
    }
}

/// Adds to the stored codes, since another tab may have put some there too.
fn keep(drawer: &mut Drawer, marking: &Marking) {
    drawer.update(&folder_name(&marking.contest), |folder: &mut Folder| {
        let codes: BTreeSet<_> =
            folder.results.drain(..).chain(marking.marks.iter().map(|mark| mark.code.clone())).collect();
        (folder.contest, folder.results) = (marking.contest.encode(), codes.into_iter().collect());
        folder.removed.clone_from(&marking.removed);
    });
}
