//! Players: who is playing, and the care of their records.

mod editor;
mod importing;

use crate::arcade::backup::{self, Backup};
use crate::arcade::player::{Roster, roster};
use crate::arcade::recovery::deleted;
use crate::arcade::recovery::troubles::{self, Trouble};
use crate::arcade::route::Route;
use crate::arcade::store::{Id, Key, StoreKey};
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::dom::Node;
use crate::web::platform::events::Message;
use crate::web::platform::{files, page};
use crate::web::shell::context::Context;
use crate::web::shell::screen::{Next, Screen};
use crate::web::shell::view::View;
use crate::web::widgets::{confirm, draw_player, recently_deleted};
use editor::Editor;
use importing::Importing;

choices! {
    enum Action {
        Switch = "switch",
        Edit = "edit",
        Suggest = "suggest",
        Keep = "keep",
        Manage = "manage",
        Restore = "restore",
        Purge = "purge",
        Delete = "delete",
        Undo = "undo",
        Export = "export",
        ExportOne = "export-one",
        Import = "import",
        AsText = "as-text",
        Copy = "copy",
        Paste = "paste",
        Accept = "accept",
        Download = "download",
        Discard = "discard",
        Erase = "erase",
        Confirm = "confirm",
    }
}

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
    troubles: Vec<Trouble>,
    hint: Option<Phrase>,
}

struct Deleted {
    id: Id,
    name: String,
    was_playing: bool,
}

enum Removal {
    Player(Id, String),
    Unreadable(Trouble),
    /// Something in "Recently deleted".
    ForGood(Key),
    Everything,
}

impl Players {
    pub fn new(cx: &mut Context) -> Self {
        let view = View::mount("players");
        roster::guest(&mut cx.store);
        let (editor, importing) = (Editor::new(&view), Importing::new(&view));
        Self {
            view,
            editor,
            importing,
            is_managing: !cx.options.shared,
            deleted: None,
            asking: None,
            troubles: find_troubles(cx),
            hint: None,
        }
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
                (question.with("count", deleted::DAYS_KEPT), Phrase::new("delete"))
            }
            Removal::ForGood(_) => (Phrase::new("confirm.for_good"), Phrase::new("delete")),
            Removal::Unreadable(_) => (Phrase::new("confirm.record"), Phrase::new("delete")),
            Removal::Everything => (Phrase::new("confirm.everything"), Phrase::new("erase")),
        };
        confirm::ask(question, answer);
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
            Some(Removal::Unreadable(trouble)) => trouble.discard(&mut cx.store),
            Some(Removal::ForGood(key)) => deleted::purge(&mut cx.store, &key),
            Some(Removal::Everything) => {
                roster::erase_everything(&mut cx.store);
                cx.toast(Phrase::new("erased"));
            }
            None => {}
        }
        self.troubles = find_troubles(cx);
    }

    fn press(&mut self, cx: &mut Context, action: Action, value: &str) -> Option<Next> {
        self.hint = None;
        match action {
            Action::Switch => {
                cx.switch_to(Id::parse(value)?);
                return Some(Next::Go(cx.way_back()));
            }
            Action::Edit => self.editor.open(cx, Id::parse(value)),
            Action::Suggest => self.editor.suggest(cx),
            Action::Keep => {
                // Someone who has just signed up has also answered who is playing.
                if self.editor.save(cx) && !self.is_managing {
                    return Some(Next::Go(cx.way_back()));
                }
            }
            Action::Manage => self.is_managing = true,
            Action::Restore => self.restore(cx, &Key::parse(value)?),
            Action::Purge => self.ask(Removal::ForGood(Key::parse(value)?)),
            Action::Delete => {
                let id = self.editor.player.clone()?;
                self.ask(Removal::Player(id.clone(), cx.store.player(&id)?.name));
            }
            Action::Undo => {
                let Deleted { id, was_playing, .. } = self.deleted.take()?;
                self.restore(cx, &Key::Player(id.clone()));
                if was_playing && cx.store.player(&id).is_some() {
                    cx.switch_to(id);
                }
            }
            Action::Export => export(cx, None),
            Action::ExportOne => export(cx, self.editor.player.as_ref()),
            Action::Import => files::pick(),
            Action::AsText => self.importing.open_text(&backup::export(&cx.store, None)),
            Action::Copy => self.importing.copy(),
            Action::Paste => self.importing.paste(cx),
            Action::Accept => {
                self.importing.accept(cx);
                self.troubles = find_troubles(cx);
            }
            Action::Download => {
                let trouble = self.troubles.get(value.parse::<usize>().ok()?)?;
                files::download(&trouble.key.to_string(), "txt", trouble.text(&cx.store).as_bytes());
            }
            Action::Discard => self.ask(Removal::Unreadable(self.troubles.get(value.parse::<usize>().ok()?)?.clone())),
            Action::Erase => self.ask(Removal::Everything),
            Action::Confirm => self.remove(cx),
        }
        None
    }

    fn restore(&mut self, cx: &mut Context, key: &Key) {
        if let Err(why) = recently_deleted::restore(cx, key) {
            cx.toast(why);
        }
    }

    fn draw_troubles(&self) {
        let section = self.view.find(".troubles");
        section.show(!self.troubles.is_empty());
        for (row, (index, trouble)) in section.find("ul").rows("trouble", self.troubles.iter().enumerate()) {
            row.find("span").say(trouble.line.clone());
            for button in row.find_all("button") {
                button.set("data-value", &index.to_string());
            }
        }
    }
}

impl Screen for Players {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        match message {
            Message::Action(press) if let Some(action) = press.action() => {
                return self.press(cx, action, &press.value).unwrap_or(Next::Draw);
            }
            Message::FileText(text) => {
                self.hint = text
                    .clone()
                    .and_then(|text| Backup::read(&text))
                    .map(|backup| self.importing.offer(cx, backup))
                    .err()
            }
            Message::Changed(name, value) => {
                self.importing.decide(name, value);
                return Next::Ignore;
            }
            Message::Stored => self.troubles = find_troubles(cx),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        for (row, (id, player)) in self.view.find(".roster").rows("player-row", roster::by_name(&cx.store)) {
            draw_player(&row, &player);
            row.find(".coins").say(player.coins);
            row.find(".player").set("data-value", id.as_str()).state("aria-current", id == cx.player);
            let edit = Phrase::new("players.edit").with("name", player.shown_name());
            row.control(Action::Edit).set("data-value", id.as_str()).label(&edit);
        }
        let has_nameless_progress = cx.me.is_guest() && roster::has_progress(&cx.store, &cx.player, &cx.me);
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
        self.draw_troubles();
    }
}

/// Reads every record, so it is not for each change.
fn find_troubles(cx: &mut Context) -> Vec<Trouble> {
    let found = troubles::list(&cx.store);
    cx.has_troubles = found.iter().any(|trouble| trouble.field.is_none());
    found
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
            page::arcade_address() + &cx.school.hash(Route::CARRY, &backup::export_as_code(&cx.store, &cx.player));
        section.find("a").set("href", &link);
    }
}
