//! What the teacher's desk remembers. Its keys are apart from the players', so neither's Erase touches the other.

use super::classwork::{QuestionList, QuizRecord, SurveyList};
use super::logo;
use super::project::Project;
use super::wording::Wording;
use crate::arcade::contest::corrections::Corrections;
use crate::arcade::contest::refusal::{self, Refusal};
use crate::arcade::contest::{Contest, entry};
use crate::arcade::store::record::{NOTHING_TO_REWRITE, Upgrade};
use crate::arcade::store::{Record, RecordError, Store, StoreKey};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub type DeskStore = Store<DeskKey>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeskKey {
    Form,
    /// Apart from the form, which is then remembered even when they do not fit.
    Logos,
    /// With the contest's id.
    Contest(u32),
    Questions,
    /// With the quiz's id.
    Quiz(u32),
    Surveys,
    Wording,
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
    /// Of the desk itself. `None` follows the device.
    #[serde(default)]
    pub contrast: Option<bool>,
    /// Where the arcade will go, such as `moodle`. Empty until that is chosen.
    #[serde(default)]
    pub destination: String,
    #[serde(default)]
    pub is_locked: bool,
    #[serde(default)]
    pub pass_mark: String,
    /// A file has been downloaded.
    #[serde(default)]
    pub has_file: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub grades_answers: bool,
    /// The codes of the languages that downloads leave out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub left_out: BTreeSet<String>,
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
    #[serde(default)]
    pub refused: Vec<Refusal>,
    pub corrections: Corrections,
    #[serde(default)]
    pub settings: ContestSettings,
}

/// What the teacher can change after a contest's link has been made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContestSettings {
    /// The prefilled link of the teacher's own form, as typed.
    pub form_link: String,
    /// Of the certificates, by each team's place in the list. A team that has none gets the desk's.
    pub languages: BTreeMap<usize, String>,
    pub hides_places: bool,
}

impl ContestRecord {
    /// Adds the codes that it lacks.
    pub fn add_codes(&mut self, results: &[String], refused: &[Refusal]) {
        let newest = |code: String| entry::in_newest_version(&code).unwrap_or(code);
        let all: BTreeSet<_> = self.results.drain(..).chain(results.iter().cloned()).map(newest).collect();
        self.results = all.into_iter().collect();
        refusal::add(&mut self.refused, refused);
    }
}

impl Record for Form {
    const UPGRADES: &'static [Upgrade] = &[NOTHING_TO_REWRITE];
}

impl Record for Logos {
    fn is_valid(&self) -> bool {
        self.pictures.iter().all(|picture| logo::is_data_url(picture))
    }
}

impl Record for ContestRecord {
    const UPGRADES: &'static [Upgrade] = &[|fields| {
        let removed = fields.remove("removed");
        fields.insert("corrections".to_owned(), serde_json::json!({ "removed": removed }));
    }];

    fn is_valid(&self) -> bool {
        let Some(Ok(contest)) = Contest::decode(&self.contest) else { return false };
        self.corrections.pupils().all(|(team, _)| *team < contest.teams.len())
    }
}

impl StoreKey for DeskKey {
    const PREFIX: &'static str = "rockpool-desk:";

    fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(Self::PREFIX)? {
            "form" => Some(Self::Form),
            "logos" => Some(Self::Logos),
            "questions" => Some(Self::Questions),
            "surveys" => Some(Self::Surveys),
            "wording" => Some(Self::Wording),
            other if let Some(id) = other.strip_prefix("quiz:") => u32::from_str_radix(id, 16).ok().map(Self::Quiz),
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
            Self::Questions => write!(out, "questions"),
            Self::Quiz(id) => write!(out, "quiz:{id:08x}"),
            Self::Surveys => write!(out, "surveys"),
            Self::Wording => write!(out, "wording"),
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

/// The newest comes first.
pub fn quizzes(store: &DeskStore) -> Vec<QuizRecord> {
    let keys = store.keys().into_iter().filter(|key| matches!(key, DeskKey::Quiz(_)));
    let mut records: Vec<QuizRecord> = keys.filter_map(|key| store.read(&key).ok()).collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.made));
    records
}

/// A record that is missing reads as a blank one.
pub fn read_or_blank<R: Record + Default>(store: &DeskStore, key: DeskKey) -> Result<R, RecordError> {
    if store.text(&key).is_some() { store.read(&key) } else { Ok(R::default()) }
}

/// Reads every record.
pub fn has_unreadable(store: &DeskStore) -> bool {
    store.keys().iter().any(|key| !is_readable(store, key))
}

pub fn is_readable(store: &DeskStore, key: &DeskKey) -> bool {
    match key {
        DeskKey::Form => store.read::<Form>(key).is_ok(),
        DeskKey::Logos => store.read::<Logos>(key).is_ok(),
        DeskKey::Contest(_) => store.read::<ContestRecord>(key).is_ok(),
        DeskKey::Questions => store.read::<QuestionList>(key).is_ok(),
        DeskKey::Quiz(_) => store.read::<QuizRecord>(key).is_ok(),
        DeskKey::Surveys => store.read::<SurveyList>(key).is_ok(),
        DeskKey::Wording => store.read::<Wording>(key).is_ok(),
    }
}
