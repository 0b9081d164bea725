//! A record's text: JSON with a version. This is the one place where old versions are upgraded.

use super::reader::Reader;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// Rewrites a record's fields from one version to the next.
pub type Upgrade = fn(&mut Map<String, Value>);

pub trait Record: Serialize + DeserializeOwned + 'static {
    /// The first takes version 1 to 2, and so on. Any change of fields adds one, which raises the version.
    const UPGRADES: &'static [Upgrade] = &[];
    const VERSION: u64 = Self::UPGRADES.len() as u64 + 1;

    /// For what the types alone cannot promise.
    fn is_sound(&self) -> bool {
        true
    }
}

/// Why there is no record to be had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Missing,
    Damaged,
    Newer,
}

pub fn decode<R: Record>(text: Option<&str>) -> Result<R, Fault> {
    from_json(serde_json::from_str(text.ok_or(Fault::Missing)?).or(Err(Fault::Damaged))?)
}

pub fn from_json<R: Record>(json: Value) -> Result<R, Fault> {
    R::deserialize(Reader(&upgraded(json, R::UPGRADES)?)).ok().filter(R::is_sound).ok_or(Fault::Damaged)
}

pub fn encode<R: Record>(record: &R) -> String {
    to_json(record).to_string()
}

pub fn to_json<R: Record>(record: &R) -> Value {
    let mut json = serde_json::to_value(record).unwrap_or_default();
    json["version"] = R::VERSION.into();
    json
}

fn upgraded(json: Value, upgrades: &[Upgrade]) -> Result<Value, Fault> {
    let Value::Object(mut fields) = json else { return Err(Fault::Damaged) };
    let version = fields.remove("version").and_then(|version| version.as_u64());
    let done = version.and_then(|version| version.checked_sub(1)).ok_or(Fault::Damaged)?;
    let due = usize::try_from(done).ok().and_then(|done| upgrades.get(done..)).ok_or(Fault::Newer)?;
    due.iter().for_each(|upgrade| upgrade(&mut fields));
    Ok(fields.into())
}
