//! What the arena tells its players to do, in terms of the keys, pad or screen that each of them is using.

use crate::arcade::controls::{Bindings, Control};
use crate::arcade::profile::Player;
use crate::arcade::text::Phrase;
use crate::games::arena::{Arena, Mode, Phase};
use crate::games::game::SECOND;
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::platform::dom::Node;
use crate::web::platform::{input, keyboard, words};
use glam::Vec2;

/// What each of two players last played with, by the names that `data-input` uses.
pub struct Devices([&'static str; 2]);

impl Devices {
    pub fn new() -> Self {
        Self(if last_device() == "touch" { ["touch"; 2] } else { ["keys"; 2] })
    }

    pub fn follow(&mut self, cx: &Context, message: &Message) {
        match message {
            Message::Key(key) => {
                if let Some((seat, _)) = cx.me.settings.keys.meaning(&key.code) {
                    self.0[seat] = "keys";
                }
            }
            Message::Pointer(pointer) if pointer.phase == input::Phase::Down => {
                if pointer.touch {
                    self.0 = ["touch"; 2];
                } else {
                    self.0[0] = "mouse";
                }
            }
            Message::Elapsed(_) => {
                for (device, pad) in self.0.iter_mut().zip(&cx.gamepads.seats) {
                    if pad.direction != Vec2::ZERO {
                        *device = "gamepad";
                    }
                }
            }
            _ => {}
        }
    }
}

/// The first level teaches steering, pickups and the exit. Later ones speak up only about what is new.
pub fn topic(arena: &Arena) -> Option<&'static str> {
    let (field, second) = (&arena.field, arena.field.clock / SECOND);
    let first = arena.level == 1 && matches!(arena.terms.mode, Mode::Solo | Mode::Duo);
    let holds = arena.divers.iter().any(|diver| diver.held.is_some());
    Some(match second {
        _ if arena.phase != Phase::Playing => return None,
        _ if arena.divers.iter().any(|diver| !diver.is_afloat()) => "revive",
        _ if field.is_exit_open() => "exit",
        _ if field.boss().is_some_and(|boss| boss.wounds == 0) => "boss",
        ..5 if first => "steer",
        5..10 if first => "dodge",
        _ if first && holds => "act",
        10..18 if first && field.pickups.iter().any(|pickup| pickup.gift.is_power()) => "pickups",
        _ => return None,
    })
}

/// Puts hints into words.
pub struct Adviser<'a> {
    crew: &'a [Player],
    devices: &'a Devices,
    keys: Bindings,
}

impl<'a> Adviser<'a> {
    pub fn new(crew: &'a [Player], devices: &'a Devices, keys: &Bindings) -> Self {
        Self { crew, devices, keys: keys.relabelled(keyboard::letter) }
    }

    /// `holders` are the seats that hold a pickup.
    pub fn on(&self, topic: &str, holders: &[usize]) -> String {
        match topic {
            "steer" => words::say(&self.steering()),
            "act" => holders.iter().map(|&seat| words::say(&self.acting(seat))).collect::<Vec<_>>().join(" "),
            _ => words::say(&Phrase::of("advice", topic)),
        }
    }

    /// The field's accessible name.
    pub fn field(&self) -> Phrase {
        let key = match (self.crew.len(), self.keys.has_arrows()) {
            (2, _) => "arena.field.duo",
            (_, true) => "arena.field",
            (_, false) => "arena.field.chosen",
        };
        self.with_keys(Phrase::new(key))
    }

    fn steering(&self) -> Phrase {
        let device = last_device();
        let group = if self.crew.len() == 2 {
            "advice.steer.duo"
        } else if matches!(device.as_str(), "keys" | "mouse") && !self.keys.has_arrows() {
            "advice.steer.chosen"
        } else {
            "advice.steer"
        };
        self.with_keys(Phrase::of(group, &device))
    }

    fn acting(&self, seat: usize) -> Phrase {
        let how = |device| Phrase::of("advice.act", device).with("key", self.keys.key(seat, Control::Action).label());
        if self.crew.len() == 1 {
            return how(&last_device());
        }
        Phrase::new("advice.for").with("name", self.crew[seat].shown_name()).with("advice", how(self.devices.0[seat]))
    }

    fn with_keys(&self, phrase: Phrase) -> Phrase {
        let listed = |seat| self.keys.steering(seat).map(|key| words::say(&key.label())).join(", ");
        phrase.with("first", listed(0).as_str()).with("second", listed(1).as_str())
    }
}

fn last_device() -> String {
    Node::root().attribute("data-input")
}
