//! The names under which records are stored.

use crate::arcade::formats::checksum;
use crate::games::rng::Rng;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The keys of one store.
pub trait StoreKey: Clone + PartialEq + fmt::Display {
    /// Every key of the store starts with this, and no other key is ever touched.
    const PREFIX: &'static str;

    fn parse(text: &str) -> Option<Self>;

    /// Where a second version of this record can go, if two can exist side by side.
    fn spare(&self, _id: Id) -> Option<Self> {
        None
    }
}

/// The keys of the arcade's store.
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
    pub fn random(rng: &mut Rng) -> Self {
        Self((0..10).map(|_| char::from(rng.pick(b"0123456789abcdefghijklmnopqrstuvwxyz"))).collect())
    }

    /// Always the same for the same text.
    pub fn derived(text: &str) -> Self {
        Self::random(&mut Rng::new(checksum::of_bytes(text.as_bytes()).into()))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let valid = (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        valid.then(|| Self(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl StoreKey for Key {
    const PREFIX: &'static str = "rockpool:";

    fn parse(text: &str) -> Option<Self> {
        match *text.strip_prefix(Self::PREFIX)?.split(':').collect::<Vec<_>>() {
            ["device"] => Some(Self::Device),
            ["player", id] => Id::parse(id).map(Self::Player),
            ["run", id, slot] => Some(Self::Run(Id::parse(id)?, Id::parse(slot)?)),
            ["level", id] => Id::parse(id).map(Self::Level),
            _ => None,
        }
    }

    fn spare(&self, id: Id) -> Option<Self> {
        matches!(self, Self::Run(..) | Self::Level(_)).then(|| self.with_id(id))
    }
}

impl Key {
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
        out.write_str(Self::PREFIX)?;
        match self {
            Self::Device => write!(out, "device"),
            Self::Player(id) => write!(out, "player:{id}"),
            Self::Run(id, slot) => write!(out, "run:{id}:{slot}"),
            Self::Level(id) => write!(out, "level:{id}"),
        }
    }
}
