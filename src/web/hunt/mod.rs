//! Plastic Hunt's screen: choose a round or enter a contest, play, see the results.

mod entrant;
mod logbook;
mod ocean;
mod panels;
mod reef;
mod round;

pub use logbook::Logbook;
pub use panels::draw_fact;
pub use reef::Reef;

use super::context::Context;
use super::inbox::Message;
use super::platform::embed::Command;
use super::platform::gamepad::Button;
use super::platform::input::{Key, Phase, Pointer};
use super::screen::{Next, Screen, View};
use crate::arcade::comfort::Switch;
use crate::arcade::options::Title;
use crate::arcade::shop::Shelf;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::game::Game;
use crate::games::hunt::{Hunt, Input, Length, Mode, Setup};
use entrant::Entrant;
use ocean::{Ocean, PAD_KEYS};
use round::Round;

pub struct HuntScreen {
    view: View,
    ocean: Ocean,
    round: Option<Round>,
    entrant: Option<Entrant>,
}

impl HuntScreen {
    pub fn new(cx: &Context) -> Self {
        let view = View::mount("hunt");
        view.set("data-ware", &cx.me.worn(Shelf::Ocean).id());
        Self { ocean: Ocean::new(view.find("#game-container")), view, round: None, entrant: None }
    }

    /// For the contest whose link was followed.
    pub fn contest(cx: &Context) -> Self {
        let mut screen = Self::new(cx);
        screen.view.flag("data-contest", true).set("data-title", "contest.title");
        screen.entrant = Some(Entrant::new(cx, &screen.view));
        screen
    }

    fn start(&mut self, cx: &mut Context) {
        let (large_items, seed) = (cx.is_on(Switch::LargeLitter), cx.seed());
        self.round = match &mut self.entrant {
            Some(entrant) => entrant.sign_in(cx, large_items),
            None => Some(Round::new(cx, Hunt::start(Setup { large_items, ..cx.hunt_setup() }, seed), seed)),
        };
        if self.round.is_none() {
            return cx.play(Sound::Refuse);
        }
        self.ocean.clear();
        self.ocean.focus();
        cx.started(Title::Hunt);
        cx.play(Sound::Click);
        self.act(cx, |_| Input::Wait);
    }

    fn act(&mut self, cx: &mut Context, input: impl FnOnce(&Hunt) -> Input) {
        if let Some(round) = &mut self.round {
            round.act(cx, &mut self.ocean, input(round.hunt()));
        }
    }

