//! A teacher's corrections: what may replace a line, how a line is found, and their file.

use rockpool::arcade::check::{self, language::English};
use rockpool::arcade::school::carried_languages;
use rockpool::arcade::school::desk_store::{DeskKey, DeskStore};
use rockpool::arcade::school::project_file::{self, ProjectFile};
use rockpool::arcade::school::wording::{self, LONGEST, Line, Lines, Wording};
use rockpool::arcade::store::{InMemory, record};
use rockpool::arcade::text::Catalog;
use serde_json::json;

const FIXTURE: &str = include_str!("../fixtures/corrections.json");

fn english() -> Lines {
    serde_json::from_str(include_str!("../../assets/locales/en.json")).unwrap()
}

fn read(text: &str) -> Result<(Wording, Vec<String>), String> {
    let known = |code: &str| Some(code.to_lowercase()).filter(|code| ["de", "en"].contains(&code.as_str()));
    let say = |phrase| English::default().say(&phrase);
    let (wording, faults) = Wording::read(text, &english(), known).map_err(say)?;
    Ok((wording, faults.into_iter().map(say).collect()))
}

#[test]
fn the_fixture_opens_and_is_written_again_as_it_is() {
    let (wording, faults) = read(FIXTURE).unwrap();
    assert_eq!((wording.count(), faults.len()), (3, 0));
    assert_eq!(wording.export(), FIXTURE);
    let shouted =
        FIXTURE.replace("pet.born", " PET.Born").replace("\"de\"", "\"DE\"").replace("languages", "Languages");
    assert_eq!(read(&format!("\u{feff}{}", shouted.replace('\n', "\r\n"))).unwrap().0, wording);
}

#[test]
fn the_desks_record_holds_the_same_corrections() {
    let (stored, wording) = (include_str!("../fixtures/desk-wording.json").trim(), read(FIXTURE).unwrap().0);
    assert_eq!(record::encode(&wording), stored);
    assert_eq!(record::decode::<Wording>(Some(stored)).unwrap(), wording);
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    for (language, key, line, why) in [
        ("de", "pet.born", json!("Da!"), "keep {name} exactly as it is"),
        ("de", "pet.born", json!("{name} {wer}"), "use curly brackets only as the original does"),
        ("de", "pet.born", json!("{name} }"), "use curly brackets only as the original does"),
        ("de", "pet.born", json!(" "), "a line cannot be empty"),
        ("de", "again", json!("ö".repeat(LONGEST + 1)), "1000 characters at most"),
        ("de", "again", json!(7), "must be text"),
        ("de", "hunt.points", json!({ "one": "{count}" }), "The field “other” is missing"),
        ("de", "hunt.points", json!({ "eins": "{count}", "other": "{count}" }), "“eins” does not belong there"),
        ("de", "language.code", json!("not a code"), "no such line or language"),
        ("de", "agian", json!("Wieder"), "no such line or language"),
        ("xx", "again", json!("Wieder"), "no such line or language"),
    ] {
        let languages = json!({ "en": { "back": "Return" }, language: { key: line } });
        let file = json!({ "format": "rockpool-wording", "version": 1, "languages": languages });
        let (wording, faults) = read(&file.to_string()).unwrap();
        assert_eq!((wording.count(), faults.len()), (1, 1), "{key}");
        assert!(faults[0].starts_with(&format!("{language}, {key}: ")) && faults[0].contains(why), "{}", faults[0]);
    }
    assert!(read(&FIXTURE.replace("\"version\": 1", "\"version\": 2")).unwrap_err().contains("newer Rockpool"));
}

#[test]
fn a_line_is_found_as_it_stands_on_screen() {
    for (typed, key) in [
        ("Pebble has been BORN!", "pet.born"),
        ("you need 3 more coins", "shop.short"),
        ("back", "back"),
        ("hätch à pét", "badge.how.egg"),
    ] {
        assert_eq!(wording::search(typed, &[&english()])[0], key);
    }
    assert_eq!(wording::search("qqq !", &[&english()]), [""; 0]);
}

#[test]
fn a_project_file_adds_its_corrections_and_ours_stay() {
    let [mut theirs, mut ours] = [1, 2].map(|seed| DeskStore::new(Box::new(InMemory::default()), seed));
    theirs.put(&DeskKey::Wording, &read(FIXTURE).unwrap().0).unwrap();
    let (mut own, line) = (Wording::default(), Line::Text("{name} lebt!".into()));
    own.set("de", "pet.born", Some(line.clone()));
    ours.put(&DeskKey::Wording, &own).unwrap();
    let file = project_file::export(&theirs);
    ProjectFile::read(&file).unwrap().import(&mut ours, true).unwrap();
    let joined: Wording = ours.read(&DeskKey::Wording).unwrap();
    assert_eq!((joined.count(), joined.line("de", "pet.born")), (3, Some(&line)));
    // A wrong code would stop the desk from starting.
    assert!(ProjectFile::read(&file.replace("desk.privacy", "language.code")).is_err());
}

#[test]
fn check_lists_each_correction() {
    let lines = check::report(FIXTURE.as_bytes()).unwrap();
    assert_eq!([&lines[0], &lines[2]], ["3 corrected lines", r#"de: "pet.born": "{name} ist da!""#]);
}

#[test]
fn a_download_loses_only_the_languages_left_out_and_never_english() {
    let block = |code| format!(r#"<script type="text/plain" data-language="{code}">AAAA</script>"#);
    let left_out = ["en", "fi", "xx"].map(str::to_owned).into();
    assert_eq!(
        carried_languages::without(&["en", "fi", "fr"].map(block).concat(), &left_out),
        block("en") + &block("fr")
    );
}
