//! Players: who is playing, and the care of their records.

mod editor;
mod importing;

use super::context::Context;
use super::inbox::Message;
use super::parts::draw_player;
use super::platform::dom::Node;
use super::platform::{files, page, words};
use super::recently_deleted;
use super::screen::{Next, Screen, View};
use crate::arcade::backup::{self, Backup};
use crate::arcade::deleted;
use crate::arcade::name;
use crate::arcade::route::Route;
use crate::arcade::save::{Id, Key};
use crate::arcade::text::Phrase;
use editor::Editor;
use importing::Importing;

pub struct Players {
    view: View,
    editor: Editor,
    importing: Importing,
    /// On a shared device the screen only asks who is playing, until someone asks for the rest.
    is_managing: bool,
    /// The player whom Undo would bring back.
    deleted: Option<Deleted>,
    /// What the confirmation dialog asks about.
    asking: Option<Removal>,
    hint: Option<Phrase>,
}

struct Deleted {
    id: Id,
    name: String,
    was_playing: bool,
}

enum Removal {
    Player(Id, String),
    /// One that cannot be read.
    Record(Key),
    /// Something in "Recently deleted".
    ForGood(Key),
    Everything,
}

impl Players {
    pub fn new(cx: &mut Context) -> Self {
        let view = View::mount("players");
        cx.store.guest();
        cx.check_records();
        let (editor, importing) = (Editor::new(&view), Importing::new(&view));
        Self { view, editor, importing, is_managing: !cx.options.shared, deleted: None, asking: None, hint: None }
    }

    /// Opened by the link with which an embed sends its player to a tab of their own.
    pub fn carrying(cx: &mut Context) -> Self {
        let mut screen = Self { is_managing: true, ..Self::new(cx) };
        screen.hint = Backup::from_code(&cx.link_code).map(|backup| screen.importing.offer(cx, backup)).err();
        screen
    }

    fn ask(&mut self, removal: Removal) {
        let (question, answer) = match &removal {
            Removal::Player(_, name) => {
                let question = Phrase::new("confirm.delete_player").with("name", name.as_str());
                (question.with("count", deleted::DAYS_KEPT), "delete")
            }
            Removal::ForGood(_) => (Phrase::new("confirm.for_good"), "delete"),
            Removal::Record(_) => (Phrase::new("confirm.record"), "delete"),
            Removal::Everything => (Phrase::new("confirm.everything"), "erase"),
        };
        let dialog = self.view.find("dialog.confirm");
        dialog.find("p").say(question);
        dialog.find("[data-action=confirm]").say(Phrase::new(answer));
        self.view.close_dialogs();
        dialog.open_dialog();
        self.asking = Some(removal);
    }

    fn remove(&mut self, cx: &mut Context) {
        self.view.close_dialogs();
        match self.asking.take() {
            Some(Removal::Player(id, name)) => {
                cx.store.set_deleted(&Key::Player(id.clone()), Some(page::now()));
                self.deleted = Some(Deleted { was_playing: id == cx.player, id, name });
                self.view.find(".deleted").show(true).find("button").focus_in_view();
            }
            Some(Removal::Record(key)) => cx.store.remove(&key),
            Some(Removal::ForGood(key)) => deleted::purge(&mut cx.store, &key),
            Some(Removal::Everything) => {
                cx.store.start_afresh();
                cx.workbench = None;
                cx.toast(Phrase::new("erased"));
            }
            None => {}
        }
        cx.check_records();
    }

    fn press(&mut self, cx: &mut Context, action: &str, value: &str) -> Option<Next> {
        self.hint = None;
        match action {
            "switch" => {
                cx.switch_to(Id::parse(value)?);
                return Some(Next::Go(cx.way_back()));
            }
            "edit" => self.editor.open(cx, Id::parse(value)),
            "suggest" => self.editor.suggest(cx),
            "keep" => {
                // Someone who has just signed up has also answered who is playing.
                if self.editor.save(cx) && !self.is_managing {
                    return Some(Next::Go(cx.way_back()));
                }
            }
            "manage" => self.is_managing = true,
            "restore" => self.restore(cx, &Key::parse(value)?),
            "purge" => self.ask(Removal::ForGood(Key::parse(value)?)),
            "delete" => {
                let id = self.editor.player.clone()?;
                self.ask(Removal::Player(id.clone(), cx.store.player(&id)?.name));
            }
            "undo" => {
                let Deleted { id, was_playing, .. } = self.deleted.take()?;
                self.restore(cx, &Key::Player(id.clone()));
                if was_playing && cx.store.player(&id).is_some() {
                    cx.switch_to(id);
                }
            }
            "export" => export(cx, None),
            "export-one" => export(cx, self.editor.player.as_ref()),
            "import" => files::pick(),
            "as-text" => self.importing.open_text(&backup::export(&cx.store, None)),
            "copy" => self.importing.copy(),
            "paste" => self.importing.paste(cx),
            "accept" => self.importing.accept(cx),
            "download" => files::download(value, "txt", cx.store.text(&Key::parse(value)?)?.as_bytes()),
            "discard" => self.ask(Removal::Record(Key::parse(value)?)),
            "erase" => self.ask(Removal::Everything),
            "confirm" => self.remove(cx),
            _ => self.view.close_dialogs(),
        }
        None
    }

