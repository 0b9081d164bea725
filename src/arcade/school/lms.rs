//! A pupil's visit through SCORM 1.2. Whatever the LMS forgets or fails to send, their grade is never lowered.

use super::grading::{Grade, Grading, Interaction, Standing, Status};
use super::suspend_data::{self, MOST_CHARACTERS};
use crate::arcade::player::Player;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;

/// The `API` object of an LMS.
pub trait Api {
    /// `None` if the call throws.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String>;

    fn is_online(&self) -> bool;
}

pub struct Lms {
    /// `None` if there is none, or it would not start.
    api: Option<Box<dyn Api>>,
    grading: Grading,
    /// `None` if the suspend data is unreadable, and must stay as it is.
    pupil: Option<Player>,
    /// Whether the LMS has given its suspend data. Until then it may hold a better grade than any that is known.
    has_read: bool,
    standing: Standing,
    /// As the LMS last confirmed it.
    confirmed: Standing,
    commits: u32,
    /// Sent during this visit.
    interactions: u32,
    delivery: Delivery,
}

/// What became of the last commit.
#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Confirmed,
    /// It was held back, or a value was refused.
    Waiting,
    /// The LMS took the values, and could not store them.
    Failed,
}

impl Lms {
    /// With the pupil as the LMS remembers them.
    pub fn begin(api: Option<Box<dyn Api>>, grading: Grading) -> (Self, Player) {
        let mut lms = Self {
            api: api.filter(|api| is_true(api.call("LMSInitialize", &[""]))),
            grading,
            pupil: None,
            has_read: false,
            standing: Standing::default(),
            confirmed: Standing::default(),
            commits: 0,
            interactions: 0,
            delivery: Delivery::Confirmed,
        };
        lms.pupil = lms.read();
        lms.commit();
        let pupil = lms.pupil.clone().unwrap_or_default();
        (lms, pupil)
    }

    pub fn is_there(&self) -> bool {
        self.api.is_some()
    }

    /// Whether there is something to send again.
    pub fn is_behind(&self) -> bool {
        self.is_there() && self.delivery != Delivery::Confirmed
    }

    /// What is going wrong.
    pub fn trouble(&self) -> Option<Phrase> {
        if !self.is_there() {
            Some(Phrase::new("lms.absent"))
        } else if self.is_behind() {
            Some(Phrase::new("lms.failed"))
        } else {
            self.pupil.is_none().then(|| Phrase::new("lms.unreadable"))
        }
    }

    /// Commits if there is news of the pupil. After a failure that is left to the next try, since each can take seconds.
    pub fn keep(&mut self, pupil: &Player) {
        let text = |pupil| suspend_data::encode(pupil, &self.standing, 0);
        if self.pupil.as_ref().is_some_and(|kept| text(kept) != text(pupil)) {
            self.pupil = Some(pupil.clone());
            if !self.is_behind() {
                self.commit();
            }
        }
    }

    /// A round has ended. Gives the pupil's standing, unless the LMS has not taken it.
    pub fn record(&mut self, grade: Grade) -> Option<&Standing> {
        self.read_again();
        grade.answers.iter().for_each(|answer| self.add_interaction(answer));
        let before = self.standing.best;
        self.standing.add(grade, self.grading);
        if self.standing.best > before {
            // An LMS adds each comment to the earlier ones. It need not take comments at all.
            self.set("cmi.comments", &format!("{}. ", self.standing.describe()));
        }
        self.commit();
        Some(&self.standing).filter(|_| self.is_there() && !self.is_behind())
    }

    /// Sends what the LMS has not confirmed.
    pub fn retry(&mut self) {
        if self.is_behind() {
            self.read_again();
            self.commit();
        }
    }

    /// The page is going out of sight, and may never come back.
    pub fn leave(&mut self, seconds: u32) {
        let time = format!("{:02}:{:02}:{:02}", (seconds / 3600).min(9999), seconds / 60 % 60, seconds % 60);
        self.set("cmi.core.session_time", &time);
        self.commit();
    }

    pub fn finish(&mut self) {
        self.call("LMSFinish", &[""]);
        self.api = None;
    }

    /// An LMS need not take interactions, so a refusal is no trouble.
    fn add_interaction(&mut self, Interaction { id, chosen, right }: &Interaction) {
        let counted = self.get("cmi.interactions._count").and_then(|count| count.parse().ok());
        let index = counted.unwrap_or(0).max(self.interactions);
        self.interactions = index + 1;
        let letter = |choice: u8| char::from(b'a' + choice).to_string();
        let values = [
            ("id", id.as_str()),
            ("type", "choice"),
            ("correct_responses.0.pattern", &letter(*right)),
            ("student_response", &letter(*chosen)),
            ("result", if chosen == right { "correct" } else { "wrong" }),
        ];
        for (name, value) in values {
            self.set(&format!("cmi.interactions.{index}.{name}"), value);
        }
    }