    fn set_paused(&mut self, cx: &mut Context, paused: bool) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else { return };
        round.runner.set_paused(paused);
        if paused { round.catch.bank(&mut cx.store, round.runner.game()) } else { self.ocean.focus() }
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.set_paused(cx, self.is_moving());
    }

    fn press(&mut self, cx: &mut Context, action: &str, value: &str) {
        self.entrant.iter_mut().for_each(Entrant::forget_hint);
        match action {
            "start" => self.start(cx),
            "rescue" => {
                cx.hunt_choice = Some(Setup::new(Mode::Rescue, cx.hunt_setup().length));
                self.start(cx);
            }
            "pause" => self.toggle_pause(cx),
            "stop" => {
                self.set_paused(cx, false);
                self.act(cx, |_| Input::Stop);
            }
            "menu" => self.round = None,
            "collect" => self.act(cx, |_| value.parse().map_or(Input::Miss, Input::Collect)),
            "suggest" => self.entrant.iter_mut().for_each(Entrant::suggest),
            "copy" => self.entrant.iter_mut().for_each(Entrant::copy),
            _ => {}
        }
    }

    fn key(&mut self, cx: &mut Context, key: &Key) -> Next {
        match (key.pressed(), key.digit(), &self.round) {
            (Some(code), ..) if code == "Escape" || key.shortcut() == Some('p') => self.toggle_pause(cx),
            (_, Some(0), Some(round)) => {
                let status = Phrase::new("hunt.status").with("score", round.hunt().tally.score());
                cx.announce(status.with("seconds", round.seconds()));
            }
            (_, Some(digit @ 1..), _) => self.act(cx, |hunt| hunt.input_for(digit - 1)),
            _ => return Next::Ignore,
        }
        key.consume();
        Next::Draw
    }

    fn button(&mut self, cx: &mut Context, button: Button) {
        match PAD_KEYS.iter().position(|(key, _)| *key == button).map(|key| key as u32) {
            Some(key) => {
                self.act(cx, |hunt| if key < hunt.setup.table().keys { hunt.input_for(key) } else { Input::Wait })
            }
            None => self.toggle_pause(cx),
        }
    }

    fn tap(&mut self, cx: &mut Context, pointer: &Pointer) {
        let id = pointer.target.closest("[data-kind]").and_then(|item| item.attribute("data-value").parse().ok());
        self.act(cx, |_| id.map_or(Input::Miss, Input::Collect));
    }

    fn follow(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Elapsed(ms) => {
                let was_moving = self.is_moving();
                self.round.iter_mut().for_each(|round| round.pass(cx, &mut self.ocean, *ms));
                return if was_moving { Next::Draw } else { Next::Ignore };
            }
            Message::Action(action, value) => self.press(cx, action, value),
            Message::Changed(..) if self.entrant.is_none() => {
                let (mode, length) = (self.view.chosen("hunt-mode"), self.view.chosen("length"));
                cx.hunt_choice = mode.zip(length).map(|(mode, length)| Setup::new(mode, length));
            }
            Message::Changed(..) => {}
            Message::Pointer(pointer) if pointer.phase == Phase::Down && self.ocean.holds(&pointer.target) => {
                self.tap(cx, pointer)
            }
            Message::Key(key) => return self.key(cx, key),
            Message::Button(button) if self.is_moving() => self.button(cx, *button),
            Message::Host(Command::Pause(paused)) => self.set_paused(cx, *paused),
            Message::Hidden => self.set_paused(cx, true),
            Message::Leaving | Message::Closing => {
                if let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) {
                    round.catch.abandon(&mut cx.store, round.runner.game());
                }
            }
            Message::Language { .. } => self.round.iter().for_each(|round| self.ocean.relabel(round.hunt())),
            Message::Redraw => {
                let was_turned = self.ocean.is_turned();
                self.ocean.measure();
                if self.ocean.is_turned() != was_turned {
                    self.set_paused(cx, true);
                }
            }
            _ => return Next::Ignore,
        }
        Next::Draw
    }
}

impl Screen for HuntScreen {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        let next = self.follow(cx, message);
        if let (Some(entrant), Some(round)) = (&mut self.entrant, self.round.as_ref().filter(|round| round.is_over())) {
            entrant.hand_in(cx, round);
        }
        next
    }

    fn draw(&mut self, cx: &Context) {
        let state = match &self.round {
            None => "menu",
            Some(round) if round.is_over() => "results",
            Some(round) if round.runner.is_paused() => "paused",
            Some(_) => "",
        };
        if self.view.attribute("data-state") != state {
            // On a phone the HUD is taller during a round, which leaves the ocean less room.
            self.view.set("data-state", state);
            self.ocean.measure();
        }
        self.view.find(".round-controls").show(matches!(state, "" | "paused"));
        if let Some(round) = &self.round {
            panels::draw_readings(&self.view, round.hunt());
            self.ocean.draw(round.hunt());
            if round.is_over() {
                panels::draw_results(&self.view, round, &cx.me);
                self.entrant.iter().for_each(Entrant::draw_code);
            }
            return self.view.show_panel(state);
        }
        let setup = if self.entrant.is_some() { Setup::new(Mode::Rescue, Length::Minute) } else { cx.hunt_setup() };
        let (unplayed, panel) = (Hunt::start(setup, 0), if self.entrant.is_some() { "contest" } else { state });
        self.ocean.rest();
        panels::draw_readings(&self.view, &unplayed);
        panels::draw_rules(&self.view.find(&format!("[data-panel={panel}]")), &unplayed);
        match &self.entrant {
            Some(entrant) => entrant.draw_form(cx),
            None => panels::draw_menu(&self.view, setup, &cx.me),
        }
        self.view.show_panel(panel);
    }

    fn is_mid_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over())
    }

    fn is_moving(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.runner.is_running())
    }
}
