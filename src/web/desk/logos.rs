//! The project's logos. A file counts as one only once the browser has drawn it.

use crate::arcade::school::desk_store::{self, DeskKey, DeskStore};
use crate::arcade::school::logo::{self, LARGEST_KB, MOST};
use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;
use crate::web::platform::events::Message;
use crate::web::platform::input;
use gloo_events::EventListener;

pub struct Logos {
    view: Node,
    /// As data URLs.
    pub pictures: Vec<String>,
    refusal: Option<Phrase>,
    _listeners: [EventListener; 2],
}

impl Logos {
    pub fn new(view: Node) -> Self {
        let probe = view.find(".probe");
        let _listeners = [
            input::on(probe.element(), "load", |_| Some(Message::Due("logo"))),
            input::on(probe.element(), "error", |_| Some(Message::Due("no-logo"))),
        ];
        Self { view, pictures: Vec::new(), refusal: None, _listeners }
    }

    pub fn read(&mut self, store: &DeskStore) {
        self.pictures = store.read::<desk_store::Logos>(&DeskKey::Logos).unwrap_or_default().pictures;
    }

    /// `Message::Due` follows, with "logo" or "no-logo".
    pub fn offer(&mut self, bytes: &[u8]) {
        let full = Phrase::new("desk.logos_full").with("most", MOST);
        let picture = if self.pictures.len() < MOST { logo::read(bytes) } else { Err(full) };
        self.refusal =
            picture.map(|picture| _ = self.view.find(".probe").flag("src", false).set("src", &picture)).err();
    }

    pub fn settle(&mut self, store: &mut DeskStore, was_drawn: bool) {
        if was_drawn {
            self.pictures.push(self.view.find(".probe").attribute("src"));
            self.keep(store);
        } else {
            self.refusal = Some(Phrase::new("desk.logo_not_picture"));
        }
    }

    pub fn remove(&mut self, store: &mut DeskStore, index: usize) {
        if index < self.pictures.len() {
            self.pictures.remove(index);
            self.refusal = None;
            self.keep(store);
            self.view.find("[data-action=pick]").focus();
        }
    }

    pub fn draw(&self) {
        self.view.find(".note").say(Phrase::new("desk.logos_how").with("most", MOST).with("size", LARGEST_KB));
        self.view.find(".hint").hint(self.refusal.clone());
        for (row, (index, picture)) in self.view.find("ul").rows("logo-row", self.pictures.iter().enumerate()) {
            row.find("img").set("src", picture);
            let name = Phrase::new("desk.remove_logo").with("number", index + 1);
            row.find("button").set("data-value", &index.to_string()).label(&name);
        }
    }

    fn keep(&self, store: &mut DeskStore) {
        // A record that cannot be read is left as it is, and the desk shows a warning.
        store.put(&DeskKey::Logos, &desk_store::Logos { pictures: self.pictures.clone() }).ok();
    }
}
