//! What the arena tells its players to do, in terms of the keys, pad or screen that each of them is using.

use crate::arcade::games::arena::controls::{Bindings, Control};
use crate::arcade::player::Player;
use crate::arcade::text::Phrase;
use crate::games::arena::{Arena, Mode, Phase};
use crate::games::choice::{Choice, choices};
use crate::games::game::SECOND;
use crate::web::platform::dom::Node;
use crate::web::platform::events::{self, Message};
use crate::web::platform::{keyboard, words};
use crate::web::shell::context::Context;
use glam::Vec2;

choices! {
    /// Each has the catalog key `advice.NAME`, or a group of keys that starts with it.
    pub enum Topic {
        Revive = "revive",
        Exit = "exit",
        Boss = "boss",
        Steer = "steer",
        Dodge = "dodge",
        Act = "act",
        Pickups = "pickups",
    }
}

/// What each of two players last played with, by the names that `data-input` uses.
pub struct Devices([&'static str; 2]);

impl Devices {
    pub fn new() -> Self {
        Self(if last_device() == "touch" { ["touch"; 2] } else { ["keys"; 2] })
    }

    pub fn follow(&mut self, cx: &Context, keys: &Bindings, message: &Message) {
        match message {
            Message::Key(key) => {
                if let Some((seat, _)) = keys.meaning(&key.code) {
                    self.0[seat] = "keys";
                }
            }
            Message::Pointer(pointer) if pointer.phase == events::Phase::Down => {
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
pub fn topic(arena: &Arena) -> Option<Topic> {
    let (field, second) = (&arena.field, arena.field.clock / SECOND);
    let first = arena.level == 1 && matches!(arena.config.mode, Mode::Solo | Mode::Duo);
    let holds = arena.submarines.iter().any(|submarine| submarine.held.is_some());
    Some(match second {
        _ if arena.phase != Phase::Playing => return None,
        _ if arena.submarines.iter().any(|submarine| !submarine.is_alive()) => Topic::Revive,
        _ if field.is_exit_open() => Topic::Exit,
        _ if field.boss().is_some_and(|boss| boss.wounds == 0) => Topic::Boss,
        ..5 if first => Topic::Steer,
        5..10 if first => Topic::Dodge,
        _ if first && holds => Topic::Act,
        10..18 if first && field.pickups.iter().any(|pickup| pickup.kind.is_power()) => Topic::Pickups,
        _ => return None,
    })
}

/// Puts hints into words.
pub struct Adviser<'a> {
    players: &'a [Player],
    devices: &'a Devices,
    keys: Bindings,
}

impl<'a> Adviser<'a> {
    pub fn new(players: &'a [Player], devices: &'a Devices, keys: &Bindings) -> Self {
        Self { players, devices, keys: keys.relabelled(keyboard::letter) }
    }

    /// `holders` are the seats that hold a pickup.
    pub fn on(&self, topic: Topic, holders: &[usize]) -> String {
        match topic {
            Topic::Steer => words::say(&self.steering()),
            Topic::Act => holders.iter().map(|&seat| words::say(&self.acting(seat))).collect::<Vec<_>>().join(" "),
            _ => words::say(&Phrase::of("advice", topic.name())),
        }
    }

    /// The field's accessible name.
    pub fn field(&self) -> Phrase {
        let label = match (self.players.len(), self.keys.has_arrows()) {
            (2, _) => Phrase::new("arena.field.duo"),
            (_, true) => Phrase::new("arena.field"),
            (_, false) => Phrase::new("arena.field.chosen"),
        };
        self.with_keys(label)
    }

    fn steering(&self) -> Phrase {
        let device = last_device();
        let advice = if self.players.len() == 2 {
            Phrase::of("advice.steer.duo", &device)
        } else if matches!(device.as_str(), "keys" | "mouse") && !self.keys.has_arrows() {
            Phrase::of("advice.steer.chosen", &device)
        } else {
            Phrase::of("advice.steer", &device)
        };
        self.with_keys(advice)
    }

    fn acting(&self, seat: usize) -> Phrase {
        let how = |device| Phrase::of("advice.act", device).with("key", self.keys.key(seat, Control::Action).label());
        if self.players.len() == 1 {
            return how(&last_device());
        }
        Phrase::new("advice.for")
            .with("name", self.players[seat].shown_name())
            .with("advice", how(self.devices.0[seat]))
    }

    fn with_keys(&self, phrase: Phrase) -> Phrase {
        let listed = |seat| self.keys.steering(seat).map(|key| words::say(&key.label())).join(", ");
        phrase.with("first", listed(0).as_str()).with("second", listed(1).as_str())
    }
}

fn last_device() -> String {
    Node::root().attribute("data-input")
}
