//! A record's text: JSON with a version, and with a date once it has been deleted.
//! This is the one place where old versions are upgraded.

use super::Id;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Rewrites a record's fields from one version to the next.
pub type Upgrade = fn(&mut Map<String, Value>);

/// For a version that only added optional fields.
pub const NOTHING_TO_REWRITE: Upgrade = |_| {};

pub trait Record: Serialize + DeserializeOwned + 'static {
    /// The first takes version 1 to 2, and so on. Any change of fields adds one, which raises the version.
    const UPGRADES: &'static [Upgrade] = &[];
    const VERSION: u64 = Self::UPGRADES.len() as u64 + 1;

    /// Checks what the types alone cannot promise.
    fn is_valid(&self) -> bool {
        true
    }

    /// `None` if the record is damaged. The fields are those of the current version.
    fn from_fields(fields: Map<String, Value>) -> Option<Self> {
        Self::deserialize(&Value::Object(fields)).ok().filter(Self::is_valid)
    }
}

/// Why there is no record to be had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordError {
    Missing,
    /// It is intact, and can still be brought back.
    Deleted,
    Damaged,
    Newer,
}

/// The fields that mean the same in every kind of record. Reading only these is quick.
#[derive(Default, Deserialize)]
pub struct Header {
    /// In seconds since 1970.
    pub deleted: Option<u32>,
    pub owner: Option<Id>,
}

impl Header {
    /// Empty if the text is damaged.
    pub fn of(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    /// Whether the text is whole JSON with a header that can be read.
    pub fn is_in(text: &str) -> bool {
        serde_json::from_str::<Self>(text).is_ok()
    }
}

pub fn decode<R: Record>(text: Option<&str>) -> Result<R, RecordError> {
    match decode_with_deletion(text)? {
        (record, None) => Ok(record),
        (_, Some(_)) => Err(RecordError::Deleted),
    }
}

/// The record, and when it was deleted if it has been.
pub fn decode_with_deletion<R: Record>(text: Option<&str>) -> Result<(R, Option<u32>), RecordError> {
    from_json(parse(text)?)
}

pub fn parse(text: Option<&str>) -> Result<Value, RecordError> {
    serde_json::from_str(text.ok_or(RecordError::Missing)?).or(Err(RecordError::Damaged))
}

/// The record, and when it was deleted if it has been.
pub fn from_json<R: Record>(json: Value) -> Result<(R, Option<u32>), RecordError> {
    let mut fields = upgraded(json, R::UPGRADES)?;
    let deleted = Option::deserialize(&fields.remove("deleted").unwrap_or_default()).or(Err(RecordError::Damaged))?;
    Ok((R::from_fields(fields).ok_or(RecordError::Damaged)?, deleted))
}

pub fn encode<R: Record>(record: &R) -> String {
    to_json(record).to_string()
}

pub fn to_json<R: Record>(record: &R) -> Value {
    let mut json = serde_json::to_value(record).unwrap_or_default();
    json["version"] = R::VERSION.into();
    json
}

/// The text of a record that was deleted at this time, or with `None`, that is in use.
pub fn with_deletion(mut json: Value, deleted: Option<u32>) -> String {
    if let Value::Object(fields) = &mut json {
        match deleted {
            Some(when) => fields.insert("deleted".to_owned(), when.into()),
            None => fields.remove("deleted"),
        };
    }
    json.to_string()
}

fn upgraded(json: Value, upgrades: &[Upgrade]) -> Result<Map<String, Value>, RecordError> {
    let Value::Object(mut fields) = json else { return Err(RecordError::Damaged) };
    let version = fields.remove("version").and_then(|version| version.as_u64());
    let done = version.and_then(|version| version.checked_sub(1)).ok_or(RecordError::Damaged)?;
    let due = usize::try_from(done).ok().and_then(|done| upgrades.get(done..)).ok_or(RecordError::Newer)?;
    for upgrade in due {
        upgrade(&mut fields);
    }
    Ok(fields)
}
