//! What a player has chosen.

use super::comfort::Comfort;
use super::sections::{Section, Sections};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's code. Empty follows the browser.
    pub language: String,
    pub comfort: Comfort,
    /// Each game's own settings.
    #[serde(flatten, skip_deserializing)]
    pub sections: Sections,
}

impl Section for Settings {
    fn is_valid(&self) -> bool {
        self.comfort.is_valid()
    }
}

impl Settings {
    pub(super) fn decode<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut sections = Sections::deserialize(deserializer)?;
        let shared: Self = sections.take();
        Ok(Self { sections, ..shared })
    }
}
