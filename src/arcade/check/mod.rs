//! What `./arcade check` says about a file.

mod classwork;
pub mod language;

use super::backup::{Backup, PlayerData};
use super::contest::entry::Entry;
use super::contest::refusal;
use super::formats::code::Found;
use super::formats::file::{self, Content, LARGEST};
use super::formats::spreadsheet;
use super::games;
use super::pool::{self, Scene};
use super::school::project_file::ProjectFile;
use super::session::Challenger;
use super::text::{Catalog, Phrase};
use language::English;
use serde_json::{Map, Value};

/// What the file holds, or why it is refused.
pub fn report(bytes: &[u8]) -> Result<Vec<String>, Vec<String>> {
    let english = English::default();
    if bytes.len() > LARGEST {
        return Err(vec![english.say(&file::too_large(LARGEST))]);
    }
    let text = spreadsheet::text_of(bytes).map_err(|why| vec![english.say(&why)])?;
    let as_level = || games::describe_file(&text).map(|lines| lines.iter().map(|line| english.say(line)).collect());
    let format = Content::of(&text, LARGEST / file::MEGABYTE).map(|content| content.format().unwrap_or_default());
    // A backup holds result codes too, so a broken one must not pass as a list of them.
    let described = match format.as_deref() {
        Ok(file::BACKUP) => Backup::read(&text).map(|backup| describe_backup(&english, &backup)),
        Ok(file::PROJECT) => ProjectFile::read(&text).map(|project| describe_project(&english, &project)),
        Ok(file::WORDING) => english.describe_corrections(&text),
        Ok(file::LEVEL) => as_level(),
        Ok(language::FORMAT) => return review_language(&english, bytes),
        Err(why) if file::is_meant_as_json(&text) => Err(why.clone()),
        _ => as_level().or_else(|why| {
            match list_results(&text).or_else(|| classwork::describe(&english, bytes, &text)) {
                Some(lines) => Ok(lines),
                None if why != Phrase::new("file.not_level") => Err(why),
                None => describe_link(&text).map(|line| vec![english.say(&line)]),
            }
        }),
    };
    described.map_err(|why| vec![english.say(&why)])
}

/// Whose result codes a chat or a sheet holds. Their scores need the contest, which the desk has.
fn list_results(text: &str) -> Option<Vec<String>> {
    let describe = |found: Found| match found.payload.map(Entry::read) {
        Ok(Some(entry)) => format!("Result code of {}, in team {}", entry.nickname, entry.team + 1),
        _ => "A result code that is cut short or altered".to_owned(),
    };
    let lines: Vec<_> = refusal::codes_in(text).into_iter().map(describe).collect();
    (!lines.is_empty()).then_some(lines)
}

/// The build reads a language as UTF-8 with `JSON.parse`, so what that would refuse must not pass here.
fn review_language(english: &English, bytes: &[u8]) -> Result<Vec<String>, Vec<String>> {
    let text = encoding_rs::UTF_8.decode_with_bom_removal(bytes).0;
    let file: Map<String, Value> = serde_json::from_str(&text).map_err(|error| {
        let advice = "Save the file as UTF-8, with ordinary spaces and nothing outside its curly brackets.";
        vec![format!("Line {} is not plain JSON. {advice}", error.line())]
    })?;
    let name = file.get("language.name").and_then(Value::as_str).unwrap_or("?");
    match english.review(&file) {
        faults if faults.is_empty() => Ok(vec![format!("Language “{name}”: complete, with {} entries", file.len())]),
        faults => Err([vec![format!("Language “{name}”: {} to mend", faults.len())], faults].concat()),
    }
}

/// A rock pool or a challenge.
fn describe_link(text: &str) -> Result<Phrase, Phrase> {
    let describe_pool = |scene: Scene| {
        let line = Phrase::new("check.pool").with("things", scene.pieces.len());
        line.with("species", scene.residents().count()).with("visitors", scene.visitors.len())
    };
    let describe_challenge =
        |from: Challenger| Phrase::new("check.challenge").with("name", from.shown_name()).with("score", from.score);
    let pools = pool::code::decode(text).map(|found| found.map(describe_pool));
    let challenges = games::challengers_in(text).map(|found| found.map(describe_challenge));
    // One kind's marker may occur by chance inside a good code of another.
    pools.into_iter().chain(challenges).min_by_key(Result::is_err).unwrap_or_else(|| Err(Phrase::new("check.unknown")))
}

fn describe_project(english: &English, project: &ProjectFile) -> Vec<String> {
    [Phrase::new("desk.file")].iter().chain(&project.summary()).map(|line| english.say(line)).collect()
}

fn describe_backup(english: &English, backup: &Backup) -> Vec<String> {
    let describe = |data: &PlayerData| {
        let summary: Vec<_> = data.summary().iter().map(|line| english.say(line)).collect();
        Phrase::new("check.player").with("name", data.player.shown_name()).with("summary", summary.join(", ").as_str())
    };
    let mut lines = vec![Phrase::new("check.backup").with("count", backup.players.len())];
    lines.extend(backup.players.iter().map(describe));
    if backup.left_out > 0 {
        lines.push(Phrase::new("backup.left_out").with("count", backup.left_out));
    }
    lines.iter().map(|line| english.say(line)).collect()
}
