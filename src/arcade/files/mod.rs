//! Reads the files that the arcade imports. Their content decides what they are, not their ending.

pub mod encoding;
mod json;
pub mod level;
pub mod report;

use super::text::Phrase;
use serde_json::Value;

pub const MEGABYTE: usize = 1 << 20;
/// No kind of file may be larger, so no more of one is ever loaded. A browser stores about five million characters,
/// and a backup takes at most six bytes for each, so every backup fits.
pub const LARGEST: usize = 32 * MEGABYTE;

/// What a file holds, before its fields are looked at.
pub enum Content {
    Json(Value),
    Text(String),
}

impl Content {
    /// A file over `megabytes` is refused unread.
    pub fn of(bytes: &[u8], megabytes: usize) -> Result<Self, Phrase> {
        if bytes.len() > megabytes * MEGABYTE {
            return Err(Phrase::new("file.large").with("count", megabytes));
        }
        let text = encoding::decode(bytes)?;
        let text = unfenced(&text);
        match text.trim_start().chars().next() {
            None => Err(Phrase::new("file.empty")),
            // No format is a list, and a line from a chat may start with `[`.
            Some('{') => json::parse(text).map(Self::Json),
            Some(_) => Ok(Self::Text(text.to_owned())),
        }
    }

    /// Its `format` field.
    pub fn format(&self) -> Option<String> {
        let Self::Json(json) = self else { return None };
        Some(field(json, "format")?.as_str()?.trim().to_ascii_lowercase())
    }
}

/// Without the backticks that a chat puts round a block of code.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches("json"))
}

/// Refuses a file without a version, or with one that this release does not know.
pub fn check_version(json: &Value, newest: u64) -> Result<(), Phrase> {
    match field(json, "version").and_then(Value::as_f64) {
        Some(version) if version > newest as f64 => Err(Phrase::new("file.newer")),
        Some(version) if version >= 1.0 && version.fract() == 0.0 => Ok(()),
        _ => Err(Phrase::new("file.no_version")),
    }
}

/// By its name in any case.
pub fn field<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    json.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value)
}
