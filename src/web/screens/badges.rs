//! The player's badges, and those still to earn.

use crate::arcade::games;
use crate::arcade::text::Phrase;
use crate::web::platform::assets;
use crate::web::shell::context::Context;
use crate::web::shell::screen::Screen;
use crate::web::shell::view::View;

pub struct Badges(View);

impl Badges {
    pub fn new() -> Self {
        Self(View::mount("badges"))
    }
}

impl Screen for Badges {
    fn view(&self) -> &View {
        &self.0
    }

    fn draw(&mut self, cx: &Context) {
        let badges = games::badges();
        self.0.find(".found").say(Phrase::new("found").with("found", cx.me.badges.len()).with("all", badges.len()));
        for (row, badge) in self.0.find(".medals").rows("medal", badges) {
            let earned = cx.me.badges.iter().any(|name| name == badge);
            let (picture, metal) = badge.split_once('-').unwrap_or((badge, ""));
            row.flag("data-earned", earned).set("data-metal", metal);
            row.find("img").set("src", &assets::picture("badges", picture));
            row.find("b").say(Phrase::of("badge", badge));
            row.find("small").say(Phrase::of("badge.how", badge));
            row.find("em").show(earned);
        }
    }
}
