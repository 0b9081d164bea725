//! The tabs Questions, Survey and Report, which share a camera, a file picker and their way of handing out links.

use super::questions::Questions;
use super::quizzes::Quizzes;
use super::scanner::Scanner;
use super::surveys::{self, Surveys};
use super::{hand_out, intake, report};
use crate::arcade::results::quiz_results::Taken;
use crate::arcade::school::desk_store::DeskStore;
use crate::arcade::school::edition::Edition;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::dom::Node;
use crate::web::platform::events::Press;

choices! {
    enum Action {
        Scan = "scan-classwork",
        SwitchCamera = "switch-camera",
        Take = "take-codes",
    }
}

pub struct Classwork {
    /// Of Questions, Survey and Report.
    views: [Node; 3],
    pub questions: Questions,
    pub quizzes: Quizzes,
    surveys: Surveys,
    scanner: Option<Scanner>,
}

impl Classwork {
    pub fn new() -> Self {
        let views =
            ["questions-tab", "survey-tab", "report-tab"].map(|template| Node::by_id("screen").append(template));
        let (questions, quizzes) = (Questions::new(views[0].clone()), Quizzes::new(views[0].find(".quizzes")));
        Self { questions, quizzes, surveys: Surveys::new(views[1].clone()), views, scanner: None }
    }

    /// New copies of the tabs have none of the text that was typed, pasted or drawn.
    pub fn forget_all(&mut self) {
        self.views.iter().for_each(Node::remove);
        Node::root().find("dialog.class-link h2").clear();
        *self = Self::new();
    }

    pub fn press(&mut self, store: &mut DeskStore, press: &Press, edition: &Edition) {
        if let Some(action) = press.try_action() {
            self.questions.press(store, action, &press.value);
        } else if let Some(action) = press.try_action() {
            self.quizzes.press(store, action);
        } else if let Some(action) = press.try_action() {
            self.surveys.press(store, action, &press.value, edition);
        } else if let Some(action) = press.try_action() {
            hand_out::press(action, &press.value, edition);
        } else if let Some(report::Action::Download) = press.try_action() {
            report::download(&self.views[2]);
        }
        match press.try_action() {
            Some(Action::Scan) => {
                // The old one switches the camera off as it goes.
                self.scanner = None;
                self.scanner = Some(Scanner::open());
            }
            Some(Action::SwitchCamera) => self.scanner.iter_mut().for_each(Scanner::switch_camera),
            Some(Action::Take) => self.take_text(store, Ok(self.pasted().value())),
            None => {}
        }
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        Questions::tick(store, name, !value.is_empty());
        self.quizzes.change(store, name, value);
    }

    pub fn take_file(&mut self, store: &mut DeskStore, bytes: &[u8]) {
        self.take_text(store, intake::text_of(bytes));
    }

    /// Tells whether the camera has seen something new.
    pub fn see(&mut self, store: &mut DeskStore, text: &str) -> bool {
        let Some(mut scanner) = self.scanner.take() else { return false };
        let is_new = scanner.see(text, || intake::sign(self.take(store, Ok(text.to_owned()))));
        self.scanner = Some(scanner);
        is_new
    }

    /// Takes the name of a `Message::Due`.
    pub fn resume(&mut self, store: &mut DeskStore, what: &str) {
        self.quizzes.resume(store, what);
        self.scanner.take_if(|scanner| !scanner.is_open());
        self.scanner.iter_mut().for_each(|scanner| scanner.resume(what));
    }

    /// Whichever of its tabs is open.
    pub fn draw(&self, store: &DeskStore, edition: &Edition) {
        self.scanner.iter().for_each(Scanner::draw);
        match self.views.iter().position(|view| !view.has("hidden")) {
            Some(0) => {
                self.questions.draw(store, edition);
                self.quizzes.draw(store, edition);
            }
            Some(1) => self.surveys.draw(store, edition),
            _ => report::draw(&self.views[2], store, edition),
        }
    }

    fn is_at_survey(&self) -> bool {
        !self.views[1].has("hidden")
    }

    fn pasted(&self) -> Node {
        self.views[usize::from(self.is_at_survey())].find("[name=pasted-codes]")
    }

    /// Of a paste or a file, which may hold thousands of answer codes.
    fn take_text(&mut self, store: &mut DeskStore, text: Result<String, Phrase>) {
        let was_pasted = text.as_ref() == Ok(&self.pasted().value());
        let has_codes = match text {
            Ok(text) if !self.is_at_survey() => self.quizzes.start_check(store, &text),
            text => self.take(store, text).as_ref().is_ok_and(|taken| *taken != Taken::default()),
        };
        if was_pasted && has_codes {
            self.pasted().set_value("");
        }
    }

    fn take(&mut self, store: &mut DeskStore, text: Result<String, Phrase>) -> &Result<Taken, Phrase> {
        if self.is_at_survey() {
            self.surveys.taken.insert(text.and_then(|text| surveys::take(store, text)))
        } else {
            let taken = text.and_then(|text| self.quizzes.take(store, text));
            self.quizzes.taken.insert(taken)
        }
    }
}
