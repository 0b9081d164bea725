//! A visit through SCORM 1.2, against a stand-in LMS.

use crate::support::*;
use rockpool::arcade::games::arena::{ArenaBoard, ArenaProgress};
use rockpool::arcade::games::hunt::{HuntBoard, HuntProgress, grade};
use rockpool::arcade::games::pet::{PetBoard, PetProgress};
use rockpool::arcade::player::comfort::Switch;
use rockpool::arcade::player::{Board, Player};
use rockpool::arcade::school::grading::{Grade, Grading, Standing, Status};
use rockpool::arcade::school::lms::{Api, Lms};
use rockpool::arcade::school::suspend_data::{self, MOST_CHARACTERS};
use rockpool::arcade::text::Phrase;
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND};
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Hunt, Input, Length, Mode, Setup};
use rockpool::games::pet::{Finds, Form};
use rockpool::games::rng::Rng;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

type Values = BTreeMap<String, String>;

/// How an LMS strays from the standard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Habit {
    #[default]
    None,
    /// Open edX gives nothing for the score and the status.
    Forgets,
    /// Moodle sends only what has changed since the last commit, even if that one failed.
    SendsChanges,
}

/// Its clones are the same gradebook.
#[derive(Clone, Default)]
pub struct Gradebook {
    habit: Habit,
    server: Rc<RefCell<Values>>,
    /// What the course's page holds, and what it believes it has sent.
    page: Rc<RefCell<[Values; 2]>>,
    is_down: Rc<Cell<bool>>,
    /// Commits then report success, and never arrive.
    is_offline: Rc<Cell<bool>>,
    is_unreadable: Rc<Cell<bool>>,
}

impl Gradebook {
    pub fn holding(suspend_data: &str) -> Self {
        Self::default().with("cmi.suspend_data", suspend_data)
    }

    fn with(self, name: &str, value: &str) -> Self {
        self.server.borrow_mut().insert(name.to_owned(), value.to_owned());
        self
    }

    pub fn visit(&self) -> (Lms, Player) {
        self.visit_with(None)
    }

    fn visit_with(&self, pass_mark: Option<u32>) -> (Lms, Player) {
        *self.page.borrow_mut() = [(); 2].map(|()| self.server.borrow().clone());
        Lms::begin(Some(Box::new(self.clone())), Grading { pass_mark, ..Grading::default() })
    }

    fn get(&self, name: &str) -> String {
        self.server.borrow().get(name).cloned().unwrap_or_default()
    }

    fn state(&self) -> [String; 2] {
        ["lesson_status", "score.raw"].map(|name| self.get(&format!("cmi.core.{name}")))
    }

    fn commit(&self) -> bool {
        let [values, sent] = &mut *self.page.borrow_mut();
        let mut news = values.clone();
        news.retain(|name, value| self.habit != Habit::SendsChanges || sent.get(name) != Some(value));
        sent.clone_from(values);
        if !self.is_down.get() && !self.is_offline.get() {
            self.server.borrow_mut().extend(news);
        }
        !self.is_down.get()
    }
}

impl Api for Gradebook {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        Some(match (method, arguments) {
            ("LMSGetValue", _) if self.is_unreadable.get() => return None,
            ("LMSGetValue", [name]) if self.habit == Habit::Forgets && *name != "cmi.suspend_data" => String::new(),
            ("LMSGetValue", [name]) => self.page.borrow()[0].get(*name).cloned().unwrap_or_default(),
            ("LMSGetLastError", _) => "0".to_owned(),
            ("LMSSetValue", &[name, value]) => {
                self.page.borrow_mut()[0].insert(name.to_owned(), value.to_owned());
                "true".to_owned()
            }
            ("LMSCommit", _) => self.commit().to_string(),
            _ => "true".to_owned(),
        })
    }

    fn is_online(&self) -> bool {
        !self.is_offline.get()
    }
}

const HABITS: [Habit; 3] = [Habit::None, Habit::Forgets, Habit::SendsChanges];

fn book(habit: Habit) -> Gradebook {
    Gradebook { habit, ..Gradebook::default() }
}

/// Plays a whole round, and gives the best score if the LMS has taken it.
fn play(lms: &mut Lms, percent: u32) -> Option<u32> {
    lms.record(Grade { percent: Some(percent), is_whole: true, ..Grade::default() })?.best
}

