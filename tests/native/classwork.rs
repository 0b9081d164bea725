//! Quizzes and surveys at the desk, and the arithmetic of the report.

use rockpool::arcade::check::{language::English, report as check};
use rockpool::arcade::learning::lessons::Lesson;
use rockpool::arcade::learning::question::Question;
use rockpool::arcade::learning::quiz::{Answers, Quiz, Stage};
use rockpool::arcade::learning::survey::Survey;
use rockpool::arcade::results::quiz_check::QuizCheck;
use rockpool::arcade::results::quiz_results::QuizResults;
use rockpool::arcade::results::survey_tables;
use rockpool::arcade::results::table::Table;
use rockpool::arcade::school::classwork::{QuestionList, QuizRecord, SurveyList};
use rockpool::arcade::school::desk_store::{DeskKey, DeskStore};
use rockpool::arcade::school::project_file::{self, ProjectFile};
use rockpool::arcade::school::report;
use rockpool::arcade::store::InMemory;
use rockpool::arcade::text::Catalog;
use rockpool::games::choice::Choice;

const FIXTURE: &str = include_str!("../fixtures/classwork-project.json");

fn quiz() -> Quiz {
    Quiz::new("Sea quiz", "Porto\nΒόλος\nOulu", &[Question::Ours(0), Question::Ours(1)]).unwrap()
}

/// `marks` has an `r` for each right answer.
fn code(school: u8, nickname: &str, is_after: bool, marks: &str) -> String {
    let picks = marks.bytes().map(|mark| u8::from(mark != b'r')).collect();
    Answers { nickname: nickname.into(), school, quiz: quiz().id(), is_after, picks }.encode()
}

/// Each pupil is written as their marks before and after, such as `r-/rr`.
fn codes(schools: [&str; 3]) -> Vec<String> {
    let mut codes = Vec::new();
    for (school, pupils) in (0..).zip(schools) {
        for (number, pupil) in pupils.split_whitespace().enumerate() {
            let sittings = [false, true].into_iter().zip(pupil.split('/')).filter(|(_, marks)| !marks.is_empty());
            codes.extend(sittings.map(|(is_after, marks)| code(school, &format!("Crab {number}"), is_after, marks)));
        }
    }
    codes
}

fn lines(table: &Table) -> Vec<String> {
    let english = English::default();
    table.rows.iter().map(|row| row.iter().map(|cell| english.fill(&cell.text)).collect::<Vec<_>>().join("|")).collect()
}

fn survey(id: u32, place: &str, metres: u16, [butts, bottles, others]: [u16; 3]) -> Survey {
    let mut counts = [0; 17];
    (counts[0], counts[5], counts[16]) = (butts, bottles, others);
    Survey { id, school: "=6A".into(), place: place.into(), date: format!("2027-03-0{id}"), metres, counts }
}

fn desk() -> DeskStore {
    DeskStore::new(Box::new(InMemory::default()), 1)
}

const PORTO: &str = "--/r- r-/rr -r/rr --/rr rr/r- rr/ /rr";
const VOLOS: &str = "--/-- r-/rr";

#[test]
fn the_worked_example() {
    // Porto's five who took both had 4 of 10 right, and then 8. The two of Βόλος had 1 of 4, and then 2.
    let results = QuizResults::new(quiz(), &codes([PORTO, VOLOS, ""]));
    let [by_school, by_question] = results.tables(1);
    assert_eq!(lines(&by_school), ["Porto|5|40%|80%", "Βόλος|2|25%|50%", "All together|7|36%|71%"]);
    // Of the seven, 3 and then 6 had the first question right, and 2 and then 4 the second.
    let shares: Vec<_> = lines(&by_question).iter().map(|line| line.split_once('|').unwrap().1.to_owned()).collect();
    assert_eq!(shares, ["43%|86%", "29%|57%"]);
    assert_eq!([results.unpaired(false), results.unpaired(true)], [["Crab 5"], ["Crab 6"]]);
}

#[test]
fn no_published_figure_tells_of_a_group_under_five() {
    let published = |schools| QuizResults::new(quiz(), &codes(schools)).tables(5);
    let (with_two, alone) = (published([PORTO, VOLOS, ""]), published([PORTO, "", ""]));
    assert_eq!(lines(&with_two[0]), ["Porto|5|40%|80%"]);
    assert_eq!(with_two[1], alone[1], "a total would give the small school away");
    assert_eq!(with_two[0].notes.last().unwrap().key, "report.left_out");
    let joined = published([PORTO, VOLOS, "rr/rr rr/rr rr/rr"]);
    assert_eq!(lines(&joined[0])[1..], ["Smaller groups together|5|70%|80%", "All together|10|55%|80%"]);
    assert!(published([VOLOS, "", ""]).iter().all(|table| table.rows.is_empty()));
}

#[test]
fn a_pupils_first_code_counts_and_bad_ones_are_refused() {
    let mut results = QuizResults::new(quiz(), &[]);
    let other = Answers { nickname: "Ada".into(), picks: vec![0, 0], ..Answers::default() }.encode();
    let after = code(0, "ZOË", true, "rr");
    let all = [
        code(0, "Zoë", false, "--"),
        code(0, "zoë", false, "rr"),
        other,
        code(0, "Bo", true, "r"),
        code(9, "Cy", true, "rr"),
    ];
    let taken = results.take(&format!("{} {after} {}", all.join("\n"), &after[..20]));
    assert_eq!((taken.counted.len(), taken.repeats.len(), taken.refusals.len()), (2, 1, 4));
    assert_eq!(lines(&results.tables(1)[0]), ["Porto|1|0%|100%"]);
}

