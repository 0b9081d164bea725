//! The dialogs that show what a backup holds and would change, and that take one as text.

use crate::arcade::backup::{self, Backup, Comparison, Decision, PlayerData, Status};
use crate::arcade::player::roster;
use crate::arcade::recovery::deleted::DAYS_KEPT;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, page, words};
use crate::web::shell::context::Context;
use crate::web::widgets::draw_player;

pub struct Importing {
    preview: Node,
    text: Node,
    offered: Option<(Backup, Vec<Comparison>)>,
}

impl Importing {
    pub fn new(view: &Node) -> Self {
        Self { preview: view.find("dialog.importing"), text: view.find("dialog.as-text"), offered: None }
    }

    pub fn open_text(&self, backup: &str) {
        self.text.find("[name=export]").set_value(backup);
        self.text.find("[name=import]").set_value("");
        self.text.find(".hint").hint(None);
        self.text.open_dialog();
    }

    pub fn copy(&self) {
        self.text.find(".hint").say(files::copy(&self.text.find("[name=export]")));
    }

    pub fn paste(&mut self, cx: &Context) {
        match Backup::read(&self.text.find("[name=import]").value()) {
            Ok(backup) => self.offer(cx, backup),
            Err(why) => _ = self.text.find(".hint").say(why),
        }
    }

    pub fn offer(&mut self, cx: &Context, backup: Backup) {
        self.offered = Some((backup.clone(), backup::preview(&cx.store, &backup)));
        self.draw();
        self.preview
            .find(".hint")
            .hint((backup.left_out > 0).then(|| Phrase::new("backup.left_out").with("count", backup.left_out)));
        self.text.close_dialog();
        self.preview.open_dialog();
    }

    /// Each player's radio buttons are named by their place in the backup.
    pub fn decide(&mut self, group: &str, value: &str) {
        if let (Some((_, comparisons)), Ok(index), Some(decision)) =
            (&mut self.offered, group.parse::<usize>(), Decision::named(value))
            && let Some(comparison) = comparisons.get_mut(index)
        {
            comparison.decision = decision;
        }
    }

    pub fn accept(&mut self, cx: &mut Context) {
        let Some((backup, shown)) = self.offered.take() else { return };
        let now = backup::preview(&cx.store, &backup);
        // Another tab may have played since the preview, and its progress was not agreed to be replaced.
        if now.iter().zip(&shown).any(|(now, shown)| (&now.here, &now.target) != (&shown.here, &shown.target)) {
            self.offer(cx, backup);
            self.preview.find(".hint").say(Phrase::new("backup.changed"));
            return;
        }
        let was_nobody = cx.me.is_guest() && !roster::has_progress(&cx.store, &cx.player, &cx.me);
        match backup::import(&mut cx.store, &backup, &shown, &words::say(&Phrase::new("player.guest")), page::now()) {
            Err(why) => {
                self.preview.find(".hint").say(why);
                self.offered = Some((backup, shown));
            }
            Ok(written) => {
                let named: Vec<_> = written.iter().filter(|id| **id != cx.player).collect();
                if let ([only], true) = (&named[..], was_nobody) {
                    cx.switch_to((*only).clone());
                }
                cx.visit.clear();
                cx.toast(
                    Phrase::new(if written.is_empty() { "backup.unchanged" } else { "backup.imported" })
                        .with("count", written.len()),
                );
                self.preview.close_dialog();
            }
        }
    }

    fn draw(&self) {
        let Some((backup, comparisons)) = &self.offered else { return };
        // Those that need a decision come first, where they cannot be missed.
        let (asking, settled): (Vec<_>, Vec<_>) =
            (0..comparisons.len()).partition(|&index| comparisons[index].status == Status::Differs);
        for (row, index) in self.preview.find("ul").rows("arrival", [asking, settled].concat()) {
            let (incoming, comparison) = (&backup.players[index], &comparisons[index]);
            let differs = comparison.status == Status::Differs;
            row.find(".standing").say(Phrase::new(match comparison.status {
                Status::New => "backup.new",
                Status::Same => "backup.same",
                Status::Differs => "backup.differs",
            }));
            let here = comparison.here.as_ref().filter(|_| differs).map(|here| (Phrase::new("backup.side.here"), here));
            let sides = std::iter::once((Phrase::new("backup.side.backup"), incoming)).chain(here);
            for (side, (heading, data)) in row.find(".sides").rows("backup-side", sides) {
                draw_side(&side, heading, data);
            }
            row.find(".replaces").show(differs).say(replaced_by(comparison));
            let choices = row.find(".segments");
            choices.show(differs);
            for (choice, &decision) in choices.rows("choice", Decision::ALL) {
                choice
                    .find("input")
                    .set("name", &index.to_string())
                    .set("value", decision.name())
                    .check(decision == comparison.decision);
                choice.find("span").say(Phrase::of("decision", decision.name()));
            }
        }
    }
}

/// A player as the backup or this device has them.
fn draw_side(side: &Node, heading: Phrase, data: &PlayerData) {
    side.find("h3").say(heading);
    draw_player(side, &data.player);
    for (row, line) in side.find(".summary").rows("line", data.summary()) {
        row.say(line);
    }
    let date = data.last_active().map(words::date_and_time);
    side.find(".played").show(date.is_some()).hint(date.map(|date| Phrase::new("backup.played").with("date", &*date)));
}

/// What "Use the backup" would replace, and where that goes.
fn replaced_by(comparison: &Comparison) -> Phrase {
    let titles = comparison.replaced.iter().map(|replaced| Phrase::new("quoted").with("text", replaced.title.clone()));
    let titles: Vec<_> = titles.map(|title| words::say(&title)).collect();
    let name = comparison.here.as_ref().map_or("".into(), |here| here.player.shown_name());
    let phrase = Phrase::new(if titles.is_empty() { "backup.replaces" } else { "backup.replaces_more" });
    phrase.with("name", name).with("titles", titles.join(", ").as_str()).with("days", DAYS_KEPT)
}
