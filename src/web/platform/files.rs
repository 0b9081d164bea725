//! Files in and out, and the clipboard.

use super::dom::Node;
use super::events::Message;
use super::inbox::post;
use super::{input, page};
use crate::arcade::formats::file;
use crate::arcade::text::Phrase;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, File, FileReader, HtmlDocument, HtmlInputElement, Url};

/// Opens the file picker. [`Message::FilePicked`] follows.
pub fn pick() {
    // Otherwise picking the same file again would be no change.
    click_alone(Node::by_id("file").set_value(""));
}

/// Reads the picked file as text, for as long as the listener is kept. [`Message::FileText`] follows.
pub fn read_text(largest: usize) -> Option<EventListener> {
    let file = picked()?;
    if file.size() > largest as f64 {
        post(Message::FileText(Err(file::too_large(largest))));
        return None;
    }
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&file).ok()?;
    Some(input::on(&reader, "loadend", |event| Some(Message::FileText(Ok(result_of(event)?.as_string()?)))))
}

/// Reads at most `count` bytes of the picked file, for as long as the listener is kept.
/// [`Message::FileBytes`] follows.
pub fn read_bytes(count: usize) -> Option<EventListener> {
    let reader = FileReader::new().ok()?;
    reader.read_as_array_buffer(&picked()?.slice_with_i32_and_i32(0, count as i32).ok()?).ok()?;
    Some(input::on(&reader, "loadend", |event| Some(Message::FileBytes(Uint8Array::new(&result_of(event)?).to_vec()))))
}

fn picked() -> Option<File> {
    Node::by_id("file").element::<HtmlInputElement>().files()?.get(0)
}

fn result_of(event: &Event) -> Option<JsValue> {
    event.target()?.unchecked_into::<FileReader>().result().ok()
}

/// `name` has no ending, and may be anything that a player typed.
pub fn download(name: &str, ending: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options);
    let link = Node::by_id("download");
    Url::revoke_object_url(&link.attribute("href")).ok();
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        let name = name.replace(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric(), "-");
        let name = Some(name.trim_matches('-')).filter(|name| !name.is_empty()).unwrap_or("rockpool");
        click_alone(link.set("href", &address).set("download", &[name, ending].join(".")));
    }
}

/// The page's click listener is still handling the press that led here, and throws if it is entered again.
fn click_alone(node: &Node) {
    let _barrier = input::on(node.element(), "click", |event| {
        event.stop_propagation();
        None
    });
    node.click();
}

/// Copies a field's text, and returns what to tell the user. The old command is used because it also
/// works over plain http and in frames. Where it is refused, the text stays selected.
pub fn copy(field: &Node) -> Phrase {
    field.focus();
    field.select_all();
    let copied = page::document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    Phrase::new(if copied { "copied" } else { "copy.by_hand" })
}
