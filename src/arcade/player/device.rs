//! What all players on a device share.

use crate::arcade::store::Record;
use crate::arcade::store::record::{NOTHING_TO_REWRITE, Upgrade};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Device {
    pub last_player: String,
    pub muted: bool,
    /// The browser has been asked to keep the data for good. Firefox shows a prompt each time.
    #[serde(default)]
    pub asked_to_persist: bool,
}

impl Record for Device {
    const UPGRADES: &'static [Upgrade] = &[NOTHING_TO_REWRITE];
}
