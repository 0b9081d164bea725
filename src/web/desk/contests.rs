//! The Contest tab: make or choose a contest, hand out its link, and take in its codes.

use super::publish::Publish;
use super::results::Results;
use super::{outputs, paper};
use crate::arcade::code::Broken;
use crate::arcade::school::contest::{Contest, MOST_TEAMS};
use crate::arcade::school::drawer::{Drawer, folder_name};
use crate::arcade::school::marking::{Batch, MOST_CODES, Marking};
use crate::arcade::school::register::Register;
use crate::arcade::school::sheet;
use crate::arcade::text::Phrase;
use crate::web::inbox::remind;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page, words};
use gloo_timers::callback::Timeout;

/// How many codes are replayed between two breaths of the page. A hidden tab gets only one breath a second.
const SLICE: usize = 20;
const HIDDEN_SLICE: usize = 1000;

pub struct Contests {
    view: Node,
    register: Register,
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
    pub fn new(view: Node, drawer: &mut Drawer) -> Self {
        let (register, is_making, flaw, report, has_news, timer) = Default::default();
        let mut contests =
            Self { results: Results::new(view.clone()), view, register, is_making, flaw, report, has_news, timer };
        contests.sync(drawer);
        contests
    }

    pub fn sync(&mut self, drawer: &mut Drawer) {
        self.register.sync(drawer);
        self.go_on();
    }

    pub fn forget_all(&mut self) {
        (self.register, self.report) = Default::default();
    }

    pub fn name(&self) -> &str {
        self.register.current().map_or("", |marking| &marking.contest.name)
    }

    /// `folder` is the name of its folder.
    pub fn choose(&mut self, drawer: &mut Drawer, folder: &str) {
        let chosen = self.register.by_name().into_iter().find(|contest| folder_name(contest) == folder).cloned();
        chosen.into_iter().for_each(|contest| self.open(drawer, contest));
    }

    pub fn press(&mut self, drawer: &mut Drawer, publish: &Publish, action: &str, value: &str) {
        let typed = |name: &str| self.view.find(&format!("[name={name}]")).value();
        let standings = &self.results.standings;
        match (action, self.register.current().map(|marking| &marking.contest)) {
            ("create", _) => {
                self.adopt(drawer, Contest::new(&typed("name"), &typed("teams"), page::random_seed() as u32))
            }
            ("join", _) => {
                let found = Contest::decode(&typed("join")).map(|found| found.map_err(Broken::explain));
                self.adopt(drawer, found.unwrap_or_else(|| Err(Phrase::new("desk.not_contest"))));
            }
            ("new" | "keep", _) => {
                (self.is_making, self.flaw) = (action == "new", None);
                self.draw(publish);
                self.view.find(if self.is_making { "[name=name]" } else { "[data-action=new]" }).focus_in_view();
            }
            ("check", _) => {
                let text = typed("codes");
                if self.take(|marking| marking.take(&text)) {
                    self.view.find("[name=codes]").set_value("");
                }
            }
            ("print-qr", Some(contest)) => paper::print_poster(&contest.name, &self.view.find(".link").value()),
            ("export", Some(contest)) => {
                files::download(&contest.name, "csv", &sheet::csv(contest, standings, words::say))
            }
            ("certificates", Some(contest)) => paper::print_certificates(&publish.edition(), contest, standings),
            ("projector", _) => self.view.find("dialog.projector").open_dialog(),
            ("more", _) => self.results.show_more(),
            ("remove" | "restore", _) => self.set_removed(drawer, value, action == "remove"),
            ("delete", _) => {
                self.register.delete_current(drawer);
                self.report = None;
                self.go_on();
                self.view.find("h2").focus_in_view();
            }
            _ => {}
        }
    }

    pub fn take_file(&mut self, bytes: &[u8]) {
        self.take(|marking| marking.take_file(bytes));
    }

    pub fn work(&mut self, drawer: &mut Drawer) {
        self.register.work(drawer, if page::document().hidden() { HIDDEN_SLICE } else { SLICE });
        self.go_on();
    }

    pub fn draw(&mut self, publish: &Publish) {
        let (view, open) = (&self.view, self.register.current().filter(|_| !self.is_making));
        view.find(".making").show(open.is_none()).find("[data-action=keep]").show(self.register.current().is_some());
        view.find(".teams-how").say(Phrase::new("desk.teams_how").with("most", MOST_TEAMS));
        view.find(".flaw").hint(self.flaw.clone());
        view.find(".running").show(open.is_some());
        let Some(marking @ Marking { contest, batch, .. }) = open else { return };
        for (option, contest) in view.find("[name=contest]").rows("option", self.register.by_name()) {
            option.set("value", &folder_name(contest)).say(contest.name.as_str());
        }
        view.find("[name=contest]").set_value(&folder_name(contest));
        view.find(".team-names")
            .say(Phrase::new("desk.contest_teams").with("teams", contest.teams.join(" · ").as_str()));
        outputs::draw(view, publish, publish.edition().contest_link(&contest.encode()).ok());
        view.find(".codes-how").say(Phrase::new("desk.codes_how").with("most", MOST_CODES));
        let done = batch.counted + batch.repeats + batch.refused;
        view.find("progress")
            .show(marking.is_busy())
            .set("max", &batch.size.to_string())
            .set("value", &done.to_string());
        view.find(".report").hint(self.report.clone());
        view.find(".results").show(!marking.is_busy());
        if !marking.is_busy() {
            self.results.draw(marking);
        }
    }

    fn adopt(&mut self, drawer: &mut Drawer, contest: Result<Contest, Phrase>) {
        self.flaw = contest.map(|contest| self.open(drawer, contest)).err();
        if self.flaw.is_none() {
            self.view.find_all(".making [name]").iter().for_each(|field| _ = field.set_value(""));
            self.view.find("h2").focus_in_view();
        }
    }

    fn open(&mut self, drawer: &mut Drawer, contest: Contest) {
        self.register.open(drawer, contest, page::now());
        (self.is_making, self.report, self.has_news) = (false, None, false);
        self.go_on();
    }

    /// Tells whether the codes were taken.
    fn take(&mut self, take: impl FnOnce(&mut Marking) -> Result<(), Phrase>) -> bool {
        self.report = self.register.current_mut().and_then(|marking| take(marking).err());
        let is_taken = self.report.is_none();
        self.has_news |= is_taken;
        self.go_on();
        is_taken
    }

    /// `row` is the pupil's number in the table, or in the list of those removed.
    fn set_removed(&mut self, drawer: &mut Drawer, row: &str, is_removed: bool) {
        let (Ok(row), Some(marking)) = (row.parse::<usize>(), self.register.current()) else { return };
        let ranked = self.results.standings.pupils.get(row).map(|(_, mark)| (mark.team, mark.nickname.clone()));
        if let Some(pupil) = if is_removed { ranked } else { marking.removed.get(row).cloned() } {
            self.register.set_removed(drawer, pupil, is_removed);
            self.go_on();
            self.view.find(".results h3").focus();
        }
    }

    /// Comes back for the codes that are waiting, and ranks the open contest once it has none.
    fn go_on(&mut self) {
        self.timer = self.register.is_busy().then(|| remind("marking", 0));
        let Some(marking) = self.register.current().filter(|marking| !marking.is_busy()) else { return };
        self.results.rank(marking);
        if std::mem::take(&mut self.has_news) {
            let Batch { counted, repeats, refused, .. } = marking.batch;
            let report = Phrase::new("desk.checked").with("counted", counted).with("repeats", repeats);
            self.report = Some(report.with("refused", refused));
        }
    }
}
