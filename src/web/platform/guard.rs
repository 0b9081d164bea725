//! One gesture does one thing: the second half of a double press never reaches what the first half brought.
//!
//! Pointers are stopped by an element, the shield, which the style sheet times. A script that waits for a control to
//! be uncovered therefore waits for the shield too. Keys and gamepad buttons are stopped by the clock.

use super::dom::Node;
use super::page;
use glam::Vec2;
use std::cell::RefCell;

/// The same key again within this many milliseconds belongs to the same gesture.
const DOUBLE_PRESS_MS: f64 = 350.0;
/// For this long, a press on a panel that came by itself was meant for the game. `.shield.whole` lasts as long.
const SURPRISE_MS: f64 = 700.0;

/// What a press works.
#[derive(PartialEq)]
pub struct Target {
    node: Node,
    words: String,
}

struct Press {
    key: String,
    target: Target,
    at: f64,
    dropped: bool,
}

thread_local! {
    static LAST_PRESS: RefCell<Option<Press>> = const { RefCell::new(None) };
    /// A radio button or a box that was clicked at this point, and has yet to act.
    static TICKED: RefCell<Option<(Target, Vec2)>> = const { RefCell::new(None) };
    /// The latest panel that came by itself, and when.
    static SURPRISE: RefCell<Option<(Node, f64)>> = const { RefCell::new(None) };
}

impl Target {
    pub fn of(node: Node) -> Self {
        let words = if is_button(&node) { node.text() + &node.attribute("aria-label") } else { String::new() };
        Self { node, words }
    }

    /// The control that holds this part of the page.
    pub fn around(part: &Node) -> Option<Self> {
        part.closest("button, a[href], label, summary").map(Self::of)
    }

    /// Whether pressing `next` straight after this is a deliberate second press of the same thing.
    fn repeats_as(&self, next: &Self) -> bool {
        self == next && (!is_button(&self.node) || self.node.has("data-repeats"))
    }
}

fn is_button(node: &Node) -> bool {
    node.closest("button, a[href]").is_some()
}

fn is_play(node: &Node) -> bool {
    node.closest("[data-play]").is_some()
}

/// Shields the point of a click that has just acted.
pub fn after_click(pressed: Target, at: Vec2) {
    shield_unless_repeatable(&pressed, at);
    let is_ticked = pressed.node.try_find("[type=radio], [type=checkbox]").is_some();
    TICKED.set(is_ticked.then_some((pressed, at)));
}

/// A radio button acts only after its click, and may then move what is under the finger.
pub fn after_change() {
    if let Some((pressed, at)) = TICKED.take() {
        shield_unless_repeatable(&pressed, at);
    }
}

fn shield_unless_repeatable(pressed: &Target, at: Vec2) {
    lower_shield();
    let now_there = Node::at(at).as_ref().and_then(Target::around);
    if !now_there.is_some_and(|next| pressed.repeats_as(&next)) {
        raise_shield(at);
    }
}

/// What a pointer that goes down or up on `hit` really presses. A press on a shield makes it last longer.
pub fn pointer_target(hit: Node, at: Vec2) -> Node {
    if !is_shield(&hit) {
        return hit;
    }
    lower_shield();
    raise_shield(at);
    Node::at(at).unwrap_or(hit)
}

pub fn is_shield(node: &Node) -> bool {
    node.closest(".shield").is_some()
}

pub fn lower_shield() {
    if let Some(shield) = Node::root().try_find(".shield.spot") {
        shield.show(false);
    }
}

fn raise_shield(at: Vec2) {
    // Looking also makes the browser notice that the shield was lowered, so its time starts again.
    if Node::at(at).is_none_or(|beneath| is_play(&beneath)) {
        return;
    }
    // Nothing outside a modal dialog can lie over it.
    let root = Node::root();
    let layer = root.find_all("dialog[open]").pop().unwrap_or_else(|| root.find("body"));
    let shield = layer.try_find(":scope > .shield.spot").unwrap_or_else(|| {
        if let Some(elsewhere) = root.try_find(".shield.spot") {
            elsewhere.remove();
        }
        layer.append("spot-shield")
    });
    shield.number("--x", at.x).number("--y", at.y).show(true);
}

/// Keeps every device off a panel that has just come by itself.
pub fn cover(panel: &Node) {
    // Its time starts again whenever the panel is shown.
    if panel.try_find(".shield").is_none() {
        panel.append("panel-shield");
    }
    SURPRISE.set(Some((panel.clone(), page::milliseconds())));
}

/// Whether it lies in a panel that has only just come.
pub fn is_covered(node: &Node) -> bool {
    SURPRISE.with_borrow(|surprise| {
        surprise.as_ref().is_some_and(|(panel, since)| page::milliseconds() - since < SURPRISE_MS && panel.holds(node))
    })
}

/// Whether a key or a gamepad's button may work `node`. A refused press starts the wait again.
pub fn admits(key: &str, node: Node) -> bool {
    let (target, at) = (Target::of(node), page::milliseconds());
    let last = LAST_PRESS.take().filter(|last| last.key == key && at - last.at < DOUBLE_PRESS_MS);
    let is_double = last.is_some_and(|last| last.dropped || !last.target.repeats_as(&target));
    let dropped = !is_play(&target.node) && (is_double || is_covered(&target.node));
    LAST_PRESS.set(Some(Press { key: key.to_owned(), target, at, dropped }));
    !dropped
}

pub fn has_dropped(key: &str) -> bool {
    LAST_PRESS.with_borrow(|last| last.as_ref().is_some_and(|last| last.dropped && last.key == key))
}

/// The player did something else, so the next press is a new gesture.
pub fn end_gesture() {
    LAST_PRESS.take();
}
