//! Pocket Pet's screen: one pendant, which holds either the Classic pet or the Companion.

mod album;
mod classic;
mod commentary;
mod companion;
mod lcd;
mod pendant;
mod scene;

pub use album::Album;

use super::context::Context;
use super::inbox::Message;
use super::platform::dom::Node;
use super::platform::embed::Command;
use super::platform::gamepad::Button;
use super::platform::words;
use super::screen::{Next, Screen, View};
use crate::arcade::keeper::PetMode;
use crate::arcade::name;
use crate::arcade::options::Title;
use crate::arcade::save::Id;
use crate::arcade::shop::Shelf;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::games::pet::Need;
use pendant::Display;
use scene::Scene;

/// In the order of the three buttons.
const BUTTONS: [Need; 3] = [Need::Hunger, Need::Boredom, Need::Sleepiness];

pub struct PetScreen {
    view: View,
    scene: Scene,
    owner: Id,
    mode: PetMode,
    keeping: Box<dyn Keeping>,
    /// While a name is being asked for, with a hint about the last try.
    naming: Option<Option<Phrase>>,
}

/// One of the two ways of keeping a pet.
trait Keeping {
    fn hatch(&mut self, cx: &mut Context, name: String);
    fn pass(&mut self, cx: &mut Context, scene: &mut Scene, ms: f64);
    /// One of the three round buttons, from 0.
    fn press(&mut self, cx: &mut Context, scene: &mut Scene, button: usize);
    fn tap_glass(&mut self, cx: &mut Context, scene: &mut Scene);
    /// The button under a message on the LCD.
    fn confirm(&mut self, cx: &mut Context);
    fn set_paused(&mut self, cx: &mut Context, paused: bool);
    /// Another tab may have changed the record.
    fn look_again(&mut self, cx: &mut Context);
    fn is_moving(&self) -> bool;
    /// Whether a game is on that needs all three buttons at once.
    fn is_playing(&self) -> bool {
        false
    }
    /// Draws the scene, and tells what the rest of the pendant shows.
    fn show(&self, cx: &Context, scene: &mut Scene) -> Display;
}

impl PetScreen {
    pub fn new(cx: &mut Context) -> Self {
        let (view, mode) = (View::mount("pet"), cx.me.settings.pet);
        Self { scene: Scene::new(), view, owner: cx.player.clone(), mode, keeping: keeping(cx, mode), naming: None }
    }

    fn reopen(&mut self, cx: &mut Context, mode: PetMode) {
        self.keeping.set_paused(cx, true);
        cx.change_me(move |me| me.settings.pet = mode);
        (self.owner, self.mode, self.keeping, self.naming) = (cx.player.clone(), mode, keeping(cx, mode), None);
    }

    fn ask_name(&mut self, cx: &Context) {
        // A gamepad cannot type.
        let offers_name = Node::root().attribute("data-input") == "gamepad";
        let name = if offers_name { words::say(&Phrase::new("pet.offered_name")) } else { String::new() };
        self.view.find("[name=name]").set_value(&name);
        self.naming = Some(None);
        cx.play(Sound::Beep);
    }

    fn hatch(&mut self, cx: &mut Context) {
        self.naming = name::clean(&self.view.find("[name=name]").value())
            .map(|name| self.keeping.hatch(cx, name))
            .err()
            .map(Some);
        if self.naming.is_none() {
            cx.started(Title::Pet);
        }
        cx.play(if self.naming.is_none() { Sound::Fanfare } else { Sound::Refuse });
    }

    fn tell_needs(&mut self, cx: &Context) {
        if let Some(levels) = self.keeping.show(cx, &mut self.scene).needs {
            let named = Need::ALL.iter().zip(levels);
            cx.announce(named.fold(Phrase::new("pet.status"), |status, (need, level)| status.with(need.name(), level)));
        }
    }

    fn toggle_pause(&mut self, cx: &mut Context) {
        self.keeping.set_paused(cx, self.is_moving());
    }

    fn press(&mut self, cx: &mut Context, action: &str, value: &str) {
        match action {
            "start" => self.ask_name(cx),
            "hatch" => self.hatch(cx),
            "tend" => self.keeping.press(cx, &mut self.scene, value.parse().unwrap_or(0)),
            "tap" => self.keeping.tap_glass(cx, &mut self.scene),
            "pause" => self.toggle_pause(cx),
            _ => self.keeping.confirm(cx),
        }
    }
}

fn keeping(cx: &mut Context, mode: PetMode) -> Box<dyn Keeping> {
    match mode {
        PetMode::Classic => Box::new(classic::Classic::open(cx)),
        PetMode::Companion => Box::new(companion::Visit::begin(cx)),
    }
}

fn sound_of(tended: Need) -> Sound {
    match tended {
        Need::Hunger => Sound::Munch,
        Need::Boredom => Sound::Beep,
        Need::Sleepiness => Sound::Lullaby,
    }
}

impl Screen for PetScreen {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Elapsed(ms) if self.is_moving() => {
                self.scene.pass(*ms);
                self.keeping.pass(cx, &mut self.scene, ms * cx.comfort().pace());
            }
            Message::Action(action, value) => self.press(cx, action, value),
            // The switch lies beside the game, so a near miss only pauses.
            Message::Changed(name, _) if name == "pet-mode" && self.has_round_at_stake() => {
                self.keeping.set_paused(cx, true)
            }
            Message::Changed(name, value) if name == "pet-mode" => {
                self.reopen(cx, PetMode::named(value).unwrap_or(self.mode))
            }
            Message::Key(key) => match (key.pressed(), key.digit()) {
                (Some(code), _) if code == "Escape" || key.shortcut() == Some('p') => self.toggle_pause(cx),
                (_, Some(0)) => self.tell_needs(cx),
                (_, Some(digit @ 1..=3)) => {
                    // Without Num Lock, these keys of the number pad would scroll a host's page.
                    key.consume();
                    self.keeping.press(cx, &mut self.scene, digit as usize - 1);
                }
                _ => return Next::Ignore,
            },
            Message::Button(Button::Start) if self.is_moving() => self.keeping.set_paused(cx, true),
            Message::Button(button) if self.keeping.is_playing() => {
                let lane = match button {
                    Button::Left | Button::Face(2) => 0,
                    Button::Right | Button::Face(1) => 2,
                    _ => 1,
                };
                self.keeping.press(cx, &mut self.scene, lane);
            }
            Message::Host(Command::Pause(paused)) => self.keeping.set_paused(cx, *paused),
            Message::Hidden | Message::Leaving => self.keeping.set_paused(cx, true),
            // The owner was deleted in another tab.
            Message::Stored if cx.player != self.owner => self.reopen(cx, cx.me.settings.pet),
            Message::Stored => self.keeping.look_again(cx),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        self.scene.clear();
        let mut display = self.keeping.show(cx, &mut self.scene);
        if let Some(hint) = &self.naming {
            self.scene.clear();
            display = Display::of("notice", "naming");
            self.view.find(".hint").hint(hint.clone());
        }
        self.scene.show_on(&self.view.find("canvas"));
        self.view.choose("pet-mode", self.mode.name());
        self.view.find("#pendant").set("data-ware", &cx.me.worn(Shelf::Shell).id());
        display.draw(&self.view);
    }

    fn is_mid_round(&self) -> bool {
        self.view.has("data-under-way")
    }

    /// The Classic pet waits as it was left.
    fn has_round_at_stake(&self) -> bool {
        self.keeping.is_playing()
    }

    fn is_moving(&self) -> bool {
        self.keeping.is_moving()
    }
}
