//! A pupil in a contest: their team and nickname before the round, and their result code after it.

use super::round::Round;
use crate::arcade::games::hunt::HuntProgress;
use crate::arcade::games::hunt::contest::Contest;
use crate::arcade::games::hunt::contest::entry::Entry;
use crate::arcade::player::{Roster, name};
use crate::arcade::text::{Argument, Phrase};
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page};
use crate::web::shell::context::Context;
use crate::web::shell::session::Session;
use crate::web::widgets::random_nickname;

pub struct ContestForm {
    /// Or why its link cannot be opened.
    contest: Result<Contest, Phrase>,
    view: Node,
    entry: Entry,
    /// Of the round that has just ended.
    code: Option<String>,
    hint: Option<Phrase>,
}

impl ContestForm {
    pub fn new(cx: &Context, view: &Node) -> Self {
        let contest = Contest::decode(&cx.link_code).ok_or_else(|| Phrase::new("link.cut"));
        let contest = contest.and_then(|contest| contest.map_err(|broken| broken.explain()));
        let contest_form = Self { contest, view: view.clone(), entry: Entry::default(), code: None, hint: None };
        // Guest may be another pupil each time.
        if !cx.me.is_guest() {
            let nickname = contest_form.kept(cx).map_or(cx.me.name.clone(), |entry| entry.nickname);
            view.find("[name=nickname]").set_value(&nickname);
        }
        contest_form
    }

    /// The round, once the form is filled in.
    pub fn sign_in(&mut self, cx: &Context, large_items: bool) -> Option<Round> {
        let (list, field) = (self.view.find("[name=team]"), self.view.find("[name=nickname]"));
        let team = list.value().parse().map_err(|_| (Phrase::new("contest.pick_team"), list));
        let nickname = name::clean(&field.value()).map_err(|hint| (hint, field));
        let contest = self.contest.as_ref().ok()?;
        match team.and_then(|team| Ok(Entry { team, nickname: nickname?, large_items, ..Entry::default() })) {
            Ok(entry) => (self.entry, self.code, self.hint) = (entry, None, None),
            Err((hint, control)) => {
                self.hint = Some(hint);
                control.focus();
                return None;
            }
        }
        Some(Round::new(cx, Session::resume(contest.round(large_items), contest.seed.into())))
    }

    /// With a number, since two pupils of a team with one nickname would count as one.
    pub fn suggest(&mut self) {
        let nickname = name::shortened(&random_nickname(), name::LONGEST - 3);
        self.view.find("[name=nickname]").set_value(&format!("{nickname} {}", 10 + page::random_seed() % 90));
        self.hint = None;
    }

    /// Makes the code of a round that is over. The pupil's best is stored, so that a reload does not lose it.
    pub fn hand_in(&mut self, cx: &mut Context, round: &Round) {
        let Some(contest) = self.contest.as_ref().ok().filter(|_| self.code.is_none()) else { return };
        self.entry.assisted = round.session.assisted;
        self.entry.record(contest, round.session.recording());
        self.code = Some(self.entry.encode().inspect_err(|why| self.hint = Some(why.clone())).unwrap_or_default());
        let (entry, contest) = (self.entry.clone(), contest.clone());
        cx.store.change_player(round.player(), move |player| {
            player.sections.change(|progress: &mut HuntProgress| entry.keep_best(&contest, &mut progress.results))
        });
    }

    pub fn copy(&mut self) {
        self.hint = Some(files::copy(&self.view.find("[data-panel]:not([hidden]) [name=code]")));
    }

    pub fn forget_hint(&mut self) {
        self.hint = None;
    }

    pub fn draw_form(&self, cx: &Context) {
        let panel = self.view.find("[data-panel=contest]");
        for part in panel.find_all(".found") {
            part.show(self.contest.is_ok());
        }
        panel.find(".hint").hint(self.contest.as_ref().err().or(self.hint.as_ref()).cloned());
        let Ok(contest) = &self.contest else {
            panel.find("h1").say(Phrase::new("contest.broken"));
            return;
        };
        panel.find("h1").say(contest.name.as_str());
        let teams =
            contest.teams.iter().enumerate().map(|(index, team)| (index.to_string(), Argument::from(team.as_str())));
        let prompt = (contest.teams.len() > 1).then(|| (String::new(), Phrase::new("contest.pick_team").into()));
        for (option, (value, label)) in panel.find("select").rows("option", prompt.into_iter().chain(teams)) {
            option.set("value", &value).say(label);
        }
        let kept = self.kept(cx);
        panel.find(".kept").show(kept.is_some());
        if let Some(entry) = kept {
            let score = entry.replay(contest).map_or(0, |tally| tally.score());
            panel
                .find(".kept span")
                .say(Phrase::new("contest.kept").with("name", entry.nickname.as_str()).with("score", score));
            panel.find("[name=code]").set_value(&entry.encode().unwrap_or_default());
        }
    }

    pub fn draw_code(&self) {
        let handed_in = self.view.find(".handed-in");
        handed_in.find("[name=code]").set_value(self.code.as_deref().unwrap_or_default());
        handed_in.find(".hint").hint(self.hint.clone());
    }

    /// The stored entry in this contest that has the nickname in the form, or else the latest.
    fn kept(&self, cx: &Context) -> Option<Entry> {
        let (contest, typed) = (self.contest.as_ref().ok()?, name::tidy(&self.view.find("[name=nickname]").value()));
        let entries = cx
            .me
            .sections
            .get::<HuntProgress>()
            .results
            .into_iter()
            .filter_map(|code| Entry::decode(&code))
            .filter(|entry| entry.contest == contest.id);
        entries.max_by_key(|entry| name::same(&entry.nickname, &typed))
    }
}
