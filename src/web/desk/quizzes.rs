//! The second half of the Questions tab: a quiz's links for before and after, and the codes that come back.

use super::{hand_out, intake, questions, tables};
use crate::arcade::contest::HandIn;
use crate::arcade::learning::quiz::{Quiz, Stage};
use crate::arcade::results::quiz_check::QuizCheck;
use crate::arcade::results::quiz_results::Taken;
use crate::arcade::school::classwork::QuizRecord;
use crate::arcade::school::desk_store::{self, DeskKey, DeskStore};
use crate::arcade::school::edition::Edition;
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use crate::web::platform::dom::Node;
use crate::web::platform::inbox::set_timer;
use crate::web::platform::{page, words};
use gloo_timers::callback::Timeout;

/// Of those who have handed in only one code.
const MOST_NAMED: usize = 40;
const TIMER: &str = "answer-codes";

choices! {
    pub enum Action {
        Create = "create-quiz",
        Join = "join-quiz",
        New = "new-quiz",
        Keep = "keep-quiz",
    }
}

pub struct Quizzes {
    view: Node,
    /// Without one, the newest is open.
    chosen: Option<u32>,
    is_making: bool,
    flaw: Option<Phrase>,
    pub taken: Option<Result<Taken, Phrase>>,
    /// While a long text is being checked, with the timer for its next slice.
    check: Option<(QuizCheck, Timeout)>,
}

impl Quizzes {
    pub fn new(view: Node) -> Self {
        Self { view, chosen: None, is_making: false, flaw: None, taken: None, check: None }
    }

    pub fn current(&self, store: &DeskStore) -> Option<(Quiz, QuizRecord)> {
        let mut all = all(store);
        let index = all.iter().position(|(quiz, _)| Some(quiz.id()) == self.chosen).unwrap_or(0);
        (!all.is_empty()).then(|| all.swap_remove(index))
    }

    pub fn press(&mut self, store: &mut DeskStore, action: Action) {
        let typed = |name: &str| self.view.find(&format!("[name={name}]")).value();
        let (quiz, form) = match action {
            Action::Create => {
                (Quiz::new(&typed("quiz-name"), &typed("schools"), &questions::list(store).questions()), None)
            }
            Action::Join => {
                let found = Quiz::decode(&typed("quiz-link")).map(|found| found.map_err(|broken| broken.explain()));
                (found.unwrap_or_else(|| Err(Phrase::new("desk.not_quiz"))), HandIn::decode(&typed("quiz-link")))
            }
            Action::New | Action::Keep => return (self.is_making, self.flaw) = (action == Action::New, None),
        };
        self.flaw = quiz.map(|quiz| self.open(store, &quiz, form)).err();
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        if name == "quiz" {
            (self.chosen, self.taken) = (value.parse().ok(), None);
        } else if name == "quiz-form" {
            let link = value.to_owned();
            self.update(store, move |record| record.form_link.clone_from(&link));
        }
    }

    pub fn take(&mut self, store: &mut DeskStore, text: String) -> Result<Taken, Phrase> {
        self.update(store, move |record| record.take(&text)).ok_or_else(|| Phrase::new("desk.unreadable"))
    }

    /// Tells whether the text has any codes. A short text is done at once.
    pub fn start_check(&mut self, store: &mut DeskStore, text: &str) -> bool {
        while self.check.is_some() {
            self.resume(store, TIMER);
        }
        let Some(results) = self.current(store).and_then(|(_, record)| record.results()) else {
            self.taken = Some(Err(Phrase::new("desk.unreadable")));
            return false;
        };
        let check = QuizCheck::new(results, text);
        let has_codes = check.size > 0;
        self.taken = None;
        self.step(store, check);
        has_codes
    }

    /// Takes the name of a `Message::Due`.
    pub fn resume(&mut self, store: &mut DeskStore, what: &str) {
        if let Some((check, _)) = self.check.take_if(|_| what == TIMER) {
            self.step(store, check);
        }
    }

    pub fn delete(&mut self, store: &mut DeskStore) {
        if let Some((quiz, _)) = self.current(store) {
            store.remove(&DeskKey::Quiz(quiz.id()));
        }
        self.taken = None;
        self.view.find("h3").focus_in_view();
    }

