//! What both the Publish and the Contest tab hand out: a link with its QR code, and doubts about its address.

use crate::arcade::school::address;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::widgets::qr;

/// Without a link, or while the Publish form has a flaw, all that needs a link is hidden.
pub fn draw(view: &Node, typed_address: &str, flaw: Option<Phrase>, link: Option<String>) {
    let field = view.find("[name=address]");
    if !field.is_focused() {
        field.set_value(typed_address);
    }
    draw_link(view, link.filter(|_| flaw.is_none()).as_deref());
    let doubt = address::parse(typed_address).map_or_else(Some, |address| address::warning(&address));
    view.find(".doubt").hint(flaw.or(doubt.map(|doubt| Phrase::of("desk.address", doubt.name()))));
}

fn draw_link(view: &Node, link: Option<&str>) {
    let output = view.find(".output");
    let (field, link) = (output.show(link.is_some()).find(".link"), link.unwrap_or_default());
    if field.value() != link {
        field.set_value(link);
        output.find(".copied").clear();
        let fits = qr::draw(&output.find(".qr"), link, qr::LONGEST_IN_PRINT);
        output.find("[data-action=print-qr]").show(fits);
        output.find(".too-long").show(!fits);
    }
}
