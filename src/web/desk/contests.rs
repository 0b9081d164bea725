//! The Contest tab: make or choose a contest, hand out its link, and take in its codes.

use super::results::Results;
use super::{outputs, paper};
use crate::arcade::code::Broken;
use crate::arcade::school::contest::{Contest, MOST_TEAMS};
use crate::arcade::school::drawer::{Drawer, Folder, folder_name};
use crate::arcade::school::edition::Edition;
use crate::arcade::school::marking::{Batch, MOST_CODES, Marking};
use crate::arcade::school::standings::pupil_of;
use crate::arcade::text::Phrase;
use crate::web::inbox::remind;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page, words};
use gloo_timers::callback::Timeout;
use std::collections::BTreeSet;

/// How many codes are replayed between two breaths of the page. A hidden tab gets only one breath a second.
const SLICE: usize = 20;
const HIDDEN_SLICE: usize = 1000;

pub struct Contests {
    view: Node,
    /// The open one comes first. They are all kept here too, so that they outlast a storage that refuses them.
    all: Vec<Marking>,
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
        let (all, is_making, flaw, report, has_news, timer) = Default::default();
        let mut contests =
            Self { results: Results::new(view.clone()), view, all, is_making, flaw, report, has_news, timer };
        contests.list(drawer);
        contests
    }

    /// Adds the drawer's contests that are not here yet.
    pub fn list(&mut self, drawer: &mut Drawer) {
        let was_empty = self.all.is_empty();
        for contest in drawer.contests() {
            if self.position(&contest).is_none() {
                self.all.push(Marking::new(contest));
            }
        }
        if was_empty && !self.all.is_empty() {
            self.load(drawer);
        }
    }

    pub fn forget_all(&mut self) {
        self.all.clear();
    }

    /// `name` is its folder's.
    pub fn choose(&mut self, drawer: &mut Drawer, name: &str) {
        let chosen = self.all.iter().find(|marking| folder_name(&marking.contest) == name);
        chosen.map(|marking| marking.contest.clone()).into_iter().for_each(|contest| self.open(drawer, contest));
    }

    /// What to ask before this action.
    pub fn question(&self, action: &str, value: &str) -> Option<Phrase> {
        let (key, name) = match action {
            "delete" => ("desk.confirm_contest", &self.all.first()?.contest.name),
            "remove" => ("desk.confirm_pupil", &self.results.pupil(value)?.nickname),
            _ => return None,
        };
        Some(Phrase::new(key).with("name", name.as_str()))
    }

    pub fn press(&mut self, drawer: &mut Drawer, edition: &Edition, action: &str, value: &str) {
        let typed = |name: &str| self.view.find(&format!("[name={name}]")).value();
        match (action, self.all.first()) {
            ("create", _) => {
                self.adopt(drawer, Contest::new(&typed("name"), &typed("teams"), page::random_seed() as u32))
            }
            ("join", _) => {
                let found = Contest::decode(&typed("join")).map(|found| found.map_err(Broken::explain));
                self.adopt(drawer, found.unwrap_or_else(|| Err(Phrase::new("desk.not_contest"))));
            }
            ("new" | "keep", _) => {
                (self.is_making, self.flaw) = (action == "new", None);
                self.draw(edition);
                self.view.find(if self.is_making { "[name=name]" } else { "[data-action=new]" }).focus_in_view();
            }
            ("check", _) => {
                let text = typed("codes");
                if self.take(|marking| marking.take(&text)) {
                    self.view.find("[name=codes]").set_value("");
                }
            }
            ("print-qr", Some(Marking { contest, .. })) => {
                edition
                    .contest_link(&contest.encode())
                    .iter()
                    .for_each(|link| paper::print_poster(&contest.name, link));
            }
            ("export", Some(Marking { contest, .. })) => {
                files::download(&contest.name, "csv", &self.results.standings.csv(contest, words::say));
            }
            ("certificates", Some(marking)) => {
                paper::print_certificates(edition, &marking.contest, &self.results.standings)
            }
            ("projector", _) => self.view.find("dialog.projector").open_dialog(),
            ("more", _) => self.results.show_more(),
            ("remove", _) => self.remove_pupil(drawer, value),
            ("delete", Some(marking)) => {
                drawer.remove(&folder_name(&marking.contest));
                self.all.remove(0);
                self.load(drawer);
                self.view.find("h2").focus_in_view();
            }
            _ => {}
        }
    }

    pub fn take_file(&mut self, bytes: &[u8]) {
        self.take(|marking| marking.take_file(bytes));
    }

    /// Replays a few codes, and comes back for the rest.
    pub fn work(&mut self, drawer: &mut Drawer) {
        let Some(index) = self.all.iter().position(Marking::is_busy).or((!self.all.is_empty()).then_some(0)) else {
            return;
        };
        let marking = &mut self.all[index];
        marking.work(if page::document().hidden() { HIDDEN_SLICE } else { SLICE });
        if !marking.is_busy() {
            keep(drawer, marking);
            if index == 0 {
                self.finish();
            }
        }
        self.timer = self.all.iter().any(Marking::is_busy).then(|| remind("marking", 0));
    }

    pub fn draw(&mut self, edition: &Edition) {
        let (view, open) = (&self.view, self.all.first().filter(|_| !self.is_making));
        view.find(".making").show(open.is_none()).find("[data-action=keep]").show(!self.all.is_empty());
        view.find(".teams-how").say(Phrase::new("desk.teams_how").with("most", MOST_TEAMS));
        view.find(".flaw").hint(self.flaw.clone());
        view.find(".running").show(open.is_some());
        let Some(marking @ Marking { contest, batch, .. }) = open else { return };
        let mut by_name: Vec<_> = self.all.iter().map(|marking| &marking.contest).collect();
        by_name.sort_by_key(|contest| (&contest.name, contest.id));
        for (option, contest) in view.find("[name=contest]").rows("option", by_name) {
            option.set("value", &folder_name(contest)).say(contest.name.as_str());
        }
        view.find("[name=contest]").set_value(&folder_name(contest));
        view.find(".team-names")
            .say(Phrase::new("desk.contest_teams").with("teams", contest.teams.join(" · ").as_str()));
        outputs::draw_address(view, &edition.address);
        outputs::draw_link(view, edition.contest_link(&contest.encode()).ok().as_deref());
        view.find(".codes-how").say(Phrase::new("desk.codes_how").with("most", MOST_CODES));
        let done = batch.counted + batch.repeats + batch.refused;
        view.find("progress")
            .show(marking.is_busy())
            .set("max", &batch.size.to_string())
            .set("value", &done.to_string());
        view.find(".report").hint(self.report.clone());
        if !marking.is_busy() {
            self.results.draw(marking);
        }
    }

    fn position(&self, contest: &Contest) -> Option<usize> {
        self.all.iter().position(|marking| marking.contest == *contest)
    }

    fn adopt(&mut self, drawer: &mut Drawer, contest: Result<Contest, Phrase>) {
        self.flaw = contest.map(|contest| self.open(drawer, contest)).err();
        if self.flaw.is_none() {
            self.view.find_all(".making [name]").iter().for_each(|field| _ = field.set_value(""));
            self.view.find("h2").focus_in_view();
        }
    }

    fn open(&mut self, drawer: &mut Drawer, contest: Contest) {
        drawer.update(&folder_name(&contest), |folder: &mut Folder| {
            (folder.contest, folder.opened) = (contest.encode(), page::now())
        });
        let marking = self.position(&contest).map_or_else(|| Marking::new(contest), |index| self.all.remove(index));
        self.all.insert(0, marking);
        self.is_making = false;
        self.load(drawer);
    }

    /// Only codes are stored, so the open contest's are replayed again.
    fn load(&mut self, drawer: &mut Drawer) {
        (self.report, self.has_news) = (None, false);
        let Some(marking) = self.all.first_mut() else { return };
        self.results.rank(marking);
        if marking.take(&drawer.read::<Folder>(&folder_name(&marking.contest)).results.join(" ")).is_ok() {
            self.timer = Some(remind("marking", 0));
        }
    }

    /// Tells whether the codes were taken.
    fn take(&mut self, take: impl FnOnce(&mut Marking) -> Result<(), Phrase>) -> bool {
        self.report = self.all.first_mut().and_then(|marking| take(marking).err());
        if self.report.is_none() {
            (self.has_news, self.timer) = (true, Some(remind("marking", 0)));
        }
        self.report.is_none()
    }

    fn finish(&mut self) {
        self.results.rank(&self.all[0]);
        if std::mem::take(&mut self.has_news) {
            let Batch { counted, repeats, refused, .. } = self.all[0].batch;
            self.report = Some(
                Phrase::new("desk.checked").with("counted", counted).with("repeats", repeats).with("refused", refused),
            );
        }
    }

    fn remove_pupil(&mut self, drawer: &mut Drawer, row: &str) {
        let (Some(pupil), Some(marking)) = (self.results.pupil(row).map(pupil_of), self.all.first_mut()) else {
            return;
        };
        let codes = marking.remove(|mark| pupil_of(mark) == pupil);
        drawer.update(&folder_name(&marking.contest), |folder: &mut Folder| {
            folder.contest = marking.contest.encode();
            folder.results.retain(|code| !codes.contains(code));
        });
        self.results.rank(marking);
        self.view.find(".results h3").focus();
    }
}

/// Adds to what the drawer holds, since another tab may have put codes there too.
fn keep(drawer: &mut Drawer, marking: &Marking) {
    drawer.update(&folder_name(&marking.contest), |folder: &mut Folder| {
        let codes = folder.results.drain(..).chain(marking.marks.iter().map(|mark| mark.code.clone()));
        let codes: BTreeSet<_> = codes.collect();
        (folder.contest, folder.results) = (marking.contest.encode(), codes.into_iter().collect());
    });
}
