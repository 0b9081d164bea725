//! The Publish tab: a form that is remembered, its preview, and the links and files made from it.

use super::logos::Logos;
use super::source::Source;
use super::{outputs, paper};
use crate::arcade::games::{self, GameId};
use crate::arcade::options::Options;
use crate::arcade::school::desk_store::{self, DeskKey, DeskStore, Form};
use crate::arcade::school::edition::{Edition, Saving};
use crate::arcade::school::project::Project;
use crate::arcade::school::scorm;
use crate::arcade::store::{Record, RecordError};
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use crate::web::platform::dom::Node;
use crate::web::platform::inbox::set_timer;
use crate::web::platform::{files, page, words};
use crate::web::widgets::draw_radios;
use gloo_timers::callback::Timeout;

const ARCADE_FILE: &str = "../rockpool.html";
/// The preview waits this many milliseconds for the next letter.
const TYPING_PAUSE: u32 = 400;

choices! {
    pub enum Action {
        RemoveLogo = "remove-logo",
        PrintQr = "print-qr",
        Html = "html",
        Scorm = "scorm",
    }
}

pub struct Publish {
    view: Node,
    pub logos: Logos,
    options: Options,
    /// As typed.
    project: Project,
    pub address: String,
    /// The form as the drawer last had it.
    remembered: Form,
    arcade_file: Source,
    /// It loads its parts from the site, so it also runs where inline scripts are forbidden.
    preview_page: Source,
    preview_timer: Option<Timeout>,
    /// The download that waits for the arcade's file.
    wanted: Option<Saving>,
    download_note: Option<Phrase>,
}

impl Publish {
    pub fn new(view: Node, store: &DeskStore) -> Self {
        for language in Node::by_id("language").find_all("option") {
            let (option, code) = (view.find("[name=lang]").append("option"), language.attribute("value"));
            option.set("value", &code.to_lowercase()).set("lang", &code).say(language.text().as_str());
        }
        for (row, game) in view.find(".game-list").rows("game-switch", GameId::ALL) {
            row.find("input").set("name", game.name());
            row.find("span").set("data-t", &Phrase::of("game", game.name()).key).translate();
        }
        let mut publish = Self {
            logos: Logos::new(view.find(".logo-list")),
            view,
            options: Options::default(),
            project: Project::default(),
            address: String::new(),
            remembered: Form::default(),
            arcade_file: Source::fetch(ARCADE_FILE),
            preview_page: Source::fetch("preview.html"),
            preview_timer: None,
            wanted: None,
            download_note: None,
        };
        publish.fill(store);
        publish
    }

    /// Takes up what another tab has changed.
    pub fn sync(&mut self, store: &DeskStore) {
        // An unreadable record must not empty the form.
        if let (Ok(form), Ok(logos)) =
            (read::<Form>(store, DeskKey::Form), read::<desk_store::Logos>(store, DeskKey::Logos))
            && (form != self.remembered || logos.pictures != self.logos.pictures)
        {
            self.fill(store);
        }
    }

    /// Sets the form to what the drawer holds.
    pub fn fill(&mut self, store: &DeskStore) {
        let form: Form = store.read(&DeskKey::Form).unwrap_or_default();
        self.remembered = form.clone();
        let is_beside_arcade = form.address.is_empty() && !Source::is_carried();
        self.address = if is_beside_arcade { page::arcade_address() } else { form.address };
        (self.options, self.project) = (Options::parse(&form.options), form.project);
        self.logos.read(store);
        let Project { title, number, funding, disclaimer, hidden } = &self.project;
        let texts = [("title", title), ("number", number), ("funding", funding), ("disclaimer", disclaimer)];
        for (name, text) in texts.into_iter().chain([("lang", &self.options.language)]) {
            self.field(name).set_value(text);
        }
        let games = GameId::ALL.iter().map(|game| (game.name(), self.options.games.contains(game)));
        for (name, on) in
            games.chain([("sound", self.options.sound), ("shared", self.options.shared), ("footer", !hidden)])
        {
            self.field(name).check(on);
        }
        self.refresh_preview();
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        let (text, on) = (value.to_owned(), !value.is_empty());
        match name {
            "address" => self.address = text,
            "title" => self.project.title = text,
            "number" => self.project.number = text,
            "funding" => self.project.funding = text,
            "disclaimer" => self.project.disclaimer = text,
            "footer" => self.project.hidden = !on,
            "lang" => self.options.language = text,
            "sound" => self.options.sound = on,
            "shared" => self.options.shared = on,
            _ if let Some(option) = games::options().find(|option| option.words == name) => {
                self.options.choose(option, value)
            }
            _ if GameId::named(name).is_some() => {
                self.options.games =
                    GameId::ALL.iter().copied().filter(|game| self.field(game.name()).is_checked()).collect()
            }
            _ => return,
        }
        let (options, project, address) = (self.options.query(), self.project.clone(), self.address.clone());
        let remember = move |form: &mut Form| {
            (form.options, form.project, form.address) = (options.clone(), project.clone(), address.clone());
        };
        store.update_or_create(&DeskKey::Form, remember).ok();
        self.remembered = store.read(&DeskKey::Form).unwrap_or_default();
        self.download_note = None;
        if name != "address" {
            self.refresh_preview();
        }
    }

