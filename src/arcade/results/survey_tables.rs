//! The partners' surveys side by side: as charts, and as CSV.

use super::table::{Cell, Table};
use crate::arcade::contest::csv_file::{self, inert};
use crate::arcade::learning::survey::{self, KINDS, Survey};
use crate::arcade::text::Phrase;
use crate::games::beach::EUROPE;

/// The EU's threshold for a beach, in items for each 100 m. It is judged on the median of many surveys.
const THRESHOLD: f64 = 20.0;
const TOP_ITEMS: usize = 6;

/// Items for each 100 m, and the commonest items beside Europe's.
pub fn tables(surveys: &[Survey]) -> [Table; 2] {
    let longest = surveys.iter().map(Survey::per_100_metres).fold(THRESHOLD, f64::max);
    let density = |items: f64| Cell { bar: Some(items / longest), ..Cell::of(items) };
    let row = |survey: &Survey| {
        let name = Phrase::new("survey.of").with("place", survey.place.as_str()).with("school", survey.school.as_str());
        let figures = [Cell::of(survey.metres), Cell::of(survey.total()), density(survey.per_100_metres())];
        [&[Cell::of(name), Cell { is_day: true, ..Cell::of(survey.date.as_str()) }][..], &figures].concat()
    };
    let guide =
        [Cell::of(Phrase::new("report.threshold")), Cell::blank(), Cell::blank(), Cell::blank(), density(THRESHOLD)];
    let by_place = Table {
        title: Phrase::new("report.surveys"),
        headings: vec![
            Phrase::new("survey.place"),
            Phrase::new("survey.date"),
            Phrase::new("report.metres"),
            Phrase::new("report.items"),
            Phrase::new("report.per_100"),
        ],
        rows: surveys.iter().map(row).chain((!surveys.is_empty()).then(|| guide.to_vec())).collect(),
        notes: vec![Phrase::new("report.threshold_is_guide")],
    };
    [by_place, top_items(surveys)]
}

fn top_items(surveys: &[Survey]) -> Table {
    let all = surveys.iter().map(Survey::total).sum();
    let count = |index: usize| surveys.iter().map(|survey| usize::from(survey.counts[index])).sum::<usize>();
    let mut kinds: Vec<_> =
        survey::kinds().enumerate().take(KINDS - 1).filter(|&(index, _)| count(index) > 0).collect();
    kinds.sort_by_key(|&(index, _)| std::cmp::Reverse(count(index)));
    let row = |(index, kind)| {
        let name = Cell::of(Phrase::of("beach", kind));
        vec![name, Cell::of(count(index)), Cell::share(count(index), all), Cell::share(EUROPE[index].into(), 1000)]
    };
    Table {
        title: Phrase::new("report.top_items"),
        headings: vec![
            Phrase::new("report.item"),
            Phrase::new("report.items"),
            Phrase::new("report.our_share"),
            Phrase::new("report.europes_share"),
        ],
        rows: kinds.into_iter().take(TOP_ITEMS).map(row).collect(),
        notes: vec![Phrase::new("report.europe_source")],
    }
}

/// A row for each survey, and a column for each kind.
pub fn csv(surveys: &[Survey], say: impl Fn(&Phrase) -> String) -> Vec<u8> {
    let headings = [
        Phrase::new("report.school"),
        Phrase::new("survey.place"),
        Phrase::new("survey.date"),
        Phrase::new("report.metres"),
        Phrase::new("report.items"),
        Phrase::new("report.per_100"),
    ];
    let headings = headings.into_iter().chain(survey::kinds().map(|kind| Phrase::of("beach", kind)));
    let mut rows: Vec<Vec<_>> = vec![headings.map(|heading| inert(&say(&heading))).collect()];
    // A number as the language writes it could have a mark between its thousands.
    let point = if say(&Phrase::new("number").with("count", 0.5)).contains(',') { "," } else { "." };
    for survey @ Survey { school, place, date, metres, counts, .. } in surveys {
        let density = survey.per_100_metres().to_string().replace('.', point);
        let about =
            [inert(school), inert(place), date.clone(), metres.to_string(), survey.total().to_string(), density];
        rows.push(about.into_iter().chain(counts.map(|count| count.to_string())).collect());
    }
    csv_file::write(&rows, say)
}
