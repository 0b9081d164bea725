//! The teacher's desk: the owner of its state, which passes each message to the tab that it concerns.

mod address_test;
mod certificates;
mod classwork;
mod contests;
mod downloads;
mod hand_out;
mod intake;
mod languages;
mod lessons;
mod logos;
mod outputs;
mod paper;
mod project;
mod publish;
mod pupil;
mod questions;
mod quizzes;
mod report;
mod results;
mod scanner;
mod source;
mod surveys;
mod tables;
mod translations;
mod wording;

use super::platform::dom::Node;
use super::platform::events::{Message, Press};
use super::platform::frame::Frames;
use super::platform::gamepad::Gamepads;
use super::platform::{files, input, menu, page, storage, words};
use super::widgets::confirm;
use crate::arcade::contest::scoring;
use crate::arcade::formats::file;
use crate::arcade::options::Options;
use crate::arcade::school::desk_store::{self, DeskKey, DeskStore, Form};
use crate::arcade::school::logo;
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use address_test::AddressTest;
use classwork::Classwork;
use contests::Contests;
use gloo_events::EventListener;
use lessons::Lessons;
use project::ProjectTab;
use publish::Publish;
use wording::WordingPage;

/// Tells the desk's other tabs to forget what they hold outside the store, such as a pasted chat.
const ERASED: &str = "rockpool-desk:erased";

choices! {
    enum Tab {
        Publish = "publish",
        Contest = "contest",
        Questions = "questions",
        Survey = "survey",
        Report = "report",
        Lesson = "lesson",
        Project = "file",
        Privacy = "privacy",
        Wording = "wording",
    }
}

choices! {
    enum Action {
        Ask = "ask",
        Confirm = "confirm",
        Close = "close",
        Pick = "pick",
        Copy = "copy",
        Print = "print",
        Contrast = "contrast",
        TestAddress = "test-address",
    }
}

pub struct Desk {
    store: DeskStore,
    has_unreadable: bool,
    tab: Tab,
    publish: Publish,
    contests: Contests,
    classwork: Classwork,
    lessons: Lessons,
    project: ProjectTab,
    wording: WordingPage,
    /// The file that is being picked is a sheet of questions.
    picks_questions: bool,
    /// `None` follows the device.
    contrast: Option<bool>,
    language_failed: bool,
    gamepads: Gamepads,
    frames: Frames,
    /// Waits for a picked file to be read, for this tab.
    reading: Option<(Tab, EventListener)>,
    _listeners: Vec<EventListener>,
}

impl Desk {
    pub fn new() -> Self {
        // Every tab stays in the page, so that nothing typed is lost on the way to another.
        let [publish, contest, project, lessons, wording, _] =
            ["publish", "contest", "project", "lesson", "wording", "privacy"]
                .map(|name| Node::by_id("screen").append(&[name, "-tab"].concat()));
        let (store, mut _listeners) = (DeskStore::new(storage::open(), page::random_seed()), input::listen());
        _listeners.push(input::on(&page::window(), "storage", |event| {
            storage::is_signal(event, ERASED).then_some(Message::Due(ERASED))
        }));
        let Form { language, contrast, .. } = store.read(&DeskKey::Form).unwrap_or_default();
        if !language.is_empty() {
            words::prefer(&Options::parse(&page::query()).language, &language);
        }
        Node::root().flag("data-ready", true);
        // The offline copy waits for this.
        page::send(&page::window(), "rockpool-settled", "");
        Self {
            tab: tab_at(&page::hash()),
            publish: Publish::new(publish, &store),
            contests: Contests::new(contest, &store),
            classwork: Classwork::new(),
            lessons: Lessons::new(lessons),
            project: ProjectTab::new(project),
            wording: WordingPage::new(wording),
            picks_questions: false,
            contrast,
            has_unreadable: desk_store::has_unreadable(&store),
            store,
            language_failed: false,
            gamepads: Gamepads::default(),
            frames: Frames::new(),
            reading: None,
            _listeners,
        }
    }

    pub fn handle(&mut self, message: Message) {
        if self.follow(&message) {
            self.draw();
        }
        self.frames.want(self.gamepads.are_connected(&message));
    }

