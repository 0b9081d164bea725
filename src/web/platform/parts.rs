//! Asks `www/parts.js` for a part of the arcade: its code, templates, styles, art and words.

use super::page;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = rockpoolParts, js_name = has)]
    pub fn is_loaded(name: &str) -> bool;
    /// `rockpool-part` events follow on the window, for the part that was asked for last.
    #[wasm_bindgen(js_namespace = rockpoolParts)]
    pub fn request(name: &str);
    /// Fetches all other parts in the background.
    #[wasm_bindgen(js_namespace = rockpoolParts, js_name = prefetch)]
    pub fn prefetch_all();
}

#[derive(Clone, Copy)]
pub enum Status {
    /// The share of its bytes that have arrived, from 0 to 1.
    Progress(f32),
    Done,
    Failed,
    /// The host no longer has its files, so a newer release has probably replaced this one.
    Gone,
}

/// Reads a `rockpool-part` event.
pub fn status(event: &Event) -> Option<Status> {
    let detail = page::property(event, "detail");
    match detail.as_string().as_deref() {
        Some("done") => Some(Status::Done),
        Some("gone") => Some(Status::Gone),
        Some(_) => Some(Status::Failed),
        None => detail.as_f64().map(|share| Status::Progress(share as f32)),
    }
}
