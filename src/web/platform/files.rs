//! Files in and out, and the clipboard.

use super::dom::Node;
use super::{input, page};
use crate::arcade::text::Phrase;
use crate::web::inbox::Message;
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlDocument, HtmlInputElement, Url};

/// Opens the file picker. What is picked arrives as [`Message::File`].
pub fn pick() {
    // Otherwise picking the same file again would be no change.
    click_alone(Node::by_id("file").set_value(""));
}

/// Starts reading the picked file, for as long as the listener is kept.
pub fn read_picked(largest: usize) -> Option<EventListener> {
    let file = Node::by_id("file").element::<HtmlInputElement>().files()?.get(0)?;
    let reader = FileReader::new().ok()?;
    // One byte too many is enough for the reader to refuse it.
    reader.read_as_array_buffer(&file.slice_with_i32_and_i32(0, largest as i32 + 1).ok()?).ok()?;
    Some(input::on(&reader, "loadend", |event| {
        let result = event.target()?.unchecked_into::<FileReader>().result().ok()?;
        Some(Message::File(Uint8Array::new(&result).to_vec()))
    }))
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
