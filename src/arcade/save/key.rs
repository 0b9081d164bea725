//! The names under which records are stored.

use crate::arcade::checksum;
use crate::games::chance::Chance;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Every key of ours starts with this, and no other key is ever touched.
pub const PREFIX: &str = "rockpool:";

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Device,
    Player(Id),
    /// The player's id, and the name of one of their slots.
    Run(Id, Id),
    Level(Id),
}

/// Random, so that tabs and devices need not agree on the next one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl Id {
    pub fn random(chance: &mut Chance) -> Self {
        Self((0..10).map(|_| char::from(chance.pick(b"0123456789abcdefghijklmnopqrstuvwxyz"))).collect())
    }

    /// Always the same for the same text.
    pub fn derived(text: &str) -> Self {
        Self::random(&mut Chance::new(checksum::of_bytes(text.as_bytes()).into()))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let valid = (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        valid.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Key {
    pub fn parse(text: &str) -> Option<Self> {
        match *text.strip_prefix(PREFIX)?.split(':').collect::<Vec<_>>() {
            ["device"] => Some(Self::Device),
            ["player", id] => Id::parse(id).map(Self::Player),
            ["run", id, slot] => Some(Self::Run(Id::parse(id)?, Id::parse(slot)?)),
            ["level", id] => Id::parse(id).map(Self::Level),
            _ => None,
        }
    }

    /// The key of the same kind that has this id. A run stays with its player.
    pub fn with_id(&self, id: Id) -> Self {
        match self {
            Self::Device => Self::Device,
            Self::Player(_) => Self::Player(id),
            Self::Run(player, _) => Self::Run(player.clone(), id),
            Self::Level(_) => Self::Level(id),
        }
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("id")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Device => write!(out, "{PREFIX}device"),
            Self::Player(id) => write!(out, "{PREFIX}player:{id}"),
            Self::Run(id, slot) => write!(out, "{PREFIX}run:{id}:{slot}"),
            Self::Level(id) => write!(out, "{PREFIX}level:{id}"),
        }
    }
}
