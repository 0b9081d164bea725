//! Keeps a slider still under a finger that is only scrolling.
//!
//! A browser moves a slider as soon as it is touched. These listeners hear that first, and hold the change back until
//! the finger goes sideways or lifts as a tap. What they know of the touch is kept on the slider.

use super::dom::Node;
use super::page;
use glam::Vec2;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

/// In CSS pixels: how far a finger goes before its direction counts.
const SLOP: f32 = 12.0;

/// The value that the slider keeps while it is held back.
const KEPT: &str = "data-kept";
/// The value that the browser would have given it.
const WANTED: &str = "data-wanted";
/// Where the finger landed. A finger that turns out to be scrolling has none.
const LANDED: &str = "data-landed";

pub fn listen() -> Vec<EventListener> {
    let on = |name: &'static str, act: fn(&Node, &Event)| {
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&page::window(), name, first, move |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok()).map(Node::from);
            if let Some(slider) = target.filter(|target| target.attribute("type") == "range") {
                act(&slider, event);
            }
        })
    };
    vec![
        on("pointerdown", land),
        on("input", hold_back),
        on("pointermove", follow),
        on("pointerup", |slider, _| accept(slider)),
        // Scrolling cancels the pointer, but its touch goes on moving the slider until it ends.
        on("touchend", |slider, _| forget(slider)),
        on("touchcancel", |slider, _| forget(slider)),
        on("keydown", |slider, _| forget(slider)),
    ]
}

fn land(slider: &Node, event: &Event) {
    forget(slider);
    if event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse" {
        let at = place(event);
        slider.set(KEPT, &slider.value()).set(LANDED, &format!("{} {}", at.x as i32, at.y as i32));
    }
}

fn hold_back(slider: &Node, event: &Event) {
    if slider.has(KEPT) {
        event.stop_propagation();
        slider.set(WANTED, &slider.value()).set_value(&slider.attribute(KEPT));
    }
}

fn follow(slider: &Node, event: &Event) {
    let landed = slider.attribute(LANDED);
    let Some((x, y)) = landed.split_once(' ') else { return };
    let number = |text: &str| text.parse::<i32>().unwrap_or(0) as f32;
    let way = (place(event) - Vec2::new(number(x), number(y))).abs();
    if way.y > SLOP && way.y >= way.x {
        slider.flag(LANDED, false);
    } else if way.x > SLOP {
        accept(slider);
    }
}

fn accept(slider: &Node) {
    let wanted = (slider.has(LANDED) && slider.has(WANTED)).then(|| slider.attribute(WANTED));
    forget(slider);
    if let Some(value) = wanted {
        slider.set_value(&value);
        page::send(slider.element(), "input", "");
    }
}

fn forget(slider: &Node) {
    slider.flag(KEPT, false).flag(WANTED, false).flag(LANDED, false);
}

fn place(event: &Event) -> Vec2 {
    let pointer = event.unchecked_ref::<PointerEvent>();
    Vec2::new(pointer.client_x() as f32, pointer.client_y() as f32)
}
