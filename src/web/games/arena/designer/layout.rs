//! Chooses how the designer's parts are arranged. Room is counted in rem, so large text needs a larger window.

use super::Action;
use crate::web::platform::dom::Node;
use crate::web::platform::page;

/// `is_open` is for the small layouts, which keep the timeline and the inspector in a drawer.
pub fn draw(view: &Node, is_open: bool) {
    let room = view.bounds().1 / page::rem();
    let layout = match (room.x, room.y) {
        (..19.5, _) | (_, ..18.0) => "column",
        (..36.0, _) => "narrow",
        (_, ..27.5) => "low",
        (width, 50.0..) if width < room.y => "tall",
        (..54.0, _) => "narrow",
        _ => "wide",
    };
    let has_drawer = matches!(layout, "narrow" | "low");
    view.set("data-layout", layout).flag("data-drawer", has_drawer).flag("data-open", has_drawer && is_open);
    view.control(Action::Drawer).show(has_drawer).state("aria-expanded", is_open);
}
