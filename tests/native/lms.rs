//! A visit through SCORM 1.2, against a stand-in LMS.

use crate::support::*;
use rockpool::arcade::games::arena::{ArenaBoard, ArenaProgress};
use rockpool::arcade::games::hunt::{HuntBoard, HuntProgress, grade};
use rockpool::arcade::games::pet::PetProgress;
use rockpool::arcade::player::comfort::Switch;
use rockpool::arcade::player::{Board, Player};
use rockpool::arcade::school::lms::{self, Api, Lms, MOST_CHARACTERS};
use rockpool::arcade::text::Phrase;
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND};
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Hunt, Input, Length, Mode, Setup};
use rockpool::games::pet::Form;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Its clones are the same gradebook.
#[derive(Clone, Default)]
pub struct Gradebook {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    is_down: Rc<Cell<bool>>,
    is_unreadable: Rc<Cell<bool>>,
}

impl Gradebook {
    pub fn holding(suspend_data: &str) -> Self {
        let book = Self::default();
        book.call("LMSSetValue", &["cmi.suspend_data", suspend_data]);
        book
    }

    pub fn visit(&self) -> (Lms, Player) {
        Lms::begin(Some(Box::new(self.clone())))
    }

    fn get(&self, name: &str) -> String {
        self.values.borrow().get(name).cloned().unwrap_or_default()
    }
}

impl Api for Gradebook {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        match (method, arguments) {
            _ if self.is_down.get() => return None,
            ("LMSGetValue", _) if self.is_unreadable.get() => return None,
            ("LMSGetValue", [name]) => return Some(self.get(name)),
            ("LMSGetLastError", _) => return Some("0".to_owned()),
            ("LMSSetValue", &[name, value]) => drop(self.values.borrow_mut().insert(name.to_owned(), value.to_owned())),
            _ => {}
        }
        Some("true".to_owned())
    }
}

#[test]
fn the_best_score_and_the_completion_outlast_a_worse_round_and_a_new_visit() {
    let book = Gradebook::default();
    let state = || ["lesson_status", "score.raw", "exit"].map(|name| book.get(&format!("cmi.core.{name}")));
    let (mut lms, _) = book.visit();
    assert_eq!(state(), ["incomplete", "", "suspend"]);
    assert_eq!([60, 20].map(|percent| lms.complete(Some(percent))), [Some(60); 2]);
    assert_eq!(book.visit().0.complete(Some(30)), Some(60));
    assert_eq!(state(), ["completed", "60", "suspend"]);
}

#[test]
fn a_score_that_the_lms_missed_is_told_as_such_and_goes_with_the_next_commit() {
    let book = Gradebook::default();
    let (mut lms, pupil) = book.visit();
    book.is_down.set(true);
    assert_eq!((lms.complete(Some(70)), lms.trouble()), (None, Some(Phrase::new("lms.failed"))));
    book.is_down.set(false);
    lms.keep(&Player { coins: 5, ..pupil });
    assert_eq!((book.get("cmi.core.score.raw").as_str(), lms.trouble(), book.visit().1.coins), ("70", None, 5));
}

#[test]
fn a_failed_read_at_the_start_lowers_neither_the_status_nor_the_score() {
    let book = Gradebook::default();
    book.visit().0.complete(Some(90));
    book.is_unreadable.set(true);
    let (mut lms, _) = book.visit();
    assert_eq!(book.get("cmi.core.lesson_status"), "completed");
    book.is_unreadable.set(false);
    assert_eq!(lms.complete(Some(30)), Some(90));
}

#[test]
fn unreadable_progress_is_left_as_it_is_and_the_score_still_counts() {
    let book = Gradebook::holding(r#"{"version":99}"#);
    let (mut lms, pupil) = book.visit();
    lms.keep(&Player { coins: 5, ..pupil });
    assert_eq!((lms.complete(Some(9)), lms.trouble()), (Some(9), Some(Phrase::new("lms.unreadable"))));
    assert_eq!(book.get("cmi.suspend_data"), r#"{"version":99}"#);
}

#[test]
fn a_pupil_who_has_everything_fits_the_suspend_data_without_their_name() {
    let mut pupil = Player { name: "Ada".to_owned(), coins: u32::MAX, ..Player::default() };
    pupil.owned = all_wares().iter().map(|ware| ware.id()).collect();
    pupil.badges = all_badges();
    pupil.sections.set(&ArenaProgress { total: u32::MAX, ..ArenaProgress::default() });
    pupil.sections.set(&HuntProgress { litter: u32::MAX, ..HuntProgress::default() });
    pupil.sections.set(&PetProgress { forms: Form::ALL.to_vec(), ..PetProgress::default() });
    Switch::ALL.iter().for_each(|&switch| pupil.settings.comfort.switch(switch, false));
    for assisted in [false, true] {
        HuntBoard::all().into_iter().for_each(|board| _ = pupil.submit(board, u32::MAX, assisted));
        ArenaBoard::all().into_iter().for_each(|board| _ = pupil.submit(board, u32::MAX, assisted));
    }
    let kept = lms::suspend_data(&pupil);
    assert!(kept.len() <= MOST_CHARACTERS && !kept.contains("Ada"), "{} characters", kept.len());
    assert_eq!(Gradebook::holding(&kept).visit().1, Player { name: String::new(), ..pupil });
}

#[test]
fn a_score_is_a_share_of_flawless_play_and_stopping_early_does_not_raise_it() {
    for (seed, &mode) in cases(10, 300).zip(Mode::ALL.iter().cycle()) {
        let percent = |reaction, seconds| {
            let (mut hunt, mut bot) =
                (Hunt::start(Setup::new(mode, Length::Minute), seed), Bot::new(Style::Careful(reaction), 1));
            while hunt.outcome().is_none() {
                hunt.tick(if hunt.clock < seconds * SECOND { bot.act(&hunt) } else { Input::Stop });
            }
            grade::percent(&hunt, seed)
        };
        let (quick, slow, brief, idle) = (percent(0, 60), percent(90, 60), percent(0, 10), percent(0, 0));
        assert!(
            quick >= 95 && (1..quick).contains(&slow) && brief < 35 && idle == 0,
            "seed {seed}: {quick} {slow} {brief}"
        );
    }
}
