//! The teacher's desk: the owner of its state, which passes each message to the tab that it concerns.

mod contests;
mod logos;
mod outputs;
mod paper;
mod publish;
mod results;
mod source;

use super::games::lesson;
use super::platform::dom::Node;
use super::platform::events::{Message, Press};
use super::platform::frame::Frames;
use super::platform::gamepad::Gamepads;
use super::platform::{files, input, menu, page, storage, words};
use super::widgets::confirm;
use crate::arcade::contest::scoring::LARGEST_FILE;
use crate::arcade::options::Options;
use crate::arcade::school::desk_store::{self, DeskKey, DeskStore, Form};
use crate::arcade::school::logo::LARGEST_KB;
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

choices! {
    enum Action {
        Ask = "ask",
        Confirm = "confirm",
        Close = "close",
        Pick = "pick",
        Copy = "copy",
        Print = "print",
    }
}

pub struct Desk {
    store: DeskStore,
    has_unreadable: bool,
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
        let (store, _listeners) = (DeskStore::new(storage::open(), page::random_seed()), input::listen());
        let language = store.read::<Form>(&DeskKey::Form).unwrap_or_default().language;
        if !language.is_empty() {
            words::prefer(&Options::parse(&page::query()).language, &language);
        }
        Node::root().flag("data-ready", true);
        Self {
            tab: tab_at(&page::hash()),
            publish: Publish::new(publish, &store),
            contests: Contests::new(contest, &store),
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
            Message::Changed(name, value) => match name.as_str() {
                "contest" => self.contests.choose(&mut self.store, value),
                _ if name == "address" || self.tab == Tab::Publish => self.publish.change(&mut self.store, name, value),
                _ => return false,
            },
            Message::Language { loaded } => {
                words::reload();
                self.language_failed = !loaded;
                self.publish.refresh_preview();
            }
            Message::Action(press) => self.press(press),
            Message::FilePicked if self.tab == Tab::Contest => self.reading = files::read_text(LARGEST_FILE),
            // One byte too many is enough for a logo to be refused.
            Message::FilePicked => self.reading = files::read_bytes(LARGEST_KB * 1024 + 1),
            Message::FileText(text) => self.contests.take_file(text),
            Message::FileBytes(bytes) => self.publish.logos.offer(bytes),
            Message::Due("marking") => self.contests.work(&mut self.store),
            Message::Due(what) => self.publish.resume(&mut self.store, what),
            Message::Stored => {
                self.store.retry();
                self.has_unreadable = desk_store::has_unreadable(&self.store);
                self.publish.sync(&self.store);
                self.contests.sync(&self.store);
            }
            Message::Redraw => {}
            _ => return false,
        }
        true
    }

    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        Node::root().close_dialogs();
        Node::by_id("paper").clear();
        Node::by_id("erased").clear();
        self.draw();
        // Which of the two scrolls depends on the window's size.
        Node::root().find_all("body, #screen").iter().for_each(|area| _ = area.scroll_by(-i32::from(u16::MAX)));
        Node::root().find("[data-tab]:not([hidden]) h2").focus();
    }

    fn press(&mut self, press: &Press) {
        Node::root().close_dialogs();
        match (press.try_action(), self.tab) {
            (Some(Action::Ask), Tab::Privacy) => confirm::ask(Phrase::new("privacy.confirm"), Phrase::new("erase")),
            (Some(Action::Ask), _) => {
                let question = Phrase::new("desk.confirm_contest").with("name", self.contests.name());
                confirm::ask(question, Phrase::new("delete"));
            }
            (Some(Action::Confirm), Tab::Privacy) => self.erase(),
            (Some(Action::Confirm), _) => self.contests.delete(&mut self.store),
            (Some(Action::Pick), _) => files::pick(),
            (Some(Action::Copy), _) => {
                let field = Node::by_id(&press.value);
                if let Some(output) = field.closest(".output") {
                    output.find(".copied").say(files::copy(&field));
                }
            }
            (Some(Action::Print), _) => paper::print_lesson(),
            (None, Tab::Publish) if let Some(action) = press.action() => {
                self.publish.press(&mut self.store, action, &press.value)
            }
            (None, Tab::Contest) if let Some(action) = press.action() => {
                self.contests.press(&mut self.store, &self.publish, action, &press.value)
            }
            (Some(Action::Close) | None, _) => {}
        }
    }

    fn erase(&mut self) {
        self.store.erase_except(None);
        self.has_unreadable = false;
        self.publish.fill(&self.store);
        self.contests.forget_all();
        Node::by_id("erased").say(Phrase::new("erased"));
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
        let warning = self.warning();
        Node::by_id("warning").show(warning.is_some()).find("span").hint(warning);
        match self.tab {
            Tab::Publish => self.publish.draw(),
            Tab::Contest => self.contests.draw(&self.publish),
            Tab::Lesson => lesson::draw(&root.find("[data-tab=lesson]")),
            Tab::Privacy => {}
        }
    }
}

fn tab_at(hash: &str) -> Tab {
    Tab::named(hash.trim_matches(['#', '/'])).unwrap_or(Tab::Publish)
}
