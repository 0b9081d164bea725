//! Plastic Hunt's screen: choose a round or enter a contest, play, see the results.

mod contest_form;
pub mod lesson;
mod logbook;
mod ocean;
mod panels;
mod round;

use crate::arcade::games::GameId;
use crate::arcade::games::hunt::{CONTEST, LENGTH_OPTION, LOGBOOK, MODE_OPTION, OCEANS};
use crate::arcade::player::comfort::Switch;
use crate::arcade::rewards::{self};
use crate::arcade::route::Route;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::games::game::Game;
use crate::games::hunt::{Hunt, Input, Length, Mode, Setup};
use crate::web::platform::events::{Button, KeyEvent, Message, Phase, Pointer};
use crate::web::shell::context::Context;
use crate::web::shell::screen::{Next, Screen};
use crate::web::shell::session::{Session, pause_request};
use crate::web::shell::view::View;
use contest_form::ContestForm;
use logbook::Logbook;
use ocean::{Ocean, PAD_KEYS};
use round::Round;

choices! {
    enum Action {
        Start = "start",
        Rescue = "rescue",
        Pause = "pause",
        Stop = "stop",
        Menu = "menu",
        Collect = "collect",
        Suggest = "suggest",
        Copy = "copy",
    }
}

struct HuntScreen {
    view: View,
    ocean: Ocean,
    round: Option<Round>,
    contest_form: Option<ContestForm>,
}

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        LOGBOOK => Box::new(Logbook::new(cx, chosen_setup(cx))),
        CONTEST => Box::new(HuntScreen::contest(cx)),
        _ => Box::new(HuntScreen::new(cx)),
    }
}

/// What Start will begin: the round that this player chose in the menu during this visit, or else the site's.
fn chosen_setup(cx: &Context) -> Setup {
    let offered = || Setup::new(cx.options.chosen(&MODE_OPTION), cx.options.chosen(&LENGTH_OPTION));
    cx.visit.get().copied().unwrap_or_else(offered)
}

impl HuntScreen {
    fn new(cx: &Context) -> Self {
        let view = View::mount("hunt");
        view.set("data-ware", &rewards::worn(&cx.me, &OCEANS).id());
        Self { ocean: Ocean::new(view.find("#game-container")), view, round: None, contest_form: None }
    }

    /// For the contest whose link was followed.
    fn contest(cx: &Context) -> Self {
        let mut screen = Self::new(cx);
        screen.view.flag("data-contest", true).set("data-title", "contest.title");
        screen.contest_form = Some(ContestForm::new(cx, &screen.view));
        screen
    }

    fn start(&mut self, cx: &mut Context) {
        let (large_items, seed) = (cx.is_on(Switch::LargeLitter), cx.seed());
        self.round = match &mut self.contest_form {
            Some(contest_form) => contest_form.sign_in(cx, large_items),
            None => Some(Round::new(cx, Session::start(Setup { large_items, ..chosen_setup(cx) }, seed))),
        };
        if self.round.is_none() {
            return cx.play(Sound::Refuse);
        }
        self.ocean.clear();
        self.ocean.focus();
        self.fit(cx);
        cx.started(GameId::Hunt);
        cx.play(Sound::Click);
        self.act(cx, |_| Input::Wait);
    }

    fn act(&mut self, cx: &mut Context, input: impl FnOnce(&Hunt) -> Input) {
        if let Some(round) = &mut self.round {
            round.act(cx, &mut self.ocean, input(round.hunt()));
        }
    }

    fn set_paused(&mut self, cx: &mut Context, paused: bool) {
        if let Some(round) = &mut self.round
            && round.session.set_paused(paused)
        {
            if paused { round.pay(cx) } else { self.ocean.focus() }
        }
    }

    /// Fits the ocean to the window, and pauses if that has turned it.
    fn fit(&mut self, cx: &mut Context) {
        self.ocean.measure();
        if self.round.as_mut().is_some_and(|round| round.session.has_turned(self.ocean.is_turned())) {
            self.set_paused(cx, true);
        }
    }

