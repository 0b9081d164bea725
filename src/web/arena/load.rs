//! Load game: pick a player, and get back their total and one of their saved runs.

use super::Dive;
use crate::arcade::attachment::Attached;
use crate::arcade::profile::Player;
use crate::arcade::run::{self, Listed};
use crate::arcade::save::{Fault, Id, Key};
use crate::arcade::text::Phrase;
use crate::arcade::{deleted, troubles};
use crate::games::arena::{Mode, Terms};
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::platform::dom::Node;
use crate::web::platform::words;
use crate::web::screen::{Next, Screen, View};

pub struct LoadGame {
    view: View,
    player: Option<Id>,
    /// The run that was picked by hand.
    picked: Option<Key>,
}

impl LoadGame {
    pub fn new(cx: &Context) -> Self {
        let players = candidates(cx);
        let player = players.iter().find(|(id, _)| *id == cx.player).or(players.first()).map(|(id, _)| id.clone());
        Self { view: View::mount("load-game"), player, picked: None }
    }

    fn runs(&self, cx: &Context) -> Vec<Listed> {
        self.player.as_ref().map(|player| run::runs_of(&cx.store, player)).unwrap_or_default()
    }

    /// The one picked by hand, or else the latest. A cheat run is offered first only if there is no other.
    fn chosen<'a>(&self, runs: &'a [Listed]) -> Option<&'a Listed> {
        let picked = runs.iter().find(|run| self.picked.as_ref() == Some(&run.key));
        picked.or_else(|| runs.iter().filter(|run| !run.is_replaced).min_by_key(|run| run.saved.terms.cheat))
    }

    fn load(&self, cx: &mut Context) -> Next {
        let Some(player) = self.player.clone() else { return Next::Draw };
        cx.switch_to(player.clone());
        if let Some(run) = self.chosen(&self.runs(cx)) {
            return Dive::resumed(cx, &run.saved).begin();
        }
        let terms = Terms { cheat: cx.me.settings.cheat, ..Terms::new(Mode::Solo, cx.me.settings.difficulty) };
        Dive::fresh(cx, terms, vec![player]).begin()
    }

    fn draw_runs(&self, cx: &Context) {
        let runs = self.runs(cx);
        let chosen = self.chosen(&runs).map(|run| &run.key);
        let (replaced, current): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.is_replaced);
        self.view.find(".no-run").show(chosen.is_none());
        let older = self.view.find(".replaced-runs");
        older.show(!replaced.is_empty()).find(".note").say(Phrase::new("load.kept").with("count", deleted::DAYS_KEPT));
        for (list, runs) in [(self.view.find(".current-runs"), current), (older.find(".slots"), replaced)] {
            for (row, run) in list.rows("slot", runs) {
                row.find("input").set("value", &run.key.to_string()).check(chosen == Some(&run.key));
                draw_run(&row, cx, run);
            }
        }
    }

    /// What is wrong with a run of this player that cannot be read.
    fn trouble(&self, cx: &Context) -> Option<Phrase> {
        let is_theirs = |key: &Key| matches!(key, Key::Run(owner, _) if self.player.as_ref() == Some(owner));
        let fault =
            cx.store.keys().into_iter().filter(is_theirs).find_map(|key| troubles::fault_of(&cx.store, &key))?;
        Some(Phrase::new(if fault == Fault::Newer { "load.newer" } else { "load.damaged" }))
    }
}

impl Screen for LoadGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(..) => return self.load(cx),
            Message::Changed(name, value) if name == "player" => (self.player, self.picked) = (Id::parse(value), None),
            Message::Changed(_, value) => self.picked = Key::parse(value),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let (view, players) = (&self.view, candidates(cx));
        view.find(".nobody").show(players.is_empty());
        view.find(".somebody").show(!players.is_empty());
        for (option, (id, player)) in view.find("select").rows("option", &players) {
            option.set("value", id.as_str()).say(player.shown_name());
            if self.player.as_ref() == Some(id) {
                view.find("select").set_value(id.as_str());
                view.find(".total").say(player.total);
            }
        }
        self.draw_runs(cx);
        view.find(".hint").hint(self.trouble(cx));
    }
}

/// Everyone with a name, and Guest once Guest has played. In a course, only its pupil.
fn candidates(cx: &Context) -> Vec<(Id, Player)> {
    let mut players = cx.store.players_by_name();
    players.retain(|(id, player)| !player.is_guest() || player.reached > 0 || !run::runs_of(&cx.store, id).is_empty());
    players.retain(|(id, _)| *id == cx.player || !cx.has_fixed_player());
    players
}

fn draw_run(row: &Node, cx: &Context, run: &Listed) {
    let saved = &run.saved;
    let heading = match (run.is_replaced, run.is_deliberate()) {
        (true, _) => "slot.replaced",
        (_, true) => "slot.saved",
        _ => "slot.auto",
    };
    row.find("b").say(Phrase::new(heading).with("date", words::date_and_time(saved.saved).as_str()));
    row.find(".summary").say(saved.title());
    let names: Vec<_> = saved.run.crew.iter().filter_map(|id| Some(cx.store.player(id)?.shown_name())).collect();
    let crew = match &names[..] {
        [first, second] => Some(Phrase::new("load.crew").with("first", first.clone()).with("second", second.clone())),
        _ => None,
    };
    row.find(".crew").show(crew.is_some()).hint(crew);
    let marks = [(saved.terms.cheat, "load.cheat"), (saved.run.assisted, "assisted")];
    let mark = marks.into_iter().find(|(applies, _)| *applies).map(|(_, key)| Phrase::new(key));
    row.find(".mark").show(mark.is_some()).hint(mark);
}
