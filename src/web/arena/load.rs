//! Load game: pick a player, and get back their total and their saved run.

use super::Dive;
use crate::arcade::profile::Player;
use crate::arcade::run::SavedRun;
use crate::arcade::save::{Fault, Id, Key, Slot};
use crate::arcade::text::Phrase;
use crate::games::arena::{Mode, Terms};
use crate::games::choice::Choice;
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::platform::words;
use crate::web::screen::{Next, Screen, View};

pub struct LoadGame {
    view: View,
    player: Option<Id>,
    /// As picked by hand.
    slot: Option<Slot>,
}

impl LoadGame {
    pub fn new(cx: &Context) -> Self {
        let players = candidates(cx);
        let player = players.iter().find(|(id, _)| *id == cx.player).or(players.first()).map(|(id, _)| id.clone());
        Self { view: View::mount("load-game"), player, slot: None }
    }

    fn read(&self, cx: &Context, slot: Slot) -> Result<SavedRun, Fault> {
        cx.store.read(&Key::Run(self.player.clone().ok_or(Fault::Missing)?, slot))
    }

    /// The deliberate save, unless the player has been in another run since.
    fn chosen_slot(&self, cx: &Context) -> Slot {
        self.slot.unwrap_or_else(|| match (self.read(cx, Slot::Saved), self.read(cx, Slot::Auto)) {
            (Ok(saved), Ok(auto)) if saved.run.id != auto.run.id => Slot::Auto,
            (Err(_), Ok(_)) => Slot::Auto,
            _ => Slot::Saved,
        })
    }

    fn load(&self, cx: &mut Context) -> Next {
        let Some(player) = self.player.clone() else { return Next::Draw };
        cx.switch_to(player.clone());
        match self.read(cx, self.chosen_slot(cx)) {
            Ok(saved) => Dive::resumed(cx, &saved),
            Err(_) => {
                let terms = Terms { cheat: cx.me.settings.cheat, ..Terms::new(Mode::Solo, cx.me.settings.difficulty) };
                Dive::fresh(cx, terms, vec![player])
            }
        }
        .begin()
    }
}

impl Screen for LoadGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(..) => return self.load(cx),
            Message::Changed(name, value) if name == "player" => (self.player, self.slot) = (Id::parse(value), None),
            Message::Changed(_, value) => self.slot = Slot::named(value),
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
        let slots: Vec<_> = Slot::ALL.iter().map(|&slot| (slot, self.read(cx, slot))).collect();
        let runs = slots.iter().filter_map(|(slot, run)| Some((*slot, run.as_ref().ok()?)));
        let rows = view.find(".slots").rows("slot", runs);
        view.find(".no-run").show(rows.is_empty());
        for (row, (slot, run)) in rows {
            row.find("input").set("value", slot.name()).check(slot == self.chosen_slot(cx));
            row.find("b").say(Phrase::of("slot", slot.name()).with("date", words::date_and_time(run.saved).as_str()));
            row.find("small").say(summary(run));
        }
        let fault = slots.iter().find_map(|(_, run)| match run {
            Err(Fault::Damaged) => Some(Phrase::new("load.damaged")),
            Err(Fault::Newer) => Some(Phrase::new("load.newer")),
            _ => None,
        });
        view.find(".hint").hint(fault);
    }
}

/// Everyone with a name, and Guest once Guest has played. In a course, only its pupil.
fn candidates(cx: &Context) -> Vec<(Id, Player)> {
    let has_run = |id: &Id| Slot::ALL.iter().any(|&slot| cx.store.text(&Key::Run(id.clone(), slot)).is_some());
    cx.store
        .players_by_name()
        .into_iter()
        .filter(|(id, player)| !player.is_guest() || player.reached > 0 || has_run(id))
        .filter(|(id, _)| *id == cx.player || !cx.has_fixed_player())
        .collect()
}

fn summary(run: &SavedRun) -> Phrase {
    Phrase::of("load.summary", run.terms.mode.name())
        .with("level", run.level)
        .with("difficulty", Phrase::of("difficulty", run.terms.difficulty.name()))
        .with("count", run.cargo[0].coins)
}