#[test]
fn a_long_text_is_checked_in_slices_and_keeps_what_another_tab_added() {
    let many: Vec<_> = (0..1200).map(|number| code(0, &format!("Crab {number}"), false, "rr")).collect();
    let mut record = QuizRecord { quiz: quiz().encode(), ..QuizRecord::default() };
    let mut check = QuizCheck::new(record.results().unwrap(), &format!("{} {}", many.join("\n"), many[0]));
    let mut stops = Vec::new();
    while check.step() {
        stops.push(check.checked());
    }
    assert_eq!((stops, check.taken.counted.len(), check.taken.repeats.len()), (vec![500, 1000], 1200, 1));

    let mut changed = record.clone();
    changed.take(&code(1, "Ada", true, "r-"));
    [&mut record, &mut changed].into_iter().for_each(|record| record.keep(&check.results.codes));
    assert_eq!((&record.answers, changed.answers.len()), (&many, 1201));
}

#[test]
fn surveys_are_compared_for_each_100_metres_and_beside_europe() {
    let surveys = [survey(1, "Praia", 50, [30, 10, 5]), survey(2, "Street", 300, [0, 40, 15])];
    let [by_place, top] = survey_tables::tables(&surveys);
    assert_eq!(lines(&by_place)[..2], ["Praia (=6A)|2027-03-01|50|45|90", "Street (=6A)|2027-03-02|300|55|18.3"]);
    assert_eq!(lines(&top), ["Plastic drink bottle|50|50%|5%", "Cigarette butt|30|30%|17%"]);
    let csv = String::from_utf8(survey_tables::csv(&surveys, |phrase| English::default().say(phrase))).unwrap();
    assert!(csv.contains("\r\n\"'=6A\",\"Street\",\"2027-03-02\",300,55,18.3,0,0,0,0,0,40,"), "{csv}");
}

#[test]
fn a_corrected_survey_replaces_its_first_code_and_an_unfinished_one_is_refused() {
    let (mut list, corrected) = (SurveyList::default(), survey(1, "Praia", 50, [3, 0, 0]));
    let all = [survey(1, "Praia", 50, [30, 0, 0]), corrected.clone(), corrected.clone(), survey(2, "", 50, [1; 3])];
    let taken = list.take(&all.map(|survey| survey.encode()).join(" "));
    assert_eq!((list.surveys(), taken.repeats.len(), taken.refusals.len()), (vec![corrected], 1, 1));
}

#[test]
fn a_rare_find_stays_in_our_beachs_mix() {
    assert_eq!(survey(1, "", 1, [9000, 1, 0]).mix().map(|mix| (mix[0], mix[5], mix[6])), Some((255, 1, 0)));
    assert_eq!(survey(1, "", 1, [0, 0, 7]).mix(), None);
}

#[test]
fn a_project_file_carries_all_classwork_and_importing_it_twice_adds_nothing() {
    let mut store = desk();
    for _ in 0..2 {
        ProjectFile::read(FIXTURE).unwrap().import(&mut store, false).unwrap();
    }
    assert_eq!(project_file::export(&store), FIXTURE);
    let tables = report::tables(&store, true, |_| "today".into());
    assert_eq!((tables.len(), lines(&tables[0])), (4, vec!["Porto|5|40%|80%".to_owned()]));
    assert!(!format!("{tables:?}").contains("Crab"));
}

#[test]
fn check_reads_each_kind_of_code() {
    let first_line = |text: String| check(text.as_bytes()).unwrap().remove(0);
    assert_eq!(first_line(quiz().hash(Stage::After)), "Quiz “Sea quiz”, for Porto, Βόλος, Oulu");
    assert_eq!(first_line(code(1, "Zoë", true, "rr")), "Answers of Zoë, in school 2, after");
    assert_eq!(
        first_line(survey(1, "Praia", 50, [1; 3]).encode()),
        "Survey of Praia by =6A on 2027-03-01: 3 items in 50 m"
    );
    assert_eq!(first_line("Wet?;Yes;No;A".into()), "Wet? Yes / No (right: Yes)");
}

#[test]
fn each_lesson_takes_45_minutes() {
    for lesson in Lesson::ALL {
        assert_eq!(lesson.steps().iter().map(|(_, minutes)| minutes).sum::<u32>(), 45, "{lesson:?}");
    }
}

#[test]
#[ignore = "it writes the fixture"]
fn write_the_classwork_fixture() {
    let (mut store, mut questions) = (desk(), QuestionList::default());
    let own = rockpool::arcade::learning::question_sheet::question("Πού;", &["Θάλασσα", "Στεριά"], "B", "");
    questions.add(&[own.unwrap()]).unwrap();
    let record = QuizRecord {
        quiz: quiz().encode(),
        made: 1_800_000_000,
        answers: codes([PORTO, VOLOS, ""]),
        form_link: String::new(),
    };
    let surveys = [survey(1, "Praia", 50, [30, 10, 5]), survey(2, "Street", 300, [0, 40, 15])];
    store.put(&DeskKey::Questions, &questions).unwrap();
    store.put(&DeskKey::Quiz(quiz().id()), &record).unwrap();
    store.put(&DeskKey::Surveys, &SurveyList { codes: surveys.iter().map(Survey::encode).collect() }).unwrap();
    std::fs::write("tests/fixtures/classwork-project.json", project_file::export(&store)).unwrap();
}
