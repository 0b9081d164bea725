//! The window: its address, history, clock and luck.

use crate::games::time::Time;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Document, EventTarget, Window};

pub fn window() -> Window {
    web_sys::window().expect("no window")
}

pub fn document() -> Document {
    window().document().expect("no document")
}

pub fn set_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The arcade's own address, without options, even on a page in a folder below it.
pub fn arcade_address() -> String {
    let here = window().location().href().unwrap_or_default();
    let here = here.split(['?', '#']).next().unwrap_or_default();
    let is_below = document().document_element().is_some_and(|root| root.has_attribute("data-home"));
    let above = is_below.then(|| web_sys::Url::new_with_base("../", here).ok()).flatten();
    above.map_or_else(|| here.to_owned(), |url| url.href())
}

/// The host in the page's address. It is empty for a file on disk.
pub fn host() -> String {
    window().location().hostname().unwrap_or_default()
}

/// A sandbox may refuse. The arcade then moves on without its address.
pub fn push_hash(hash: &str) {
    window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(hash))).ok();
}

pub fn replace_hash(hash: &str) {
    window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash))).ok();
}

/// The window that frames this one.
pub fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| !js_sys::Object::is(parent, &window()))
}

pub fn is_framed() -> bool {
    parent().is_some()
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

/// The size of ordinary text, in CSS pixels.
pub fn rem() -> f32 {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok().flatten());
    let size = style.and_then(|style| style.get_property_value("font-size").ok());
    size.map_or(16.0, |size| js_sys::parse_float(&size) as f32)
}

/// In seconds since 1970.
pub fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// Since the page opened. It never jumps, as the date may.
pub fn milliseconds() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn time() -> Time {
    Time { utc: now(), offset: (js_sys::Date::new_0().get_timezone_offset() * -60.0) as i32 }
}

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

pub fn log_error(text: &str) {
    web_sys::console::error_1(&text.into());
}

/// Dispatches a bubbling event.
pub fn send(target: &EventTarget, name: &str, detail: &str) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_detail(&detail.into());
    CustomEvent::new_with_event_init_dict(name, &init).and_then(|event| target.dispatch_event(&event)).ok();
}

/// Undefined if it is missing, or if looking throws, as it does in another site's window.
pub fn property(owner: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(owner, &name.into()).unwrap_or_default()
}

/// As a plain JavaScript object.
pub fn to_js(value: &impl serde::Serialize) -> JsValue {
    js_sys::JSON::parse(&serde_json::to_value(value).unwrap_or_default().to_string()).unwrap_or_default()
}
