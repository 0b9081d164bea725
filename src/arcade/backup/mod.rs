//! Backups: players with their runs and levels, as one JSON file of their records.

mod import;

pub use import::{Arrival, Decision, Standing};

use super::code::Format;
use super::designer::StoredLevel;
use super::files::{self, Content};
use super::name;
use super::profile::Player;
use super::roster::MOST_PLAYERS;
use super::run::SavedRun;
use super::save::{Fault, Id, Key, Record, Slot, Store, record};
use super::text::Phrase;
use crate::games::arena::level;
use serde_json::{Map, Value};

pub const FORMAT: &str = "rockpool-backup";
const VERSION: u64 = 1;
/// For the code that carries a player from a frame to a tab of their own.
const CODE: Format = Format { marker: "RPB", version: 1, longest: files::LARGEST };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub players: Vec<Belongings>,
    /// How many records were already unreadable when the backup was made.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Belongings {
    pub id: Id,
    pub player: Player,
    pub runs: Vec<(Slot, SavedRun)>,
    pub levels: Vec<(Id, StoredLevel)>,
}

impl Store {
    /// Of one player, or of everyone. It includes changes that are still waiting to be written.
    /// An unreadable record goes in as a string, exactly as it is.
    pub fn export(&self, only: Option<&Id>) -> String {
        let is_wanted = |owner: &Id| only.map_or_else(|| !self.is_deleted(owner), |only| only == owner);
        let mut lines = Vec::new();
        for key in self.keys() {
            let wanted = match &key {
                Key::Device => false,
                Key::Player(owner) | Key::Run(owner, _) => is_wanted(owner),
                Key::Level(_) => {
                    self.read::<StoredLevel>(&key).map_or(only.is_none(), |stored| is_wanted(&stored.owner))
                }
            };
            if let Some(text) = self.text(&key).filter(|_| wanted) {
                let record = if self.fault_of(&key).is_some() { Value::from(text).to_string() } else { text };
                lines.push(format!("\n    \"{key}\": {record}"));
            }
        }
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"records\": {{{}\n  }}\n}}\n",
            lines.join(",")
        )
    }

    pub fn export_as_code(&self, player: &Id) -> String {
        CODE.wrap(self.export(Some(player)).as_bytes())
    }
}

impl Backup {
    /// Checks the whole file.
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let content = Content::of(bytes, files::LARGEST / files::MEGABYTE)?;
        match (content.format().as_deref(), content) {
            (Some(FORMAT), Content::Json(json)) => Self::from_json(&json),
            (Some(level::FORMAT), _) => Err(Phrase::new("file.level_not_backup")),
            _ => Err(Phrase::new("file.not_backup")),
        }
    }

    pub fn from_code(text: &str) -> Result<Self, Phrase> {
        let payload = CODE.find(text).and_then(Result::ok);
        Self::read(&payload.ok_or_else(|| Phrase::new("link.cut"))?)
    }

    fn from_json(json: &Value) -> Result<Self, Phrase> {
        files::check_version(json, VERSION)?;
        let missing = || Phrase::new("field.object").with("field", "records");
        let records = files::field(json, "records").and_then(Value::as_object).ok_or_else(missing)?;
        let mut backup = Self::default();
        backup.read_players(records)?;
        for (name, value) in records {
            match Key::parse(name) {
                // The crash page copies every key of ours, also those that only a newer release knows.
                None if value.is_string() => backup.left_out += 1,
                None => return Err(complaint("backup.unknown", name)),
                Some(Key::Device | Key::Player(_)) => {}
                Some(Key::Run(owner, slot)) => {
                    if let Some(run) = backup.decode(name, value)? {
                        backup
                            .belongings_of(&owner)
                            .into_iter()
                            .for_each(|owner| owner.runs.push((slot, SavedRun::clone(&run))));
                    }
                }
                Some(Key::Level(id)) => {
                    if let Some(stored) = backup.decode::<StoredLevel>(name, value)?
                        && let Some(owner) = backup.belongings_of(&stored.owner)
                    {
                        owner.levels.push((id, stored));
                    }
                }
            }
        }
        Ok(backup)
    }

    fn read_players(&mut self, records: &Map<String, Value>) -> Result<(), Phrase> {
        for (name, value) in records {
            if let Some(Key::Player(id)) = Key::parse(name)
                && let Some(player) =
                    self.decode::<Player>(name, &with_plain_spaces(value))?.filter(|player| player.deleted.is_none())
            {
                self.players.push(Belongings { id, player, runs: Vec::new(), levels: Vec::new() });
            }
            // Guest comes on top of the limit.
            if self.players.len() > MOST_PLAYERS + 1 {
                return Err(Phrase::new("backup.crowded").with("count", MOST_PLAYERS));
            }
        }
        if self.players.is_empty() { Err(Phrase::new("backup.empty")) } else { Ok(()) }
    }

    /// A string is a record copied as it was found, which may have been damaged all along.
    /// Any other record that cannot be read means that the file is bad.
    fn decode<R: Record>(&mut self, name: &str, value: &Value) -> Result<Option<R>, Phrase> {
        if let Value::String(text) = value {
            let record = record::decode(Some(text)).ok();
            self.left_out += usize::from(record.is_none());
            return Ok(record);
        }
        record::from_json(value.clone()).map(Some).map_err(|fault| match fault {
            Fault::Newer => Phrase::new("file.newer"),
            Fault::Missing | Fault::Damaged => complaint("backup.damaged", name),
        })
    }

    /// Counts a record as left out if its player is not in the backup.
    fn belongings_of(&mut self, owner: &Id) -> Option<&mut Belongings> {
        let found = self.players.iter_mut().find(|belongings| belongings.id == *owner);
        self.left_out += usize::from(found.is_none());
        found
    }
}

/// What a player has, in a line.
pub fn summary(player: &Player, levels: usize) -> Phrase {
    let counted = |key, count: usize| Phrase::new(key).with("count", count);
    Phrase::new("summary")
        .with("coins", counted("summary.coins", player.coins as usize))
        .with("wares", counted("summary.wares", player.owned.len()))
        .with("levels", counted("summary.levels", levels))
        .with("reached", player.reached)
}

/// Mail can turn the spaces of a pasted backup into no-break ones, which no player's or pet's name has.
fn with_plain_spaces(record: &Value) -> Value {
    record.to_string().replace('\u{a0}', " ").parse().unwrap_or_default()
}

fn complaint(key: &str, record: &str) -> Phrase {
    Phrase::new(key).with("record", name::shortened(record, 60).as_str())
}
