//! The Contest tab: make or choose a contest, hand out its link, and take in its codes.

use super::publish::Publish;
use super::results::Results;
use super::{outputs, paper};
use crate::arcade::contest::scoring::{Batch, MOST_CODES, Scoring};
use crate::arcade::contest::{Contest, MOST_TEAMS, sheet};
use crate::arcade::formats::code::CodeError;
use crate::arcade::school::contest_list::ContestList;
use crate::arcade::school::desk_store::DeskStore;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::dom::Node;
use crate::web::platform::inbox::set_timer;
use crate::web::platform::{files, page, words};
use gloo_timers::callback::Timeout;

/// How many codes are replayed between two breaths of the page. A hidden tab gets only one breath a second.
const SLICE: usize = 20;
const HIDDEN_SLICE: usize = 1000;

choices! {
    pub enum Action {
        Create = "create",
        Join = "join",
        New = "new",
        Keep = "keep",
        Check = "check",
        PrintQr = "print-qr",
        Export = "export",
        Certificates = "certificates",
        Projector = "projector",
        More = "more",
        Remove = "remove",
        Restore = "restore",
    }
}

pub struct Contests {
    view: Node,
    list: ContestList,
    is_making: bool,
    results: Results,
    flaw: Option<Phrase>,
    /// What came of the latest paste or file.
    report: Option<Phrase>,
    /// The codes being checked are news, not those from the drawer.
    has_news: bool,
    timer: Option<Timeout>,
}

impl Contests {
    pub fn new(view: Node, store: &DeskStore) -> Self {
        let mut contests = Self {
            results: Results::new(view.clone()),
            view,
            list: ContestList::default(),
            is_making: false,
            flaw: None,
            report: None,
            has_news: false,
            timer: None,
        };
        contests.sync(store);
        contests
    }

    pub fn sync(&mut self, store: &DeskStore) {
        self.list.sync(store);
        self.go_on();
    }

    pub fn forget_all(&mut self) {
        (self.list, self.report) = Default::default();
    }

    pub fn name(&self) -> &str {
        self.list.current().map_or("", |scoring| &scoring.contest.name)
    }

    pub fn choose(&mut self, store: &mut DeskStore, id: &str) {
        if let Some(contest) = self.list.by_name().into_iter().find(|contest| contest.id.to_string() == id) {
            self.open(store, contest.clone());
        }
    }

    pub fn press(&mut self, store: &mut DeskStore, publish: &Publish, action: Action, value: &str) {
        let typed = |name: &str| self.view.find(&format!("[name={name}]")).value();
        let standings = &self.results.standings;
        match (action, self.list.current().map(|scoring| &scoring.contest)) {
            (Action::Create, _) => {
                self.adopt(store, Contest::new(&typed("name"), &typed("teams"), page::random_seed() as u32))
            }
            (Action::Join, _) => {
                let found = Contest::decode(&typed("join")).map(|found| found.map_err(CodeError::explain));
                self.adopt(store, found.unwrap_or_else(|| Err(Phrase::new("desk.not_contest"))));
            }
            (Action::New | Action::Keep, _) => {
                (self.is_making, self.flaw) = (action == Action::New, None);
                self.draw(publish);
                self.view.find(if self.is_making { "[name=name]" } else { "[data-action=new]" }).focus_in_view();
            }
            (Action::Check, _) => {
                let text = typed("codes");
                if self.take(|scoring| scoring.take(&text)) {
                    self.view.find("[name=codes]").set_value("");
                }
            }
            (Action::PrintQr, Some(contest)) => paper::print_poster(&contest.name, &self.view.find(".link").value()),
            (Action::Export, Some(contest)) => {
                files::download(&contest.name, "csv", &sheet::csv(contest, standings, words::say))
            }
            (Action::Certificates, Some(contest)) => paper::print_certificates(&publish.edition(), contest, standings),
            (Action::Projector, _) => self.view.find("dialog.projector").open_dialog(),
            (Action::More, _) => self.results.show_more(),
            (Action::Remove | Action::Restore, _) => self.set_removed(store, value, action == Action::Remove),
            (Action::PrintQr | Action::Export | Action::Certificates, None) => {}
        }
    }

