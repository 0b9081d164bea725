//! The school project that the footer credits, and its code, which a link carries after its `#`.

use crate::arcade::formats::code::Format;
use crate::arcade::player::name;
use crate::arcade::text::Phrase;
use serde::{Deserialize, Serialize};

const CODE: Format = Format { marker: "RPS", version: 1, longest: 1 << 16 };
/// What stands between a route and the code.
pub const IN_LINK: &str = "?school=";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Project {
    pub title: String,
    pub number: String,
    /// Empty unless the project has a grant.
    pub funding: String,
    pub disclaimer: String,
    /// The school has turned the footer off.
    pub hidden: bool,
}

/// The four texts in the order above, and `hidden`.
type Wire = ([String; 4], bool);

impl Project {
    /// With each text on one line; or the first that is too long.
    pub fn checked(&self) -> Result<Self, Phrase> {
        Ok(Self {
            title: name::limited(&self.title, Phrase::new("desk.project_title"), 200)?,
            number: name::limited(&self.number, Phrase::new("desk.project_number"), 80)?,
            funding: name::limited(&self.funding, Phrase::new("desk.funding"), 200)?,
            disclaimer: name::limited(&self.disclaimer, Phrase::new("desk.disclaimer"), 1000)?,
            hidden: self.hidden,
        })
    }

    /// Empty when there is nothing to tell.
    pub fn encode(&self) -> String {
        let Self { title, number, funding, disclaimer, hidden } = self.clone();
        let wire: Wire = ([title, number, funding, disclaimer], hidden);
        let payload = postcard::to_allocvec(&wire).ok().filter(|_| *self != Self::default());
        payload.map(|payload| CODE.wrap(&payload)).unwrap_or_default()
    }

    /// A broken code credits nobody.
    pub fn decode(code: &str) -> Self {
        let wire = CODE.find(code).and_then(|payload| postcard::from_bytes::<Wire>(&payload.ok()?.bytes).ok());
        let ([title, number, funding, disclaimer], hidden) = wire.unwrap_or_default();
        Self { title, number, funding, disclaimer, hidden }
    }

    /// Our own disclaimer says that there is no funding, so it never stands beside a funding line.
    pub fn shows_our_disclaimer(&self) -> bool {
        self.funding.is_empty() && self.disclaimer.is_empty()
    }
}