#[test]
fn the_best_score_and_the_completion_outlast_a_worse_round_and_a_new_visit() {
    for book in HABITS.map(book) {
        let (mut lms, _) = book.visit();
        assert_eq!(book.state(), ["incomplete", ""]);
        assert_eq!([23, 1].map(|percent| play(&mut lms, percent)), [Some(23); 2]);
        let (mut lms, _) = book.visit();
        assert_eq!(book.state(), ["completed", "23"]);
        assert_eq!(play(&mut lms, 1), Some(23));
        assert_eq!(
            (book.state(), book.get("cmi.core.exit").as_str()),
            (["completed", "23"].map(String::from), "suspend")
        );
    }
}

#[test]
fn the_verdict_of_an_lms_with_its_own_pass_mark_stands() {
    for verdict in ["passed", "failed"] {
        let book = Gradebook::default().with("cmi.core.lesson_status", verdict).with("cmi.core.score.raw", "40.000");
        play(&mut book.visit().0, 10);
        assert_eq!(book.state(), [verdict, "40"]);
    }
}

#[test]
fn a_pass_mark_decides_the_status_and_a_stopped_round_completes_nothing() {
    for (pass_mark, statuses) in
        [(None, ["incomplete", "completed", "completed"]), (Some(60), ["incomplete", "failed", "passed"])]
    {
        let book = book(Habit::Forgets);
        for ((percent, is_whole), status) in [(2, false), (59, true), (60, true)].into_iter().zip(statuses) {
            book.visit_with(pass_mark).0.record(Grade { percent: Some(percent), is_whole, ..Grade::default() });
            assert_eq!(book.state(), [status, &percent.to_string()]);
        }
        play(&mut book.visit_with(Some(90)).0, 5);
        assert_eq!(book.state(), [statuses[2], "60"]);
    }
}

#[test]
fn the_teacher_is_told_what_the_best_round_was() {
    let book = Gradebook::default();
    for (percent, note) in [(40, "rescue/60"), (70, "rescue/60 assisted"), (50, "classic/30")] {
        book.visit().0.record(Grade {
            percent: Some(percent),
            is_whole: true,
            note: note.to_owned(),
            answers: Vec::new(),
        });
    }
    assert_eq!(book.get("cmi.core.lesson_location"), "70% rescue/60 assisted");
}

#[test]
fn a_grade_that_did_not_arrive_is_told_as_such_and_sent_again() {
    for habit in HABITS {
        for is_silent in [false, true] {
            let book = book(habit);
            let ((mut lms, pupil), outage) = (book.visit(), if is_silent { &book.is_offline } else { &book.is_down });
            outage.set(true);
            assert_eq!((play(&mut lms, 70), lms.trouble()), (None, Some(Phrase::new("lms.failed"))));
            lms.keep(&Player { coins: 5, ..pupil });
            lms.retry();
            outage.set(false);
            lms.retry();
            assert_eq!(book.state(), ["completed", "70"], "{habit:?}");
            assert_eq!((lms.trouble(), book.visit().1.coins), (None, 5));
        }
    }
}

#[test]
fn no_series_of_rounds_outages_and_visits_lowers_what_the_server_holds() {
    for (seed, habit) in cases(300, 20_000).zip(HABITS.into_iter().cycle()) {
        let (book, mut rng) = (book(habit), Rng::new(seed));
        let standing = || (Status::named(&book.state()[0]), book.state()[1].parse::<u32>().ok());
        let (mut lms, mut best) = (book.visit_with(Some(60)).0, None);
        for _ in 0..20 {
            let before = standing();
            match rng.below(6) {
                0 => book.is_down.set(rng.percent(50)),
                1 => book.is_offline.set(rng.percent(50)),
                2 => lms.retry(),
                3 => {
                    lms.leave(60);
                    (lms, best) = (book.visit_with(Some(60)).0, standing().1);
                }
                _ => {
                    let percent = rng.below(101);
                    best = best.max(Some(percent));
                    play(&mut lms, percent);
                }
            }
            assert!(standing().0 >= before.0 && standing().1 >= before.1, "seed {seed}");
        }
        book.is_down.set(false);
        book.is_offline.set(false);
        lms.retry();
        assert_eq!(standing().1, best, "seed {seed}");
    }
}

#[test]
fn a_first_score_of_zero_arrives_after_an_outage() {
    for book in HABITS.map(book) {
        let (mut lms, _) = book.visit();
        book.is_down.set(true);
        play(&mut lms, 0);
        book.is_down.set(false);
        lms.retry();
        assert_eq!(book.state(), ["completed", "0"]);
    }
}

