//! The page on which a teacher finds any line of any language, and corrects it.

use super::languages;
use crate::arcade::school::desk_store::{DeskKey, DeskStore};
use crate::arcade::school::wording::{self, Line, Lines, Wording};
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, words};

const MOST_SHOWN: usize = 12;
const ENGLISH: &str = "en";

choices! {
    pub enum Action {
        Restore = "restore-wording",
        Export = "export-wording",
    }
}

pub struct WordingPage {
    view: Node,
    /// The teacher has chosen or typed something, so the page no longer follows the desk's language.
    is_in_use: bool,
    /// The keys on show. They change with the search, and never while a line is being typed.
    listed: Option<Vec<String>>,
    edit: Option<Edit>,
    report: Vec<Phrase>,
}

/// The line that was typed in last.
struct Edit {
    key: String,
    typed: Line,
    /// The correction before the first letter. It is stored again while `typed` cannot be, so that a line which was
    /// deleted letter by letter does not stay as its first letter.
    before: Option<Line>,
}

pub fn stored(store: &DeskStore) -> Wording {
    store.read(&DeskKey::Wording).unwrap_or_default()
}

impl WordingPage {
    pub fn new(view: Node) -> Self {
        languages::offer(&view.find("[name=corrected]"));
        // With none chosen, the first drawing takes the desk's own.
        view.find("[name=corrected]").set_value("");
        Self { view, is_in_use: false, listed: None, edit: None, report: Vec::new() }
    }

    pub fn forget_all(&mut self) {
        self.view.find("[name=search]").set_value("");
        self.list_again();
        (self.is_in_use, self.report) = (false, Vec::new());
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        (self.is_in_use, self.report) = (true, Vec::new());
        match name.split_once('/') {
            Some((key, form)) => self.correct(store, key, form, value),
            None if name == "corrected" => self.choose(value),
            None => self.list_again(),
        }
    }

    pub fn press(&mut self, store: &mut DeskStore, action: Action, key: &str) {
        match action {
            Action::Restore => {
                self.edit = None;
                self.keep(store, key, None);
                self.view.find(&format!("textarea[name^='{key}/']")).focus();
            }
            Action::Export => files::download("rockpool corrections", "json", stored(store).export().as_bytes()),
        }
    }

    pub fn import(&mut self, store: &mut DeskStore, text: &Result<String, Phrase>) {
        self.report = text.clone().and_then(|text| self.add_file(store, &text)).unwrap_or_else(|why| vec![why]);
    }

    pub fn language_failed(&mut self) {
        self.report = vec![Phrase::new("language.failed")];
    }

    pub fn draw(&mut self, store: &DeskStore) {
        if !self.is_in_use && self.language() != words::language() {
            self.choose(&words::language());
        }
        let (view, language, all) = (self.view.clone(), self.language(), stored(store));
        let (originals, english) = (originals(&language), originals(ENGLISH));
        let own = all.languages.get(&language).cloned().unwrap_or_default();
        let typed = view.find("[name=search]").value();
        if typed.trim().is_empty() {
            view.find(".found").say(Phrase::new("desk.wording_yours").with("number", own.len()));
            let listed = self.listed.get_or_insert_default();
            listed.extend(own.keys().filter(|key| !listed.contains(key)).cloned().collect::<Vec<_>>());
        } else if self.listed.is_none() && !originals.is_empty() {
            let found = wording::search(&typed, &[&own, &originals, &english]);
            view.find(".found").hint(match found.len() {
                0 => Some(Phrase::new("desk.wording_none")),
                count => (count > MOST_SHOWN).then(|| Phrase::new("desk.wording_more").with("most", MOST_SHOWN)),
            });
            self.listed = Some(found.into_iter().take(MOST_SHOWN).collect());
        }
        let listed = self.listed.iter().flatten().filter_map(|key| originals.get_key_value(key));
        for (row, (key, original)) in view.find(".lines").rows("wording-line", listed) {
            let refused = self.edit.as_ref().filter(|edit| edit.key == *key && edit.typed.check(original).is_err());
            let in_english = english.get(key).filter(|_| language != ENGLISH).map(Line::usual_text);
            row.find(".note").hint(in_english.map(|text| Phrase::new("desk.wording_english").with("text", text)));
            let line = refused.map(|edit| &edit.typed).or(own.get(key)).unwrap_or(original);
            draw_fields(&row, &language, key, line, original);
            row.find(".saved").hint((own.contains_key(key) && refused.is_none()).then(|| Phrase::new("save.done")));
            row.control(Action::Restore).set("data-value", key).show(own.contains_key(key) || refused.is_some());
        }
        view.control(Action::Export).show(all.count() > 0);
        for (line, words) in view.find(".report").rows("line", &self.report) {
            line.say(words.clone());
        }
    }