    fn restore(&mut self, cx: &mut Context, key: &Key) {
        if let Err(why) = recently_deleted::restore(cx, key) {
            cx.toast(why);
        }
    }

    fn draw_troubles(&self, cx: &Context) {
        let section = self.view.find(".troubles");
        section.show(!cx.troubles.is_empty());
        for (row, (key, line)) in section.find("ul").rows("trouble", &cx.troubles) {
            row.find("span").say(line.clone());
            row.find_all("button").iter().for_each(|button| _ = button.set("data-value", &key.to_string()));
        }
    }
}

impl Screen for Players {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(action, value) => return self.press(cx, action, value).unwrap_or(Next::Draw),
            Message::File(bytes) => {
                self.hint = Backup::read(bytes).map(|backup| self.importing.offer(cx, backup)).err()
            }
            Message::Changed(name, value) => {
                self.importing.decide(name, value);
                return Next::Ignore;
            }
            Message::Stored => cx.check_records(),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        for (row, (id, player)) in self.view.find(".roster").rows("player-row", cx.store.players_by_name()) {
            draw_player(&row, &player);
            row.find(".coins").say(player.coins);
            row.find(".player").set("data-value", id.as_str()).state("aria-current", id == cx.player);
            let edit = Phrase::new("players.edit").with("name", player.shown_name());
            row.find("[data-action=edit]").set("data-value", id.as_str()).label(&edit);
        }
        let has_nameless_progress = cx.me.is_guest() && cx.store.has_progress(&cx.player, &cx.me);
        self.view.find(".name-guest").show(has_nameless_progress).set("data-value", cx.player.as_str());
        self.view.flag("data-asking", !self.is_managing);
        let list = deleted::list(&cx.store);
        self.deleted.take_if(|last| list.iter().all(|entry| entry.key != Key::Player(last.id.clone())));
        recently_deleted::draw(&self.view.find(".recently-deleted"), list);
        let deleted =
            self.deleted.as_ref().map(|player| Phrase::new("players.deleted").with("name", player.name.as_str()));
        self.view.find(".deleted").show(deleted.is_some()).find("span").hint(deleted);
        self.view.find(".backup .hint").hint(self.hint.clone());
        draw_own_tab(&self.view.find(".own-tab"), cx);
        self.draw_troubles(cx);
    }
}

/// The name that was typed as it is stored, where Guest's is empty.
pub fn typed_name(cx: &Context, field: &Node) -> Result<String, Phrase> {
    let name = name::clean(&field.value())?;
    // Under another language, someone may have taken this one's word for Guest as their name.
    let is_guest =
        name::same(&name, &words::say(&Phrase::new("player.guest"))) && cx.store.find_player(&name).is_none();
    Ok(if is_guest { String::new() } else { name })
}

fn export(cx: &mut Context, only: Option<&Id>) {
    let name = only.and_then(|id| cx.store.player(id)).map(|player| player.name).unwrap_or_default();
    files::download(&["rockpool-backup-", &name].concat(), "json", backup::export(&cx.store, only).as_bytes());
    cx.ask_to_persist();
}

/// A frame's storage is separate, and some browsers drop it. The link takes the player along.
fn draw_own_tab(section: &Node, cx: &Context) {
    section.show(page::is_framed());
    if page::is_framed() {
        let link =
            page::arcade_address() + &cx.school.hash(Route::Carry, &backup::export_as_code(&cx.store, &cx.player));
        section.find("a").set("href", &link);
    }
}
