//! The dialog that hands a level out as a link, a QR code and a text code.

use crate::arcade::route::Route;
use crate::arcade::school::address;
use crate::arcade::share;
use crate::games::arena::level::Level;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page};
use crate::web::qr;

pub fn open(view: &Node, level: &Level) {
    let (dialog, code, address) = (view.find("dialog.sharing"), share::encode(level), page::arcade_address());
    let link = [&address, &Route::Level.hash(), "/", &code].concat();
    dialog.find("[name=link]").set_value(&link);
    dialog.find("[name=text]").set_value(&code);
    dialog.find(".too-long").show(!qr::draw(&dialog.find(".qr"), &link, qr::LONGEST_ON_SCREEN));
    dialog.find(".private").show(!address::is_shareable(&address));
    dialog.find(".hint").hint(None);
    dialog.open_dialog();
}

/// `field` is the name of what to copy.
pub fn copy(view: &Node, field: &str) {
    let dialog = view.find("dialog.sharing");
    dialog.find(".hint").say(files::copy(&dialog.find(&format!("[name={field}]"))));
}
