//! A school's own edition of the arcade, as links and as a file.

use super::address::{self, AddressWarning};
use super::escaped;
use super::project::{IN_LINK, Project};
use crate::arcade::contest;
use crate::arcade::options::Options;
use crate::arcade::route::Route;
use crate::games::choice::{Choice, choices};

/// The build leaves this in each page for an edition to fill in.
const SLOT: &str = r#"<meta id="edition">"#;

pub struct Edition {
    pub options: Options,
    pub project: Project,
    /// As data URLs.
    pub logos: Vec<String>,
    /// As typed.
    pub address: String,
}

choices! {
    /// Where a page keeps its players' progress.
    pub enum Saving {
        Browser = "",
        Lms = "lms",
        /// For the desk's preview.
        Nowhere = "nowhere",
    }
}

impl Edition {
    pub fn link(&self) -> Result<String, AddressWarning> {
        self.link_with(&self.options.query(), &Route::LOBBY.hash())
    }

    pub fn contest_link(&self, code: &str) -> Result<String, AddressWarning> {
        // Partner schools speak other languages, so this link leaves that to each pupil.
        let options = Options { language: String::new(), ..self.options.clone() }.query();
        // A downloaded file may have a language in it, which an empty one in the link sets aside.
        let is_file = !address::parse(&self.address)?.path().ends_with('/');
        let query = [options.as_str(), if is_file { "&lang=" } else { "" }].concat();
        self.link_with(query.trim_start_matches('&'), &contest::hash_of(code))
    }

    pub fn iframe(&self) -> Result<String, AddressWarning> {
        let link = self.link_with(&Options { embed: true, ..self.options.clone() }.query(), &Route::LOBBY.hash())?;
        // A link is already free of quotes and brackets, and none of its options is the name of an entity.
        let title = escaped(self.title());
        Ok(format!(
            r#"<iframe src="{link}" title="{title}" width="100%" height="560" allow="gamepad; fullscreen"></iframe>"#
        ))
    }

    pub fn title(&self) -> &str {
        if self.project.title.is_empty() { "Rockpool" } else { &self.project.title }
    }

    /// The arcade's page with these choices in it, or `None` if `page` is something else.
    pub fn fill(&self, page: &str, saving: Saving) -> Option<String> {
        let (before, after) = page.split_once(SLOT)?;
        // An LMS knows who is playing.
        let options = Options { shared: self.options.shared && saving != Saving::Lms, ..self.options.clone() }.query();
        let saving = saving.name();
        let [options, school, logos] =
            [options, self.project.encode(), self.logos.join(" ")].map(|text| escaped(&text));
        let attributes =
            format!(r#"data-options="{options}" data-school="{school}" data-saving="{saving}" data-logos="{logos}""#);
        Some(format!(r#"{before}<meta id="edition" {attributes}>{after}"#))
    }

    fn link_with(&self, query: &str, hash: &str) -> Result<String, AddressWarning> {
        let after = |lead: &str, text: String| if text.is_empty() { text } else { [lead, &text].concat() };
        let (query, school) = (after("?", query.to_owned()), after(IN_LINK, self.project.encode()));
        let hash = if hash == Route::LOBBY.hash() && school.is_empty() { "" } else { hash };
        Ok([address::parse(&self.address)?.as_str(), &query, hash, &school].concat())
    }
}
