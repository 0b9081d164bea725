//! The teacher's desk: the owner of its state, which passes each message to the tab that it concerns.

mod contests;
mod lesson;
mod logos;
mod outputs;
mod paper;
mod publish;
mod results;
mod source;

use super::inbox::Message;
use super::menu;
use super::platform::dom::Node;
use super::platform::frame::Frames;
use super::platform::gamepad::Gamepads;
use super::platform::{files, input, page, storage, words};
use crate::arcade::options::Options;
use crate::arcade::school::drawer::{Drawer, FORM, Form};
use crate::arcade::school::marking::LARGEST_FILE;
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use contests::Contests;
use gloo_events::EventListener;
use publish::Publish;

choices! {
    enum Tab {
        Publish = "publish",
        Contest = "contest",
        Lesson = "lesson",
        Privacy = "privacy",
    }
}

pub struct Desk {
    drawer: Drawer,
    tab: Tab,
    publish: Publish,
    contests: Contests,
    language_failed: bool,
    gamepads: Gamepads,
    frames: Frames,
    /// Waits for a picked file to be read.
    reading: Option<EventListener>,
    _listeners: Vec<EventListener>,
}

impl Desk {
    pub fn new() -> Self {
        // Every tab stays in the page, so that nothing typed is lost on the way to another.
        let [publish, contest, ..] = ["publish", "contest", "lesson", "privacy"]
            .map(|name| Node::by_id("screen").append(&[name, "-tab"].concat()));
        let (mut drawer, _listeners) = (Drawer::new(storage::open()), input::listen());
        let language = drawer.read::<Form>(FORM).language;
        if !language.is_empty() {
            words::prefer(&Options::parse(&page::query()).language, &language);
        }
        Node::root().flag("data-ready", true);
        Self {
            tab: tab_at(&page::hash()),
            publish: Publish::new(publish, &mut drawer),
            contests: Contests::new(contest, &mut drawer),
            drawer,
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
                self.drawer.update(FORM, |form: &mut Form| code.clone_into(&mut form.language));
                words::prefer(code, "");
            }
            Message::Changed(name, value) => match name.as_str() {
                "contest" => self.contests.choose(&mut self.drawer, value),
                _ if name == "address" || self.tab == Tab::Publish => {
                    self.publish.change(&mut self.drawer, name, value)
                }
                _ => return false,
            },
            Message::Language { loaded } => {
                words::reload();
                self.language_failed = !loaded;
                self.publish.refresh_preview();
            }
            Message::Action(action, value) => self.press(action, value),
            Message::FilePicked => self.reading = files::read_picked(LARGEST_FILE),
            Message::File(bytes) if self.tab == Tab::Contest => self.contests.take_file(bytes),
            Message::File(bytes) => self.publish.logos.offer(bytes),
            Message::Due("marking") => self.contests.work(&mut self.drawer),
            Message::Due(what) => self.publish.resume(&mut self.drawer, what),
            Message::Stored => {
                self.publish.sync(&mut self.drawer);
                self.contests.sync(&mut self.drawer);
            }
            Message::Redraw => {}
            _ => return false,
        }
        true
    }

    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        Node::root().close_dialogs();
        ["paper", "erased"].into_iter().for_each(|id| Node::by_id(id).clear());
        self.draw();
        // Which of the two scrolls depends on the window's size.
        Node::root().find_all("body, #screen").iter().for_each(|area| _ = area.scroll_by(-i32::from(u16::MAX)));
        Node::root().find("[data-tab]:not([hidden]) h2").focus();
    }

    fn press(&mut self, action: &str, value: &str) {
        Node::root().close_dialogs();
        match (action, self.tab) {
            ("ask", Tab::Privacy) => ask(Phrase::new("privacy.confirm"), "erase"),
            ("ask", _) => ask(Phrase::new("desk.confirm_contest").with("name", self.contests.name()), "delete"),
            ("erase", _) => {
                self.drawer.erase();
                self.publish.fill(&mut self.drawer);
                self.contests.forget_all();
                Node::by_id("erased").say(Phrase::new("erased"));
            }
            ("pick", _) => files::pick(),
            ("copy", _) => {
                let field = Node::by_id(value);
                field.closest(".output").iter().for_each(|output| _ = output.find(".copied").say(files::copy(&field)));
            }
            ("print", _) => paper::print_lesson(),
            (_, Tab::Publish) => self.publish.press(&mut self.drawer, action, value),
            (_, Tab::Contest) => self.contests.press(&mut self.drawer, &self.publish, action, value),
            _ => {}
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
        let warning = self.drawer.trouble().or(self.language_failed.then_some("language.failed"));
        Node::by_id("warning").show(warning.is_some()).find("span").hint(warning.map(Phrase::new));
        match self.tab {
            Tab::Publish => self.publish.draw(),
            Tab::Contest => self.contests.draw(&self.publish),
            Tab::Lesson => lesson::draw(&root.find("[data-tab=lesson]")),
            Tab::Privacy => {}
        }
    }
}

/// `action` is what to do on a yes, and the catalog key of its button.
fn ask(question: Phrase, action: &str) {
    Node::by_id("question").say(question);
    Node::by_id("answer").set("data-action", action).say(Phrase::new(action));
    Node::root().find("dialog.confirm").open_dialog();
}

fn tab_at(hash: &str) -> Tab {
    Tab::named(hash.trim_matches(['#', '/'])).unwrap_or(Tab::Publish)
}