    /// Raises the standing to what the LMS holds, and gives the pupil in its suspend data.
    fn read(&mut self) -> Option<Player> {
        let (pupil, mut kept) = suspend_data::decode(&self.get("cmi.suspend_data")?);
        // Some systems give "63.00000". Open edX gives nothing for either of these.
        let best = self.get("cmi.core.score.raw").and_then(|raw| raw.split('.').next()?.parse().ok());
        let status = self.get("cmi.core.lesson_status").and_then(|status| Status::named(&status));
        kept.hidden_best = kept.hidden_best.filter(|_| best.is_none());
        self.confirmed = Standing { best, status, ..Standing::default() };
        if best.is_none() && status.is_none() {
            self.confirmed = kept.clone();
        }
        self.standing.raise(kept);
        self.standing.raise(self.confirmed.clone());
        self.has_read = true;
        pupil
    }

    /// The pupil has been playing without their stored record, so that stays as it is.
    fn read_again(&mut self) {
        if !self.has_read {
            self.read();
        }
    }

    fn commit(&mut self) {
        // Offline, Moodle reports success and never sends the values again.
        if !self.has_read || !self.api.as_ref().is_some_and(|api| api.is_online()) {
            if self.delivery == Delivery::Confirmed {
                self.delivery = Delivery::Waiting;
            }
            return;
        }
        if self.delivery == Delivery::Failed {
            // The LMS may have ended the session while the page was out of sight.
            self.call("LMSInitialize", &[""]);
            // Moodle sends only what differs from its last commit, even if that failed. Going back to what its server
            // holds makes the better values differ again.
            if self.confirmed != self.standing {
                let status = self.confirmed.status.or(self.standing.status.and(Some(Status::Incomplete)));
                let best = self.confirmed.best.or(self.standing.best.filter(|&best| best > 0).and(Some(0)));
                if best.is_none() && self.standing.best.is_some() {
                    // Only a blank is lower than a score of 0.
                    self.set("cmi.core.score.raw", "");
                }
                self.send(&Standing { best, status, ..self.confirmed.clone() });
            }
        }
        let standing = self.standing.clone();
        self.delivery = self.send(&standing);
        if self.delivery == Delivery::Confirmed {
            self.confirmed = standing;
        }
    }

    /// The suspend data always holds the true standing.
    fn send(&mut self, shown: &Standing) -> Delivery {
        self.commits += 1;
        let progress = self.pupil.as_ref().map(|pupil| suspend_data::encode(pupil, &self.standing, self.commits));
        let best = shown.best.map(|best| best.min(100).to_string());
        let description = shown.describe();
        let values = [
            ("cmi.suspend_data", progress.as_deref()),
            ("cmi.core.score.min", best.as_ref().map(|_| "0")),
            ("cmi.core.score.max", best.as_ref().map(|_| "100")),
            ("cmi.core.score.raw", best.as_deref()),
            // Every LMS keeps this, and most show it to the teacher.
            ("cmi.core.lesson_location", best.as_ref().map(|_| description.as_str())),
            ("cmi.core.lesson_status", shown.status.map(Status::name)),
            // Without this, some systems drop the suspend data.
            ("cmi.core.exit", Some("suspend")),
        ];
        let refused = values.iter().filter(|(name, value)| value.is_some_and(|value| !self.set(name, value))).count();
        match (is_true(self.call("LMSCommit", &[""])), refused) {
            (false, _) => Delivery::Failed,
            (true, 0) => Delivery::Confirmed,
            (true, _) => Delivery::Waiting,
        }
    }

    /// A failed call also gives an empty string, so its error code is asked for.
    fn get(&self, name: &str) -> Option<String> {
        self.call("LMSGetValue", &[name]).filter(|_| self.call("LMSGetLastError", &[]).is_none_or(|code| code == "0"))
    }

    fn set(&self, name: &str, value: &str) -> bool {
        value.len() <= MOST_CHARACTERS && is_true(self.call("LMSSetValue", &[name, value]))
    }

    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        self.api.as_ref()?.call(method, arguments)
    }
}

fn is_true(answer: Option<String>) -> bool {
    answer.as_deref() == Some("true")
}
