//! What both the Publish and the Contest tab hand out: a link with its QR code, and doubts about its address.

use crate::arcade::school::address::{self, Doubt};
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::qr;

/// What the largest QR code holds.
pub const LONGEST_IN_PRINT: usize = 2953;

pub fn draw_address(view: &Node, typed: &str) {
    let field = view.find("[name=address]");
    if !field.is_focused() {
        field.set_value(typed);
    }
    let doubt = address::tidy(typed).map_or_else(Some, |address| address::doubt(&address));
    view.find(".doubt").hint(doubt.map(|doubt: Doubt| Phrase::of("desk.address", doubt.name())));
}

/// Without a link, all that needs one is hidden.
pub fn draw_link(view: &Node, link: Option<&str>) {
    let output = view.find(".output");
    let (field, link) = (output.show(link.is_some()).find(".link"), link.unwrap_or_default());
    if field.value() != link {
        field.set_value(link);
        output.find(".copied").clear();
        let fits = qr::draw(&output.find(".qr"), link, LONGEST_IN_PRINT);
        output.find("[data-action=print-qr]").show(fits);
        output.find(".too-long").show(!fits);
    }
}
