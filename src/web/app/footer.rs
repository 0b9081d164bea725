//! The Erasmus+ footer, which credits a school's project or says that there is none.

use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;
use crate::web::shell::school::School;

pub fn draw(school: &School) {
    let (footer, project) = (Node::root().find("footer"), &school.project);
    let (title, number) = (project.title.as_str(), project.number.as_str());
    footer.show(!project.hidden).find(".funding").say(project.funding.as_str());
    if title.is_empty() || number.is_empty() {
        footer.find(".project").say([title, number].concat().as_str());
    } else {
        footer.find(".project").say(Phrase::new("footer.project").with("title", title).with("number", number));
    }
    footer.find(".ours").show(project.shows_our_disclaimer());
    footer.find(".theirs").say(project.disclaimer.as_str());
    for (picture, logo) in footer.find(".logos").rows("logo", &school.logos) {
        // A logo is long to compare, and never changes.
        if !picture.has("src") {
            picture.set("src", logo);
        }
    }
}
