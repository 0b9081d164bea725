//! Language files on the command line: English to speak in, and what is wrong with a translation.

use crate::arcade::school::wording::{Line, Lines, PLURAL_FORMS as FORMS, Wording, placeholders};
use crate::arcade::text::{Catalog, Phrase};
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

pub const FORMAT: &str = "rockpool-language";

pub struct English(Map<String, Value>);

impl Default for English {
    fn default() -> Self {
        Self(serde_json::from_str(include_str!("../../../assets/locales/en.json")).expect("en.json is not JSON"))
    }
}

impl Catalog for English {
    fn pattern(&self, key: &str, count: Option<f64>) -> Option<String> {
        let entry = self.0.get(key)?;
        entry.get(if count == Some(1.0) { "one" } else { "other" }).unwrap_or(entry).as_str().map(str::to_owned)
    }

    fn number(&self, number: f64) -> String {
        number.to_string()
    }
}

impl English {
    /// A line for each thing that is missing or wrong in a language file.
    pub fn review(&self, file: &Map<String, Value>) -> Vec<String> {
        let code = file.get("language.code").and_then(Value::as_str).unwrap_or_default();
        let forms = plural_forms(code);
        let mut faults = Vec::new();
        if forms.is_none() {
            faults.push(format!("language.code: “{code}” is not the code of a known language, such as nl or pt-BR"));
        }
        for (key, english) in self.0.iter().filter(|(key, _)| *key != "format") {
            let found = match file.get(key) {
                None => vec!["missing, so it is shown in English".to_owned()],
                Some(entry) if key == "glossary" => review_glossary(english, entry),
                Some(entry) => review_entry(english, entry, forms.as_deref().unwrap_or(&["other"])),
            };
            faults.extend(found.iter().map(|fault| format!("{key}: {fault}")));
        }
        let strays = file.keys().filter(|key| !self.0.contains_key(*key));
        faults.extend(strays.map(|key| format!("{key}: no such key in English; check its spelling")));
        faults
    }

    /// Each line in a teacher's file of corrections, and then each that the desk would leave out.
    pub fn describe_corrections(&self, text: &str) -> Result<Vec<String>, Phrase> {
        let lines = self.0.iter().filter_map(|(key, entry)| Some((key.clone(), Line::deserialize(entry).ok()?)));
        let known = |code: &str| code.parse::<LanguageIdentifier>().ok().map(|language| language.to_string());
        let (wording, faults) = Wording::read(text, &lines.collect::<Lines>(), known)?;
        let mut report = vec![self.say(&Phrase::new("desk.holds_wording").with("count", wording.count()))];
        report.extend(wording.all().map(|(language, key, line)| format!("{language}: \"{key}\": {}", json!(line))));
        report.extend(faults.iter().map(|fault| self.say(fault)));
        Ok(report)
    }
}

/// Those that whole numbers up to a thousand need. `other` also stands in for any that is left out.
pub fn plural_forms(code: &str) -> Option<Vec<&'static str>> {
    let language = code.trim().parse::<LanguageIdentifier>().ok()?;
    let rules = PluralRules::try_new_cardinal(language.into()).ok()?;
    let used = |form| (0..=1000u32).any(|count| name_of(rules.category_for(count)) == form);
    Some(FORMS.into_iter().filter(|&form| form == "other" || used(form)).collect())
}

fn name_of(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

fn review_glossary(english: &Value, glossary: &Value) -> Vec<String> {
    let terms = english.as_object().into_iter().flat_map(Map::keys);
    terms.filter(|&term| words_in(&glossary[term]).is_none()).map(|term| format!("no word for “{term}”")).collect()
}

fn review_entry(english: &Value, entry: &Value, forms: &[&str]) -> Vec<String> {
    let wanted = placeholders(english.get("other").unwrap_or(english).as_str().unwrap_or_default());
    let Some(given) = entry.as_object() else {
        let lacks_forms = english.is_object() && forms.len() > 1;
        let lacking = lacks_forms.then(|| format!("needs the plural forms {}", forms.join(", ")));
        return lacking.into_iter().chain(review_text(entry, &wanted)).collect();
    };
    if !wanted.contains("count") && !english.is_object() {
        return vec!["must be text in quotes, since it has no {count} to choose a plural form".to_owned()];
    }
    let missing = forms.iter().filter(|&&form| !given.contains_key(form));
    let mut faults: Vec<_> = missing.map(|form| format!("the plural form “{form}” is missing")).collect();
    for (form, text) in given {
        if !FORMS.contains(&form.as_str()) {
            faults.push(format!("“{form}” is not a plural form; use {}", forms.join(", ")));
        }
        faults.extend(review_text(text, &wanted).iter().map(|fault| format!("in “{form}”, {fault}")));
    }
    faults
}

fn review_text(text: &Value, wanted: &BTreeSet<&str>) -> Vec<String> {
    let Some(text) = words_in(text) else { return vec!["it is empty, or not text in quotes".to_owned()] };
    if text.matches('{').count() != text.matches('}').count() {
        return vec!["a curly bracket has no partner".to_owned()];
    }
    let given = placeholders(text);
    let missing = wanted.difference(&given).map(|name| format!("the placeholder {{{name}}} is missing"));
    missing.chain(given.difference(wanted).map(|name| format!("there is no placeholder {{{name}}} here"))).collect()
}

fn words_in(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.trim().is_empty())
}
