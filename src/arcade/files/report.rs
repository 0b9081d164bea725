//! What `./arcade check` says about a file.

use super::{Content, LARGEST, encoding, level};
use crate::arcade::backup::Backup;
use crate::arcade::code::Found;
use crate::arcade::language::{self, English};
use crate::arcade::school::entry::{self, Entry};
use crate::arcade::text::{Catalog, Phrase};
use crate::games::arena::level::Level;
use serde_json::{Map, Value};

/// What it holds, or why it is refused.
pub fn on(bytes: &[u8]) -> Result<Vec<String>, Vec<String>> {
    let english = English::default();
    let said = |phrases: Vec<Phrase>| phrases.iter().map(|phrase| english.say(phrase)).collect();
    describe(bytes).map(said).or_else(|why| {
        if encoding::decode_loosely(bytes).to_ascii_lowercase().contains(language::FORMAT) {
            return review(&english, &read_language(&english, bytes).map_err(|why| vec![why])?);
        }
        list_results(bytes).ok_or_else(|| said(vec![why]))
    })
}

/// Whose result codes a chat or a CSV file holds. Their scores need the contest, which the desk has.
fn list_results(bytes: &[u8]) -> Option<Vec<String>> {
    let describe = |found: Found| match found.payload.map(Entry::read) {
        Ok(Some(entry)) => format!("Result code of {}, in team {}", entry.nickname, entry.team + 1),
        _ => "A result code that is cut short or altered".to_owned(),
    };
    let lines: Vec<_> = entry::CODE.find_all(&encoding::decode_loosely(bytes)).into_iter().map(describe).collect();
    (!lines.is_empty() && bytes.len() <= LARGEST).then_some(lines)
}

/// The build reads it with `JSON.parse`, so what that would refuse must not pass here.
fn read_language(english: &English, bytes: &[u8]) -> Result<Map<String, Value>, String> {
    Content::of(bytes, 1).map_err(|why| english.say(&why))?;
    let text = match bytes {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => encoding::decode_loosely(bytes).into(),
        _ => String::from_utf8_lossy(bytes),
    };
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        format!(
            "Line {} is not plain JSON. Save the file as UTF-8, with ordinary spaces and nothing outside its curly brackets.",
            error.line()
        )
    })
}

fn review(english: &English, file: &Map<String, Value>) -> Result<Vec<String>, Vec<String>> {
    let name = file.get("language.name").and_then(Value::as_str).unwrap_or("?");
    match english.review(file) {
        faults if faults.is_empty() => Ok(vec![format!("Language “{name}”: complete, with {} entries", file.len())]),
        faults => Err([vec![format!("Language “{name}”: {} to mend", faults.len())], faults].concat()),
    }
}

fn describe(bytes: &[u8]) -> Result<Vec<Phrase>, Phrase> {
    match level::read(bytes) {
        Ok(found) => Ok(describe_level(&found)),
        // A backup may be larger than a level may.
        Err(why) if why.key == "file.backup_not_level" || why.key == "file.large" => match Backup::read(bytes) {
            Err(other) if matches!(other.key.as_str(), "file.level_not_backup" | "file.not_backup") => Err(why),
            backup => backup.map(|backup| describe_backup(&backup)),
        },
        Err(why) => Err(why),
    }
}

fn describe_backup(backup: &Backup) -> Vec<Phrase> {
    let mut lines = vec![Phrase::new("check.backup").with("count", backup.players.len())];
    lines.extend(backup.players.iter().map(|belongings| {
        Phrase::new("check.player").with("name", belongings.player.shown_name()).with("summary", belongings.summary())
    }));
    lines.extend((backup.left_out > 0).then(|| Phrase::new("backup.left_out").with("count", backup.left_out)));
    lines
}

fn describe_level(found: &Level) -> Vec<Phrase> {
    let mut lines = vec![
        Phrase::new("check.level").with("name", found.name.as_str()),
        Phrase::new("link.facts").with("count", found.things.len()).with("seconds", found.seconds),
    ];
    let problems = found.problems();
    lines.extend(problems.is_empty().then(|| Phrase::new("designer.all_clear")));
    lines.extend(problems.into_iter().map(|problem| match problem.thing {
        Some(index) => Phrase::new("check.thing").with("index", index).with("problem", level::describe(problem, found)),
        None => level::describe(problem, found),
    }));
    lines
}
