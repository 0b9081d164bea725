//! The Publish tab: a form that is remembered, its preview, and the steps that put it online.

use super::address_test::AddressTest;
use super::downloads::{self, Downloads};
use super::logos::Logos;
use super::source::Source;
use super::{languages, outputs, paper, questions, translations, wording};
use crate::arcade::games::{self, GameId};
use crate::arcade::learning::question::Question;
use crate::arcade::options::Options;
use crate::arcade::school::carried_languages;
use crate::arcade::school::desk_store::{self, DeskKey, DeskStore, Form, read_or_blank};
use crate::arcade::school::edition::{Edition, Saving};
use crate::arcade::school::grading::{self, Grading};
use crate::arcade::school::package::Package;
use crate::arcade::school::partner_link::PartnerLink;
use crate::arcade::school::project::Project;
use crate::arcade::school::wording::Wording;
use crate::arcade::text::Phrase;
use crate::games::choice::{Choice, choices};
use crate::web::platform::dom::Node;
use crate::web::platform::inbox::set_timer;
use crate::web::platform::{page, words};
use crate::web::widgets::draw_radios;
use gloo_timers::callback::Timeout;

/// The preview waits this many milliseconds for the next letter.
const TYPING_PAUSE: u32 = 400;

choices! {
    pub enum Action {
        RemoveLogo = "remove-logo",
        PrintQr = "print-qr",
        Download = "download",
    }
}

choices! {
    /// Where the arcade will go. Each step in the markup names those that it is for.
    enum Destination {
        WordPress = "wordpress",
        Moodle = "moodle",
        GoogleSites = "sites",
        Server = "server",
        Stick = "stick",
        Online = "online",
    }
}

pub struct Publish {
    view: Node,
    pub logos: Logos,
    /// As typed. Its options are those of `options`.
    form: Form,
    options: Options,
    /// The form as the store last had it.
    remembered: Form,
    questions: Vec<Question>,
    wording: Wording,
    downloads: Downloads,
    pub address_test: AddressTest,
    /// It loads its parts from the site, so it also runs where inline scripts are forbidden.
    preview_page: Source,
    preview_timer: Option<Timeout>,
}

impl Publish {
    pub fn new(view: Node, store: &DeskStore) -> Self {
        languages::offer(&view.find("[name=lang]"));
        languages::offer(&view.find("[name=translated]"));
        for (row, game) in view.find(".game-list").rows("game-switch", GameId::ALL) {
            row.find("input").set("name", game.name());
            row.find("span").set("data-t", &Phrase::of("game", game.name()).key).translate();
        }
        let mut publish = Self {
            logos: Logos::new(view.find(".logo-list")),
            downloads: Downloads::new(view.clone()),
            view,
            form: Form::default(),
            options: Options::default(),
            remembered: Form::default(),
            questions: Vec::new(),
            wording: Wording::default(),
            address_test: AddressTest::default(),
            preview_page: Source::fetch("preview.html"),
            preview_timer: None,
        };
        publish.fill(store);
        publish
    }

    /// Takes up what another tab or an import has changed.
    pub fn sync(&mut self, store: &DeskStore) {
        self.read_content(store);
        // An unreadable record must not empty the form.
        if let (Ok(form), Ok(logos)) =
            (read_or_blank::<Form>(store, DeskKey::Form), read_or_blank::<desk_store::Logos>(store, DeskKey::Logos))
            && (form != self.remembered || logos.pictures != self.logos.stored)
        {
            self.fill(store);
        }
    }

    /// Sets the form to what the store holds.
    pub fn fill(&mut self, store: &DeskStore) {
        self.form = store.read(&DeskKey::Form).unwrap_or_default();
        (self.remembered, self.options) = (self.form.clone(), Options::parse(&self.form.options));
        if self.form.address.is_empty() && !Source::is_carried() {
            self.form.address = page::arcade_address();
        }
        self.read_content(store);
        self.logos.read(store);
        self.show_form();
    }

    /// The desk shows the teacher's corrections too.
    fn read_content(&mut self, store: &DeskStore) {
        self.questions = questions::list(store).questions();
        let wording = wording::stored(store);
        if wording != self.wording {
            words::correct(&wording.json());
            self.wording = wording;
            self.refresh_preview();
        }
    }

