//! What the teacher's desk remembers. Its keys are apart from the players', so neither's Erase touches the other.

use super::contest::Contest;
use super::marking::Pupil;
use super::project::Project;
use crate::arcade::save::{Backend, Fault, Record, record};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "rockpool-desk:";
pub const FORM: &str = "form";
/// Apart from the form, which is then remembered even when they do not fit.
pub const LOGOS: &str = "logos";
const CONTEST: &str = "contest:";

/// The Publish form as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    /// As in the arcade's address.
    pub options: String,
    pub address: String,
    pub project: Project,
    /// Of the desk itself. Empty follows the arcade.
    pub language: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logos {
    pub pictures: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folder {
    /// The contest's code.
    pub contest: String,
    /// In seconds since 1970.
    pub opened: u32,
    /// The result codes that counted.
    pub results: Vec<String>,
    pub removed: Vec<Pupil>,
}

impl Record for Form {}
impl Record for Logos {}
impl Record for Folder {
    fn is_valid(&self) -> bool {
        Contest::decode(&self.contest).is_some_and(|contest| contest.is_ok())
    }
}

pub struct Drawer {
    backend: Box<dyn Backend>,
    /// The records whose last change was refused.
    unsaved: Vec<String>,
    found_unreadable: bool,
}

pub fn folder_name(contest: &Contest) -> String {
    format!("{CONTEST}{:08x}", contest.id)
}

impl Drawer {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, unsaved: Vec::new(), found_unreadable: false }
    }

    /// A blank record stands in for one that is missing or unreadable.
    pub fn read<R: Record + Default>(&mut self, name: &str) -> R {
        self.try_read(name).unwrap_or_default()
    }

    /// Reads afresh, so that another tab's changes stay. An unreadable record is left as it is.
    pub fn update<R: Record + Default>(&mut self, name: &str, change: impl FnOnce(&mut R)) {
        let Some(mut record) = self.try_read(name) else { return };
        change(&mut record);
        self.write(name, Some(&record::encode(&record)));
    }

    pub fn remove(&mut self, name: &str) {
        self.write(name, None);
    }

    /// The one opened last comes first.
    pub fn contests(&mut self) -> Vec<Contest> {
        let names = self.names().into_iter().filter(|name| name.starts_with(CONTEST));
        let mut folders: Vec<Folder> = names.filter_map(|name| self.try_read(&name)).collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.opened));
        folders.iter().filter_map(|folder| Contest::decode(&folder.contest)?.ok()).collect()
    }

    pub fn erase(&mut self) {
        self.names().iter().for_each(|name| self.remove(name));
        (self.unsaved, self.found_unreadable) = (Vec::new(), false);
    }

    /// The catalog key of what is going wrong.
    pub fn trouble(&self) -> Option<&'static str> {
        match () {
            () if !self.backend.lasts() => Some("storage.blocked"),
            () if !self.unsaved.is_empty() => Some("desk.unsaved"),
            () => self.found_unreadable.then_some("desk.unreadable"),
        }
    }

    fn names(&self) -> Vec<String> {
        self.backend.keys().iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect()
    }

    fn try_read<R: Record + Default>(&mut self, name: &str) -> Option<R> {
        let record = match record::decode(self.backend.get(&[PREFIX, name].concat()).as_deref()) {
            Err(Fault::Missing) => Some(R::default()),
            record => record.ok(),
        };
        self.found_unreadable |= record.is_none();
        record
    }

    fn write(&mut self, name: &str, text: Option<&str>) {
        self.unsaved.retain(|other| other != name);
        self.unsaved.extend(self.backend.set(&[PREFIX, name].concat(), text).err().map(|_| name.to_owned()));
    }
}
