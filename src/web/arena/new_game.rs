//! Asks who plays, and how, before a new run.

use super::{Dive, level_title};
use crate::arcade::name;
use crate::arcade::profile::Player;
use crate::arcade::save::Id;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::arena::{Difficulty, Mode, Terms};
use crate::games::choice::Choice;
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::parts::draw_choices;
use crate::web::platform::words;
use crate::web::players::typed_name;
use crate::web::screen::{Next, Screen, View};

const NAME_FIELDS: [&str; 2] = ["[name=name]", "[name=partner]"];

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
        view.set("data-mode", mode.name()).set("data-title", &["arena.new.", mode.name()].concat());
        view.find(NAME_FIELDS[0]).flag("readonly", cx.has_fixed_player());
        let mut screen = Self { view, mode, first_level: 1, difficulty: None, offered: Default::default(), hint: None };
        screen.offer_names(cx);
        screen
    }

    /// In today's language, in each field that has not been typed in.
    fn offer_names(&mut self, cx: &Context) {
        let partner = if cx.me.is_guest() { "arena.partner" } else { "player.guest" };
        let names = [words::fill(&cx.me.shown_name()), words::say(&Phrase::new(partner))];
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
    fn captain(&self, cx: &Context) -> Player {
        let stored = self.name_in(cx, 0).ok().and_then(|name| cx.store.find_player(&name));
        let newcomer = || Player { settings: cx.store.newcomer_settings(), ..Player::default() };
        stored.and_then(|id| cx.store.player(&id)).unwrap_or_else(newcomer)
    }

    fn terms(&self, captain: &Player) -> Terms {
        let difficulty = self.difficulty.unwrap_or(captain.settings.difficulty);
        Terms { mode: self.mode, difficulty, cheat: captain.settings.cheat, first_level: self.first_level }
    }

    fn log_in(&self, cx: &mut Context) -> Result<Vec<Id>, Phrase> {
        let names = (0..if self.mode == Mode::Duo { 2 } else { 1 })
            .map(|seat| self.name_in(cx, seat))
            .collect::<Result<Vec<_>, _>>()?;
        let is_one_player =
            |first, second| name::same(first, second) && cx.store.find_player(first) == cx.store.find_player(second);
        if matches!(&names[..], [first, second] if is_one_player(first, second)) {
            return Err(Phrase::new("arena.same_names"));
        }
        names.iter().map(|name| if name.is_empty() { Ok(cx.store.guest()) } else { cx.store.log_in(name) }).collect()
    }

    fn start(&mut self, cx: &mut Context) -> Result<Next, Phrase> {
        let terms = self.terms(&self.captain(cx));
        let crew = self.log_in(cx)?;
        cx.switch_to(crew[0].clone());
        cx.change_me(move |me| {
            me.settings.difficulty = terms.difficulty;
            if terms.mode == Mode::Solo {
                me.total = 0;
            }
        });
        Ok(Dive::fresh(cx, terms, crew).begin())
    }
}

impl Screen for NewGame {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(..) => match self.start(cx) {
                Ok(next) => return next,
                Err(hint) => {
                    self.hint = Some(hint);
                    cx.play(Sound::Refuse);
                }
            },
            Message::Changed(name, value) => {
                let open = self.captain(cx).starting_levels();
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
        let (view, mode, captain) = (&self.view, self.mode, self.captain(cx));
        view.find("h1").say(Phrase::of("arena.new", mode.name()));
        view.find(".lead").say(Phrase::of("arena.lead", mode.name()));
        view.find(".partner").show(mode == Mode::Duo);
        draw_choices(view, "difficulty", Difficulty::ALL, self.terms(&captain).difficulty);
        for (option, player) in view.find("datalist").rows("option", cx.store.players_by_name()) {
            option.set("value", &words::fill(&player.1.shown_name()));
        }
        let levels = captain.starting_levels();
        view.find(".first-level").show(levels.len() > 1 && mode != Mode::Endless);
        for (option, level) in view.find("select").rows("option", levels) {
            option.set("value", &level.to_string()).say(level_title(level));
        }
        view.find("select").set_value(&self.first_level.to_string());
        view.find(".reset-note")
            .show(mode == Mode::Solo && captain.total > 0)
            .say(Phrase::new("arena.resets").with("total", captain.total));
        view.find(".cheat-note").show(captain.settings.cheat);
        view.find(".hint").hint(self.hint.clone());
    }
}
