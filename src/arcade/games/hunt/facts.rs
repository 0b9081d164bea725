//! Facts about marine litter. `assets/facts.tsv` has their sources, and the catalog their words.

use crate::arcade::text::Phrase;

const TABLE: &str = include_str!("../../../../assets/facts.tsv");

pub struct Fact {
    pub text: Phrase,
    /// Its source and year.
    pub credit: Phrase,
}

/// In the order in which players collect them, so new ones go at the end.
pub fn all() -> impl Iterator<Item = Fact> {
    TABLE.lines().skip(1).map(|line| {
        let column = |index| line.split('\t').nth(index).unwrap_or_default();
        let credit = Phrase::new("fact.credit").with("source", column(1)).with("year", column(2));
        Fact { text: Phrase::of("fact", column(0)), credit }
    })
}

pub fn count() -> usize {
    TABLE.lines().count() - 1
}

/// The one told after a player's nth round, from 1. After the last they begin again.
pub fn after_round(round: u32) -> Option<Fact> {
    all().nth(round.checked_sub(1)? as usize % count())
}
