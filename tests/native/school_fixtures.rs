//! A file of every format that the teacher's desk stores or hands out, which each later release must still read.

use crate::contests::{code, cup, marked};
use crate::fixtures::{CURRENT, FOLDERS, path, stored, text};
use crate::lms::Gradebook;
use rockpool::arcade::contest::Contest;
use rockpool::arcade::player::Player;
use rockpool::arcade::school::desk_store::{ContestRecord, Form, Logos};
use rockpool::arcade::school::lms::suspend_data;
use rockpool::arcade::school::logo;
use rockpool::arcade::school::project::Project;
use rockpool::arcade::store::record;
use std::fs;

const OPTIONS: &str = "games=hunt,pet&lang=el&mode=rescue";
const LOGO: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#;

fn project() -> Project {
    let [title, number, funding, disclaimer] = ["Καθαρή θάλασσα", "KA-1", "Funded", "Our views."].map(str::to_owned);
    Project { title, number, funding, disclaimer, hidden: true }
}

#[test]
fn the_project_code_reads() {
    for folder in FOLDERS {
        assert_eq!(Project::decode(&text(folder, "project-code.txt")), project());
    }
}

#[test]
fn the_contest_and_its_result_codes_give_the_same_scores_as_ever() {
    for folder in FOLDERS {
        let folder: ContestRecord = stored(folder, "desk-contest.json");
        let contest = Contest::decode(&folder.contest).unwrap().unwrap();
        assert_eq!((contest.name.as_str(), contest.teams.join(" ").as_str()), ("Sea Cup", "Porto Βόλος İzmir"));
        assert_eq!((folder.opened, &folder.removed[..]), (1_800_000_000, &[(0, "Cem".to_owned())][..]));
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
#[ignore = "rewrites fixtures"]
fn rewrite_school() {
    let [options, address, language] = [OPTIONS, "school.example", "de"].map(str::to_owned);
    let results = vec![code(&cup(), "Zoë 🐙", 1, 24), code(&cup(), "Ben", 2, 54)];
    let removed = vec![(0, "Cem".to_owned())];
    let files = [
        ("project-code.txt", project().encode()),
        (
            "desk-contest.json",
            record::encode(&ContestRecord { contest: cup().encode(), opened: 1_800_000_000, results, removed }),
        ),
        ("desk-form.json", record::encode(&Form { options, address, project: project(), language })),
        ("desk-logos.json", record::encode(&Logos { pictures: vec![logo::read(LOGO).unwrap()] })),
        ("suspend-data.json", suspend_data(&stored::<Player>(CURRENT, "player.json"))),
    ];
    files.into_iter().for_each(|(name, text)| fs::write(path(name), text + "\n").unwrap());
}
