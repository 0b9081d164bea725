//! Ranks a contest's pupils and teams, and writes them as CSV.

use super::contest::Contest;
use super::marking::Mark;
use crate::arcade::name;
use crate::arcade::text::Phrase;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The reef is whole again when the contest has collected this much litter for each team: about eight good rounds.
const LITTER_PER_TEAM: u32 = 500;

#[derive(Default)]
pub struct Standings {
    /// Each pupil's best mark with its rank, the best first. Equals share a rank.
    pub pupils: Vec<(usize, Mark)>,
    /// The best first. Those without pupils come last.
    pub teams: Vec<Team>,
    /// In the pupils' best rounds.
    pub litter: u32,
}

#[derive(Debug, PartialEq)]
pub struct Team {
    pub rank: usize,
    /// Its place in the contest's list.
    pub index: usize,
    pub size: usize,
    pub mean: f64,
}

/// A pupil is a nickname in a team.
pub fn pupil_of(mark: &Mark) -> (usize, String) {
    (mark.team, name::folded(&mark.nickname).collect())
}

impl Standings {
    pub fn of(contest: &Contest, marks: &[Mark]) -> Self {
        let merit = |mark: &Mark| (Reverse(mark.tally.score()), mark.tally.reaction_ms().unwrap_or(u32::MAX));
        let mut best = BTreeMap::new();
        for mark in marks {
            let kept = best.entry(pupil_of(mark)).or_insert(mark);
            *kept = std::cmp::min_by_key(*kept, mark, |mark| (merit(mark), mark.assisted));
        }
        let pupils = ranked(best.into_values().cloned().collect(), merit);
        let team = |index| {
            let scores = pupils.iter().filter(|(_, mark)| mark.team == index).map(|(_, mark)| mark.tally.score());
            let (size, sum) = scores.fold((0, 0.0), |(size, sum), score| (size + 1, sum + f64::from(score)));
            Team { rank: 0, index, size, mean: sum / size.max(1) as f64 }
        };
        // The bits of numbers that are not negative sort as the numbers do.
        let teams =
            ranked((0..contest.teams.len()).map(team).collect(), |team| (team.size == 0, Reverse(team.mean.to_bits())));
        Self {
            teams: teams.into_iter().map(|(rank, team)| Team { rank, ..team }).collect(),
            litter: pupils.iter().map(|(_, mark)| mark.tally.collected()).sum(),
            pupils,
        }
    }

    /// From 0 to 1.
    pub fn reef_health(&self) -> f32 {
        (self.litter as f32 / (LITTER_PER_TEAM * self.teams.len().max(1) as u32) as f32).min(1.0)
    }

    /// A row for each pupil. The byte order mark makes Excel read it as UTF-8.
    pub fn csv(&self, contest: &Contest, say: impl Fn(&Phrase) -> String) -> Vec<u8> {
        let words = |key: &str| inert(&say(&Phrase::new(key)));
        let mut rows = vec![
            [
                "desk.rank",
                "contest.nickname",
                "contest.team",
                "hunt.score",
                "desk.reaction_ms",
                "desk.litter",
                "assisted",
                "desk.team_rank",
                "desk.team_mean",
            ]
            .map(words),
        ];
        for (rank, Mark { nickname, team, assisted, tally, .. }) in &self.pupils {
            let Some(standing) = self.teams.iter().find(|standing| standing.index == *team) else { continue };
            rows.push([
                rank.to_string(),
                inert(nickname),
                inert(&contest.teams[*team]),
                tally.score().to_string(),
                tally.reaction_ms().map(|ms| ms.to_string()).unwrap_or_default(),
                tally.collected().to_string(),
                words(if *assisted { "desk.yes" } else { "desk.no" }),
                standing.rank.to_string(),
                format!("{:.1}", standing.mean),
            ]);
        }
        let mut sheet = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        rows.iter().try_for_each(|row| sheet.write_record(row)).ok().and(sheet.into_inner().ok()).unwrap_or_default()
    }
}

fn ranked<T, K: Ord>(mut items: Vec<T>, merit: impl Fn(&T) -> K) -> Vec<(usize, T)> {
    items.sort_by_key(&merit);
    let ranks: Vec<_> =
        items.iter().map(|item| 1 + items.partition_point(|other| merit(other) < merit(item))).collect();
    ranks.into_iter().zip(items).collect()
}

/// Text that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn inert(text: &str) -> String {
    let starts_formula = |part: &str| {
        let first = name::folded(part).find(|&c| !c.is_whitespace() && c != '"');
        first.is_some_and(|first| "=+-@＝＋－＠".contains(first))
    };
    let parts = text.split(';').map(|part| if starts_formula(part) { ["'", part].concat() } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
