//! The dialog for a new player, or for changing a name and picture.

use super::Action;
use crate::arcade::player::{PICTURES, Roster, name, roster};
use crate::arcade::store::Id;
use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;
use crate::web::platform::{assets, page};
use crate::web::shell::context::Context;
use crate::web::widgets::{random_nickname, typed_name};

pub struct Editor {
    dialog: Node,
    /// `None` for a new player.
    pub player: Option<Id>,
}

impl Editor {
    pub fn new(view: &Node) -> Self {
        Self { dialog: view.find("dialog.editor"), player: None }
    }

    pub fn open(&mut self, cx: &Context, id: Option<Id>) {
        let (dialog, player) = (&self.dialog, id.as_ref().and_then(|id| cx.store.player(id)));
        let is_guest = player.as_ref().is_some_and(|player| player.is_guest());
        let heading = if player.is_none() {
            Phrase::new("players.new")
        } else if is_guest {
            Phrase::new("players.name_guest")
        } else {
            Phrase::new("players.change")
        };
        dialog.find("h2").say(heading);
        dialog.find("[name=name]").set_value(player.as_ref().map_or("", |player| &player.name));
        let chosen = player.as_ref().filter(|_| !is_guest).map_or_else(random_picture, |player| player.picture);
        for (tile, picture) in dialog.find(".pictures").rows("face-choice", 0..PICTURES) {
            let name = picture.to_string();
            tile.find("input").set("value", &name).check(picture == chosen).label(&Phrase::of("picture", &name));
            tile.find("img").set("src", &assets::picture("players", &name));
        }
        dialog.control(Action::ExportOne).show(player.is_some());
        dialog.control(Action::Delete).show(player.is_some() && !is_guest);
        dialog.find(".hint").hint(None);
        dialog.open_dialog();
        dialog.find("[name=name]").focus();
        self.player = id;
    }

    /// A nickname, so that no real name need be stored.
    pub fn suggest(&self, cx: &Context) {
        self.dialog
            .find("[name=name]")
            .set_value(&name::unique(&random_nickname(), "", |name| roster::find(&cx.store, name).is_some()));
        self.dialog.find(".hint").hint(None);
    }

    /// Returns whether the name was accepted.
    pub fn save(&self, cx: &mut Context) -> bool {
        let picture =
            self.dialog.try_find("[name=picture]:checked").and_then(|radio| radio.value().parse().ok()).unwrap_or(0);
        let saved = typed_name(cx, &self.dialog.find("[name=name]"))
            .and_then(|name| roster::name_player(&mut cx.store, self.player.as_ref(), &name, picture));
        match &saved {
            Err(hint) => _ = self.dialog.find(".hint").say(hint.clone()),
            Ok(id) => {
                if self.player.is_none() || *id == cx.player {
                    cx.switch_to(id.clone());
                }
                roster::guest(&mut cx.store);
                cx.ask_to_persist();
                self.dialog.close_dialog();
            }
        }
        saved.is_ok()
    }
}

/// Any but Guest's.
fn random_picture() -> u8 {
    1 + (page::random_seed() % u64::from(PICTURES - 1)) as u8
}
