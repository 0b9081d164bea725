//! What surrounds every screen: the way back, the current player, mute, and warnings about storage.

use super::context::Context;
use super::course::Course;
use super::footer;
use super::inbox::{Message, post};
use super::parts::draw_player;
use super::platform::dom::Node;
use super::platform::{fullscreen, page, words};
use super::school;
use super::screen::View;
use crate::arcade::comfort::Switch;
use crate::arcade::route::Route;
use crate::arcade::school::edition::Saving;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;

pub fn draw(cx: &Context, view: &View, mid_round: bool) {
    let root = Node::root();
    root.set("data-screen", &view.attribute("data-view"));
    root.flag("data-still", !cx.is_on(Switch::Motion)).flag("data-contrast", cx.is_on(Switch::Contrast));
    root.flag("data-fixed-player", cx.has_fixed_player());
    footer::draw(&cx.school);
    root.flag("data-muted", cx.audio.is_muted());
    page::set_title(&words::say(&Phrase::new("page.title").with("screen", Phrase::new(&view.attribute("data-title")))));

    let back = match view.attribute("data-back") {
        way if way == "previous" => cx.way_back().hash(),
        way => way,
    };
    Node::by_id("back").show(!back.is_empty() && (cx.has_lobby || back != Route::Lobby.hash())).set("href", &back);
    let chip = Node::by_id("player");
    draw_player(&chip, &cx.me);
    chip.find("#wallet").say(cx.me.coins);
    Node::by_id("mute").state("aria-pressed", cx.audio.is_muted());
    for button in root.find_all("[data-action=fullscreen]") {
        button.show(fullscreen::is_allowed()).state("aria-pressed", fullscreen::is_on());
    }

    let screen = view.attribute("data-view");
    let warnings = [
        (cx.course.is_some() && screen != "hunt" && !mid_round, "lms.visit"),
        (!cx.store.lasts() && school::saving() == Saving::Browser, "storage.blocked"),
        (cx.store.is_behind(), "storage.full"),
        (!cx.troubles.is_empty() && screen != "players" && !mid_round, "storage.unreadable"),
    ];
    let warning = cx.course.as_ref().and_then(Course::trouble);
    let warning = warning.or(warnings.into_iter().find_map(|(applies, key)| applies.then_some(key)));
    let banner = Node::by_id("warning");
    // The banner takes its room from the screen, which has to fit itself again.
    if banner.has("hidden") == warning.is_some() {
        post(Message::Redraw);
    }
    banner.show(warning.is_some()).find("span").hint(warning.map(Phrase::new));
}

pub fn toggle_sound(cx: &mut Context) {
    let muted = !cx.audio.is_muted();
    cx.audio.set_muted(muted);
    cx.audio.wake();
    cx.store.change_device(move |device| device.muted = muted);
    cx.play(Sound::Click);
}
