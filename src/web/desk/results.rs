//! Draws a contest's results: the refused codes, the teams' chart, the pupils' table and the projector's reef.

use crate::arcade::contest::Contest;
use crate::arcade::contest::scoring::{Refusal, Scoring};
use crate::arcade::contest::standings::Standings;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::widgets::reef::Reef;

/// Rows of each list that show at first, and with each "Show more".
const PAGE: usize = 50;

pub struct Results {
    view: Node,
    pub standings: Standings,
    reef: Reef,
    rows: usize,
}

impl Results {
    pub fn new(view: Node) -> Self {
        Self { reef: Reef::new(&view.find("dialog.projector")), view, standings: Standings::default(), rows: PAGE }
    }

    pub fn rank(&mut self, scoring: &Scoring) {
        self.standings = Standings::of(&scoring.contest, scoring.counted());
    }

    pub fn show_more(&mut self) {
        self.rows += PAGE;
    }

    pub fn draw(&mut self, Scoring { contest, refusals, removed, .. }: &Scoring) {
        let (view, standings) = (&self.view, &self.standings);
        self.draw_refusals(refusals);
        view.find(".no-results").show(standings.pupils.is_empty());
        view.find(".ranking").show(!standings.pupils.is_empty());
        view.find_all(".bars").iter().for_each(|chart| self.draw_teams(chart, contest));
        self.draw_pupils(contest);
        for (row, (index, (_, nickname))) in view.find(".removed").rows("removed-row", removed.iter().enumerate()) {
            row.find("del").say(nickname.as_str());
            row.find("button").set("data-value", &index.to_string());
        }

        let projector = view.find("dialog.projector");
        projector.find("h2").say(contest.name.as_str());
        projector.find(".together").say(Phrase::new("desk.reef").with("count", standings.litter));
        let percent = (standings.reef_health() * 100.0) as u32;
        projector.find(".restored").say(Phrase::new("desk.reef_restored").with("count", percent));
        self.reef.draw(standings.reef_health());
    }

    fn draw_refusals(&self, refusals: &[Refusal]) {
        let list = self.view.find(".refusals");
        list.show(!refusals.is_empty());
        // The latest come first, since they belong to what was just pasted.
        for (row, Refusal { opening, nickname, why }) in
            list.find("ul").rows("refusal", refusals.iter().rev().take(self.rows))
        {
            let why = Phrase::of("desk.why", why.name());
            let named = |name: &str| Phrase::new("desk.refused_of").with("name", name).with("why", why.clone());
            row.find("code").say(format!("RPR1{opening}…").as_str());
            row.find("span").say(nickname.as_deref().map_or(why.clone(), named));
        }
        let hidden = refusals.len().saturating_sub(self.rows);
        list.find(".rest").show(hidden > 0).find("span").say(Phrase::new("desk.refused_more").with("number", hidden));
    }

    fn draw_teams(&self, chart: &Node, contest: &Contest) {
        let longest = self.standings.teams.first().map_or(0.0, |team| team.mean).max(1.0);
        for (row, team) in chart.rows("bar", &self.standings.teams) {
            row.number("--share", (team.mean / longest) as f32).flag("data-first", team.rank == 1);
            row.find(".rank").say(team.rank);
            row.find(".name").say(contest.teams[team.index].as_str());
            row.find("small").say(Phrase::new("desk.team_size").with("count", team.size));
            row.find(".score").say(team.shown_mean());
        }
    }

    fn draw_pupils(&self, contest: &Contest) {
        let pupils = &self.standings.pupils;
        for (row, (index, (rank, mark))) in
            self.view.find("tbody").rows("pupil-row", pupils.iter().enumerate().take(self.rows))
        {
            row.find(".rank").say(*rank);
            row.find("bdi").say(mark.nickname.as_str());
            row.find("small").show(mark.assisted);
            row.find(".team").say(contest.teams[mark.team].as_str());
            row.find(".score").say(mark.tally.score());
            let reaction = mark.tally.reaction_ms().map(|ms| Phrase::new("number").with("count", ms));
            row.find(".reaction").say(reaction.unwrap_or_else(|| Phrase::new("nothing")));
            let remove = Phrase::new("desk.remove_pupil").with("name", mark.nickname.as_str());
            row.find("button").set("data-value", &index.to_string()).label(&remove);
        }
        self.view.find(".ranking [data-action=more]").show(pupils.len() > self.rows);
    }
}
