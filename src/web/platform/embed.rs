//! Messages to and from the page that frames the arcade. `docs/embedding.md` describes them.

use super::events::Command;
use super::page;
use serde::Serialize;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;

const VERSION: u8 = 1;

/// This is all that ever leaves the arcade: no name, and nothing stored.
#[derive(Serialize)]
struct Outgoing {
    rockpool: u8,
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

pub fn ready() {
    tell("ready", None, None);
}

pub fn started(game: &'static str) {
    tell("started", Some(game), None);
}

pub fn finished(game: &'static str, score: u32) {
    tell("finished", Some(game), Some(score));
}

/// `None` for anything but a well-formed command from the parent window.
pub fn command(event: &web_sys::Event) -> Option<Command> {
    let event = event.unchecked_ref::<MessageEvent>();
    if !js_sys::Object::is(event.source()?.as_ref(), page::parent()?.as_ref()) {
        return None;
    }
    let field = |name| page::property(&event.data(), name);
    if field("rockpool").as_f64()? != f64::from(VERSION) {
        return None;
    }
    match field("command").as_string()?.as_str() {
        "pause" => Some(Command::Pause(true)),
        "resume" => Some(Command::Pause(false)),
        "mute" if field("muted").is_null_or_undefined() => Some(Command::Mute(true)),
        "mute" => field("muted").as_bool().map(Command::Mute),
        "open" => field("route").as_string().map(Command::Open),
        _ => None,
    }
}

fn tell(event: &'static str, game: Option<&'static str>, score: Option<u32>) {
    let message = page::to_js(&Outgoing { rockpool: VERSION, event, game, score });
    if let Some(parent) = page::parent() {
        parent.post_message(&message, "*").ok();
    }
}
