//! Animation frames, asked for only while something moves.

use super::events::Message;
use super::inbox::post;
use super::page;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

// web-sys cuts a request's id to 32 bits, so it could not cancel a frame under a test's fake clock.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &Closure<dyn Fn(f64)>) -> JsValue;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: &JsValue);
}

pub struct Frames {
    callback: Closure<dyn Fn(f64)>,
    pending: Option<JsValue>,
    /// When the last frame came, or the first was asked for.
    last: Option<f64>,
}

impl Frames {
    pub fn new() -> Self {
        Self { callback: Closure::new(|now| post(Message::Frame(now))), pending: None, last: None }
    }

    pub fn want(&mut self, wanted: bool) {
        if !wanted {
            if let Some(request) = self.pending.take() {
                cancel_frame(&request);
            }
            self.last = None;
        } else if self.pending.is_none() {
            self.last = self.last.or_else(|| Some(page::milliseconds()));
            self.pending = Some(request_frame(&self.callback));
        }
    }

    /// The milliseconds since the last one.
    pub fn arrived(&mut self, now: f64) -> f64 {
        self.pending = None;
        (now - self.last.replace(now).unwrap_or(now)).max(0.0)
    }
}
