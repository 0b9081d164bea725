//! What the desk keeps of a class's work: its questions, its quizzes and its surveys.

use crate::arcade::contest::refusal::Why;
use crate::arcade::learning::bank::Band;
use crate::arcade::learning::question::{self, Own, Question};
use crate::arcade::learning::quiz::Quiz;
use crate::arcade::learning::survey::Survey;
use crate::arcade::results::quiz_results::{QuizResults, Taken};
use crate::arcade::store::Record;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const MOST_SURVEYS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionList {
    /// Places in the bank.
    pub ticked: BTreeSet<u16>,
    pub own: Vec<Own>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuizRecord {
    /// The quiz's code.
    pub quiz: String,
    /// In seconds since 1970.
    pub made: u32,
    /// The codes that count, in the order in which they came.
    pub answers: Vec<String>,
    /// The prefilled link of the teacher's own form, as typed.
    pub form_link: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SurveyList {
    pub codes: Vec<String>,
}

impl Default for QuestionList {
    fn default() -> Self {
        Self { ticked: Band::Young.places().collect(), own: Vec::new() }
    }
}

impl QuestionList {
    /// The teacher's own come first. With none at all, it is what the arcade asks by itself.
    pub fn questions(&self) -> Vec<Question> {
        let ours = self.ticked.iter().copied().map(Question::Ours);
        let all: Vec<_> = self.own.iter().cloned().map(Question::Own).chain(ours).collect();
        if all.is_empty() { Question::of_band(Band::Young) } else { all }
    }

    pub fn count(&self) -> usize {
        self.own.len() + self.ticked.len()
    }

    /// Those that it has already are passed over. If the rest do not all fit, none is added.
    pub fn add(&mut self, more: &[Own]) -> Result<usize, Phrase> {
        let too_many = |total| Phrase::new("desk.many_questions").with("most", question::MOST).with("total", total);
        let mut new = Vec::new();
        for own in more {
            if !self.own.contains(own) && !new.contains(own) {
                new.push(own.clone());
            }
            if self.count() + new.len() > question::MOST {
                return Err(too_many(self.count() + more.len()));
            }
        }
        self.own.extend_from_slice(&new);
        Ok(new.len())
    }

    /// As many as fit.
    pub fn tick(&mut self, places: &[u16], is_ticked: bool) {
        for place in places {
            if !is_ticked {
                self.ticked.remove(place);
            } else if self.count() < question::MOST {
                self.ticked.insert(*place);
            }
        }
    }
}

impl QuizRecord {
    pub fn results(&self) -> Option<QuizResults> {
        Some(QuizResults::new(Quiz::decode(&self.quiz)?.ok()?, &self.answers))
    }

    pub fn take(&mut self, text: &str) -> Taken {
        let Some(mut results) = self.results() else { return Taken::default() };
        let taken = results.take(text);
        self.answers = results.codes;
        taken
    }

    /// Stores the codes of a finished check. If another tab has added codes during the check, both sets are kept.
    pub fn keep(&mut self, codes: &[String]) {
        if codes.starts_with(&self.answers) {
            self.answers = codes.to_vec();
        } else {
            self.take(&codes.join(" "));
        }
    }
}

impl SurveyList {
    /// By date.
    pub fn surveys(&self) -> Vec<Survey> {
        let mut surveys: Vec<_> = Survey::all_in(&self.codes.join(" ")).into_iter().flatten().collect();
        surveys.sort_by(|a, b| (&a.date, &a.place).cmp(&(&b.date, &b.place)));
        surveys
    }

    /// A later code of a survey replaces the earlier.
    pub fn take(&mut self, text: &str) -> Taken {
        let (mut surveys, mut taken) = (self.surveys(), Taken::default());
        for found in Survey::all_in(text) {
            match found {
                Err(broken) => taken.refusals.push(Phrase::of("desk.why", Why::from(broken).name())),
                Ok(survey) if surveys.contains(&survey) => taken.repeats.push(survey.place),
                Ok(survey) => {
                    surveys.retain(|other| other.id != survey.id);
                    if surveys.len() < MOST_SURVEYS {
                        taken.counted.push(survey.place.clone());
                        surveys.push(survey);
                    } else {
                        taken.refusals.push(Phrase::new("desk.many_surveys").with("most", MOST_SURVEYS));
                    }
                }
            }
        }
        self.codes = surveys.iter().map(Survey::encode).collect();
        taken
    }

    pub fn remove(&mut self, id: u32) {
        self.codes = self.surveys().iter().filter(|survey| survey.id != id).map(Survey::encode).collect();
    }
}

impl Record for QuestionList {
    fn is_valid(&self) -> bool {
        question::check(&self.questions(), question::MOST).is_ok()
    }
}

impl Record for QuizRecord {
    fn is_valid(&self) -> bool {
        matches!(Quiz::decode(&self.quiz), Some(Ok(_)))
    }
}

impl Record for SurveyList {
    fn is_valid(&self) -> bool {
        self.surveys().len() == self.codes.len()
    }
}
