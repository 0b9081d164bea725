//! The names of the built-in levels.

use crate::arcade::text::Phrase;

pub fn level_name(level: u8) -> Phrase {
    Phrase::of("level", &level.to_string())
}

/// Its number and name.
pub fn level_title(level: u8) -> Phrase {
    Phrase::new("arena.level_title").with("level", level).with("name", level_name(level))
}
