//! The dialog that hands a level out as a link, a QR code and a text code.

use crate::arcade::games::arena::{SHARED_LEVEL, level_code};
use crate::arcade::school::address;
use crate::arcade::text::Phrase;
use crate::games::arena::level::Level;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page};
use crate::web::widgets::qr;

pub fn open(view: &Node, level: &Level) -> Result<(), Phrase> {
    let (dialog, code, address) = (view.find("dialog.sharing"), level_code::encode(level)?, page::arcade_address());
    let link = [&address, &SHARED_LEVEL.hash(), "/", &code].concat();
    dialog.find("[name=link]").set_value(&link);
    dialog.find("[name=text]").set_value(&code);
    dialog.find(".too-long").show(!qr::draw(&dialog.find(".qr"), &link, qr::LONGEST_ON_SCREEN));
    dialog.find(".private").show(!address::is_shareable(&page::host()));
    dialog.find(".hint").hint(None);
    dialog.open_dialog();
    Ok(())
}

/// `field` is the name of what to copy.
pub fn copy(view: &Node, field: &str) {
    let dialog = view.find("dialog.sharing");
    dialog.find(".hint").say(files::copy(&dialog.find(&format!("[name={field}]"))));
}
