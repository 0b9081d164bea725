//! Asks `www/parts.js` for a part of the arcade: its code, templates, styles, art and words.

use super::events::PartStatus;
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

/// Reads a `rockpool-part` event.
pub fn status(event: &Event) -> Option<PartStatus> {
    let detail = page::property(event, "detail");
    match detail.as_string().as_deref() {
        Some("done") => Some(PartStatus::Done),
        Some("gone") => Some(PartStatus::Gone),
        Some(_) => Some(PartStatus::Failed),
        None => detail.as_f64().map(|share| PartStatus::Progress(share as f32)),
    }
}
