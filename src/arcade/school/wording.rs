//! A teacher's corrections to the lines of any language, and the file in which they are shared.

use crate::arcade::formats::file::{self, Content};
use crate::arcade::player::name;
use crate::arcade::store::Record;
use crate::arcade::text::Phrase;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// In characters. It is three times the longest English line.
pub const LONGEST: usize = 1000;
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const VERSION: u64 = 1;

/// By catalog key.
pub type Lines = BTreeMap<String, Line>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Line {
    Text(String),
    /// By plural form.
    Forms(BTreeMap<String, String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    /// By the language's code.
    pub languages: BTreeMap<String, Lines>,
}

impl Line {
    /// Each text after its plural form, which is empty in a line that has no forms.
    pub fn texts(&self) -> Vec<(&str, &str)> {
        match self {
            Self::Text(text) => vec![("", text)],
            Self::Forms(forms) => {
                PLURAL_FORMS.iter().filter_map(|&form| Some((form, forms.get(form)?.as_str()))).collect()
            }
        }
    }

    /// The form that suits most numbers.
    pub fn usual_text(&self) -> &str {
        self.texts().pop().unwrap_or_default().1
    }

    pub fn with_text(&self, form: &str, text: &str) -> Self {
        match self.clone() {
            Self::Text(_) => Self::Text(text.to_owned()),
            Self::Forms(forms) => Self::Forms(forms.into_iter().chain([(form.to_owned(), text.to_owned())]).collect()),
        }
    }

    /// Whether it can take the place of `original`, which may be in any language.
    pub fn check(&self, original: &Self) -> Result<(), Phrase> {
        if let Self::Forms(forms) = self {
            if let Some(stray) = forms.keys().find(|form| !PLURAL_FORMS.contains(&form.as_str())) {
                return Err(Phrase::new("field.unknown").with("field", stray.as_str()));
            } else if !forms.contains_key("other") {
                return Err(Phrase::new("field.missing").with("field", "other"));
            }
        }
        let wanted = placeholders(original.usual_text());
        self.texts().into_iter().try_for_each(|(_, text)| check_text(text, &wanted))
    }
}

impl Wording {
    pub fn count(&self) -> usize {
        self.languages.values().map(Lines::len).sum()
    }

    pub fn line(&self, language: &str, key: &str) -> Option<&Line> {
        self.languages.get(language)?.get(key)
    }

    /// `None` goes back to the original.
    pub fn set(&mut self, language: &str, key: &str, line: Option<Line>) {
        let lines = self.languages.entry(language.to_owned()).or_default();
        lines.remove(key);
        lines.extend(line.map(|line| (key.to_owned(), line)));
        self.languages.retain(|_, lines| !lines.is_empty());
    }

    /// Where both have corrected a line, ours stays.
    pub fn add(&mut self, other: &Self) {
        for (language, key, line) in other.all() {
            self.languages
                .entry(language.to_owned())
                .or_default()
                .entry(key.to_owned())
                .or_insert_with(|| line.clone());
        }
    }

    /// A message for each line of `other` that [`Self::add`] would leave out, because ours is different.
    pub fn clashes(&self, other: &Self) -> Vec<Phrase> {
        let clashing =
            other.all().filter(|(language, key, line)| self.line(language, key).is_some_and(|ours| ours != *line));
        clashing.map(|(language, key, _)| left_out(language, key, Phrase::new("desk.wording_kept"))).collect()
    }

    /// Every correction, as its language, its key and its line.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str, &Line)> {
        self.languages.iter().flat_map(|(language, lines)| lines.iter().map(|(key, line)| (&**language, &**key, line)))
    }

    /// As `www/language.js` takes it.
    pub fn json(&self) -> String {
        json!(self.languages).to_string()
    }

    pub fn export(&self) -> String {
        let json = json!({ "format": file::WORDING, "version": VERSION, "languages": self.languages });
        file::for_writing(&format!("{json:#}\n"))
    }

    /// A file's good lines, and why each other one is left out. `known` gives a language's code as the site spells it.
    pub fn read(
        text: &str,
        originals: &Lines,
        known: impl Fn(&str) -> Option<String>,
    ) -> Result<(Self, Vec<Phrase>), Phrase> {
        if !file::is_meant_as_json(text.trim_start_matches('\u{feff}')) {
            return Err(Phrase::new("desk.not_wording"));
        }
        let content = Content::of(text, file::LARGEST / file::MEGABYTE)?;
        let json = match (content.format().as_deref(), content) {
            (Some(file::WORDING), Content::Json(json)) => json,
            (Some(file::PROJECT), _) => return Err(Phrase::new("file.project_elsewhere")),
            _ => return Err(Phrase::new("desk.not_wording")),
        };
        file::check_version(&json, VERSION)?;
        let not_object = |name: &str| Phrase::new("field.object").with("field", name);
        let languages = file::field(&json, "languages").and_then(Value::as_object);
        let (mut wording, mut faults) = (Self::default(), Vec::new());
        for (code, lines) in languages.ok_or_else(|| not_object("languages"))? {
            let language = known(code.trim());
            for (name, value) in lines.as_object().ok_or_else(|| not_object(code))? {
                let key = name.trim().to_ascii_lowercase();
                let original = [name, &key].into_iter().find_map(|key| originals.get_key_value(key));
                let added = match (&language, original.filter(|(key, _)| is_correctable(key))) {
                    (Some(language), Some((key, original))) => {
                        read_line(key, value, original).map(|line| wording.set(language, key, Some(line)))
                    }
                    _ => Err(Phrase::new("desk.wording_unknown")),
                };
                faults.extend(added.err().map(|why| left_out(code, name, why)));
            }
        }
        Ok((wording, faults))
    }
}

