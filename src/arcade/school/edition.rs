//! A school's own edition of the arcade, as links and as a file.

use super::address::{self, AddressWarning};
use super::escaped;
use super::grading::Grading;
use super::project::{Credit, IN_LINK, Project, logo_id};
use super::wording::Wording;
use crate::arcade::contest::{self, Contest, HandIn};
use crate::arcade::learning::bank::Band;
use crate::arcade::learning::question::{self, Question};
use crate::arcade::learning::quiz::{Quiz, Stage};
use crate::arcade::learning::survey::Survey;
use crate::arcade::options::Options;
use crate::arcade::route::Route;
use crate::games::choice::{Choice, choices};
use std::collections::{BTreeMap, BTreeSet};

/// The build leaves this in each page for an edition to fill in.
const SLOT: &str = r#"<meta id="edition">"#;
/// The option that sets aside the choices inside a downloaded file.
pub const RESET: &str = "reset=1";

/// A longer code would make a link that chats cut, and a QR code too fine to scan.
const LONGEST_QUESTIONS_IN_LINK: usize = 1500;

pub struct Edition {
    pub options: Options,
    pub project: Project,
    /// As data URLs.
    pub logos: Vec<String>,
    /// As typed.
    pub address: String,
    pub grading: Grading,
    /// A file has been downloaded, so even a folder's address may lead to one, with older choices in it.
    pub has_file: bool,
    /// What Clean Coast asks.
    pub questions: Vec<Question>,
    pub wording: Wording,
    /// The codes of the languages that a download leaves out.
    pub left_out: BTreeSet<String>,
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
        self.link_with(&self.options, &Route::LOBBY.hash(), self.credit(), true)
    }

    pub fn contest_link(&self, contest: &Contest, hand_in: Option<&HandIn>) -> Result<String, AddressWarning> {
        self.class_link(&contest::hash_of(&contest.encode()), hand_in, contest.asks_questions())
    }

    pub fn quiz_link(&self, quiz: &Quiz, stage: Stage, hand_in: Option<&HandIn>) -> Result<String, AddressWarning> {
        self.class_link(&quiz.hash(stage), hand_in, false)
    }

    pub fn survey_link(&self) -> Result<String, AddressWarning> {
        self.class_link(&Route::SURVEY.hash(), None, false)
    }

    pub fn beach_link(&self, survey: &Survey) -> Result<String, AddressWarning> {
        self.class_link(&survey.play_hash(), None, true)
    }

    pub fn iframe(&self) -> Result<String, AddressWarning> {
        let options = Options { embed: true, ..self.options.clone() };
        let link = self.link_with(&options, &Route::LOBBY.hash(), self.credit(), true)?;
        // A link is already free of quotes and brackets, and none of its options is the name of an entity.
        let title = escaped(self.title());
        Ok(format!(
            r#"<iframe src="{link}" title="{title}" width="100%" height="560" allow="gamepad; fullscreen"></iframe>"#
        ))
    }

    pub fn questions_fit_link(&self) -> bool {
        self.question_code().len() <= LONGEST_QUESTIONS_IN_LINK
    }

    pub fn title(&self) -> &str {
        if self.project.title.is_empty() { "Rockpool" } else { &self.project.title }
    }

    /// The arcade's page with these choices in it, or `None` if `page` is something else.
    pub fn fill(&self, page: &str, saving: Saving) -> Option<String> {
        let (before, after) = page.split_once(SLOT)?;
        // An LMS knows who is playing.
        let options = Options { shared: self.options.shared && saving != Saving::Lms, ..self.options.clone() }.query();
        let Grading { is_locked, pass_mark, on_answers } =
            if saving == Saving::Lms { self.grading } else { Grading::default() };
        let attributes = [
            ("options", options),
            ("school", Credit::whole(&self.project).encode()),
            ("saving", saving.name().to_owned()),
            ("locked", if is_locked { "1" } else { "" }.to_owned()),
            ("pass-mark", pass_mark.map(|mark| mark.to_string()).unwrap_or_default()),
            ("on-answers", if on_answers { "1" } else { "" }.to_owned()),
            ("questions", self.question_code()),
            ("wording", self.wording.json()),
            ("logos", self.logos.join(" ")),
        ];
        let attributes = attributes.map(|(name, value)| format!(r#" data-{name}="{}""#, escaped(&value))).concat();
        Some(format!(r#"{before}<meta id="edition"{attributes}>{after}"#))
    }

    /// Whether the address may lead to a downloaded file, whose own choices a link has to overrule.
    pub fn may_be_file(&self) -> bool {
        self.has_file || address::parse(&self.address).is_ok_and(|address| !address.path().ends_with('/'))
    }

    fn credit(&self) -> Credit {
        let logos = self.logos.iter().filter(|_| self.may_be_file()).map(|logo| logo_id(logo)).collect();
        Credit { logos, ..Credit::whole(&self.project) }
    }

    /// Empty for the questions that the arcade asks by itself.
    fn question_code(&self) -> String {
        if self.questions == Question::of_band(Band::Young) { String::new() } else { question::encode(&self.questions) }
    }

    /// As short as it can be, since a class scans it from a projector.
    fn class_link(&self, hash: &str, hand_in: Option<&HandIn>, asks: bool) -> Result<String, AddressWarning> {
        // Partner schools speak other languages, so the language is left to each pupil. The link sets the round.
        let options = Options { language: String::new(), game_options: BTreeMap::new(), ..self.options.clone() };
        let hash: Vec<_> = [hash.to_owned()].into_iter().chain(hand_in.map(HandIn::encode)).collect();
        self.link_with(&options, &hash.join("/"), self.credit().brief(), asks)
    }

    /// `asks` is for a link that can lead to Clean Coast.
    fn link_with(&self, options: &Options, hash: &str, credit: Credit, asks: bool) -> Result<String, AddressWarning> {
        let questions = if asks && self.questions_fit_link() { self.question_code() } else { String::new() };
        let after = |lead: &str, text: &str| if text.is_empty() { String::new() } else { [lead, text].concat() };
        let query = [options.query().as_str(), if self.may_be_file() { RESET } else { "" }].join("&");
        let (query, school) = (after("?", query.trim_matches('&')), after(IN_LINK, &(credit.encode() + &questions)));
        let hash = if hash == Route::LOBBY.hash() && school.is_empty() { "" } else { hash };
        Ok([address::parse(&self.address)?.as_str(), &query, hash, &school].concat())
    }
}