    fn press(&mut self, cx: &mut Context, action: Action, value: &str) {
        if let Some(form) = &mut self.contest_form {
            form.forget_hint();
            match action {
                Action::Suggest => form.suggest(),
                Action::Copy => form.copy(),
                _ => {}
            }
        }
        match action {
            Action::Start => self.start(cx),
            Action::Rescue => {
                cx.visit.set(Setup::new(Mode::Rescue, chosen_setup(cx).length));
                self.start(cx);
            }
            Action::Pause => self.set_paused(cx, self.is_moving()),
            Action::Stop => {
                self.set_paused(cx, false);
                self.act(cx, |_| Input::Stop);
            }
            Action::Menu => self.round = None,
            Action::Collect => self.act(cx, |_| value.parse().map_or(Input::Miss, Input::Collect)),
            Action::Suggest | Action::Copy => {}
        }
    }

    fn key(&mut self, cx: &mut Context, key: &KeyEvent) -> Next {
        match (key.digit(), &self.round) {
            (Some(0), Some(round)) => {
                let status = Phrase::new("hunt.status").with("score", round.hunt().tally.score());
                cx.announce(status.with("seconds", round.seconds()));
            }
            (Some(digit @ 1..), _) => self.act(cx, |hunt| hunt.input_for(digit - 1)),
            _ => return Next::Ignore,
        }
        key.consume();
        Next::Draw
    }

    fn button(&mut self, cx: &mut Context, button: Button) {
        if let Some(key) = PAD_KEYS.iter().position(|(key, _)| *key == button).map(|key| key as u32) {
            self.act(cx, |hunt| if key < hunt.setup.table().keys { hunt.input_for(key) } else { Input::Wait });
        }
    }

    fn tap(&mut self, cx: &mut Context, pointer: &Pointer) {
        let id = pointer.target.closest("[data-kind]").and_then(|item| item.attribute("data-value").parse().ok());
        self.act(cx, |_| id.map_or(Input::Miss, Input::Collect));
    }

    fn follow(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Leaving | Message::Closing if let Some(round) = &mut self.round => round.abandon(cx),
            _ if let Some(paused) = pause_request(message, self.is_moving()) => self.set_paused(cx, paused),
            Message::Elapsed(ms)
                if self.is_moving()
                    && let Some(round) = &mut self.round =>
            {
                round.advance(cx, &mut self.ocean, *ms)
            }
            Message::Action(press) if let Some(action) = press.action() => self.press(cx, action, &press.value),
            Message::Changed(..) if self.contest_form.is_none() => {
                if let (Some(mode), Some(length)) = (self.view.chosen("hunt-mode"), self.view.chosen("length")) {
                    cx.visit.set(Setup::new(mode, length));
                }
            }
            Message::Changed(..) => {}
            Message::Pointer(pointer) if pointer.phase == Phase::Down && self.ocean.holds(&pointer.target) => {
                self.tap(cx, pointer)
            }
            Message::Key(key) => return self.key(cx, key),
            Message::Button(button) if self.is_moving() => self.button(cx, *button),
            Message::Language { .. } if let Some(round) = &self.round => self.ocean.relabel(round.hunt()),
            Message::Redraw => self.fit(cx),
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
        if let (Some(contest_form), Some(round)) =
            (&mut self.contest_form, self.round.as_ref().filter(|round| round.is_over()))
        {
            contest_form.hand_in(cx, round);
        }
        next
    }

    fn draw(&mut self, cx: &Context) {
        let state = match &self.round {
            None => "menu",
            Some(round) if round.is_over() => "results",
            Some(round) if round.session.is_paused() => "paused",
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
                if let Some(form) = &self.contest_form {
                    form.draw_code();
                }
            }
            return self.view.show_panel(state);
        }
        let setup =
            if self.contest_form.is_some() { Setup::new(Mode::Rescue, Length::Minute) } else { chosen_setup(cx) };
        let (unplayed, panel) = (Hunt::start(setup, 0), if self.contest_form.is_some() { "contest" } else { state });
        self.ocean.rest();
        panels::draw_readings(&self.view, &unplayed);
        panels::draw_rules(&self.view.find(&format!("[data-panel={panel}]")), &unplayed);
        match &self.contest_form {
            Some(contest_form) => contest_form.draw_form(cx),
            None => panels::draw_menu(&self.view, setup, &cx.me),
        }
        self.view.show_panel(panel);
    }

    fn is_mid_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over())
    }

    fn is_moving(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.session.is_running())
    }
}