#[test]
fn a_failed_read_at_the_start_lowers_neither_the_status_nor_the_score() {
    for book in HABITS.map(book) {
        play(&mut book.visit().0, 90);
        book.is_unreadable.set(true);
        let (mut lms, _) = book.visit();
        assert_eq!((play(&mut lms, 20), book.state()), (None, ["completed", "90"].map(String::from)));
        book.is_unreadable.set(false);
        assert_eq!(play(&mut lms, 30), Some(90));
    }
}

#[test]
fn a_grade_from_version_1_is_not_lowered_where_the_lms_will_not_tell_it() {
    let old = r#"{"version":1,"name":"","bests":{"hunt/classic/30":220}}"#;
    let book = book(Habit::Forgets)
        .with("cmi.suspend_data", old)
        .with("cmi.core.lesson_status", "completed")
        .with("cmi.core.score.raw", "50");
    for _ in 0..2 {
        play(&mut book.visit().0, 45);
        assert_eq!(book.state(), ["completed", "50"]);
    }
    assert_eq!(play(&mut book.visit().0, 70), Some(70));
}

#[test]
fn unreadable_progress_is_left_as_it_is_and_the_score_still_counts() {
    let book = Gradebook::holding(r#"{"version":99}"#);
    let (mut lms, pupil) = book.visit();
    lms.keep(&Player { coins: 5, ..pupil });
    assert_eq!((play(&mut lms, 9), lms.trouble()), (Some(9), Some(Phrase::new("lms.unreadable"))));
    assert_eq!(book.get("cmi.suspend_data"), r#"{"version":99}"#);
}

#[test]
fn a_pupil_who_has_everything_fits_the_suspend_data_without_their_name() {
    let mut pupil = Player { name: "Ada".to_owned(), coins: u32::MAX, ..Player::default() };
    pupil.owned = all_wares().iter().map(|ware| ware.id()).collect();
    pupil.badges = all_badges();
    let freed = ["turtle", "seal", "dolphin"].map(str::to_owned).to_vec();
    let stars = serde_json::from_value(serde_json::json!([u32::MAX >> 2, u32::MAX >> 2, u32::MAX >> 2])).unwrap();
    pupil.sections.set(&ArenaProgress { total: u32::MAX, reached: 10, stars, freed, ..ArenaProgress::default() });
    crate::pool::fill(&mut pupil);
    pupil.sections.set(&HuntProgress { litter: u32::MAX, ..HuntProgress::default() });
    let mut finds = Finds::default();
    while finds.add_next().is_some() {}
    pupil.sections.set(&PetProgress { forms: Form::ALL.to_vec(), finds, ..PetProgress::default() });
    Switch::ALL.iter().for_each(|&switch| pupil.settings.comfort.switch(switch, false));
    for assisted in [false, true] {
        HuntBoard::all().into_iter().for_each(|board| _ = pupil.submit(board, u32::MAX, assisted));
        ArenaBoard::all().into_iter().for_each(|board| _ = pupil.submit(board, u32::MAX, assisted));
        // No minigame can score more.
        PetBoard::all().into_iter().for_each(|board| _ = pupil.submit(board, 99, assisted));
    }
    let note = "classic/open assisted".to_owned();
    let standing = Standing { best: Some(100), note, status: Some(Status::Incomplete), hidden_best: Some(100) };
    let kept = suspend_data::encode(&pupil, &standing, u32::MAX);
    assert!(kept.len() <= MOST_CHARACTERS && !kept.contains("Ada"), "{} characters", kept.len());
    assert_eq!(Gradebook::holding(&kept).visit().1, Player { name: String::new(), ..pupil });
}

#[test]
fn a_score_is_a_share_of_flawless_play_and_stopping_early_does_not_raise_it() {
    for (seed, &mode) in cases(10, 300).zip([Mode::Classic, Mode::Rescue].iter().cycle()) {
        let percent = |reaction, seconds| {
            let (mut hunt, mut bot) =
                (Hunt::start(Setup::new(mode, Length::Minute), seed), Bot::new(Style::Careful(reaction), 1));
            while hunt.outcome().is_none() {
                hunt.tick(if hunt.clock < seconds * SECOND { bot.act(&hunt) } else { Input::Stop });
            }
            assert_eq!(grade::is_whole(&hunt), seconds == 60);
            grade::percent(&hunt, seed)
        };
        let (quick, slow, brief, idle) = (percent(0, 60), percent(90, 60), percent(0, 10), percent(0, 0));
        assert!(
            quick >= 95 && (1..quick).contains(&slow) && brief < 35 && idle == 0,
            "seed {seed}: {quick} {slow} {brief}"
        );
    }
}
