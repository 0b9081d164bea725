//! The language files, and what `./arcade check` says about a broken one.

use crate::samples::utf16;
use rockpool::arcade::check;
use rockpool::arcade::check::language::{English, plural_forms};
use rockpool::arcade::learning::bank;
use rockpool::arcade::player::name;
use serde_json::{Map, Value, json};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fs;

fn text_of(language: &str) -> String {
    fs::read_to_string(format!("assets/locales/{language}.json")).unwrap()
}

fn words_of(language: &str) -> Map<String, Value> {
    serde_json::from_str(&text_of(language)).unwrap()
}

fn languages() -> Vec<String> {
    let paths = fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

/// What is said about Polish once this entry has been changed, or with `null`, removed.
fn faults_with(key: &str, entry: Value) -> Vec<String> {
    let mut words = words_of("pl");
    words.remove(key);
    words.extend((!entry.is_null()).then(|| (key.to_owned(), entry)));
    let lines = check::report(Value::Object(words).to_string().as_bytes()).unwrap_err();
    assert_eq!(lines[0], format!("Language “Polski”: {} to mend", lines.len() - 1));
    lines[1..].to_vec()
}

#[test]
fn no_language_lacks_a_key_a_placeholder_or_a_plural_form() {
    let found = languages();
    for promised in "bg cs da de el en es et fi fr ga hr hu it lt lv mt nl pl pt ro sk sl sv tr".split(' ') {
        assert!(found.contains(&promised.to_owned()), "{promised}");
    }
    for language in found {
        assert_eq!(English::default().review(&words_of(&language)), [""; 0], "{language}");
    }
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = words_of("en");
    let is_sentence = |text: String| text.split(' ').filter(|word| word.chars().all(char::is_alphabetic)).count() >= 3;
    for language in languages() {
        let words = words_of(&language);
        let left: Vec<_> =
            words.keys().filter(|&key| words[key] == english[key] && is_sentence(words[key].to_string())).collect();
        // English itself is the control.
        assert_eq!(left.is_empty(), language != "en", "{language}: {left:?}");
    }
}

#[test]
fn every_offered_name_is_a_valid_one_and_none_comes_twice() {
    for language in languages() {
        let words = words_of(&language);
        let keys = ["players.nicknames", "player.guest", "arena.partner", "pet.offered_name"];
        let names: Vec<_> = keys.iter().flat_map(|&key| words[key].as_str().unwrap().split(',')).collect();
        for offered in &names {
            assert_eq!(name::clean(offered).as_deref(), Ok(offered.trim()), "{language}");
        }
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "{language}");
    }
}

#[test]
fn in_no_language_does_length_give_the_right_answer_away() {
    for language in languages() {
        let words = words_of(&language);
        let length =
            |id: &str, part: &str| Some(words.get(&format!("question.{id}.{part}"))?.as_str()?.chars().count());
        for side in [Ordering::Greater, Ordering::Less] {
            let stands_out = |id: &str| {
                let mut wrong = ["wrong1", "wrong2", "wrong3"].into_iter().filter_map(|part| length(id, part));
                wrong.all(|wrong| length(id, "right").unwrap().cmp(&wrong) == side)
            };
            let count = bank::rows().filter(|row| stands_out(row.id)).count();
            assert!(count * 100 <= bank::rows().count() * 40, "{language}: {side:?} in {count}");
        }
    }
}

#[test]
fn plural_forms_follow_the_language() {
    assert_eq!(plural_forms("DE").unwrap(), ["one", "other"]);
    assert_eq!(plural_forms("pt-BR").unwrap(), ["one", "other"]);
    assert_eq!(plural_forms("ro").unwrap(), ["one", "few", "other"]);
    assert_eq!(plural_forms("pl").unwrap(), ["one", "few", "many", "other"]);
    for language in ["ga", "mt"] {
        assert_eq!(plural_forms(language).unwrap(), ["one", "two", "few", "many", "other"]);
    }
    assert_eq!(plural_forms("lv").unwrap(), ["zero", "one", "other"]);
    assert_eq!(plural_forms("ja").unwrap(), ["other"]);
    assert_eq!(plural_forms("Dutch"), None);
}

#[test]
fn check_names_the_key_and_the_fault() {
    let points =
        |few: &str| json!({ "one": "{count} punkt", few: "{count} punkty", "many": "{count}", "other": "{count}" });
    let mut glossary = words_of("pl")["glossary"].clone();
    glossary["coin"] = json!("");
    for (key, entry, faults) in [
        ("back", Value::Null, &["missing, so it is shown in English"][..]),
        ("back", json!("  "), &["it is empty, or not text in quotes"]),
        ("back", json!(7), &["it is empty, or not text in quotes"]),
        (
            "back",
            json!({ "other": "Wróć" }),
            &["must be text in quotes, since it has no {count} to choose a plural form"],
        ),
        ("bakc", json!("Wróć"), &["no such key in English; check its spelling"]),
        ("pet.born", json!("Jest!"), &["the placeholder {name} is missing"]),
        ("pet.born", json!("{name jest!"), &["a curly bracket has no partner"]),
        ("pet.born", json!("{imię}!"), &["the placeholder {name} is missing", "there is no placeholder {imię} here"]),
        ("hunt.points", json!("{count} pkt"), &["needs the plural forms one, few, many, other"]),
        (
            "hunt.points",
            points("kilka"),
            &["the plural form “few” is missing", "“kilka” is not a plural form; use one, few, many, other"],
        ),
        (
            "hunt.points",
            json!({ "one": "punkt", "few": "{count}", "many": "{count}", "other": "{count}" }),
            &["in “one”, the placeholder {count} is missing"],
        ),
        ("glossary", glossary, &["no word for “coin”"]),
        ("language.code", json!("Polish"), &["“Polish” is not the code of a known language, such as nl or pt-BR"]),
        ("language.code", json!("pl_PL"), &["“pl_PL” is not the code of a known language, such as nl or pt-BR"]),
    ] {
        assert_eq!(faults_with(key, entry), faults.iter().map(|fault| format!("{key}: {fault}")).collect::<Vec<_>>());
    }
}

#[test]
fn check_points_at_a_slip_in_the_json() {
    let slipped = text_of("de").replacen("\"Deutsch\",", "\"Deutsch\"", 1);
    assert_eq!(check::report(slipped.as_bytes()).unwrap_err(), ["This file has a mistake at line 6, column 3."]);
}

#[test]
fn check_passes_a_file_only_if_the_build_can_read_it() {
    let complete = format!("Language “Ελληνικά”: complete, with {} entries", words_of("en").len());
    let text = serde_json::to_string_pretty(&words_of("el")).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(check::report(marked.as_bytes()), Ok(vec![complete]));
    let commented = format!("// Greek\n{text}");
    assert_eq!(check::report(commented.as_bytes()).unwrap_err(), ["This file has a mistake at line 1, column 1."]);
    let wrapped = [format!("```json\n{text}```"), text.replacen('\n', "\u{a0}\n", 1)];
    for bytes in wrapped
        .map(String::into_bytes)
        .into_iter()
        .chain([u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&marked, unit)))
    {
        assert!(check::report(&bytes).unwrap_err()[0].starts_with("Line 1 is not plain JSON. Save the file as UTF-8"));
    }
}