impl Record for Wording {
    fn is_valid(&self) -> bool {
        self.all().all(|(_, key, _)| is_correctable(key))
    }
}

/// The keys whose lines have any of the typed words, closest first. A line on screen has names and numbers in it that
/// the catalog lacks, so not every word has to be there.
pub fn search(typed: &str, catalogs: &[&Lines]) -> Vec<String> {
    let typed = name::unaccented(typed);
    let words: Vec<_> = typed.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut found = Vec::new();
    for (key, line) in catalogs.iter().copied().flatten().filter(|(key, _)| is_correctable(key)) {
        for text in line.texts().into_iter().map(|(_, text)| name::unaccented(text)) {
            let letters: usize = words.iter().filter(|word| text.contains(**word)).map(|word| word.len()).sum();
            found.extend((letters > 0).then_some((Reverse(letters), text.len(), key)));
        }
    }
    found.sort();
    let mut seen = BTreeSet::new();
    found.into_iter().filter(|(.., key)| seen.insert(*key)).map(|(.., key)| key.clone()).collect()
}

/// The names between curly brackets.
pub fn placeholders(pattern: &str) -> BTreeSet<&str> {
    pattern.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn left_out(language: &str, key: &str, why: Phrase) -> Phrase {
    Phrase::new("desk.refused_of").with("name", &*format!("{language}, {key}")).with("why", why)
}

fn is_correctable(key: &str) -> bool {
    !matches!(key, "format" | "glossary" | "language.code" | "language.name" | "__proto__")
}

fn read_line(key: &str, value: &Value, original: &Line) -> Result<Line, Phrase> {
    let line = Line::deserialize(value).or(Err(Phrase::new("field.text").with("field", key).with("most", LONGEST)))?;
    line.check(original).map(|()| line)
}

fn check_text(text: &str, wanted: &BTreeSet<&str>) -> Result<(), Phrase> {
    let given = placeholders(text);
    if text.trim().is_empty() {
        Err(Phrase::new("desk.wording_empty"))
    } else if text.chars().count() > LONGEST {
        Err(Phrase::new("desk.wording_long").with("most", LONGEST))
    } else if let Some(missing) = wanted.difference(&given).next() {
        Err(Phrase::new("desk.wording_keep").with("placeholder", &*format!("{{{missing}}}")))
    } else if given != *wanted || text.matches('{').count() != text.matches('}').count() {
        Err(Phrase::new("desk.wording_brackets"))
    } else {
        Ok(())
    }
}