    /// Tells whether anything may have changed.
    fn follow(&mut self, message: &Message) -> bool {
        match message {
            Message::Frame(now) => {
                self.frames.arrived(*now);
                self.gamepads.poll().into_iter().for_each(menu::navigate);
                return false;
            }
            Message::Follow(hash) => {
                page::push_hash(hash);
                self.open(tab_at(hash));
            }
            Message::Address => self.open(tab_at(&page::hash())),
            Message::Changed(name, code) if name == "language" => {
                let language = code.clone();
                self.store
                    .update_or_create(&DeskKey::Form, move |form: &mut Form| form.language.clone_from(&language))
                    .ok();
                words::prefer(code, "");
            }
            Message::Changed(name, value) => {
                paper::clear();
                match self.tab {
                    _ if name == "address" => self.publish.change(&mut self.store, name, value),
                    Tab::Publish => self.publish.change(&mut self.store, name, value),
                    // Typing in a field that nothing depends on needs no drawing.
                    Tab::Contest if matches!(name.as_str(), "codes" | "name" | "teams" | "join") => return false,
                    Tab::Contest => self.contests.change(&mut self.store, name, value),
                    Tab::Questions if name.starts_with("ours-") || matches!(name.as_str(), "quiz" | "quiz-form") => {
                        self.classwork.change(&mut self.store, name, value);
                        self.publish.sync(&self.store);
                    }
                    Tab::Wording => {
                        self.wording.change(&mut self.store, name, value);
                        self.publish.sync(&self.store);
                    }
                    Tab::Report | Tab::Lesson => {}
                    _ => return false,
                }
            }
            Message::Language { loaded } => {
                words::reload();
                self.language_failed = !loaded;
                self.publish.refresh_preview();
            }
            Message::Action(press) => self.press(press),
            Message::FilePicked => {
                // One byte too many is enough for a file to be refused.
                let reading = match self.tab {
                    Tab::Contest | Tab::Questions | Tab::Survey => files::read_bytes(scoring::LARGEST_FILE + 1),
                    Tab::Project | Tab::Wording => files::read_text(file::LARGEST),
                    _ => files::read_bytes(logo::LARGEST_FILE + 1),
                };
                self.reading = reading.map(|listener| (self.tab, listener));
            }
            Message::FileText(text) if self.tab == Tab::Project => self.project.offer(&self.store, text),
            Message::FileText(text) if self.tab == Tab::Wording => {
                self.wording.import(&mut self.store, text);
                self.sync();
            }
            Message::FileBytes(bytes) => match self.reading {
                Some((Tab::Contest, _)) => self.contests.take_file(bytes),
                Some((Tab::Questions, _)) if self.picks_questions => {
                    self.classwork.questions.take_file(&mut self.store, bytes);
                    self.publish.sync(&self.store);
                }
                Some((Tab::Questions | Tab::Survey, _)) => self.classwork.take_file(&mut self.store, bytes),
                _ => self.publish.logos.offer(bytes),
            },
            Message::Scanned(text) => return self.contests.see(text) || self.classwork.see(&mut self.store, text),
            Message::Due(ERASED) => self.forget_all(),
            Message::Due(certificates::NO_WORDS) if self.tab == Tab::Wording => self.wording.language_failed(),
            Message::Due(what) => {
                self.publish.resume(&mut self.store, what);
                self.contests.resume(&mut self.store, &self.publish, what);
                self.classwork.resume(&mut self.store, what);
            }
            Message::Stored => {
                self.store.retry();
                self.sync();
            }
            Message::Redraw => {}
            _ => return false,
        }
        true
    }

