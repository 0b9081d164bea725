//! Full screen, where the browser and a host's frame allow it. An iPad knows it only by the `webkit` names.

use super::dom::Node;
use super::page;
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};

pub fn is_allowed() -> bool {
    either(&page::document(), ["fullscreenEnabled", "webkitFullscreenEnabled"]).is_some()
}

pub fn is_on() -> bool {
    either(&page::document(), ["fullscreenElement", "webkitFullscreenElement"]).is_some()
}

pub fn toggle() {
    if is_on() {
        call(&page::document(), ["exitFullscreen", "webkitExitFullscreen"]);
    } else {
        call(Node::root().element(), ["requestFullscreen", "webkitRequestFullscreen"]);
    }
}

fn either(owner: &JsValue, names: [&str; 2]) -> Option<JsValue> {
    names.into_iter().map(|name| page::property(owner, name)).find(JsValue::is_truthy)
}

fn call(owner: &JsValue, names: [&str; 2]) -> Option<JsValue> {
    let promise = either(owner, names)?.dyn_into::<Function>().ok()?.call0(owner).ok()?;
    // A refusal changes nothing, so it goes to a handler that does nothing with it.
    let ignore = page::property(&page::window(), "Boolean");
    page::property(&promise, "catch").dyn_into::<Function>().ok()?.call1(&promise, &ignore).ok()
}