    fn language(&self) -> String {
        self.view.find("[name=corrected]").value()
    }

    fn choose(&mut self, language: &str) {
        self.view.find("[name=corrected]").set_value(language);
        [ENGLISH, language].into_iter().for_each(words::preload);
        self.list_again();
    }

    fn list_again(&mut self) {
        self.view.find(".lines").clear();
        (self.listed, self.edit) = (None, None);
    }

    /// Gives what to tell the teacher, and shows the file's language.
    fn add_file(&mut self, store: &mut DeskStore, text: &str) -> Result<Vec<Phrase>, Phrase> {
        let known =
            |code: &str| languages::all().into_iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(code));
        let (theirs, mut faults) = Wording::read(text, &originals(&words::language()), known)?;
        let (ours, language) = (stored(store), theirs.languages.keys().next().cloned());
        faults.extend(ours.clashes(&theirs));
        let written = store.update_or_create(&DeskKey::Wording, move |ours: &mut Wording| ours.add(&theirs));
        written.or(Err(Phrase::new("desk.project_blocked")))?;
        self.forget_all();
        self.is_in_use = true;
        self.choose(&language.unwrap_or_else(|| self.language()));
        let added =
            Phrase::new("desk.wording_imported").with("number", stored(store).count().saturating_sub(ours.count()));
        Ok([added.with("faults", faults.len())].into_iter().chain(faults.into_iter().take(MOST_SHOWN)).collect())
    }

    fn correct(&mut self, store: &mut DeskStore, key: &str, form: &str, text: &str) {
        let Some(original) = originals(&self.language()).remove(key) else { return };
        let mut edit = self.edit.take().filter(|edit| edit.key == key).unwrap_or_else(|| {
            let before = stored(store).line(&self.language(), key).cloned();
            Edit { key: key.to_owned(), typed: before.clone().unwrap_or_else(|| original.clone()), before }
        });
        edit.typed = edit.typed.with_text(form, text);
        let line = if edit.typed.check(&original).is_ok() { Some(edit.typed.clone()) } else { edit.before.clone() };
        self.keep(store, key, line.filter(|line| *line != original));
        self.edit = Some(edit);
    }

    fn keep(&mut self, store: &mut DeskStore, key: &str, line: Option<Line>) {
        let (language, key) = (self.language(), key.to_owned());
        let change = move |wording: &mut Wording| wording.set(&language, &key, line.clone());
        if store.update_or_create(&DeskKey::Wording, change).is_err() {
            self.report = vec![Phrase::new("desk.unreadable")];
        }
    }
}

/// Empty until the language has been loaded.
fn originals(language: &str) -> Lines {
    serde_json::from_str(&words::original_json(language)).unwrap_or_default()
}

fn draw_fields(row: &Node, language: &str, key: &str, line: &Line, original: &Line) {
    for (field, (form, text)) in row.find(".fields").rows("wording-field", line.texts()) {
        let numbers: Vec<_> = words::counts_in_form(language, form).iter().map(u32::to_string).collect();
        field.find("span").say(match numbers.join(", ").as_str() {
            "" => Phrase::new("desk.wording_line"),
            numbers => Phrase::new("desk.wording_form").with("numbers", numbers),
        });
        field.find("textarea").set("name", &[key, form].join("/")).set("lang", language).set_value(text);
        field.find(".hint").hint(Line::Text(text.to_owned()).check(original).err());
    }
}
