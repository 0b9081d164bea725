//! Reads the files that the arcade imports. Their content decides what they are, not their ending.

use super::json;
use crate::arcade::text::Phrase;
use serde_json::Value;

/// The `format` field of a backup.
pub const BACKUP: &str = "rockpool-backup";
/// The `format` field of a level file.
pub const LEVEL: &str = "rockpool-level";
/// The `format` field of the desk's project file.
pub const PROJECT: &str = "rockpool-project";
/// The `format` field of a teacher's corrections.
pub const WORDING: &str = "rockpool-wording";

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
    pub fn of(text: &str, megabytes: usize) -> Result<Self, Phrase> {
        if text.len() > megabytes * MEGABYTE {
            return Err(too_large(megabytes * MEGABYTE));
        }
        // Old Windows tools end a file with Ctrl+Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if let Some(line) = text.lines().position(|line| line.contains([char::REPLACEMENT_CHARACTER, '\0'])) {
            return Err(Phrase::new("file.encoding").with("line", line + 1));
        }
        let text = unfenced(&text);
        if text.trim().is_empty() {
            return Err(Phrase::new("file.empty"));
        }
        if is_meant_as_json(text) { json::parse(text).map(Self::Json) } else { Ok(Self::Text(text.to_owned())) }
    }

    /// Its `format` field.
    pub fn format(&self) -> Option<String> {
        let Self::Json(json) = self else { return None };
        Some(field(json, "format")?.as_str()?.trim().to_ascii_lowercase())
    }
}

/// Text from a file's bytes, decoded as a browser decodes it: as UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether the text opens a JSON object, perhaps below a comment, which is then reported as its mistake.
pub fn is_meant_as_json(text: &str) -> bool {
    let is_content = |line: &&str| !(line.is_empty() || line.starts_with("//") || line.starts_with("# "));
    // No format is a list, and a line from a chat may start with `[`.
    unfenced(text).lines().map(str::trim).find(is_content).is_some_and(|line| line.starts_with('{'))
}

pub fn too_large(limit_in_bytes: usize) -> Phrase {
    Phrase::new("file.large").with("count", limit_in_bytes / MEGABYTE)
}

/// JSON as it is written to a file. A decoder marks bad bytes with U+FFFD, so a real one is spelt out.
pub fn for_writing(json: &str) -> String {
    json.replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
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
