//! The Publish tab: a form that is remembered, its preview, and the links and files made from it.

use super::logos::Logos;
use super::source::Source;
use super::{outputs, paper};
use crate::arcade::options::{Options, Title};
use crate::arcade::school::drawer::{self, Drawer, FORM, Form, LOGOS};
use crate::arcade::school::edition::{Edition, Saving};
use crate::arcade::school::project::Project;
use crate::arcade::school::scorm;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::games::hunt::{Length, Mode};
use crate::web::inbox::remind;
use crate::web::parts::draw_choices;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page, words};
use gloo_timers::callback::Timeout;

const ARCADE_FILE: &str = "../rockpool.html";
/// The preview waits this many milliseconds for the next letter.
const TYPING_PAUSE: u32 = 400;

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
    pub fn new(view: Node, drawer: &mut Drawer) -> Self {
        for language in Node::by_id("language").find_all("option") {
            let (option, code) = (view.find("[name=lang]").append("option"), language.attribute("value"));
            option.set("value", &code.to_lowercase()).set("lang", &code).say(language.text().as_str());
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
        publish.fill(drawer);
        publish
    }

    /// Takes up what another tab has changed.
    pub fn sync(&mut self, drawer: &mut Drawer) {
        let is_news = drawer.read::<Form>(FORM) != self.remembered
            || drawer.read::<drawer::Logos>(LOGOS).pictures != self.logos.pictures;
        if is_news && drawer.trouble().is_none() {
            self.fill(drawer);
        }
    }

    /// Sets the form to what the drawer holds.
    pub fn fill(&mut self, drawer: &mut Drawer) {
        let form: Form = drawer.read(FORM);
        self.remembered = form.clone();
        let is_beside_arcade = form.address.is_empty() && !Source::is_carried();
        self.address = if is_beside_arcade { page::arcade_address() } else { form.address };
        (self.options, self.project) = (Options::parse(&form.options), form.project);
        self.logos.read(drawer);
        let Project { title, number, funding, disclaimer, hidden } = &self.project;
        let texts = [("title", title), ("number", number), ("funding", funding), ("disclaimer", disclaimer)];
        for (name, text) in texts.into_iter().chain([("lang", &self.options.language)]) {
            self.field(name).set_value(text);
        }
        let games = Title::ALL.iter().map(|game| (game.name(), self.options.games.contains(game)));
        for (name, on) in
            games.chain([("sound", self.options.sound), ("shared", self.options.shared), ("footer", !hidden)])
        {
            self.field(name).check(on);
        }
        self.refresh_preview();
    }

    pub fn change(&mut self, drawer: &mut Drawer, name: &str, value: &str) {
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
            "hunt-mode" => self.options.mode = Mode::named(value).unwrap_or(self.options.mode),
            "length" => self.options.length = Length::named(value).unwrap_or(self.options.length),
            "hunt" | "arena" | "pet" => {
                self.options.games =
                    Title::ALL.iter().copied().filter(|game| self.field(game.name()).is_checked()).collect()
            }
            _ => return,
        }
        drawer.update(FORM, |form: &mut Form| {
            (form.options, form.project, form.address) =
                (self.options.query(), self.project.clone(), self.address.clone());
            self.remembered = form.clone();
        });
        self.download_note = None;
        if name != "address" {
            self.refresh_preview();
        }
    }

    pub fn press(&mut self, drawer: &mut Drawer, action: &str, value: &str) {
        match action {
            "remove-logo" => {
                value.parse().into_iter().for_each(|index| self.logos.remove(drawer, index));
                self.refresh_preview();
            }
            "print-qr" => {
                self.edition().link().iter().for_each(|link| paper::print_poster(self.edition().title(), link))
            }
            "html" | "scorm" => {
                self.wanted = Some(if action == "scorm" { Saving::Lms } else { Saving::Browser });
                if matches!(self.arcade_file, Source::Missing) {
                    self.arcade_file = Source::fetch(ARCADE_FILE);
                }
                self.download();
            }
            _ => {}
        }
    }

    /// Goes on with what was waiting for a timer, a picture or a page.
    pub fn resume(&mut self, drawer: &mut Drawer, what: &str) {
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
                self.logos.settle(drawer, what == "logo");
                self.refresh_preview();
            }
            _ => {}
        }
    }

    pub fn refresh_preview(&mut self) {
        self.preview_timer = Some(remind("preview", TYPING_PAUSE));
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
        draw_choices(view, "hunt-mode", Mode::ALL, self.options.mode);
        draw_choices(view, "length", Length::ALL, self.options.length);
        view.find(".no-games").hint(self.options.games.is_empty().then(|| Phrase::new("desk.no_games")));
        let lacks_disclaimer = !edition.project.funding.is_empty() && edition.project.disclaimer.is_empty();
        let advice = lacks_disclaimer.then(|| Phrase::new("desk.disclaimer_missing"));
        view.find(".project-flaw").hint(self.project.checked().err().or(advice));
        self.logos.draw();
        outputs::draw(view, self, edition.link().ok());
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
