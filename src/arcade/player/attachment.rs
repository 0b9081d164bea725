//! A record that belongs to a player but is stored apart from theirs, such as a level or a saved run.
//! Backups and "Recently deleted" see every kind through this one type.

use crate::arcade::store::{Id, Key, Record, RecordError, record};
use crate::arcade::text::Phrase;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub key: Key,
    pub owner: Id,
    pub title: Phrase,
    /// In seconds since 1970.
    pub changed: u32,
    pub deleted: Option<u32>,
    /// Equal for two records that differ only in their players and dates.
    pub content: String,
    json: Value,
    player_ids: &'static str,
}

/// A kind of record that can be an [`Attachment`].
pub trait Attached: Record {
    /// A JSON pointer to the id of its player, or to a list of ids that starts with theirs.
    const PLAYER_IDS: &'static str;

    fn owner(&self) -> &Id;
    fn title(&self) -> Phrase;
    fn changed(&self) -> u32;
    fn content(&self) -> String;
}

impl Attachment {
    pub fn decode<A: Attached>(key: &Key, json: Value) -> Result<Self, RecordError> {
        let (record, deleted) = record::from_json::<A>(json)?;
        Ok(Self {
            key: key.clone(),
            owner: if let Key::Run(player, _) = key { player } else { record.owner() }.clone(),
            title: record.title(),
            changed: record.changed(),
            deleted,
            content: record.content(),
            json: record::to_json(&record),
            player_ids: A::PLAYER_IDS,
        })
    }

    /// Its record, with each player's id replaced by what `new_id` gives for it.
    pub fn json_for(&self, new_id: impl Fn(&Id) -> Id) -> Value {
        let mut json = self.json.clone();
        let ids = match json.pointer_mut(self.player_ids) {
            Some(Value::Array(ids)) => &mut ids[..],
            Some(id) => std::slice::from_mut(id),
            None => &mut [],
        };
        for id in ids {
            if let Some(old) = id.as_str().and_then(Id::parse) {
                *id = new_id(&old).as_str().into();
            }
        }
        json
    }
}
