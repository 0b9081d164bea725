//! A pupil's visit through SCORM 1.2: their progress in `cmi.suspend_data`, their status and their score.

use crate::arcade::games;
use crate::arcade::player::Player;
use crate::arcade::store::{RecordError, record};
use crate::arcade::text::Phrase;

/// SCORM 1.2 promises no more room than this.
pub const MOST_CHARACTERS: usize = 4096;

/// The `API` object of an LMS.
pub trait Api {
    /// `None` if the call throws.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String>;
}

pub struct Lms {
    /// `None` if there is none, or it would not start.
    api: Option<Box<dyn Api>>,
    /// The suspend data as it should be, or `None` if what the LMS holds is unreadable and must stay.
    progress: Option<String>,
    best: Option<u32>,
    /// `None` while the LMS will not say.
    completed: Option<bool>,
    /// The last commit failed.
    behind: bool,
}

impl Lms {
    /// With the pupil as the LMS remembers them.
    pub fn begin(api: Option<Box<dyn Api>>) -> (Self, Player) {
        let api = api.filter(|api| is_true(api.call("LMSInitialize", &[""])));
        let mut lms = Self { api, progress: None, best: None, completed: None, behind: false };
        let pupil = match lms.get("cmi.suspend_data") {
            Some(text) if text.trim().is_empty() => Ok(Player::default()),
            Some(text) => record::decode(Some(&text)),
            None => Err(RecordError::Damaged),
        };
        lms.progress = pupil.as_ref().ok().map(suspend_data);
        lms.read_standing();
        lms.commit();
        (lms, pupil.unwrap_or_default())
    }

    pub fn is_there(&self) -> bool {
        self.api.is_some()
    }

    /// What is going wrong.
    pub fn trouble(&self) -> Option<Phrase> {
        if self.api.is_none() {
            Some(Phrase::new("lms.absent"))
        } else if self.behind {
            Some(Phrase::new("lms.failed"))
        } else {
            self.progress.is_none().then(|| Phrase::new("lms.unreadable"))
        }
    }

    /// Commits if there is news of the pupil.
    pub fn keep(&mut self, pupil: &Player) {
        let text = suspend_data(pupil);
        if self.progress.as_ref().is_some_and(|kept| *kept != text) {
            self.progress = Some(text);
            self.commit();
        }
    }

    /// A round has ended. Gives the best score so far, unless the LMS has not taken it.
    pub fn complete(&mut self, percent: Option<u32>) -> Option<u32> {
        // If the first look failed, a lower score could take the place of an earlier visit's.
        self.read_standing();
        (self.best, self.completed) = (self.best.max(percent), Some(true));
        self.commit();
        self.best.filter(|_| !self.behind)
    }

    pub fn finish(&mut self, seconds: u32) {
        let time = format!("{:02}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60);
        self.call("LMSSetValue", &["cmi.core.session_time", &time]);
        self.commit();
        self.call("LMSFinish", &[""]);
        self.api = None;
    }

    fn read_standing(&mut self) {
        // Some systems give "63.00000".
        self.best = self.best.max(self.get("cmi.core.score.raw").and_then(|raw| raw.split('.').next()?.parse().ok()));
        let status = self.get("cmi.core.lesson_status");
        self.completed =
            self.completed.max(status.map(|status| matches!(status.as_str(), "completed" | "passed" | "failed")));
    }

    /// Everything is set each time, so a commit that works makes up for those that failed.
    fn commit(&mut self) {
        let best = self.best.map(|best| best.min(100).to_string());
        let values = [
            ("cmi.suspend_data", self.progress.as_deref()),
            ("cmi.core.score.min", best.as_ref().map(|_| "0")),
            ("cmi.core.score.max", best.as_ref().map(|_| "100")),
            ("cmi.core.score.raw", best.as_deref()),
            ("cmi.core.lesson_status", self.completed.map(|done| if done { "completed" } else { "incomplete" })),
            // Without this, some systems drop the suspend data.
            ("cmi.core.exit", Some("suspend")),
        ];
        let refused = |(name, value): &(&str, Option<&str>)| {
            value.is_some_and(|value| {
                value.len() > MOST_CHARACTERS || !is_true(self.call("LMSSetValue", &[name, value]))
            })
        };
        self.behind = (values.into_iter().filter(refused).count() > 0) | !is_true(self.call("LMSCommit", &[""]));
    }

    /// A failed call also gives an empty string, so its error code is asked for.
    fn get(&self, name: &str) -> Option<String> {
        self.call("LMSGetValue", &[name]).filter(|_| self.call("LMSGetLastError", &[]).is_none_or(|code| code == "0"))
    }

    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        self.api.as_ref()?.call(method, arguments)
    }
}

/// The player's record without their names, and without what can grow past the limit.
pub fn suspend_data(player: &Player) -> String {
    let mut kept = Player { name: String::new(), played: None, ..player.clone() };
    for field in games::all().flat_map(|game| game.fields_not_in_course) {
        kept.sections.0.remove(*field);
    }
    record::encode(&kept)
}

fn is_true(answer: Option<String>) -> bool {
    answer.as_deref() == Some("true")
}
