//! The field's canvas with its effects and sound. It follows a run, and never changes it.

use super::soundtrack::{Soundtrack, sound_of};
use crate::arcade::games::arena::SUBMARINES;
use crate::arcade::player::comfort::Switch;
use crate::arcade::player::{Player, name};
use crate::arcade::rewards::{self};
use crate::arcade::sound::Sound;
use crate::games::arena::level::Look;
use crate::games::arena::{Arena, Event, Phase};
use crate::web::games::arena::paint::effects::Effects;
use crate::web::games::arena::paint::scene::{self, Scene};
use crate::web::games::arena::paint::{Art, Painter, show_look};
use crate::web::platform::dom::Node;
use crate::web::shell::context::Context;
use glam::Vec2;

/// A secret: these captains leave a rainbow wake.
const RAINBOW_NAMES: [&str; 2] = ["Nemo", "Captain Nemo"];
/// Another: a whale swims by for whoever keeps still for this many seconds.
const WHALE_PATIENCE: f32 = 7.0;

pub struct Renderer {
    pub painter: Painter,
    pub room: Node,
    pub skins: Vec<Art>,
    frame: Node,
    look: Option<Look>,
    effects: Effects,
    soundtrack: Soundtrack,
    rainbows: Vec<bool>,
    /// In seconds.
    time: f32,
    still_for: f32,
}

impl Renderer {
    pub fn new(view: &Node, players: &[Player]) -> Self {
        Art::prepare_hazards();
        let mut skins: Vec<_> =
            players.iter().map(|player| Art("sub-", rewards::worn(player, &SUBMARINES).name)).collect();
        if let [first, second] = &mut skins[..]
            && first == second
        {
            second.1 = if first.1 == "lagoon" { "classic" } else { "lagoon" };
        }
        for (picture, skin) in view.find_all(".health img").iter().zip(&skins) {
            picture.set("src", &skin.picture());
        }
        Self {
            painter: Painter::new(&view.find("canvas")),
            room: view.find(".playfield"),
            skins,
            frame: view.find(".field"),
            look: None,
            effects: Effects::new(),
            soundtrack: Soundtrack::default(),
            rainbows: players
                .iter()
                .map(|player| RAINBOW_NAMES.iter().any(|secret| name::same(secret, &player.name)))
                .collect(),
            time: 0.0,
            still_for: 0.0,
        }
    }

    pub fn fit(&mut self) {
        self.painter.fit(&self.frame, &self.room);
    }

    pub fn rest(&mut self) {
        self.soundtrack.rest();
    }

    pub fn follow(&mut self, cx: &Context, arena: &Arena, events: &[Event], elapsed_ms: f64) {
        let seconds = (elapsed_ms / 1000.0).min(0.25);
        self.effects.particles = cx.is_on(Switch::Particles);
        // A crowd of enemies firing at once makes one sound, not a hundred.
        let mut heard = Vec::new();
        for &event in events {
            self.effects.follow(event);
            if let Some(sound) = sound_of(event).filter(|sound| !heard.contains(sound)) {
                heard.push(sound);
                cx.play(sound);
            }
        }
        self.time += seconds as f32;
        self.effects.advance(seconds as f32);
        if arena.phase != Phase::Playing {
            return self.soundtrack.rest();
        }
        self.soundtrack.advance(&cx.audio, seconds, &arena.field);
        for (submarine, &rainbow) in arena.submarines.iter().zip(&self.rainbows) {
            self.effects.wake(submarine, rainbow);
        }
        let moving = arena.submarines.iter().any(|submarine| submarine.body.step().length() > 0.1);
        self.still_for = if moving { 0.0 } else { self.still_for + seconds as f32 };
        if self.still_for > WHALE_PATIENCE && self.effects.call_whale() {
            cx.play(Sound::WhaleSong);
        }
    }

    pub fn draw(&mut self, cx: &Context, arena: &Arena, fraction: f32) {
        if self.look.replace(arena.field.look) != self.look {
            show_look(&self.frame, arena.field.look);
        }
        let only_if = |switch, amount| if cx.is_on(switch) { amount } else { 0.0 };
        self.painter.begin(if cx.is_on(Switch::Shake) { self.effects.shake() } else { Vec2::ZERO });
        let time = only_if(Switch::Motion, self.time);
        if !cx.is_on(Switch::Contrast) {
            scene::draw_plankton(&self.painter, time, only_if(Switch::Pulse, self.soundtrack.pulse()));
        }
        self.effects.draw_behind(&self.painter);
        scene::draw(&self.painter, &Scene { arena, skins: &self.skins, fraction, time });
        self.effects.draw_in_front(&self.painter);
    }
}