    pub fn press(&mut self, store: &mut DeskStore, action: Action, value: &str) {
        match action {
            Action::RemoveLogo => {
                if let Ok(index) = value.parse() {
                    self.logos.remove(store, index);
                }
                self.refresh_preview();
            }
            Action::PrintQr => {
                let edition = self.edition();
                if let Ok(link) = edition.link() {
                    paper::print_poster(edition.title(), &link);
                }
            }
            Action::Html | Action::Scorm => {
                self.wanted = Some(if action == Action::Scorm { Saving::Lms } else { Saving::Browser });
                if matches!(self.arcade_file, Source::Missing) {
                    self.arcade_file = Source::fetch(ARCADE_FILE);
                }
                self.download();
            }
        }
    }

    /// Goes on with what was waiting for a timer, a picture or a page.
    pub fn resume(&mut self, store: &mut DeskStore, what: &str) {
        match what {
            "preview" => self.show_preview(),
            "fetched" => {
                if matches!(self.preview_page, Source::Coming { .. }) {
                    self.preview_page.settle();
                    self.show_preview();
                }
                self.arcade_file.settle();
                self.download();
            }
            "logo" | "no-logo" => {
                self.logos.settle(store, what == "logo");
                self.refresh_preview();
            }
            _ => {}
        }
    }

    pub fn refresh_preview(&mut self) {
        self.preview_timer = Some(set_timer("preview", TYPING_PAUSE));
    }

    pub fn edition(&self) -> Edition {
        let project = self.project.checked().unwrap_or_else(|_| self.project.clone());
        Edition {
            options: self.options.clone(),
            project,
            logos: self.logos.pictures.clone(),
            address: self.address.clone(),
        }
    }

    pub fn draw(&self) {
        let (view, edition) = (&self.view, self.edition());
        for option in games::options() {
            draw_radios(view, option.words, option.values.iter().copied(), self.options.value_of(option));
        }
        view.find(".no-games").hint(self.options.games.is_empty().then(|| Phrase::new("desk.no_games")));
        let lacks_disclaimer = !edition.project.funding.is_empty() && edition.project.disclaimer.is_empty();
        let advice = lacks_disclaimer.then(|| Phrase::new("desk.disclaimer_missing"));
        view.find(".project-flaw").hint(self.project.checked().err().or(advice));
        self.logos.draw();
        outputs::draw(view, &self.address, self.flaw(), edition.link().ok());
        view.find("#iframe").set_value(&edition.iframe().unwrap_or_default());
        view.find(".download-note").hint(self.download_note.clone());
    }

    fn field(&self, name: &str) -> Node {
        self.view.find(&format!("[name={name}]"))
    }

    /// What has to be mended before anything can be published.
    pub fn flaw(&self) -> Option<Phrase> {
        self.project.checked().err().or_else(|| self.options.games.is_empty().then(|| Phrase::new("desk.no_games")))
    }

    fn show_preview(&self) {
        let (Source::Here(page), mut edition) = (&self.preview_page, self.edition()) else { return };
        if edition.options.language.is_empty() {
            edition.options.language = words::language();
        }
        // A new frame adds nothing to the browser's history, as loading the old one again would.
        let holder = self.view.find(".preview");
        holder.clear();
        holder.append("preview").set("srcdoc", &edition.fill(page, Saving::Nowhere).unwrap_or_default());
    }

    fn download(&mut self) {
        let Some(saving) = self.wanted else { return };
        let edition = self.edition();
        let page = match &self.arcade_file {
            Source::Coming { .. } => return self.download_note = Some(Phrase::new("desk.fetching")),
            Source::Here(page) => edition.fill(page, saving),
            Source::Missing => None,
        };
        let page = self.flaw().map_or(page.ok_or_else(|| Phrase::new("desk.no_source")), Err);
        let file = page.and_then(|page| match saving {
            Saving::Lms => scorm::package(edition.title(), &page).map(|zip| ("scorm.zip", zip)),
            _ => Ok(("html", page.into_bytes())),
        });
        self.download_note = file.map(|(ending, bytes)| files::download("rockpool", ending, &bytes)).err();
        self.wanted = None;
    }
}

/// A record that is missing reads as a blank one.
fn read<R: Record + Default>(store: &DeskStore, key: DeskKey) -> Result<R, RecordError> {
    if store.text(&key).is_some() { store.read(&key) } else { Ok(R::default()) }
}
