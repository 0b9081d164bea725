//! The Survey tab: hand out the tally screen or its sheet, gather the partners' codes, and compare them.

use super::{hand_out, intake, paper, tables};
use crate::arcade::learning::survey::Survey;
use crate::arcade::results::quiz_results::Taken;
use crate::arcade::results::survey_tables;
use crate::arcade::school::classwork::SurveyList;
use crate::arcade::school::desk_store::{DeskKey, DeskStore};
use crate::arcade::school::edition::Edition;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::dom::Node;
use crate::web::platform::{files, words};

choices! {
    pub enum Action {
        PrintSheet = "print-tally",
        Export = "export-surveys",
        Remove = "remove-survey",
        Restore = "restore-survey",
    }
}

pub struct Surveys {
    view: Node,
    /// The one removed last, for Undo.
    removed: Option<Survey>,
    pub taken: Option<Result<Taken, Phrase>>,
}

fn list(store: &DeskStore) -> SurveyList {
    store.read(&DeskKey::Surveys).unwrap_or_default()
}

pub fn take(store: &mut DeskStore, text: String) -> Result<Taken, Phrase> {
    let taken = list(store).take(&text);
    let stored = store.update_or_create(&DeskKey::Surveys, move |list: &mut SurveyList| _ = list.take(&text));
    stored.map(|()| taken).or(Err(Phrase::new("desk.unreadable")))
}

impl Surveys {
    pub fn new(view: Node) -> Self {
        Self { view, removed: None, taken: None }
    }

    /// `value` is the id of a survey.
    pub fn press(&mut self, store: &mut DeskStore, action: Action, value: &str, edition: &Edition) {
        let surveys = list(store).surveys();
        match action {
            Action::PrintSheet => paper::print_tally_sheet(edition),
            Action::Export => files::download("surveys", "csv", &survey_tables::csv(&surveys, words::say)),
            Action::Remove => {
                self.removed = surveys.into_iter().find(|survey| survey.id.to_string() == value);
                if let Some(id) = self.removed.as_ref().map(|survey| survey.id) {
                    store.update(&DeskKey::Surveys, move |list: &mut SurveyList| list.remove(id)).ok();
                    self.view.control(Action::Restore).show(true).focus_in_view();
                }
            }
            Action::Restore => {
                self.taken = self.removed.take().map(|survey| take(store, survey.encode()));
                self.view.find(".compared h3").focus_in_view();
            }
        }
    }

    pub fn draw(&self, store: &DeskStore, edition: &Edition) {
        let (view, surveys) = (&self.view, list(store).surveys());
        let tally = edition.survey_link().ok().map(|link| (words::say(&Phrase::new("desk.tally_screen")), link));
        view.find(".no-address").show(tally.is_none());
        hand_out::draw(&view.find(".hand-outs"), "tally-link", tally.into_iter().collect());
        intake::draw(view, self.taken.as_ref());
        view.find(".no-surveys").show(surveys.is_empty());
        view.find(".some-surveys").show(!surveys.is_empty());
        view.control(Action::Restore).show(self.removed.is_some());
        tables::draw(&view.find(".figures"), &survey_tables::tables(&surveys));
        let name = |survey: &Survey| {
            Phrase::new("survey.of").with("place", survey.place.as_str()).with("school", survey.school.as_str())
        };
        let playable = surveys.iter().filter(|survey| survey.mix().is_some());
        let links = playable.filter_map(|survey| Some((words::say(&name(survey)), edition.beach_link(survey).ok()?)));
        hand_out::draw(&view.find(".beach-links"), "beach-link", links.collect());
        for (button, survey) in view.find(".survey-list").rows("survey-row", &surveys) {
            let remove =
                Phrase::new("desk.remove_survey").with("name", name(survey)).with("date", &*words::day(&survey.date));
            button.set("data-value", &survey.id.to_string()).find("span").say(remove);
        }
    }
}
