//! Everything that the desk holds, as one file for a partner, a successor or a safe place.

use super::classwork::{QuestionList, QuizRecord, SurveyList};
use super::desk_store::{self, ContestRecord, DeskKey, DeskStore, Form, Logos};
use super::logo;
use super::project::Project;
use super::wording::Wording;
use crate::arcade::contest::Contest;
use crate::arcade::contest::scoring::MOST_CODES;
use crate::arcade::formats::file::{self, Content};
use crate::arcade::learning::question;
use crate::arcade::learning::quiz::Quiz;
use crate::arcade::player::name;
use crate::arcade::store::{Record, RecordError, StoreKey, record};
use crate::arcade::text::Phrase;
use serde_json::{Map, Value, json};

const VERSION: u64 = 1;

#[derive(Debug, Default, PartialEq)]
pub struct ProjectFile {
    pub form: Form,
    pub logos: Logos,
    pub contests: Vec<(Contest, ContestRecord)>,
    pub questions: Option<QuestionList>,
    pub quizzes: Vec<(Quiz, QuizRecord)>,
    pub surveys: SurveyList,
    pub wording: Wording,
    /// Records that the desk which wrote the file could not read.
    pub left_out: usize,
}

/// A record that cannot be read is kept as a string of its text.
pub fn export(store: &DeskStore) -> String {
    let entry = |key: DeskKey| {
        let text = store.text(&key).unwrap_or_default();
        let json = record::parse(Some(&text)).ok().filter(|_| desk_store::is_readable(store, &key));
        (key.to_string(), json.unwrap_or(Value::String(text)))
    };
    let records: Map<_, _> = store.keys().into_iter().map(entry).collect();
    file::for_writing(&format!("{:#}\n", json!({ "format": file::PROJECT, "version": VERSION, "records": records })))
}