    pub fn draw(&self, store: &DeskStore, edition: &Edition) {
        let bar = self.view.find("progress");
        bar.show(self.check.is_some());
        if let Some((check, _)) = &self.check {
            bar.set("max", &check.size.to_string()).set("value", &check.checked().to_string());
            return intake::draw(&self.view, None);
        }
        let (view, current) = (&self.view, self.current(store));
        view.control(Action::Keep).show(current.is_some());
        let open = current.filter(|_| !self.is_making);
        view.find(".making-quiz").show(open.is_none()).find(".hint").hint(self.flaw.clone());
        view.find(".open-quiz").show(open.is_some());
        let Some((quiz, record)) = open else { return };
        for (option, (other, _)) in view.find("[name=quiz]").rows("option", all(store)) {
            option.set("value", &other.id().to_string()).say(other.name.as_str());
        }
        view.find("[name=quiz]").set_value(&quiz.id().to_string());
        let form = (!record.form_link.trim().is_empty()).then(|| HandIn::parse(&record.form_link));
        view.find("[name=quiz-form]").set_value(&record.form_link);
        view.find(".quiz-form-flaw").hint(form.clone().and_then(Result::err));
        let link = |&stage: &Stage| {
            let title = words::say(&Phrase::of("desk.stage", stage.name()).with("name", quiz.name.as_str()));
            Some((title, edition.quiz_link(&quiz, stage, form.as_ref().and_then(|form| form.as_ref().ok())).ok()?))
        };
        let links: Vec<_> = Stage::ALL.iter().filter_map(link).collect();
        view.find(".no-address").show(links.is_empty());
        hand_out::draw(&view.find(".hand-outs"), "quiz-link", links);
        intake::draw(view, self.taken.as_ref());
        let Some(results) = record.results() else { return };
        let unpaired = Stage::ALL.iter().filter_map(|&stage| {
            let names = results.unpaired(stage == Stage::After);
            let line = Phrase::of("desk.only", stage.name()).with("number", names.len());
            (!names.is_empty()).then(|| line.with("names", names[..names.len().min(MOST_NAMED)].join(", ").as_str()))
        });
        for (line, words) in view.find(".unpaired").rows("line", unpaired) {
            line.say(words);
        }
        tables::draw(&view.find(".figures"), &results.tables(1));
    }

    fn step(&mut self, store: &mut DeskStore, mut check: QuizCheck) {
        if check.step() {
            return self.check = Some((check, set_timer(TIMER, 0)));
        }
        let (key, codes) = (DeskKey::Quiz(check.results.quiz.id()), check.results.codes);
        let kept = store.update(&key, move |record: &mut QuizRecord| record.keep(&codes));
        self.taken = Some(kept.map(|()| check.taken).or(Err(Phrase::new("desk.unreadable"))));
    }

    fn open(&mut self, store: &mut DeskStore, quiz: &Quiz, form: Option<HandIn>) {
        let (code, made, form_link) = (quiz.encode(), page::now(), form.map(|form| form.prefilled_link()));
        let new = QuizRecord { quiz: code, made, answers: Vec::new(), form_link: form_link.unwrap_or_default() };
        let create = move |record: &mut QuizRecord| {
            if record.quiz.is_empty() {
                record.clone_from(&new);
            }
        };
        store.update_or_create(&DeskKey::Quiz(quiz.id()), create).ok();
        (self.chosen, self.is_making, self.taken) = (Some(quiz.id()), false, None);
        self.view.find_all(".making-quiz [name]").iter().for_each(|field| _ = field.set_value(""));
        self.view.find("h3").focus_in_view();
    }

    fn update<T: 'static>(&self, store: &mut DeskStore, change: impl Fn(&mut QuizRecord) -> T + 'static) -> Option<T> {
        store.update(&DeskKey::Quiz(self.current(store)?.0.id()), change).ok()
    }
}

/// The newest comes first.
fn all(store: &DeskStore) -> Vec<(Quiz, QuizRecord)> {
    desk_store::quizzes(store)
        .into_iter()
        .filter_map(|record| Some((Quiz::decode(&record.quiz)?.ok()?, record)))
        .collect()
}
