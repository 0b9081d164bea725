//! The "Recently deleted" list, which the Players screen and My levels both show.

use super::context::Context;
use super::platform::dom::Node;
use super::platform::words;
use crate::arcade::deleted::{self, DAYS_KEPT, Deleted};
use crate::arcade::save::Key;
use crate::arcade::text::Phrase;

/// Fills in a copy of `www/parts/recently-deleted.html`, or hides it if the list is empty.
pub fn draw(section: &Node, list: Vec<Deleted>) {
    section.show(!list.is_empty()).find(".note").say(Phrase::new("deleted.kept").with("count", DAYS_KEPT));
    for (row, Deleted { key, when, name, detail, .. }) in section.find("ul").rows("deleted-row", list) {
        row.find("b").say(name.clone());
        row.find("small").say(Phrase::new("deleted.on").with("what", detail).with("date", words::date(when).as_str()));
        for (action, label) in [("restore", "library.restore"), ("purge", "deleted.purge")] {
            let button = row.find(&format!("[data-action={action}]"));
            button.set("data-value", &key.to_string()).label(&Phrase::new(label).with("name", name.clone()));
        }
    }
}

pub fn restore(cx: &mut Context, key: &Key) -> Result<(), Phrase> {
    deleted::restore(&mut cx.store, key, &words::say(&Phrase::new("player.guest")))
}
