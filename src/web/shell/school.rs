//! What a school has set for this copy of the arcade, in its file or in its link.

use crate::arcade::options::Options;
use crate::arcade::route::Route;
use crate::arcade::school::edition::Saving;
use crate::arcade::school::project::{IN_LINK, Project};
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::platform::page;

pub struct School {
    pub project: Project,
    /// As data URLs.
    pub logos: Vec<String>,
    /// The project's code, if it came in the link. It then stays in every address, so that a reload keeps it.
    linked: String,
}

impl School {
    pub fn of_page() -> Self {
        let logos = setting("data-logos").split(' ').filter(|logo| !logo.is_empty()).map(str::to_owned).collect();
        Self { project: Project::decode(&setting("data-school")), logos, linked: String::new() }
    }

    /// A link's project takes the place of the file's.
    pub fn follow(&mut self, hash: &str) {
        let code = hash.split_once(IN_LINK).map_or("", |(_, code)| code);
        let project = Project::decode(code);
        if project != Project::default() {
            // A file's logos must not vouch for another project's words.
            if project != self.project {
                self.logos.clear();
            }
            (self.project, self.linked) = (project, [IN_LINK, code].concat());
        }
    }

    /// `code` is for a route that has one.
    pub fn hash(&self, route: Route, code: &str) -> String {
        let (slash, code) = if route.has_code() { ("/", code) } else { ("", "") };
        [&route.hash(), slash, code, &self.linked].concat()
    }
}

/// The file's, and then the address's on top.
pub fn options() -> Options {
    Options::parse(&[&setting("data-options"), "&", page::query().trim_start_matches('?')].concat())
}

pub fn saving() -> Saving {
    Saving::named(&setting("data-saving")).unwrap_or(Saving::Browser)
}

fn setting(name: &str) -> String {
    Node::by_id("edition").attribute(name)
}