    fn show_form(&mut self) {
        self.address_test = AddressTest::default();
        let Project { title, number, funding, disclaimer, hidden, .. } = &self.form.project;
        let texts = [("title", title), ("number", number), ("funding", funding), ("disclaimer", disclaimer)];
        // An address has its options in lower case.
        let language = languages::all().into_iter().find(|(code, _)| code.eq_ignore_ascii_case(&self.options.language));
        let others = [
            ("lang", &language.unwrap_or_default().0),
            ("pass-mark", &self.form.pass_mark),
            ("address", &self.form.address),
        ];
        for (name, text) in texts.into_iter().chain(others) {
            self.field(name).set_value(text);
        }
        let games = GameId::ALL.iter().map(|game| (game.name(), self.options.games.contains(game)));
        let switches = [("sound", self.options.sound), ("shared", self.options.shared), ("footer", !hidden)];
        for (name, on) in
            games.chain(switches).chain([("locked", self.form.is_locked), ("on-answers", self.form.grades_answers)])
        {
            self.field(name).check(on);
        }
        translations::fill(&self.view, &self.form.project);
        self.refresh_preview();
    }

    /// Takes a partner's address and credit, unless the form has its own. Gives what to tell the teacher.
    pub fn adopt(&mut self, store: &mut DeskStore, link: &PartnerLink) -> Option<Phrase> {
        let [funding, _] = link.project.wording("");
        if !link.fill(&mut self.form, &page::arcade_address()) {
            let is_lost = !funding.is_empty() && funding != self.edition().project.wording("")[0];
            return is_lost.then(|| Phrase::new("desk.joined_own").with("funding", funding));
        }
        self.keep(store);
        self.show_form();
        Some(Phrase::new(if funding.is_empty() { "desk.joined" } else { "desk.joined_funded" }))
    }

