//! A file of every format that the teacher's desk stores or hands out, which each later release must still read.

use crate::contests::{code, cup, marked};
use crate::disk::Disk;
use crate::fixtures::{CURRENT, FOLDERS, RELEASE_1, path, stored, text};
use crate::lms::Gradebook;
use rockpool::arcade::contest::corrections::Corrections;
use rockpool::arcade::contest::{Contest, HandIn};
use rockpool::arcade::player::Player;
use rockpool::arcade::school::desk_store::{ContestRecord, ContestSettings, DeskKey, DeskStore, Form, Logos};
use rockpool::arcade::school::grading::{Standing, Status};
use rockpool::arcade::school::project::{Credit, Project, Translation};
use rockpool::arcade::school::project_file::{self, ProjectFile};
use rockpool::arcade::school::{logo, suspend_data};
use rockpool::arcade::store::record;
use std::fs;

const OPTIONS: &str = "games=hunt,pet&lang=el&mode=rescue";
const FORM: &str = "https://forms.example/viewform?entry.1=CODE";
const LOGO: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#;

fn project() -> Project {
    let [title, number, funding, disclaimer] = ["Καθαρή θάλασσα", "KA-1", "Funded", "Our views."].map(str::to_owned);
    Project { title, number, funding, disclaimer, hidden: true, translations: Vec::new() }
}

/// With what version 2 adds.
fn credit() -> Credit {
    let [language, funding, disclaimer] = ["de", "Gefördert", "Unsere Ansichten."].map(str::to_owned);
    let project = Project { translations: vec![Translation { language, funding, disclaimer }], ..project() };
    Credit { project, is_brief: false, logos: vec![7, 65_535] }
}

fn standing() -> Standing {
    Standing { best: Some(63), note: "rescue/60 assisted".to_owned(), status: Some(Status::Passed), hidden_best: None }
}

fn contest_record() -> ContestRecord {
    let results = vec![code(&cup(), "Zoë 🐙", 1, 24), code(&cup(), "Ben", 2, 54)];
    let corrections = Corrections {
        removed: vec![(0, "Cem".to_owned())],
        split: vec![(code(&cup(), "Ben", 2, 70), (2, "Ben (2)".to_owned()))],
        spellings: vec![((2, "BEN".to_owned()), (2, "Ben (2)".to_owned()))],
        merged: vec![((0, "Benny".to_owned()), (2, "Ben".to_owned()))],
    };
    let settings =
        ContestSettings { form_link: FORM.to_owned(), languages: [(1, "el".to_owned())].into(), hides_places: true };
    let refused = marked(&cup(), &code(&cup(), "Dan", 0, 24)[..50]).refusals;
    ContestRecord { contest: cup().encode(), opened: 1_800_000_000, results, refused, corrections, settings }
}

#[test]
fn the_project_code_reads() {
    assert_eq!(Credit::decode(&text(RELEASE_1, "project-code.txt")), Some(Credit::whole(&project())));
    assert_eq!(Credit::decode(&text(CURRENT, "project-code.txt")), Some(credit()));
}

#[test]
fn the_contest_and_its_result_codes_give_the_same_scores_as_ever() {
    for folder in FOLDERS {
        let folder: ContestRecord = stored(folder, "desk-contest.json");
        let contest = Contest::decode(&folder.contest).unwrap().unwrap();
        assert_eq!((contest.name.as_str(), contest.teams.join(" ").as_str()), ("Sea Cup", "Porto Βόλος İzmir"));
        assert_eq!((folder.opened, &folder.corrections.removed[..]), (1_800_000_000, &[(0, "Cem".to_owned())][..]));
        let marks = marked(&contest, folder.results.join(" ")).marks;
        let results: Vec<_> =
            marks.iter().map(|mark| (mark.nickname.as_str(), mark.team, mark.tally.score())).collect();
        assert_eq!(results, [("Zoë 🐙", 1, 4240), ("Ben", 2, 3400)]);
    }
}

#[test]
fn the_form_and_the_logos_read() {
    for folder in FOLDERS {
        let (form, logos): (Form, Logos) = (stored(folder, "desk-form.json"), stored(folder, "desk-logos.json"));
        assert_eq!([form.options, form.address, form.language], [OPTIONS, "school.example", "de"]);
        assert_eq!((form.project, logos.pictures), (project(), vec![logo::read(LOGO).unwrap()]));
    }
}

#[test]
fn the_suspend_data_reads() {
    for folder in FOLDERS {
        let (lms, pupil) = Gradebook::holding(&text(folder, "suspend-data.json")).visit();
        assert_eq!((lms.trouble(), pupil.coins, pupil.owned.len(), pupil.bests.len()), (None, 321, 2, 2));
    }
}

#[test]
fn a_round_in_both_versions_of_its_code_counts_once() {
    let [mut old, new] = [RELEASE_1, CURRENT].map(|folder| stored::<ContestRecord>(folder, "desk-contest.json"));
    assert_ne!(old.results, new.results);
    assert_eq!(marked(&cup(), [old.results.concat(), new.results.concat()].concat()).batch.repeats, 2);
    old.add_codes(&new.results, &[]);
    assert_eq!(old.results.len(), 2);
}

#[test]
fn what_version_2_adds_reads() {
    let file = ProjectFile::read(&text(CURRENT, "project-file.json")).unwrap();
    assert_eq!((file.form.project, file.form.pass_mark.as_str(), file.logos.pictures.len()), (project(), "60", 1));
    assert_eq!(file.contests, [(cup(), contest_record())]);
    assert_eq!(HandIn::decode(&text(CURRENT, "hand-in-code.txt")).unwrap().prefilled_link(), FORM);
    assert_eq!(suspend_data::decode(&text(CURRENT, "suspend-data.json")).1, standing());
}

#[test]
#[ignore = "rewrites fixtures"]
fn rewrite_school() {
    let [options, address, language, destination, pass_mark] =
        [OPTIONS, "school.example", "de", "moodle", "60"].map(str::to_owned);
    let (contrast, is_locked, has_file) = (Some(true), true, true);
    let form = Form {
        left_out: Default::default(),
        grades_answers: false,
        options,
        address,
        project: project(),
        language,
        contrast,
        destination,
        is_locked,
        pass_mark,
        has_file,
    };
    let logos = Logos { pictures: vec![logo::read(LOGO).unwrap()] };
    let mut store = DeskStore::new(Box::new(Disk::default()), 1);
    store.put(&DeskKey::Form, &form).unwrap();
    store.put(&DeskKey::Logos, &logos).unwrap();
    store.put(&DeskKey::Contest(cup().id), &contest_record()).unwrap();
    let files = [
        ("project-code.txt", credit().encode()),
        ("hand-in-code.txt", HandIn::parse(FORM).unwrap().encode()),
        ("desk-contest.json", record::encode(&contest_record())),
        ("desk-form.json", record::encode(&form)),
        ("desk-logos.json", record::encode(&logos)),
        ("project-file.json", project_file::export(&store).trim_end().to_owned()),
        ("suspend-data.json", suspend_data::encode(&stored::<Player>(CURRENT, "player.json"), &standing(), 3)),
    ];
    for (name, text) in files {
        fs::write(path(name), text + "\n").unwrap();
    }
}
