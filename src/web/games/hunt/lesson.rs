//! The lesson plan's steps and fact cards.

use super::panels::draw_fact;
use crate::arcade::games::hunt::facts;
use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;

/// The steps of the lesson, and their minutes.
const LESSON: [(&str, u32); 6] = [("hook", 5), ("play", 10), ("facts", 10), ("rescue", 10), ("act", 7), ("exit", 3)];

pub fn draw(view: &Node) {
    for (row, (step, minutes)) in view.find(".steps").rows("step", LESSON) {
        row.find("b").say(Phrase::new("lesson.minutes").with("count", minutes));
        row.find("h4").say(Phrase::of("lesson.step", step));
        row.find("p").say(Phrase::of("lesson.how", step));
    }
    for (row, fact) in view.find(".facts").rows("fact", facts::all()) {
        draw_fact(&row, &fact);
    }
}
