//! Asks who plays, and how, before a new run.

use super::names::level_title;
use super::play::Launch;
use crate::arcade::games::arena::{ArenaProgress, ArenaSettings, starting_levels};
use crate::arcade::player::{Player, Roster, name, roster};
use crate::arcade::sound::Sound;
use crate::arcade::store::Id;
use crate::arcade::text::Phrase;
use crate::games::arena::{Difficulty, Mode, RunConfig};
use crate::games::choice::{Choice, choices};
use crate::web::platform::events::Message;
use crate::web::platform::words;
use crate::web::shell::context::Context;
use crate::web::shell::screen::{Next, Screen};
use crate::web::shell::view::View;
use crate::web::widgets::{draw_choices, typed_name};

const NAME_FIELDS: [&str; 2] = ["[name=name]", "[name=partner]"];

choices! {
    enum Action {
        Start = "start",
    }
}

pub struct NewGame {
    view: View,
    mode: Mode,
    first_level: u8,
    /// Set once a difficulty is picked here. Until then the form shows the named player's own.
    difficulty: Option<Difficulty>,
    offered: [String; 2],
    hint: Option<Phrase>,
}

impl NewGame {
    pub fn new(cx: &Context, mode: Mode) -> Self {
        let view = View::mount("new-game");
        view.set("data-mode", mode.name()).set("data-title", &Phrase::of("arena.new", mode.name()).key);
        view.find(NAME_FIELDS[0]).flag("readonly", cx.has_fixed_player());
        let mut screen = Self { view, mode, first_level: 1, difficulty: None, offered: Default::default(), hint: None };
        screen.offer_names(cx);
        screen
    }

    /// In today's language, in each field that has not been typed in.
    fn offer_names(&mut self, cx: &Context) {
        let partner = if cx.me.is_guest() { Phrase::new("arena.partner") } else { Phrase::new("player.guest") };
        let names = [words::fill(&cx.me.shown_name()), words::say(&partner)];
        for ((field, offered), name) in NAME_FIELDS.iter().zip(&mut self.offered).zip(names) {
            if self.view.find(field).value() == *offered {
                *offered = self.view.find(field).set_value(&name).value();
            }
        }
    }

    fn name_in(&self, cx: &Context, seat: usize) -> Result<String, Phrase> {
        typed_name(cx, &self.view.find(NAME_FIELDS[seat]))
    }

    /// Who the first name stands for: a stored player, or a new one.
    fn first_player(&self, cx: &Context) -> Player {
        let stored = self.name_in(cx, 0).ok().and_then(|name| roster::find(&cx.store, &name));
        let newcomer = || Player { settings: roster::newcomer_settings(&cx.store), ..Player::default() };
        stored.and_then(|id| cx.store.player(&id)).unwrap_or_else(newcomer)
    }

    fn config(&self, first_player: &Player) -> RunConfig {
        let settings: ArenaSettings = first_player.settings.sections.get();
        let difficulty = self.difficulty.unwrap_or(settings.difficulty);
        RunConfig { mode: self.mode, difficulty, cheat: settings.cheat, first_level: self.first_level }
    }

    fn log_in(&self, cx: &mut Context) -> Result<Vec<Id>, Phrase> {
        let names = (0..if self.mode == Mode::Duo { 2 } else { 1 })
            .map(|seat| self.name_in(cx, seat))
            .collect::<Result<Vec<_>, _>>()?;
        let is_one_player = |first, second| {
            name::same(first, second) && roster::find(&cx.store, first) == roster::find(&cx.store, second)
        };
        if matches!(&names[..], [first, second] if is_one_player(first, second)) {
            return Err(Phrase::new("arena.same_names"));
        }
        names
            .iter()
            .map(
                |name| {
                    if name.is_empty() { Ok(roster::guest(&mut cx.store)) } else { roster::log_in(&mut cx.store, name) }
                },
            )
            .collect()
    }

    fn start(&mut self, cx: &mut Context) -> Result<Next, Phrase> {
        let config = self.config(&self.first_player(cx));
        let players = self.log_in(cx)?;
        cx.switch_to(players[0].clone());
        cx.change_me(move |me| {
            me.settings.sections.change(|settings: &mut ArenaSettings| settings.difficulty = config.difficulty);
            if config.mode == Mode::Solo {
                me.sections.change(|progress: &mut ArenaProgress| progress.total = 0);
            }
        });
        Ok(Launch::fresh(cx, config, players).begin())
    }
}

impl Screen for NewGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(press) if press.action() == Some(Action::Start) => match self.start(cx) {
                Ok(next) => return next,
                Err(hint) => {
                    self.hint = Some(hint);
                    cx.play(Sound::Refuse);
                }
            },
            Message::Changed(name, value) => {
                let open = starting_levels(&self.first_player(cx));
                let level = self.view.find("select").value().parse().ok().filter(|level| open.contains(level));
                self.first_level = level.unwrap_or(1);
                if name == "difficulty" {
                    self.difficulty = Difficulty::named(value);
                }
                self.hint = None;
            }
            Message::Language { .. } => self.offer_names(cx),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let (view, mode, first_player) = (&self.view, self.mode, self.first_player(cx));
        view.find("h1").say(Phrase::of("arena.new", mode.name()));
        view.find(".lead").say(Phrase::of("arena.lead", mode.name()));
        view.find(".partner").show(mode == Mode::Duo);
        draw_choices(view, "difficulty", Difficulty::ALL, self.config(&first_player).difficulty);
        for (option, player) in view.find("datalist").rows("option", roster::by_name(&cx.store)) {
            option.set("value", &words::fill(&player.1.shown_name()));
        }
        let levels = starting_levels(&first_player);
        view.find(".first-level").show(levels.len() > 1 && mode != Mode::Endless);
        for (option, level) in view.find("select").rows("option", levels) {
            option.set("value", &level.to_string()).say(level_title(level));
        }
        view.find("select").set_value(&self.first_level.to_string());
        let total = first_player.sections.get::<ArenaProgress>().total;
        view.find(".reset-note")
            .show(mode == Mode::Solo && total > 0)
            .say(Phrase::new("arena.resets").with("total", total));
        view.find(".cheat-note").show(self.config(&first_player).cheat);
        view.find(".hint").hint(self.hint.clone());
    }
}
