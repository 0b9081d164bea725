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
    /// The keys on show. They change with the search, and never under the teacher's hands.
    listed: Option<Vec<String>>,
    /// The key of a line as it has been typed, while that cannot be saved.
    refused: Option<(String, Line, Phrase)>,
    report: Vec<Phrase>,
}

pub fn stored(store: &DeskStore) -> Wording {
    store.read(&DeskKey::Wording).unwrap_or_default()
}

impl WordingPage {
    pub fn new(view: Node) -> Self {
        languages::offer(&view.find("[name=corrected]"));
        Self { view, listed: None, refused: None, report: Vec::new() }
    }

    /// It starts with the desk's own language, and lists what has been corrected there.
    pub fn open(&mut self) {
        self.view.find("[name=corrected]").set_value(&words::language());
        self.forget_all();
        words::preload(ENGLISH);
    }

    pub fn forget_all(&mut self) {
        self.view.find("[name=search]").set_value("");
        self.view.find(".lines").clear();
        (self.listed, self.refused, self.report) = (None, None, Vec::new());
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        self.report.clear();
        if let Some((key, form)) = name.split_once('/') {
            return self.correct(store, key, form, value);
        }
        (self.listed, self.refused) = (None, None);
        self.view.find(".lines").clear();
        if name == "corrected" {
            words::preload(value);
        }
    }

    pub fn press(&mut self, store: &mut DeskStore, action: Action, key: &str) {
        match action {
            Action::Restore => {
                self.keep(store, key, None);
                self.view.find(&format!("textarea[name^='{key}/']")).focus();
            }
            Action::Export => files::download("rockpool corrections", "json", stored(store).export().as_bytes()),
        }
    }

    pub fn import(&mut self, store: &mut DeskStore, text: &Result<String, Phrase>) {
        let known =
            |code: &str| languages::all().into_iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(code));
        let imported = text.clone().and_then(|text| Wording::read(&text, &originals(&words::language()), known));
        let added = imported.and_then(|(theirs, faults)| {
            let added =
                Phrase::new("desk.wording_imported").with("number", theirs.count()).with("faults", faults.len());
            if let Some(language) =
                theirs.languages.keys().next().filter(|_| !theirs.languages.contains_key(&self.language()))
            {
                self.view.find("[name=corrected]").set_value(language);
                words::preload(language);
            }
            let written = store.update_or_create(&DeskKey::Wording, move |ours: &mut Wording| ours.add(&theirs));
            written.or(Err(Phrase::new("desk.project_blocked")))?;
            Ok([added].into_iter().chain(faults.into_iter().take(MOST_SHOWN)).collect())
        });
        self.view.find("[name=search]").set_value("");
        (self.listed, self.refused, self.report) = (None, None, added.unwrap_or_else(|why| vec![why]));
    }

    pub fn language_failed(&mut self) {
        self.report = vec![Phrase::new("language.failed")];
    }

    pub fn draw(&mut self, store: &DeskStore) {
        let (view, language, all) = (self.view.clone(), self.language(), stored(store));
        let (originals, english) = (originals(&language), originals(ENGLISH));
        let (own, typed) =
            (all.languages.get(&language).cloned().unwrap_or_default(), view.find("[name=search]").value());
        let is_searching = !typed.trim().is_empty() && !originals.is_empty();
        let found = if is_searching {
            wording::search(&typed, &[&own, &originals, &english])
        } else {
            own.keys().cloned().collect()
        };
        view.find(".found").hint(match found.len() {
            _ if !is_searching => Some(Phrase::new("desk.wording_yours").with("number", own.len())),
            0 => Some(Phrase::new("desk.wording_none")),
            count => (count > MOST_SHOWN).then(|| Phrase::new("desk.wording_more").with("most", MOST_SHOWN)),
        });
        if self.listed.is_none() && !originals.is_empty() {
            self.listed = Some(found.into_iter().take(if is_searching { MOST_SHOWN } else { usize::MAX }).collect());
        }
        let listed = self.listed.iter().flatten().filter_map(|key| originals.get_key_value(key));
        for (row, (key, original)) in view.find(".lines").rows("wording-line", listed) {
            let refused = self.refused.as_ref().filter(|(other, ..)| other == key);
            let in_english = english.get(key).filter(|_| language != ENGLISH).map(Line::usual_text);
            row.find(".note").hint(in_english.map(|text| Phrase::new("desk.wording_english").with("text", text)));
            draw_fields(&row, &language, key, refused.map(|(_, line, _)| line).or(own.get(key)).unwrap_or(original));
            row.find(".hint").hint(refused.map(|(.., why)| why.clone()));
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

    fn correct(&mut self, store: &mut DeskStore, key: &str, form: &str, text: &str) {
        let language = self.language();
        let Some(original) = originals(&language).remove(key) else { return };
        let typed = self.refused.take().filter(|(other, ..)| other == key).map(|(_, line, _)| line);
        let shown = typed.or_else(|| stored(store).line(&language, key).cloned()).unwrap_or_else(|| original.clone());
        let line = shown.with_text(form, text);
        match line.check(&original) {
            Ok(()) => self.keep(store, key, (line != original).then_some(line)),
            Err(why) => self.refused = Some((key.to_owned(), line, why)),
        }
    }

    fn keep(&mut self, store: &mut DeskStore, key: &str, line: Option<Line>) {
        let (language, key) = (self.language(), key.to_owned());
        let change = move |wording: &mut Wording| wording.set(&language, &key, line.clone());
        self.refused = None;
        if store.update_or_create(&DeskKey::Wording, change).is_err() {
            self.report = vec![Phrase::new("desk.unreadable")];
        }
    }
}

/// Empty until the language has been loaded.
fn originals(language: &str) -> Lines {
    serde_json::from_str(&words::original_json(language)).unwrap_or_default()
}

fn draw_fields(row: &Node, language: &str, key: &str, line: &Line) {
    for (field, (form, text)) in row.find(".fields").rows("wording-field", line.texts()) {
        let numbers: Vec<_> = words::counts_in_form(language, form).iter().map(u32::to_string).collect();
        field.find("span").say(match numbers.join(", ").as_str() {
            "" => Phrase::new("desk.wording_line"),
            numbers => Phrase::new("desk.wording_form").with("numbers", numbers),
        });
        field.find("textarea").set("name", &[key, form].join("/")).set("lang", language).set_value(text);
    }
}