    /// Takes up what another tab or an import has stored.
    fn sync(&mut self) {
        self.has_unreadable = desk_store::has_unreadable(&self.store);
        self.publish.sync(&self.store);
        self.contests.sync(&self.store);
    }

    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        Node::root().close_dialogs();
        paper::clear();
        self.project.report = None;
        Node::by_id("erased").clear();
        self.draw();
        // Which of the two scrolls depends on the window's size.
        Node::root().find_all("body, #screen").iter().for_each(|area| _ = area.scroll_by(-i32::from(u16::MAX)));
        Node::root().find("[data-tab]:not([hidden]) h2").focus();
    }

    fn press(&mut self, press: &Press) {
        paper::clear();
        if matches!(press.try_action(), Some(Action::Confirm | Action::Close)) {
            Node::root().close_dialogs();
        }
        match (press.try_action(), self.tab) {
            (Some(Action::Ask), Tab::Privacy) => confirm::ask(Phrase::new("privacy.confirm"), Phrase::new("erase")),
            (Some(Action::Ask), Tab::Questions) => {
                let name = self.classwork.quizzes.current(&self.store).map(|(quiz, _)| quiz.name).unwrap_or_default();
                confirm::ask(Phrase::new("desk.confirm_quiz").with("name", name.as_str()), Phrase::new("delete"));
            }
            (Some(Action::Ask), _) => {
                let question = Phrase::new("desk.confirm_contest").with("name", self.contests.name());
                confirm::ask(question, Phrase::new("delete"));
            }
            (Some(Action::Confirm), Tab::Privacy) => self.erase(),
            (Some(Action::Confirm), Tab::Questions) => self.classwork.quizzes.delete(&mut self.store),
            (Some(Action::Confirm), _) => self.contests.delete(&mut self.store),
            (Some(Action::Pick), _) => {
                self.picks_questions = press.value == "questions";
                files::pick();
            }
            (Some(Action::Copy), _) => {
                let field = Node::by_id(&press.value);
                if let Some(output) = field.closest(".output") {
                    output.find(".copied").say(files::copy(&field));
                }
            }
            (Some(Action::TestAddress), _) => {
                // The last test's frame has to go first, since both have one id.
                self.publish.address_test = AddressTest::default();
                self.publish.address_test = AddressTest::start(self.publish.address_state().typed);
            }
            (Some(Action::Contrast), _) => {
                let contrast = Some(!self.has_contrast());
                self.store.update_or_create(&DeskKey::Form, move |form: &mut Form| form.contrast = contrast).ok();
                self.contrast = contrast;
            }
            (Some(Action::Print), _) => paper::print_tab(),
            (None, Tab::Questions | Tab::Survey | Tab::Report) => {
                self.classwork.press(&mut self.store, press, &self.publish.edition());
                self.publish.sync(&self.store);
            }
            (None, Tab::Lesson) if let Some(action) = press.action() => self.lessons.press(action),
            (None, Tab::Publish) if let Some(action) = press.action() => {
                self.publish.press(&mut self.store, action, &press.value)
            }
            (None, Tab::Contest) if let Some(action) = press.action() => {
                self.contests.press(&mut self.store, &mut self.publish, action, &press.value)
            }
            (None, Tab::Project) if let Some(action) = press.action() => {
                self.project.press(&mut self.store, action, self.publish.edition().title());
                self.sync();
            }
            (None, Tab::Wording) if let Some(action) = press.action() => {
                self.wording.press(&mut self.store, action, &press.value);
                self.sync();
            }
            (Some(Action::Close) | None, _) => {}
        }
    }

    fn erase(&mut self) {
        self.store.erase_except(None);
        storage::signal(ERASED);
        self.forget_all();
        Node::by_id("erased").say(Phrase::new("erased"));
    }

    fn forget_all(&mut self) {
        Node::root().close_dialogs();
        paper::clear();
        self.publish.fill(&self.store);
        self.contests.forget_all();
        self.classwork.forget_all();
        self.project.forget_all();
        self.wording.forget_all();
        // A tab that was asleep may hear of it after new work has been stored.
        self.sync();
    }

    fn has_contrast(&self) -> bool {
        self.contrast.unwrap_or_else(|| page::matches("(prefers-contrast: more)"))
    }

    fn warning(&self) -> Option<Phrase> {
        if !self.store.lasts() {
            Some(Phrase::new("storage.blocked"))
        } else if self.store.is_behind() {
            Some(Phrase::new("desk.unsaved"))
        } else if self.has_unreadable {
            Some(Phrase::new("desk.unreadable"))
        } else {
            self.language_failed.then(|| Phrase::new("language.failed"))
        }
    }

    fn draw(&mut self) {
        let (root, name) = (Node::root(), self.tab.name());
        page::set_title(
            &[Phrase::of("desk", name), Phrase::new("desk.title")].map(|part| words::say(&part)).join(" · "),
        );
        for section in root.find_all("[data-tab]") {
            section.show(section.attribute("data-tab") == name);
        }
        for link in root.find_all(".tabs a") {
            link.state("aria-current", tab_at(&link.attribute("href")) == self.tab);
        }
        root.flag("data-contrast", self.has_contrast())
            .control(Action::Contrast)
            .state("aria-pressed", self.has_contrast());
        let warning = self.warning();
        Node::by_id("warning").show(warning.is_some()).find("span").hint(warning);
        match self.tab {
            Tab::Publish => self.publish.draw(),
            Tab::Contest => self.contests.draw(&self.publish),
            Tab::Questions | Tab::Survey | Tab::Report => self.classwork.draw(&self.store, &self.publish.edition()),
            Tab::Lesson => self.lessons.draw(&self.publish.edition()),
            Tab::Project => self.project.draw(),
            Tab::Wording => self.wording.draw(&self.store),
            Tab::Privacy => {}
        }
    }
}

fn tab_at(hash: &str) -> Tab {
    Tab::named(hash.trim_matches(['#', '/'])).unwrap_or(Tab::Publish)
}
