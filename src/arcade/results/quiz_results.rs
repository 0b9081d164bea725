//! A quiz's answers at the desk. Only a pupil who answered both before and after counts.

use super::table::{Cell, Table};
use crate::arcade::contest::refusal::Why;
use crate::arcade::contest::scoring::MOST_CODES;
use crate::arcade::formats::code::Found;
use crate::arcade::learning::question::Question;
use crate::arcade::learning::quiz::{ANSWER_CODE, Answers, Quiz};
use crate::arcade::player::name;
use crate::arcade::text::{Argument, Phrase};
use crate::games::choice::Choice;
use std::collections::BTreeMap;

/// A published figure is never about fewer pupils than this.
pub const SMALLEST_GROUP: usize = 5;

/// The marks before and after.
type Sittings = [Option<Vec<bool>>; 2];
/// The same, of a pupil who has both.
type Pair<'a> = [&'a [bool]; 2];

pub struct QuizResults {
    pub quiz: Quiz,
    id: u32,
    /// By school and folded nickname, with the nickname as it was first spelt.
    pupils: BTreeMap<(u8, String), (String, Sittings)>,
    /// Those that count, in the order in which they came.
    pub codes: Vec<String>,
}

/// What has come of a paste, a file or a scan.
#[derive(Debug, Default, PartialEq)]
pub struct Taken {
    /// The names in the codes that counted.
    pub counted: Vec<String>,
    pub repeats: Vec<String>,
    pub refusals: Vec<Phrase>,
}

impl QuizResults {
    pub fn new(quiz: Quiz, codes: &[String]) -> Self {
        let mut results = Self { id: quiz.id(), quiz, pupils: BTreeMap::new(), codes: Vec::new() };
        results.take(&codes.join(" "));
        results
    }

    /// A pupil's first code at each stage counts, since a second try comes after seeing the questions.
    pub fn take(&mut self, text: &str) -> Taken {
        let mut taken = Taken::default();
        ANSWER_CODE.find_all(text).into_iter().for_each(|found| self.take_one(found, &mut taken));
        taken
    }

    pub(super) fn take_one(&mut self, found: Found, taken: &mut Taken) {
        let read =
            found.payload.map_err(Why::from).and_then(|payload| Answers::read(&payload.bytes).ok_or(Why::Altered));
        match read.map_err(|why| Phrase::of("desk.why", why.name())).and_then(|answers| self.add(answers)) {
            Ok((nickname, true)) => taken.counted.push(nickname),
            Ok((nickname, false)) => taken.repeats.push(nickname),
            Err(why) => taken.refusals.push(why),
        }
    }

    /// Gives the nickname, and whether the code is news.
    fn add(&mut self, answers: Answers) -> Result<(String, bool), Phrase> {
        let refuse = |why| Err(Phrase::new("desk.refused_of").with("name", answers.nickname.as_str()).with("why", why));
        if answers.quiz != self.id {
            return refuse(Phrase::new("desk.other_quiz"));
        } else if !self.quiz.allows(&answers) || answers.picks.len() < self.quiz.questions.len() {
            return refuse(Phrase::of("desk.why", Why::Altered.name()));
        } else if self.codes.len() >= MOST_CODES {
            return refuse(Phrase::new("desk.quiz_full").with("most", MOST_CODES));
        }
        let pupil = self.pupils.entry((answers.school, name::folded(&answers.nickname).collect()));
        let (_, sittings) = pupil.or_insert_with(|| (answers.nickname.clone(), Sittings::default()));
        let sitting = &mut sittings[usize::from(answers.is_after)];
        let is_new = sitting.is_none();
        if is_new {
            *sitting = Some(self.quiz.marks(&answers));
            self.codes.push(answers.encode());
        }
        Ok((answers.nickname, is_new))
    }

    /// The nicknames that have only a code from after, or only one from before.
    pub fn unpaired(&self, is_after: bool) -> Vec<&str> {
        let lacks_other = |(_, sittings): &&(String, Sittings)| sittings[usize::from(!is_after)].is_none();
        self.pupils.values().filter(lacks_other).map(|(nickname, _)| nickname.as_str()).collect()
    }

    /// By school, and by question. Groups of fewer than `smallest` pupils are joined, or else left out of every figure,
    /// so that none can be worked out from a total.
    pub fn tables(&self, smallest: usize) -> [Table; 2] {
        let (mut groups, mut small): (Vec<(Argument, Vec<Pair>)>, Vec<_>) = Default::default();
        for (place, school) in (0..).zip(&self.quiz.schools) {
            match self.pairs_of(place) {
                pairs if pairs.len() >= smallest => groups.push((school.as_str().into(), pairs)),
                pairs => small.extend(pairs),
            }
        }
        let is_left_out = (1..smallest).contains(&small.len());
        if small.len() >= smallest.max(1) {
            groups.push((Phrase::new("report.small_schools").into(), small));
        }
        let all: Vec<_> = groups.iter().flat_map(|(_, pairs)| pairs.iter().copied()).collect();
        if groups.len() > 1 {
            groups.push((Phrase::new("report.all_schools").into(), all.clone()));
        }
        let length = self.quiz.questions.len();
        let shares = |pairs: &[Pair], from: usize, count: usize| {
            let right =
                |stage: usize| pairs.iter().flat_map(|pair| &pair[stage][from..][..count]).filter(|&&is| is).count();
            [0, 1].map(|stage| Cell::share(right(stage), pairs.len() * count))
        };
        let school_row = |(school, pairs): (Argument, Vec<_>)| {
            [[Cell::of(school), Cell::of(pairs.len())], shares(&pairs, 0, length)].concat()
        };
        let question_row = |(index, question): (usize, &Question)| {
            [&[Cell::of(question.wording().ask)][..], &shares(&all, index, 1)].concat()
        };
        let stages = [Phrase::new("report.before"), Phrase::new("report.after")];
        let left_out = is_left_out.then(|| Phrase::new("report.left_out").with("count", smallest));
        let by_school = Table {
            title: Phrase::new("report.by_school").with("name", self.quiz.name.as_str()),
            headings: [[Phrase::new("report.school"), Phrase::new("report.took_both")], stages.clone()].concat(),
            rows: groups.into_iter().map(school_row).collect(),
            notes: [Phrase::new("report.only_both")].into_iter().chain(left_out).collect(),
        };
        let by_question = Table {
            title: Phrase::new("report.by_question").with("count", all.len()),
            headings: [&[Phrase::new("desk.question")][..], &stages].concat(),
            rows: self.quiz.questions.iter().enumerate().filter(|_| !all.is_empty()).map(question_row).collect(),
            notes: vec![Phrase::new("report.claim")],
        };
        [by_school, by_question]
    }

    fn pairs_of(&self, school: u8) -> Vec<Pair<'_>> {
        let theirs = self.pupils.iter().filter(|((other, _), _)| *other == school);
        theirs.filter_map(|(_, (_, [before, after]))| Some([before.as_deref()?, after.as_deref()?])).collect()
    }
}
