//! Figures as a table, which the desk draws on screen, on paper and in the report's file.

use crate::arcade::text::{Argument, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: Phrase,
    pub headings: Vec<Phrase>,
    /// The first cell of each row names it.
    pub rows: Vec<Vec<Cell>>,
    pub notes: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: Argument,
    /// The length of the bar behind it, from 0 to 1.
    pub bar: Option<f64>,
    /// Its text is a day such as 2027-01-31, which is shown as the language writes it.
    pub is_day: bool,
}

impl Cell {
    pub fn of(text: impl Into<Argument>) -> Self {
        Self { text: text.into(), bar: None, is_day: false }
    }

    pub fn blank() -> Self {
        Self::of(Phrase::new("nothing"))
    }

    /// A whole percentage, with its bar. Of nothing there is none.
    pub fn share(part: usize, whole: usize) -> Self {
        if whole == 0 {
            return Self::blank();
        }
        let share = part as f64 / whole as f64;
        Self { bar: Some(share), ..Self::of(Phrase::new("percent").with("count", (share * 100.0).round())) }
    }
}
