//! What both the Publish and the Contest tab hand out: a link with its QR code, and doubts about its address.

use super::publish::Publish;
use crate::arcade::school::address;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::qr;

/// What the largest QR code holds.
pub const LONGEST_IN_PRINT: usize = 2953;

/// Without a link, or while the Publish form has a flaw, all that needs a link is hidden.
pub fn draw(view: &Node, publish: &Publish, link: Option<String>) {
    let (field, flaw) = (view.find("[name=address]"), publish.flaw());
    if !field.is_focused() {
        field.set_value(&publish.address);
    }
    draw_link(view, link.filter(|_| flaw.is_none()).as_deref());
    let doubt = address::tidy(&publish.address).map_or_else(Some, |address| address::doubt(&address));
    view.find(".doubt").hint(flaw.or(doubt.map(|doubt| Phrase::of("desk.address", doubt.name()))));
}

fn draw_link(view: &Node, link: Option<&str>) {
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
