//! Keeping the Classic pet, from its birth notice to Reset.

use super::pendant::Display;
use super::scene::{Reaction, Scene};
use super::{BUTTONS, Keeping, sound_of};
use crate::arcade::checksum;
use crate::arcade::options::Title;
use crate::arcade::runner::Runner;
use crate::arcade::save::Id;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::games::game::Game;
use crate::games::pet::{Death, Event, Need, Pet, Stage, tuning};
use crate::web::context::Context;

pub struct Classic {
    owner: Id,
    state: State,
}

enum State {
    Empty,
    Living(Runner<Pet>),
    /// Another tab has opened the pet.
    Elsewhere,
}

impl Classic {
    pub fn open(cx: &mut Context) -> Self {
        let tab = cx.tab.clone();
        let pet = cx.me.pet.is_some().then(|| cx.change_me(move |me| me.open_pet(&tab))).flatten().flatten();
        Self { owner: cx.player.clone(), state: pet.map_or(State::Empty, |pet| State::Living(Runner::new(pet))) }
    }

    fn run(&mut self, cx: &mut Context, scene: &mut Scene, play: impl FnOnce(&mut Runner<Pet>) -> Vec<Event>) {
        let State::Living(runner) = &mut self.state else { return };
        let events = play(runner);
        let about = |group, need: Need| Phrase::of(group, need.name()).with("name", runner.game().name.as_str());
        for &event in &events {
            let sound = match event {
                Event::NoticeEnded | Event::Rose(_) => continue,
                Event::Called(need) => {
                    cx.announce(about("lobby.pet", need));
                    Sound::Call
                }
                Event::Tended(need) => {
                    cx.announce(about("pet.tended", need));
                    sound_of(need)
                }
                Event::Refused(need) => {
                    cx.announce(about("pet.refuses", need));
                    scene.react(Reaction::Refuse);
                    Sound::Refuse
                }
                Event::Grew(_) => Sound::Fanfare,
                Event::Died(_) => {
                    cx.finished(Title::Pet, runner.game().coins());
                    Sound::Lament
                }
            };
            cx.play(sound);
        }
        if !events.is_empty() {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let State::Living(runner) = &self.state else { return };
        let (life, tab) = (runner.game().clone(), cx.tab.clone());
        if cx.store.change_player(&self.owner, move |me| me.keep_pet(&life, &tab)) == Some(false) {
            self.state = State::Elsewhere;
        }
    }
}

impl Keeping for Classic {
    fn hatch(&mut self, cx: &mut Context, name: String) {
        let pet = Pet::start(name, cx.seed());
        let (life, tab) = (pet.clone(), cx.tab.clone());
        let adopted = cx.store.change_player(&self.owner, move |me| me.adopt_pet(&life, &tab));
        self.state = if adopted == Some(false) { State::Elsewhere } else { State::Living(Runner::new(pet)) };
    }

    fn pass(&mut self, cx: &mut Context, scene: &mut Scene, ms: f64) {
        self.run(cx, scene, |runner| runner.advance(ms, |_| None));
    }

    fn press(&mut self, cx: &mut Context, scene: &mut Scene, button: usize) {
        self.run(
            cx,
            scene,
            |runner| if runner.game().is_attentive() { runner.step(Some(BUTTONS[button])) } else { Vec::new() },
        );
    }

    fn tap_glass(&mut self, cx: &mut Context, scene: &mut Scene) {
        scene.react(Reaction::Tapped);
        cx.play(Sound::Beep);
    }

    fn confirm(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Living(_)) {
            cx.change_me(|me| me.bury_pet());
        }
        *self = Self::open(cx);
    }

    fn set_paused(&mut self, cx: &mut Context, paused: bool) {
        if let State::Living(runner) = &mut self.state {
            runner.set_paused(paused && runner.game().outcome().is_none());
            self.save(cx);
        }
    }

    fn look_again(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Living(_)) && !cx.me.has_pet_in(&cx.tab) {
            self.state = State::Elsewhere;
        }
    }

    fn is_moving(&self) -> bool {
        matches!(&self.state, State::Living(runner) if runner.is_running())
    }

    fn show(&self, _cx: &Context, scene: &mut Scene) -> Display {
        let runner = match &self.state {
            State::Empty => return Display::empty(Phrase::new("pet.empty")),
            State::Elsewhere => return Display::message(Phrase::new("pet.elsewhere"), "pet.here"),
            State::Living(runner) => runner,
        };
        let pet = runner.game();
        let named = |phrase: Phrase| Some(phrase.with("name", pet.name.as_str()));
        if let Some(death) = pet.outcome() {
            scene.remember(pet.form, death == Death::OldAge);
            let checksum = Some(checksum::of_state(pet));
            let message = named(notice(pet)).map(|cause| (cause, "pet.reset"));
            let caption = named(Phrase::new("lobby.pet.gone"));
            return Display { caption, message, checksum, ..Display::of("dead", "dead") };
        }
        let levels = [Need::Hunger, Need::Sleepiness, Need::Boredom].map(|need| pet.needs.level(need));
        let mut display = Display::of(pet.stage().name(), "");
        match (pet.notice, pet.busy) {
            (1.., _) => {
                let is_birth = pet.stage() == Stage::Baby;
                if pet.death.is_none() {
                    scene.celebrate(is_birth.then_some(pet.notice < tuning::NOTICE / 2));
                }
                display = Display { notice: named(notice(pet)), ..Display::of("notice", "notice") };
            }
            (0, Some((need, left))) => scene.tend(pet.form, need, 1.0 - left as f32 / tuning::BUSY as f32, None),
            (0, None) => scene.idle(pet.form, levels),
        }
        for (button, need) in display.buttons.iter_mut().zip(BUTTONS) {
            button.enabled = pet.is_attentive() && runner.is_running();
            button.held = pet.busy.is_some_and(|(busy, _)| busy == need);
        }
        Display {
            panel: if runner.is_paused() { "paused" } else { display.panel },
            caption: named(Phrase::of("pet.is", pet.stage().name())),
            needs: pet.death.is_none().then_some(levels),
            under_way: true,
            ..display
        }
    }
}

fn notice(pet: &Pet) -> Phrase {
    match (pet.death, pet.stage()) {
        (Some(Death::OldAge), _) => Phrase::new("pet.died.old_age"),
        (Some(Death::Neglect(need)), _) => Phrase::of("pet.died", need.name()),
        (None, Stage::Baby) => Phrase::new("pet.born"),
        (None, stage) => Phrase::of("pet.becomes", stage.name()),
    }
}
