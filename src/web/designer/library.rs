//! The dialog with the player's levels, the ten to start from, and a field for a code.

use super::picture::draw_thumbnail;
use crate::arcade::deleted;
use crate::arcade::designer::{StoredLevel, Workbench};
use crate::arcade::save::{Id, Key};
use crate::arcade::text::{Filler, Phrase};
use crate::games::arena::level::Level;
use crate::games::arena::tuning::LEVELS;
use crate::web::arena::level_name;
use crate::web::context::Context;
use crate::web::platform::dom::Node;
use crate::web::platform::{page, words};
use crate::web::recently_deleted;

const THUMBNAIL_WIDTH: f32 = 320.0;

pub struct Library {
    dialog: Node,
    pub hint: Option<Phrase>,
}

impl Library {
    pub fn new(view: &Node) -> Self {
        Self { dialog: view.find("dialog.library"), hint: None }
    }

    pub fn close(&self) {
        self.dialog.close_dialog();
    }

    pub fn pasted(&self) -> String {
        self.dialog.find("[name=code]").value()
    }

    /// Returns a level to take up, if one was chosen.
    pub fn press(&mut self, cx: &mut Context, action: &str, value: &str) -> Option<Workbench> {
        let stored = || {
            let id = Id::parse(value)?;
            cx.store.read::<StoredLevel>(&Key::Level(id.clone())).ok().map(|stored| (id, stored))
        };
        self.hint = None;
        match action {
            "library" => {
                self.dialog.find("[name=code]").set_value("");
                self.dialog.open_dialog();
            }
            "open" => return stored().map(|(id, stored)| Workbench::open(id, stored.owner, stored.level)),
            "start-from" => {
                let number = value.parse().ok()?;
                let level = Level { name: words::say(&level_name(number)), ..Level::built_in(number) };
                return Some(Workbench::begin(&mut cx.store, cx.player.clone(), level));
            }
            "discard" => {
                cx.store.set_deleted(&Key::Level(Id::parse(value)?), Some(page::now()));
                self.draw(cx);
                self.dialog.try_find(".recently-deleted [data-action=restore]")?.focus_in_view();
            }
            "restore" => {
                self.hint = recently_deleted::restore(cx, &Key::parse(value)?).err();
                self.dialog.find("[data-action=new]").focus();
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, cx: &Context) {
        if !self.dialog.has("open") {
            return;
        }
        let levels = cx.store.levels_of(&cx.player);
        self.dialog.find(".no-levels").show(levels.is_empty());
        for (card, (id, stored)) in self.dialog.find(".mine").rows("level-card", levels) {
            draw_card(&card, &stored.level, stored.level.name.as_str().into(), "open", id.as_str());
            let discard = Phrase::new("library.delete").with("name", stored.level.name.as_str());
            card.find("[data-action=discard]").set("data-value", id.as_str()).label(&discard);
        }
        for (card, number) in self.dialog.find(".built-in").rows("level-card", 1..=LEVELS) {
            draw_card(&card, &Level::built_in(number), level_name(number).into(), "start-from", &number.to_string());
            card.find("[data-action=discard]").show(false);
        }
        let mut deleted = deleted::list(&cx.store);
        deleted.retain(|level| level.owner.as_ref() == Some(&cx.player));
        recently_deleted::draw(&self.dialog.find(".recently-deleted"), deleted);
        self.dialog.find(".hint").hint(self.hint.clone());
    }
}

fn draw_card(card: &Node, level: &Level, name: Filler, action: &str, value: &str) {
    card.find(".level-card").set("data-action", action).set("data-value", value);
    card.find(".name").say(if level.name.trim().is_empty() { Phrase::new("designer.untitled").into() } else { name });
    draw_thumbnail(&card.find(".thumbnail"), level, THUMBNAIL_WIDTH);
}
