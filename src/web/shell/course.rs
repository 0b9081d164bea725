//! The arcade inside a SCORM package: one pupil, whom the LMS remembers.

use crate::arcade::player::{Player, Roster};
use crate::arcade::school::lms::Lms;
use crate::arcade::store::{Id, Store};
use crate::arcade::text::Phrase;
use crate::web::platform::{lms, page};

pub struct Course {
    lms: Lms,
    pub pupil: Id,
    /// In seconds since 1970.
    began: u32,
}

impl Course {
    /// `store` is in memory, since localStorage is shared by all who use the browser.
    pub fn begin(store: &mut Store) -> Self {
        let (lms, pupil) = Lms::begin(lms::find());
        Self { lms, pupil: store.add_player(&pupil), began: page::now() }
    }

    /// While an LMS is listening, nobody else can take the pupil's seat.
    pub fn holds_seat(&self) -> bool {
        self.lms.is_there()
    }

    pub fn keep(&mut self, pupil: &Player) {
        self.lms.keep(pupil);
    }

    /// A round has ended. Gives what to tell the pupil about its score, if it has one.
    pub fn complete(&mut self, percent: Option<u32>) -> Option<Phrase> {
        let best = self.lms.complete(percent);
        percent.map(|_| {
            best.map_or(Phrase::new("lms.not_recorded"), |best| Phrase::new("lms.recorded").with("count", best))
        })
    }

    pub fn trouble(&self) -> Option<Phrase> {
        self.lms.trouble()
    }

    pub fn finish(&mut self) {
        self.lms.finish(page::now().saturating_sub(self.began));
    }
}