    pub fn change(&mut self, store: &mut DeskStore, name: &str, value: &str) {
        let (text, on, before) =
            (value.to_owned(), !value.is_empty(), (self.options.clone(), self.form.project.clone()));
        match name {
            "address" => (self.form.address, self.address_test) = (text, AddressTest::default()),
            "destination" => self.form.destination = text,
            "locked" => self.form.is_locked = on,
            "on-answers" => self.form.grades_answers = on,
            "pass-mark" => self.form.pass_mark = text,
            "title" => self.form.project.title = text,
            "number" => self.form.project.number = text,
            "funding" => self.form.project.funding = text,
            "disclaimer" => self.form.project.disclaimer = text,
            "footer" => self.form.project.hidden = !on,
            "lang" => self.options.language = text.to_lowercase(),
            "sound" => self.options.sound = on,
            "shared" => self.options.shared = on,
            _ if let Some(option) = games::options().find(|option| option.words == name) => {
                self.options.choose(option, value)
            }
            _ if GameId::named(name).is_some() => {
                self.options.games =
                    GameId::ALL.iter().copied().filter(|game| self.field(game.name()).is_checked()).collect()
            }
            _ if let Some(code) = name.strip_prefix(downloads::CARRIES) => {
                self.form.left_out.retain(|other| other != code);
                self.form.left_out.extend((!on).then(|| code.to_owned()));
                self.preview_timer = Some(set_timer("sizes", TYPING_PAUSE));
            }
            _ if translations::change(&self.view, &mut self.form.project, name) => {}
            _ => return,
        }
        self.keep(store);
        self.downloads.note = None;
        if before != (self.options.clone(), self.form.project.clone()) {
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
                    paper::print_poster(&edition, edition.title(), &link);
                }
            }
            Action::Download => {
                if let Some(package) = Package::named(value) {
                    self.downloads.ask(package);
                    self.download(store);
                }
            }
        }
    }

    /// Goes on with what was waiting for a timer, a picture or a page.
    pub fn resume(&mut self, store: &mut DeskStore, what: &str) {
        match what {
            "preview" => {
                self.show_preview();
                self.downloads.measure(&self.edition());
            }
            "sizes" => self.downloads.measure(&self.edition()),
            "fetched" => {
                if matches!(self.preview_page, Source::Coming { .. }) {
                    self.preview_page.settle();
                    self.show_preview();
                }
                self.download(store);
                self.downloads.measure(&self.edition());
            }
            "logo" | "no-logo" => {
                self.logos.settle(store, what == "logo");
                self.refresh_preview();
            }
            _ => self.address_test.resume(what),
        }
    }

    pub fn refresh_preview(&mut self) {
        self.preview_timer = Some(set_timer("preview", TYPING_PAUSE));
    }

    pub fn edition(&self) -> Edition {
        let pass_mark = grading::parse_pass_mark(&self.form.pass_mark).unwrap_or_default();
        Edition {
            options: self.options.clone(),
            project: self.form.project.checked().unwrap_or_else(|_| self.form.project.clone()),
            logos: self.logos.pictures.clone(),
            address: self.form.address.clone(),
            grading: Grading {
                is_locked: self.form.is_locked,
                pass_mark,
                on_answers: self.form.grades_answers && self.has_grades(),
            },
            has_file: self.form.has_file,
            questions: self.questions.clone(),
            wording: self.wording.clone(),
            left_out: self.form.left_out.iter().filter(|code| !self.is_needed(code)).cloned().collect(),
        }
    }

    pub fn draw(&self) {
        let (view, edition) = (&self.view, self.edition());
        for option in games::options() {
            draw_radios(view, option.words, option.values.iter().copied(), self.options.value_of(option));
        }
        view.find(".no-games").hint(self.options.games.is_empty().then(|| Phrase::new("desk.no_games")));
        let [funding, disclaimer] = edition.project.wording("");
        let advice = (!funding.is_empty() && disclaimer.is_empty()).then(|| Phrase::new("desk.disclaimer_missing"));
        view.find(".project-flaw").hint(self.form.project.checked().err().or(advice));
        let is_uncredited = edition.project.hidden && !funding.is_empty();
        view.find(".uncredited").hint(is_uncredited.then(|| Phrase::new("desk.footer_needed")));
        translations::draw(view, &edition.project);
        self.logos.draw();
        self.draw_steps();
        self.downloads.draw(&edition, |code| self.is_needed(code));
        outputs::draw(view, self.address_state(), edition.link().ok());
        view.find("#iframe").set_value(&edition.iframe().unwrap_or_default());
        view.find(".logos-left").show(!edition.logos.is_empty());
    }

    /// What the Publish and the Contest tab both show of the address.
    pub fn address_state(&self) -> outputs::Address<'_> {
        outputs::Address { typed: &self.form.address, flaw: self.flaw(), verdict: self.address_test.verdict.clone() }
    }

    fn draw_steps(&self) {
        let destination = Destination::named(&self.form.destination).map_or("any", Destination::name);
        draw_radios(&self.view, "destination", Destination::NAMES.iter().copied(), destination);
        for step in self.view.find_all("[data-for]") {
            step.show(step.attribute("data-for").split(' ').any(|name| name == destination));
        }
        self.view.find(".grading").show(self.has_grades());
        self.view.find(".grading .hint").hint(grading::parse_pass_mark(&self.form.pass_mark).err());
    }

    /// Whether no download can leave this language out.
    fn is_needed(&self, code: &str) -> bool {
        code == carried_languages::ALWAYS || code.eq_ignore_ascii_case(&self.options.language)
    }

    fn has_grades(&self) -> bool {
        self.options.games.iter().any(|game| game.info().is_graded)
    }

    fn field(&self, name: &str) -> Node {
        self.view.find(&format!("[name={name}]"))
    }

    /// What has to be mended before anything can be published.
    fn flaw(&self) -> Option<Phrase> {
        let no_games = || self.options.games.is_empty().then(|| Phrase::new("desk.no_games"));
        self.form.project.checked().err().or_else(no_games)
    }

    fn keep(&mut self, store: &mut DeskStore) {
        let typed = Form { options: self.options.query(), ..self.form.clone() };
        let remember = move |form: &mut Form| {
            *form = Form { language: form.language.clone(), contrast: form.contrast, ..typed.clone() };
        };
        store.update_or_create(&DeskKey::Form, remember).ok();
        self.remembered = store.read(&DeskKey::Form).unwrap_or_default();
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

    fn download(&mut self, store: &mut DeskStore) {
        let is_graded = self.downloads.wanted == Some(Package::Scorm) && self.view.find(".grading").is_visible();
        let bad_mark = grading::parse_pass_mark(&self.form.pass_mark).err().filter(|_| is_graded);
        let is_linked = self.downloads.wanted != Some(Package::Scorm);
        if self.downloads.deliver(self.flaw().or(bad_mark).map_or_else(|| Ok(self.edition()), Err)) && is_linked {
            self.form.has_file = true;
            self.keep(store);
        }
    }
}
