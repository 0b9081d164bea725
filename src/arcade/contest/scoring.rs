//! Takes in a contest's result codes, and replays them a few at a time.

use super::entry::{CODE, Entry};
use super::{Contest, Tally};
use crate::arcade::formats::code::{CodeError, Found};
use crate::arcade::formats::file::MEGABYTE;
use crate::arcade::player::name;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use std::collections::{BTreeSet, VecDeque};

pub const MOST_CODES: usize = 10_000;
/// Room for the most codes at their longest, and for the rest of a form's answers.
pub const LARGEST_FILE: usize = 25 * MEGABYTE;

/// A team's place in the contest's list, and a nickname.
pub type Pupil = (usize, String);

pub struct Scoring {
    pub contest: Contest,
    pub marks: Vec<Mark>,
    pub refusals: Vec<Refusal>,
    /// Left out by the teacher, however often their codes come again.
    pub removed: Vec<Pupil>,
    pub batch: Batch,
    waiting: VecDeque<Found>,
    /// The [`identity`] of every code so far.
    seen: BTreeSet<String>,
}

/// What has come of the latest paste or file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Batch {
    pub size: usize,
    pub counted: usize,
    pub repeats: usize,
    pub refused: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub code: String,
    pub nickname: String,
    pub team: usize,
    pub assisted: bool,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The start of the code, to search a chat for.
    pub opening: String,
    pub nickname: Option<String>,
    pub why: Why,
}

choices! {
    pub enum Why {
        CutShort = "cut",
        Altered = "altered",
        Newer = "newer",
        OtherContest = "other",
        Impossible = "impossible",
    }
}

impl Scoring {
    pub fn new(contest: Contest) -> Self {
        Self {
            contest,
            marks: Vec::new(),
            refusals: Vec::new(),
            removed: Vec::new(),
            batch: Batch::default(),
            waiting: VecDeque::new(),
            seen: BTreeSet::new(),
        }
    }

    /// Codes are found by their marker, so a CSV file's delimiter, quotes and title row do not matter.
    pub fn take_file(&mut self, text: &str) -> Result<(), Phrase> {
        // An .xlsx file is a zip, which starts like this.
        if text.starts_with("PK\u{3}\u{4}") { Err(Phrase::new("desk.spreadsheet")) } else { self.take(text) }
    }

    /// Queues the codes in `text` that are new, or refuses them all.
    pub fn take(&mut self, text: &str) -> Result<(), Phrase> {
        // A code that something has put in lower case is lost, but should be listed. All have `AA` here, from their length.
        let found = CODE.find_all(&text.replace("rpr1aa", "RPR1AA"));
        let (size, mut new) = (found.len(), BTreeSet::new());
        let is_new = |found: &Found| Some(identity(found)).is_some_and(|id| !self.seen.contains(&id) && new.insert(id));
        let fresh: Vec<_> = found.into_iter().filter(is_new).collect();
        let total = self.marks.len() + self.waiting.len() + fresh.len();
        if size == 0 {
            return Err(Phrase::new("desk.no_codes"));
        } else if total > MOST_CODES {
            return Err(Phrase::new("desk.many_codes").with("most", MOST_CODES).with("total", total));
        }
        let earlier = if self.is_busy() { self.batch } else { Batch::default() };
        self.batch = Batch { size: earlier.size + size, repeats: earlier.repeats + size - fresh.len(), ..earlier };
        self.seen.append(&mut new);
        self.waiting.extend(fresh);
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Replays up to `most` of the waiting codes.
    pub fn work(&mut self, most: usize) {
        for found in self.waiting.drain(..most.min(self.waiting.len())) {
            match mark(&self.contest, &found) {
                Ok(mark) => {
                    self.marks.push(mark);
                    self.batch.counted += 1;
                }
                Err(why) => {
                    self.refusals.push(Refusal {
                        opening: opening(&found),
                        nickname: Entry::nickname_in(found.remains()),
                        why,
                    });
                    self.batch.refused += 1;
                }
            }
        }
    }

    /// The marks of the pupils who have not been removed.
    pub fn counted(&self) -> impl Iterator<Item = &Mark> {
        let is_of = |mark: &Mark, (team, nickname): &Pupil| *team == mark.team && name::same(nickname, &mark.nickname);
        self.marks.iter().filter(move |mark| !self.removed.iter().any(|pupil| is_of(mark, pupil)))
    }
}

fn mark(contest: &Contest, found: &Found) -> Result<Mark, Why> {
    let payload = found.payload.clone().map_err(|broken| match broken {
        CodeError::CutShort => Why::CutShort,
        CodeError::Altered => Why::Altered,
        CodeError::Newer => Why::Newer,
    })?;
    let (code, entry) =
        (CODE.wrap_version(payload.version, &payload.bytes), Entry::read(payload).ok_or(Why::Impossible)?);
    if entry.contest != contest.id {
        return Err(Why::OtherContest);
    }
    let tally = entry.replay(contest).ok_or(Why::Impossible)?;
    Ok(Mark {
        code,
        team: entry.team.into(),
        assisted: entry.assisted || entry.large_items,
        nickname: entry.nickname,
        tally,
    })
}

/// The same for a code that is pasted twice. A broken one has no clear end, so it is known by its start.
fn identity(found: &Found) -> String {
    found.payload.as_ref().map_or_else(
        |broken| format!("{broken:?}{}", opening(found)),
        |payload| CODE.wrap_version(payload.version, &payload.bytes),
    )
}

/// It includes the checksum, so it differs from code to code.
fn opening(found: &Found) -> String {
    found.letters.chars().take(12).collect()
}
