//! Turns keys, mouse, thumbs and gamepads into each player's input.

use crate::arcade::games::arena::controls::{Bindings, Control};
use crate::games::arena::Arena;
use crate::games::arena::submarine::Input;
use crate::web::games::arena::paint::Painter;
use crate::web::platform::dom::Node;
use crate::web::platform::events::{KeyEvent, Phase, Pointer};
use crate::web::platform::gamepad::Gamepads;
use glam::Vec2;

/// How far a thumb moves for full speed, in CSS pixels.
const STICK_REACH: f32 = 38.0;
/// The submarine slows down this close to the pointer, so that it stops there.
const POINTER_EASE: f32 = 26.0;
/// A smaller nudge of the mouse, in CSS pixels, does not take over from the keys.
const MOUSE_NUDGE: f32 = 24.0;

#[derive(Default)]
pub struct Steering {
    players: usize,
    held: Vec<(usize, Control)>,
    /// Pressed since the last tick, so that the briefest tap counts.
    tapped: Vec<(usize, Control)>,
    sticks: [Option<Stick>; 2],
    mouse: Mouse,
}

#[derive(Clone, Copy)]
struct Stick {
    pointer: i32,
    anchor: Vec2,
    thumb: Vec2,
}

#[derive(Clone, Copy, Default)]
enum Mouse {
    #[default]
    Unseen,
    /// At this point of the window.
    Resting(Vec2),
    /// To this place in the field.
    Leading(Vec2),
}

impl Steering {
    pub fn new(players: usize) -> Self {
        Self { players, ..Self::default() }
    }

    pub fn release(&mut self) {
        *self = Self::new(self.players);
    }

    pub fn act(&mut self, seat: usize) {
        self.tapped.push((seat, Control::Action));
    }

    /// Tells whether the key is the game's, and not the browser's.
    pub fn key(&mut self, key: &KeyEvent, bindings: &Bindings) -> bool {
        if key.hides_releases() {
            self.held.clear();
            return false;
        }
        let Some(meaning) = bindings.meaning(&key.code) else {
            // On Windows, Alt coming up moves to the browser's menu, which would get the held key's release.
            return !key.down && key.code.starts_with("Alt") && !self.held.is_empty();
        };
        // A new press with Ctrl or Alt is a shortcut. A key that was already steering goes on until it comes up.
        if key.command && !self.held.contains(&meaning) {
            return false;
        }
        self.held.retain(|&held| held != meaning);
        if key.down {
            self.held.push(meaning);
            self.tapped.extend((!key.repeat).then_some(meaning));
            if meaning.1 != Control::Action {
                self.mouse = Mouse::Unseen;
            }
        }
        true
    }

    pub fn pointer(&mut self, pointer: &Pointer, painter: &Painter, renderer: &Node) {
        let on_renderer = pointer.target.closest(".playfield").is_some();
        if let Some(button) = pointer.target.closest("[data-action=act]").filter(|_| pointer.phase == Phase::Down) {
            // A second finger makes no click.
            self.act(button.attribute("data-value").parse().unwrap_or(0));
        } else if pointer.touch {
            self.thumb(pointer, on_renderer, renderer);
        } else if on_renderer {
            self.mouse = match self.mouse {
                Mouse::Unseen if pointer.phase == Phase::Move => Mouse::Resting(pointer.at),
                Mouse::Resting(at) if pointer.phase == Phase::Move && at.distance(pointer.at) < MOUSE_NUDGE => {
                    self.mouse
                }
                _ => Mouse::Leading(painter.field_point(pointer.at)),
            };
            if pointer.phase == Phase::Down {
                self.act(0);
            }
        }
    }

    fn thumb(&mut self, pointer: &Pointer, on_renderer: bool, renderer: &Node) {
        let own = self.sticks.iter_mut().find(|stick| stick.is_some_and(|stick| stick.pointer == pointer.id));
        match (pointer.phase, own) {
            (Phase::Down, _) if on_renderer => {
                // Two players share the screen's long side: the first has its right or bottom half.
                let (corner, size) = renderer.bounds();
                let share = (pointer.at - corner) / size;
                let seat = usize::from(self.players == 2 && (if size.y > size.x { share.y } else { share.x }) < 0.5);
                self.sticks[seat].get_or_insert(Stick { pointer: pointer.id, anchor: pointer.at, thumb: pointer.at });
                self.mouse = Mouse::Unseen;
            }
            (Phase::Move, Some(Some(stick))) => {
                stick.thumb = pointer.at;
                // The stick is dragged along, so that turning back answers at once.
                stick.anchor = stick.thumb - (stick.thumb - stick.anchor).clamp_length_max(STICK_REACH);
            }
            (Phase::Up, Some(stick)) => *stick = None,
            _ => {}
        }
    }

    /// For the next tick.
    pub fn inputs(&mut self, arena: &Arena, painter: &Painter, gamepads: &Gamepads) -> [Input; 2] {
        let inputs =
            [0, 1].map(
                |seat| if seat < self.players { self.input(seat, arena, painter, gamepads) } else { Input::default() },
            );
        self.tapped.clear();
        inputs
    }

    fn input(&self, seat: usize, arena: &Arena, painter: &Painter, gamepads: &Gamepads) -> Input {
        let is_mine = |other: usize| other == seat || self.players == 1;
        let has = |list: &[(usize, Control)], wanted| {
            list.iter().any(|&(other, control)| control == wanted && is_mine(other))
        };
        let amount = |control| f32::from(u8::from(has(&self.held, control) || has(&self.tapped, control)));
        let keys =
            Vec2::new(amount(Control::Right) - amount(Control::Left), amount(Control::Down) - amount(Control::Up));
        let thumb = self.sticks[seat].map_or(Vec2::ZERO, |stick| (stick.thumb - stick.anchor) / STICK_REACH);
        let pads = || gamepads.seats.iter().enumerate().filter(|(other, _)| is_mine(*other)).map(|(_, pad)| pad);
        let pushed = painter.field_vector(keys + thumb + pads().map(|pad| pad.direction).sum::<Vec2>());
        let direction = match self.mouse {
            Mouse::Leading(to) if seat == 0 && pushed == Vec2::ZERO => {
                (to - arena.submarines[0].body.at) / POINTER_EASE
            }
            _ => pushed,
        };
        Input {
            act: has(&self.tapped, Control::Action) || pads().any(|pad| pad.is_acting()),
            ..Input::towards(direction)
        }
    }

    pub fn draw_sticks(&self, view: &Node) {
        for (node, stick) in view.find_all(".stick").iter().zip(self.sticks) {
            node.show(stick.is_some());
            if let Some(Stick { anchor, thumb, .. }) = stick {
                node.number("--x", anchor.x).number("--y", anchor.y);
                node.number("--dx", thumb.x - anchor.x).number("--dy", thumb.y - anchor.y);
            }
        }
    }
}