impl ProjectFile {
    /// Checks the whole file.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let content = Content::of(text, file::LARGEST / file::MEGABYTE)?;
        let json = match (content.format().as_deref(), content) {
            (Some(file::PROJECT), Content::Json(json)) => json,
            (Some(file::BACKUP), _) => return Err(Phrase::new("desk.backup_not_project")),
            _ => return Err(Phrase::new("desk.not_project")),
        };
        file::check_version(&json, VERSION)?;
        let missing = || Phrase::new("field.object").with("field", "records");
        let mut project = Self::default();
        for (name, json) in file::field(&json, "records").and_then(Value::as_object).ok_or_else(missing)? {
            project.add(name, json).map_err(|error| match error {
                RecordError::Newer => Phrase::new("file.newer"),
                _ => Phrase::new("desk.project_damaged").with("name", name.as_str()),
            })?;
        }
        Ok(project)
    }

    /// What it holds, a line for each thing.
    pub fn summary(&self) -> Vec<Phrase> {
        let mut lines = Vec::new();
        if self.has_publishing() {
            lines.push(describe(&self.form.project, &self.logos));
        }
        for (contest, record) in &self.contests {
            let line = Phrase::new("desk.holds_contest").with("name", contest.name.as_str());
            lines.push(line.with("count", record.results.len()));
        }
        lines.extend(self.questions.iter().map(|list| Phrase::new("desk.holds_questions").with("count", list.count())));
        for (quiz, record) in &self.quizzes {
            let line = Phrase::new("desk.holds_quiz").with("name", quiz.name.as_str());
            lines.push(line.with("count", record.answers.len()));
        }
        if !self.surveys.codes.is_empty() {
            lines.push(Phrase::new("desk.holds_surveys").with("count", self.surveys.codes.len()));
        }
        if self.wording.count() > 0 {
            lines.push(Phrase::new("desk.holds_wording").with("count", self.wording.count()));
        }
        if self.left_out > 0 {
            lines.push(Phrase::new("desk.left_out").with("count", self.left_out));
        }
        if lines.is_empty() {
            lines.push(Phrase::new("file.empty"));
        }
        lines
    }

    /// The desk's own Publish form and logos, if importing the file's would replace other ones.
    pub fn conflict(&self, store: &DeskStore) -> Option<Phrase> {
        let (form, logos) =
            (store.read(&DeskKey::Form).unwrap_or_default(), store.read(&DeskKey::Logos).unwrap_or_default());
        let ours = Self { form, logos, ..Self::default() };
        let differs = publishing(&ours.form) != publishing(&self.form) || ours.logos != self.logos;
        (differs && ours.has_publishing() && self.has_publishing()).then(|| describe(&ours.form.project, &ours.logos))
    }

    /// Adds contests, classwork and their codes to those that the desk has. In a [`Self::conflict`], the Publish form
    /// and the logos are taken only if `replaces`. Nothing is written unless all of it can be.
    pub fn import(&self, store: &mut DeskStore, replaces: bool) -> Result<(), Phrase> {
        let mut records = Vec::new();
        if self.has_publishing() && (replaces || self.conflict(store).is_none()) {
            let Form { language, contrast, has_file, .. } = stored(store, DeskKey::Form)?;
            stored::<Logos>(store, DeskKey::Logos)?;
            let form = Form { language, contrast, has_file: has_file || self.form.has_file, ..self.form.clone() };
            records.extend([(DeskKey::Form, record::encode(&form)), (DeskKey::Logos, record::encode(&self.logos))]);
        }
        for (contest, theirs) in &self.contests {
            let key = DeskKey::Contest(contest.id);
            let joined = joined(stored(store, key)?, theirs);
            if joined.results.len() > MOST_CODES {
                return Err(Phrase::new("desk.many_codes")
                    .with("most", MOST_CODES)
                    .with("total", joined.results.len()));
            }
            records.push((key, record::encode(&joined)));
        }
        records.extend(self.joined_classwork(store)?);
        if self.wording.count() > 0 {
            let mut joined: Wording = stored(store, DeskKey::Wording)?;
            joined.add(&self.wording);
            records.push((DeskKey::Wording, record::encode(&joined)));
        }
        if store.put_all(records) { Ok(()) } else { Err(Phrase::new("desk.project_no_room")) }
    }

    /// Where both desks have a pupil's answers or a survey, ours stay.
    fn joined_classwork(&self, store: &DeskStore) -> Result<Vec<(DeskKey, String)>, Phrase> {
        let mut records = Vec::new();
        if let Some(theirs) = &self.questions {
            let mut list: QuestionList = stored(store, DeskKey::Questions)?;
            if list.ticked == QuestionList::default().ticked {
                list.ticked.clone_from(&theirs.ticked);
            }
            list.add(&theirs.own)?;
            if !list.is_valid() {
                return Err(Phrase::new("desk.many_questions")
                    .with("most", question::MOST)
                    .with("total", list.count()));
            }
            records.push((DeskKey::Questions, record::encode(&list)));
        }
        for (quiz, theirs) in &self.quizzes {
            let key = DeskKey::Quiz(quiz.id());
            let ours = Some(stored::<QuizRecord>(store, key)?).filter(|ours| !ours.quiz.is_empty());
            let mut joined = ours.unwrap_or_else(|| theirs.clone());
            joined.take(&theirs.answers.join(" "));
            records.push((key, record::encode(&joined)));
        }
        if !self.surveys.codes.is_empty() {
            let (ours, mut joined): (SurveyList, _) = (stored(store, DeskKey::Surveys)?, self.surveys.clone());
            if let Some(why) = joined.take(&ours.codes.join(" ")).refusals.pop() {
                return Err(why);
            }
            records.push((DeskKey::Surveys, record::encode(&joined)));
        }
        Ok(records)
    }

    fn add(&mut self, name: &str, json: &Value) -> Result<(), RecordError> {
        match DeskKey::parse(&name.trim().to_ascii_lowercase()).ok_or(RecordError::Damaged)? {
            _ if json.is_string() => self.left_out += 1,
            DeskKey::Form => self.form = record::from_json(json.clone())?.0,
            DeskKey::Logos => {
                self.logos = record::from_json(json.clone())?.0;
                if self.logos.pictures.len() > logo::MOST {
                    return Err(RecordError::Damaged);
                }
            }
            DeskKey::Questions => self.questions = Some(record::from_json(json.clone())?.0),
            DeskKey::Surveys => self.surveys = record::from_json(json.clone())?.0,
            DeskKey::Wording => self.wording = record::from_json(json.clone())?.0,
            DeskKey::Quiz(id) => {
                let record: QuizRecord = record::from_json(json.clone())?.0;
                let quiz = Quiz::decode(&record.quiz).and_then(Result::ok).filter(|quiz| quiz.id() == id);
                self.quizzes.push((quiz.ok_or(RecordError::Damaged)?, record));
            }
            DeskKey::Contest(id) => {
                let record: ContestRecord = record::from_json(json.clone())?.0;
                let contest = Contest::decode(&record.contest).and_then(Result::ok).filter(|contest| contest.id == id);
                self.contests.push((contest.ok_or(RecordError::Damaged)?, record));
            }
        }
        Ok(())
    }

    fn has_publishing(&self) -> bool {
        publishing(&self.form) != Form::default() || !self.logos.pictures.is_empty()
    }
}

/// Without what says how the desk itself was used.
fn publishing(form: &Form) -> Form {
    Form { language: String::new(), contrast: None, has_file: false, destination: String::new(), ..form.clone() }
}

fn describe(project: &Project, logos: &Logos) -> Phrase {
    let title = name::tidy(&project.title);
    let title = if title.is_empty() { "Rockpool" } else { &title };
    Phrase::new("desk.holds_form").with("title", title).with("count", logos.pictures.len())
}

/// Where both desks have a setting, ours stays.
fn joined(mut ours: ContestRecord, theirs: &ContestRecord) -> ContestRecord {
    if ours.contest.is_empty() {
        ours = ContestRecord { results: Vec::new(), ..theirs.clone() };
    }
    ours.add_codes(&theirs.results, &theirs.refused);
    ours.corrections.add(&theirs.corrections);
    if ours.settings.form_link.is_empty() {
        ours.settings.form_link.clone_from(&theirs.settings.form_link);
    }
    for (team, language) in &theirs.settings.languages {
        ours.settings.languages.entry(*team).or_insert_with(|| language.clone());
    }
    ours
}

/// A missing record reads as a blank one. One that cannot be read is never written over.
fn stored<R: Record + Default>(store: &DeskStore, key: DeskKey) -> Result<R, Phrase> {
    desk_store::read_or_blank(store, key).or(Err(Phrase::new("desk.project_blocked")))
}
