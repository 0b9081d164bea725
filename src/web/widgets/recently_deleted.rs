//! The "Recently deleted" list, which the Players screen and My levels both show.

use crate::arcade::recovery::deleted::{self, DAYS_KEPT, Deleted};
use crate::arcade::store::Key;
use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;
use crate::web::platform::words;
use crate::web::shell::context::Context;

/// Fills in a copy of `www/parts/recently-deleted.html`, or hides it if the list is empty.
pub fn draw(section: &Node, list: Vec<Deleted>) {
    section.show(!list.is_empty()).find(".note").say(Phrase::new("deleted.kept").with("count", DAYS_KEPT));
    for (row, Deleted { key, when, name, detail, .. }) in section.find("ul").rows("deleted-row", list) {
        row.find("b").say(name.clone());
        row.find("small").say(Phrase::new("deleted.on").with("what", detail).with("date", words::date(when).as_str()));
        let restore = (row.find("[data-action=restore]"), Phrase::new("library.restore"));
        for (button, label) in [restore, (row.find("[data-action=purge]"), Phrase::new("deleted.purge"))] {
            button.set("data-value", &key.to_string()).label(&label.with("name", name.clone()));
        }
    }
}

pub fn restore(cx: &mut Context, key: &Key) -> Result<(), Phrase> {
    deleted::restore(&mut cx.store, key, &words::say(&Phrase::new("player.guest")))
}
