//! A record's text: JSON with a version, and with a date once it has been deleted.
//! This is the one place where old versions are upgraded.

use super::Id;
use super::reader::Reader;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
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
}

/// Why there is no record to be had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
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
}

pub fn decode<R: Record>(text: Option<&str>) -> Result<R, Fault> {
    match decode_with_deletion(text)? {
        (record, None) => Ok(record),
        (_, Some(_)) => Err(Fault::Deleted),
    }
}

/// The record, and when it was deleted if it has been.
pub fn decode_with_deletion<R: Record>(text: Option<&str>) -> Result<(R, Option<u32>), Fault> {
    from_json(parse(text)?)
}

pub fn parse(text: Option<&str>) -> Result<Value, Fault> {
    serde_json::from_str(text.ok_or(Fault::Missing)?).or(Err(Fault::Damaged))
}

/// The record, and when it was deleted if it has been.
pub fn from_json<R: Record>(json: Value) -> Result<(R, Option<u32>), Fault> {
    let mut fields = upgraded(json, R::UPGRADES)?;
    let deleted = Option::deserialize(Reader(&fields.remove("deleted").unwrap_or_default()))?;
    let record = R::deserialize(Reader(&fields.into())).ok().filter(R::is_valid);
    Ok((record.ok_or(Fault::Damaged)?, deleted))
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

fn upgraded(json: Value, upgrades: &[Upgrade]) -> Result<Map<String, Value>, Fault> {
    let Value::Object(mut fields) = json else { return Err(Fault::Damaged) };
    let version = fields.remove("version").and_then(|version| version.as_u64());
    let done = version.and_then(|version| version.checked_sub(1)).ok_or(Fault::Damaged)?;
    let due = usize::try_from(done).ok().and_then(|done| upgrades.get(done..)).ok_or(Fault::Newer)?;
    for upgrade in due {
        upgrade(&mut fields);
    }
    Ok(fields)
}
