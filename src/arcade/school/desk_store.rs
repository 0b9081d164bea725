//! What the teacher's desk remembers. Its keys are apart from the players', so neither's Erase touches the other.

use super::project::Project;
use crate::arcade::contest::Contest;
use crate::arcade::contest::scoring::Pupil;
use crate::arcade::store::{Record, Store, StoreKey};
use serde::{Deserialize, Serialize};
use std::fmt;

pub type DeskStore = Store<DeskKey>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeskKey {
    Form,
    /// Apart from the form, which is then remembered even when they do not fit.
    Logos,
    /// With the contest's id.
    Contest(u32),
}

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
pub struct ContestRecord {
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
impl Record for ContestRecord {
    fn is_valid(&self) -> bool {
        Contest::decode(&self.contest).is_some_and(|contest| contest.is_ok())
    }
}

impl StoreKey for DeskKey {
    const PREFIX: &'static str = "rockpool-desk:";

    fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(Self::PREFIX)? {
            "form" => Some(Self::Form),
            "logos" => Some(Self::Logos),
            other => u32::from_str_radix(other.strip_prefix("contest:")?, 16).ok().map(Self::Contest),
        }
    }
}

impl fmt::Display for DeskKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(Self::PREFIX)?;
        match self {
            Self::Form => write!(out, "form"),
            Self::Logos => write!(out, "logos"),
            Self::Contest(id) => write!(out, "contest:{id:08x}"),
        }
    }
}

/// The one opened last comes first.
pub fn contests(store: &DeskStore) -> Vec<(Contest, ContestRecord)> {
    let keys = store.keys().into_iter().filter(|key| matches!(key, DeskKey::Contest(_)));
    let mut records: Vec<ContestRecord> = keys.filter_map(|key| store.read(&key).ok()).collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.opened));
    records.into_iter().filter_map(|record| Some((Contest::decode(&record.contest)?.ok()?, record))).collect()
}

/// Reads every record.
pub fn has_unreadable(store: &DeskStore) -> bool {
    store.keys().iter().any(|key| match key {
        DeskKey::Form => store.read::<Form>(key).is_err(),
        DeskKey::Logos => store.read::<Logos>(key).is_err(),
        DeskKey::Contest(_) => store.read::<ContestRecord>(key).is_err(),
    })
}