    pub fn delete(&mut self, store: &mut DeskStore) {
        self.list.delete_current(store);
        self.report = None;
        self.go_on();
        self.view.find("h2").focus_in_view();
    }

    pub fn take_file(&mut self, text: &Result<String, Phrase>) {
        self.take(|scoring| scoring.take_file(text.as_ref().map_err(Phrase::clone)?));
    }

    pub fn work(&mut self, store: &mut DeskStore) {
        self.list.work(store, if page::document().hidden() { HIDDEN_SLICE } else { SLICE });
        self.go_on();
    }

    pub fn draw(&mut self, publish: &Publish) {
        let (view, open) = (&self.view, self.list.current().filter(|_| !self.is_making));
        view.find(".making").show(open.is_none()).control(Action::Keep).show(self.list.current().is_some());
        view.find(".teams-how").say(Phrase::new("desk.teams_how").with("most", MOST_TEAMS));
        view.find(".flaw").hint(self.flaw.clone());
        view.find(".running").show(open.is_some());
        let Some(scoring @ Scoring { contest, batch, .. }) = open else { return };
        for (option, contest) in view.find("[name=contest]").rows("option", self.list.by_name()) {
            option.set("value", &contest.id.to_string()).say(contest.name.as_str());
        }
        view.find("[name=contest]").set_value(&contest.id.to_string());
        view.find(".team-names")
            .say(Phrase::new("desk.contest_teams").with("teams", contest.teams.join(" · ").as_str()));
        outputs::draw(view, &publish.address, publish.flaw(), publish.edition().contest_link(&contest.encode()).ok());
        view.find(".codes-how").say(Phrase::new("desk.codes_how").with("most", MOST_CODES));
        let done = batch.counted + batch.repeats + batch.refused;
        view.find("progress")
            .show(scoring.is_busy())
            .set("max", &batch.size.to_string())
            .set("value", &done.to_string());
        view.find(".report").hint(self.report.clone());
        view.find(".results").show(!scoring.is_busy());
        if !scoring.is_busy() {
            self.results.draw(scoring);
        }
    }

    fn adopt(&mut self, store: &mut DeskStore, contest: Result<Contest, Phrase>) {
        self.flaw = contest.map(|contest| self.open(store, contest)).err();
        if self.flaw.is_none() {
            self.view.find_all(".making [name]").iter().for_each(|field| _ = field.set_value(""));
            self.view.find("h2").focus_in_view();
        }
    }

    fn open(&mut self, store: &mut DeskStore, contest: Contest) {
        self.list.open(store, contest, page::now());
        (self.is_making, self.report, self.has_news) = (false, None, false);
        self.go_on();
    }

    /// Tells whether the codes were taken.
    fn take(&mut self, take: impl FnOnce(&mut Scoring) -> Result<(), Phrase>) -> bool {
        self.report = self.list.current_mut().and_then(|scoring| take(scoring).err());
        let is_taken = self.report.is_none();
        self.has_news |= is_taken;
        self.go_on();
        is_taken
    }

    /// `row` is the pupil's number in the table, or in the list of those removed.
    fn set_removed(&mut self, store: &mut DeskStore, row: &str, is_removed: bool) {
        let (Ok(row), Some(scoring)) = (row.parse::<usize>(), self.list.current()) else { return };
        let ranked = self.results.standings.pupils.get(row).map(|(_, mark)| (mark.team, mark.nickname.clone()));
        if let Some(pupil) = if is_removed { ranked } else { scoring.removed.get(row).cloned() } {
            self.list.set_removed(store, pupil, is_removed);
            self.go_on();
            self.view.find(".results h3").focus();
        }
    }

    /// Comes back for the codes that are waiting, and ranks the open contest once it has none.
    fn go_on(&mut self) {
        self.timer = self.list.is_busy().then(|| set_timer("marking", 0));
        let Some(scoring) = self.list.current().filter(|scoring| !scoring.is_busy()) else { return };
        self.results.rank(scoring);
        if std::mem::take(&mut self.has_news) {
            let Batch { counted, repeats, refused, .. } = scoring.batch;
            let report = Phrase::new("desk.checked").with("counted", counted).with("repeats", repeats);
            self.report = Some(report.with("refused", refused));
        }
    }
}
